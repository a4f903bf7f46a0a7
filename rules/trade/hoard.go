package trade

import (
	"slices"

	"warpbot/rules"
)

// MaxLots is how many different things a Hoard holds.
const MaxLots = 200

// Hoard is money and things that are on no sheet, such as the party's purse and stash.
type Hoard struct {
	Money int   `json:"money,omitzero"`
	Lots  []Lot `json:"lots,omitempty"`
}

// IsEmpty reports whether there is neither money nor any thing.
func (h *Hoard) IsEmpty() bool { return h.Money == 0 && len(h.Lots) == 0 }

// Lot returns what there is of a thing, with a Count of 0 if that is none.
func (h *Hoard) Lot(key Key) Lot {
	for _, lot := range h.Lots {
		if lot.Key() == key {
			return lot
		}
	}
	return Lot{}
}

// byKey is for looking up many, since each Key is a hash of a whole card.
func (h *Hoard) byKey() map[Key]Lot {
	lots := make(map[Key]Lot, len(h.Lots))
	for _, lot := range h.Lots {
		lots[lot.Key()] = lot
	}
	return lots
}

func (h *Hoard) indexOf(t Thing) int {
	return slices.IndexFunc(h.Lots, func(lot Lot) bool { return lot.Card == t.Card })
}

// Add puts in all of another hoard. If it refuses, it may have put in a part.
func (h *Hoard) Add(more Hoard) error {
	if more.Money > MaxMoney-h.Money {
		return rules.Refuse("The party's purse holds %d at most. Make it less.", MaxMoney)
	}
	h.Money += more.Money
	for _, lot := range more.Lots {
		if err := h.addLot(lot); err != nil {
			return err
		}
	}
	return nil
}

func (h *Hoard) addLot(lot Lot) error {
	at := h.indexOf(lot.Thing)
	switch {
	case at < 0 && len(h.Lots) >= MaxLots:
		return rules.Refuse("The party's stash holds %d different things at most. Take some out first.", MaxLots)
	case at < 0:
		h.Lots = append(h.Lots, lot)
	case h.Lots[at].Count+lot.Count > MaxCount:
		return rules.Refuse("The party's stash holds %d of %s at most. Make it fewer.", MaxCount, lot.Name)
	default:
		h.Lots[at].Count += lot.Count
	}
	return nil
}

// Remove takes out a part. If it refuses, it may have taken out some of that.
func (h *Hoard) Remove(part Hoard) error {
	if part.Money > h.Money {
		return rules.Refuse("That is more than the %d in the party's purse. Make it less.", h.Money)
	}
	h.Money -= part.Money
	for _, lot := range part.Lots {
		at := h.indexOf(lot.Thing)
		if at < 0 {
			return rules.Refuse("There is no %s left.", lot.Name)
		}
		if lot.Count > h.Lots[at].Count {
			return rules.Refuse("That is more than the %d of %s there. Make it fewer.", h.Lots[at].Count, lot.Name)
		}
		h.Lots[at].Count -= lot.Count
		if h.Lots[at].Count == 0 {
			h.Lots = slices.Delete(h.Lots, at, at+1)
		}
	}
	return nil
}

// Vet refuses a stored hoard that play could not have made.
func (h *Hoard) Vet() error {
	if !isMoney(h.Money) || len(h.Lots) > MaxLots {
		return errOutOfRange
	}
	for _, lot := range h.Lots {
		if lot.Count < 1 || lot.Count > MaxCount {
			return errOutOfRange
		}
		if err := lot.vet(); err != nil {
			return err
		}
	}
	return nil
}
