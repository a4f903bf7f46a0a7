package inventory

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// This file moves gear between a sheet and what has none: loot, the party's stash and shops.

// PickUp gives a character gear as it is, spent shots and all. Unlike AddEntry, it changes nothing that they have in hand.
func PickUp(g *wf.Game, c *wf.Character, b wf.Belonging, count int, free bool) error {
	if b.Armor != nil {
		PassOnFit(b.Armor, wf.Medium, c.Size)
	}
	return obtain(g, pickingUp(c, free), func() error { return receiveAll(g, c, b, count) })
}

// PartWith takes so many of something off the sheet. In a fight it costs a player what handing it over does.
func PartWith(g *wf.Game, c *wf.Character, b wf.Belonging, count int, free bool) error {
	if err := CheckMovable(b, count); err != nil {
		return err
	}
	remove := func() { c.RemoveGear(b, count) }
	if g.ByGM {
		changeGear(g, c, b.Name, remove)
		return nil
	}
	return changeAsDeed(g, &wf.Deed{Name: "Hand over", Who: c, AP: amounts.Plain(handingOverAP(c, b)), Free: free}, b.Name, remove)
}

// handingOverAP includes taking off armor that is on.
func handingOverAP(c *wf.Character, b wf.Belonging) int {
	if b.Armor != nil && c.HasOn(b.Armor) {
		return handOverAP + b.Armor.ChangeAP()
	}
	return handOverAP
}
