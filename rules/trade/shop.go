package trade

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
)

// The limits of shops.
const (
	MaxWares       = 100
	MaxPrice       = 999_999 // that a GM sets
	MaxClosedShops = 20
)

// ShopPercent is how much of its list price a thing fetches at a shop.
const ShopPercent = 50

// Ware is a thing on sale.
type Ware struct {
	Thing
	Asks    int  `json:"asks"` // of a neutral buyer
	Limited bool `json:"limited,omitzero"`
	Left    int  `json:"left,omitzero"`
}

// SoldOut reports whether a limited stock is used up.
func (w Ware) SoldOut() bool { return w.Limited && w.Left == 0 }

// PercentFor is how much of a price a buyer of this Standing pays.
func PercentFor(a table.Attitude) int {
	switch a {
	case table.TrustedAlly:
		return 75
	case table.Friend:
		return 90
	case table.Dislike:
		return 125
	}
	return 100
}

// PriceFor is what one costs a buyer of this Standing, rounded up.
func (w Ware) PriceFor(a table.Attitude) int { return (w.Asks*PercentFor(a) + 99) / 100 }

// Shop is a merchant's stock.
type Shop struct {
	ID     table.Token       `json:"id"`
	Key    string            `json:"key,omitzero"` // finds it again once it has closed
	Name   string            `json:"name"`
	Keeper table.CharacterID `json:"keeper,omitzero"`
	Wares  []Ware            `json:"wares,omitempty"`
}

// Stock adds a ware, in place of any of its name. One with a stock of none is taken off.
func (s *Shop) Stock(w Ware) error {
	at := slices.IndexFunc(s.Wares, func(other Ware) bool { return rules.SameName(other.Name, w.Name) })
	switch {
	case at >= 0 && w.SoldOut():
		s.Wares = slices.Delete(s.Wares, at, at+1)
	case at >= 0:
		s.Wares[at] = w
	case w.SoldOut():
		return rules.Refuse("%s is not on sale there. Give it a count above 0, or none.", w.Name)
	case len(s.Wares) >= MaxWares:
		return rules.Refuse("A shop sells %d different things at most. Leave some out.", MaxWares)
	default:
		s.Wares = append(s.Wares, w)
	}
	return nil
}

// Ware returns nil if the shop does not sell it.
func (s *Shop) Ware(key Key) *Ware {
	for i := range s.Wares {
		if s.Wares[i].Key() == key {
			return &s.Wares[i]
		}
	}
	return nil
}

// Lots is one of each ware, in their order.
func (s *Shop) Lots() (lots []Lot) {
	for _, w := range s.Wares {
		lots = append(lots, Lot{w.Thing, 1})
	}
	return lots
}

// Sell takes so many off a limited stock.
func (w *Ware) Sell(count int) error {
	switch {
	case !w.Limited:
		return nil
	case w.Left == 0:
		return rules.Refuse("%s is sold out.", w.Name)
	case count > w.Left:
		return rules.Refuse("That is more than the %d of %s in stock. Make it fewer.", w.Left, w.Name)
	}
	w.Left -= count
	return nil
}

// Asks is what the shop would charge a character for one like this. It reports false if it sells none.
func (s *Shop) Asks(t Thing, a table.Attitude) (price int, sells bool) {
	sort := SortOf(t)
	for _, w := range s.Wares {
		if SortOf(w.Thing) == sort && (!sells || w.PriceFor(a) < price) {
			price, sells = w.PriceFor(a), true
		}
	}
	return price, sells
}

// Vet refuses a stored shop that play could not have made.
func (s *Shop) Vet() error {
	if len(s.Wares) > MaxWares || len(s.ID) > table.MaxName {
		return errOutOfRange
	}
	for _, w := range s.Wares {
		if !isMoney(w.Asks) || w.Left < 0 || w.Left > MaxCount {
			return errOutOfRange
		}
		if err := w.vet(); err != nil {
			return err
		}
	}
	return nil
}

// ClosedShops keeps the latest few as they were left, the oldest first.
type ClosedShops struct {
	All []Shop `json:"all,omitempty"`
}

// Keep adds one.
func (cs *ClosedShops) Keep(s Shop) {
	cs.All = append(cs.All, s)
	cs.All = cs.All[max(0, len(cs.All)-MaxClosedShops):]
}

// Take removes the one with this key, and returns it, or nil.
func (cs *ClosedShops) Take(key string) *Shop {
	at := slices.IndexFunc(cs.All, func(s Shop) bool { return s.Key == key })
	if at < 0 {
		return nil
	}
	taken := cs.All[at]
	cs.All = slices.Delete(cs.All, at, at+1)
	return &taken
}

// Vet vets each.
func (cs *ClosedShops) Vet() error {
	for _, s := range cs.All {
		if err := s.Vet(); err != nil {
			return err
		}
	}
	return nil
}
