package trade

import (
	"slices"

	"warpbot/rules/table"
)

// The limits of loot.
const (
	MaxDropped = 24 // different things in one drop
	MaxDrops   = 20 // that are on offer at once
	maxShares  = 100
)

// Drop is loot on offer. It holds nothing: all of it is in the party's stash from the first, and the drop only says how much of
// that it offers. So nothing is lost when a drop is forgotten, and nothing can be taken twice.
type Drop struct {
	ID     table.Token `json:"id"`
	Title  string      `json:"title,omitzero"`
	Note   string      `json:"note,omitzero"`
	Money  int         `json:"money,omitzero"`
	Offers []Offer     `json:"offers,omitempty"`
	Shares []Share     `json:"shares,omitempty"`
}

// Offer is how many of a thing a Drop has yet to hand out.
type Offer struct {
	Key   Key `json:"key"`
	Count int `json:"count"`
}

// Share is what a character has had of one thing.
type Share struct {
	Who   table.CharacterID `json:"who"`
	Name  string            `json:"name,omitzero"` // empty for money
	Count int               `json:"count"`
}

// NewDrop offers all of some loot.
func NewDrop(id table.Token, loot Hoard) *Drop {
	d := &Drop{ID: id, Money: loot.Money}
	for _, lot := range loot.Lots {
		d.Offers = append(d.Offers, Offer{lot.Key(), lot.Count})
	}
	return d
}

// Left is what the drop still offers, as far as the stash still has it.
func (d *Drop) Left(stash *Hoard) Hoard { return d.leftAmong(stash.Money, stash.byKey()) }

func (d *Drop) leftAmong(money int, lots map[Key]Lot) Hoard {
	left := Hoard{Money: min(d.Money, money)}
	for _, offer := range d.Offers {
		lot := lots[offer.Key]
		if count := min(offer.Count, lot.Count); count > 0 {
			left.Lots = append(left.Lots, lot.Of(count))
		}
	}
	return left
}

// HandOut notes that a character has had a part of what was Left.
func (d *Drop) HandOut(to table.CharacterID, part Hoard) {
	d.Money -= part.Money
	d.share(Share{Who: to, Count: part.Money})
	for _, lot := range part.Lots {
		key := lot.Key()
		at := slices.IndexFunc(d.Offers, func(o Offer) bool { return o.Key == key })
		d.Offers[at].Count -= lot.Count
		d.share(Share{to, lot.Name, lot.Count})
	}
}

func (d *Drop) share(s Share) {
	at := slices.IndexFunc(d.Shares, func(other Share) bool { return other.Who == s.Who && other.Name == s.Name })
	switch {
	case at >= 0:
		d.Shares[at].Count += s.Count
	case s.Count > 0 && len(d.Shares) < maxShares:
		d.Shares = append(d.Shares, s)
	}
}

// Drops is those that are on offer, the oldest first.
type Drops struct {
	All []*Drop `json:"all,omitempty"`
}

// Add offers one more, and forgets the oldest if that makes too many.
func (ds *Drops) Add(d *Drop) {
	ds.All = append(ds.All, d)
	ds.All = ds.All[max(0, len(ds.All)-MaxDrops):]
}

// Find returns nil for one that is no longer on offer.
func (ds *Drops) Find(id table.Token) *Drop {
	for _, d := range ds.All {
		if d.ID == id {
			return d
		}
	}
	return nil
}

// Close ends the offer of one.
func (ds *Drops) Close(d *Drop) {
	ds.All = slices.DeleteFunc(ds.All, func(other *Drop) bool { return other == d })
}

// Trim follows a withdrawal from the stash. No drop offers more than is there now, even if more comes in later.
func (ds *Drops) Trim(stash *Hoard) {
	lots := stash.byKey()
	for _, d := range ds.All {
		rest := NewDrop(d.ID, d.leftAmong(stash.Money, lots))
		d.Money, d.Offers = rest.Money, rest.Offers
	}
	ds.All = slices.DeleteFunc(ds.All, func(d *Drop) bool { return d.Money == 0 && d.Offers == nil })
}

// Vet refuses stored drops that play could not have made.
func (ds *Drops) Vet() error {
	if len(ds.All) > MaxDrops {
		return errOutOfRange
	}
	for _, d := range ds.All {
		if d == nil || len(d.ID) > table.MaxName || !isMoney(d.Money) || len(d.Offers) > MaxDropped || len(d.Shares) > maxShares {
			return errOutOfRange
		}
		offered := map[Key]int{}
		for _, offer := range d.Offers {
			offered[offer.Key]++
		}
		if len(offered) < len(d.Offers) {
			return errOutOfRange
		}
	}
	return nil
}
