package inventory

import (
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// SlotsOf is what one of something takes. What has no bulk gains none from a property.
func SlotsOf(g wf.Reader, b wf.Belonging) int {
	slots := b.OwnSlots()
	if slots == 0 || b.Item != nil {
		return slots
	}
	for _, p := range g.Rulebook().Fitted(b) {
		slots += g.Rulebook().Effect(p.ID).Bulk
	}
	return max(slots, 1)
}

// PoundsOf is what one of something weighs: its own figure, or else the most that the book gives for its slots.
func PoundsOf(g *wf.Game, b wf.Belonging) int {
	const oneSlot, twoSlots = 10, 25
	slots := SlotsOf(g, b)
	switch {
	case b.Weight > 0:
		return b.Weight
	case b.Armor != nil && b.Armor.IsSuit():
		return b.Armor.SuitPounds()
	case slots == 1:
		return oneSlot
	}
	return twoSlots * slots / 2
}

// Weight is the pounds that a character carries, of their Total Carry Weight. Only slots encumber.
func Weight(g *wf.Game, c *wf.Character) amounts.Pool {
	weight := amounts.Pool{Max: Scale(g.Stats(c).Gravity, CarryWeight(g, c))}
	for _, b := range c.Belongings() {
		if b.Stash == "" {
			weight.Now += b.Count() * PoundsOf(g, b)
		}
	}
	return weight
}

// noteMisfit leaves it to the GM whether gear from someone of another size can be used.
func noteMisfit(g *wf.Game, b wf.Belonging, from, to *wf.Character) {
	order := wf.Sizes.Words()
	gap := slices.Index(order, string(from.Size)) - slices.Index(order, string(to.Size))
	gap = max(gap, -gap)
	if b.Weapon != nil && gap > 0 || b.Item != nil && gap > 1 {
		g.Report(wf.Noted{Who: to, Text: b.Name + " comes from someone of another size. The GM says whether it needs altering to be used."})
	}
}

// CarryWeight is a character's Total Carry Weight in the usual gravity.
func CarryWeight(g *wf.Game, c *wf.Character) int {
	return (10 + g.Stats(c).Of(wf.STR)) * 10 * c.Size.CarryPercent() / 100
}

// Scale is what someone can bear in this gravity, given what they can in the usual.
func Scale(gravity wf.Gravity, pounds int) int {
	switch gravity {
	case wf.LowGravity:
		return 3 * pounds
	case wf.HighGravity:
		return pounds / 2
	default:
		return pounds
	}
}

// Carried is the slots that a character's gear takes.
func Carried(g wf.Reader, c *wf.Character) (slots int) {
	for _, w := range c.Arms {
		slots += carriedSlots(g, w.AsGear())
	}
	for _, a := range c.Armor {
		slots += carriedSlots(g, a.AsGear())
	}
	for _, i := range c.Items {
		slots += carriedSlots(g, i.AsGear())
	}
	return slots
}

func carriedSlots(g wf.Reader, b wf.Belonging) int {
	if b.Stash != "" {
		return 0
	}
	return b.Count() * SlotsOf(g, b)
}

// Burden is the slots that a character has filled.
func Burden(g wf.Reader, c *wf.Character) amounts.Pool {
	return amounts.Pool{Now: Carried(g, c), Max: g.Stats(c).Slots}
}

// Encumbrance is how far past their slots someone is, from 0 to 3.
type Encumbrance int

// EncumbranceOf rises a degree for every 2 slots too many.
func EncumbranceOf(burden amounts.Pool) Encumbrance {
	return Encumbrance(min(max(burden.Now-burden.Max+1, 0)/2, 3))
}

func (e Encumbrance) String() string {
	return [...]string{"", "Overburdened", "Heavily Overburdened", "Critically Overburdened"}[e]
}
