package actions

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// This file has what a shot takes: a round that is loaded or, for a weapon with no capacity, an item.

// supplier is who carries a weapon's ammunition: its user, or else the ride that it is mounted on.
func supplier(g wf.Reader, c *wf.Character, w *wf.Weapon) *wf.Character {
	ride := g.Ride(c)
	if c.Item(w.Ammunition) == nil && ride != nil && slices.Contains(ride.Arms, w) {
		return ride
	}
	return c
}

// SpareAmmunition is how much of a weapon's ammunition its user has to hand.
func SpareAmmunition(g wf.Reader, c *wf.Character, w *wf.Weapon) int {
	return wf.Material{Name: w.Ammunition}.Has(supplier(g, c, w))
}

func spendSpare(g *wf.Game, c *wf.Character, w *wf.Weapon, rounds int) {
	holder := supplier(g, c, w)
	g.Reshape(holder, func() { holder.RemoveGear(holder.Item(w.Ammunition).AsGear(), rounds) })
}

// shootsItems reports whether each shot uses up an item. Pass the attack's copy: a weapon that can be thrown uses none in melee.
func shootsItems(w *wf.Weapon) bool { return w.Capacity == 0 && w.Ammunition != "" && w.Ranged() }

// checkShots refuses more attacks than a weapon has shots for.
func checkShots(g wf.Reader, s plannedSwing, shots int) error {
	c, w := s.deed.Who, &s.attack.Weapon
	switch {
	case w.Capacity > 0 && w.Loaded == 0:
		return rules.Refuse("%s's %s is empty. Reload for %d AP with %s, or use another weapon.",
			c.Name, w.Name, w.ReloadAP(), remedy.TakeAction)
	case w.Capacity > 0 && w.Loaded < shots:
		return rules.Refuse("%s's %s has Ammo %v. Make fewer attacks, or reload.", c.Name, w.Name, amounts.Pool{Now: w.Loaded, Max: w.Capacity})
	case !shootsItems(w):
		return nil
	}
	spare := SpareAmmunition(g, c, s.weapon)
	if spare == 0 {
		return errNoAmmunition(c, w)
	}
	if spare < shots {
		return rules.Refuse("%s has %s ×%d. Make fewer attacks.", c.Name, w.Ammunition, spare)
	}
	return nil
}

func errNoAmmunition(c *wf.Character, w *wf.Weapon) error {
	return rules.Refuse("%s has no %s for %s. Get some with %s, buy or take, or use another weapon.",
		c.Name, w.Ammunition, w.Name, remedy.AddGear)
}

// spendShot takes the round or the item for one attack with a weapon of the sheet, which checkShots must have allowed.
func spendShot(g *wf.Game, c *wf.Character, w *wf.Weapon, attack *wf.Attack) {
	switch {
	case attack.Weapon.Capacity > 0:
		w.Loaded--
	case shootsItems(&attack.Weapon):
		spendSpare(g, c, w, 1)
	}
}

// noteAmmo reports once for each weapon of a volley what it has left, and offers a reload if it is empty.
func noteAmmo(g *wf.Game, volley *wf.Volley) {
	var noted []*wf.Weapon
	for _, attack := range volley.Attacks {
		if attack.Weapon.Capacity == 0 && !shootsItems(&attack.Weapon) {
			continue
		}
		c := g.Character(attack.Attacker)
		w, mounted, err := weaponOf(g, c, attack.Carried)
		if err != nil || !mounted {
			w = c.Wielded()
		}
		if slices.Contains(noted, w) {
			continue
		}
		noted = append(noted, w)
		noteShots(g, c, w)
		if NeedsReload(g, c, w) {
			g.Report(wf.Offered{Who: c, Act: wf.ReloadAct, OnSheet: true})
		}
	}
}

// NeedsReload reports whether a weapon is empty, and there is something to load it with.
func NeedsReload(g wf.Reader, c *wf.Character, w *wf.Weapon) bool {
	return w.Capacity > 0 && w.Loaded == 0 && !outOfAmmunition(g, c, w)
}

func outOfAmmunition(g wf.Reader, c *wf.Character, w *wf.Weapon) bool {
	return w.Ammunition != "" && SpareAmmunition(g, c, w) == 0
}

func noteShots(g *wf.Game, c *wf.Character, w *wf.Weapon) {
	var left []string
	if w.Capacity > 0 {
		left = append(left, fmt.Sprint("Ammo ", amounts.Pool{Now: w.Loaded, Max: w.Capacity}))
	}
	if w.Ammunition != "" {
		left = append(left, fmt.Sprintf("%s ×%d left", w.Ammunition, SpareAmmunition(g, c, w)))
	}
	g.Report(wf.Noted{Who: c, Text: w.Name + ": " + strings.Join(left, " · ")})
}

// partialReload labels the cost of one.
const partialReload = "partial reload"

// PlanReload settles the cost and the rounds. Only someone who lacks the AP for a whole reload makes a partial one.
func PlanReload(g wf.Reader, d *wf.Deed) error {
	c, w := d.Who, d.ReloadedWeapon(g)
	rounds := w.Capacity - w.Loaded
	if w.Capacity > 0 && w.Ammunition != "" {
		if outOfAmmunition(g, c, w) {
			return errNoAmmunition(c, w)
		}
		rounds = min(rounds, SpareAmmunition(g, c, w))
	}
	asked := d.Number
	if asked > 0 {
		rounds = min(rounds, asked)
	}
	d.AP, d.Number = amounts.Plain(w.ReloadAP()), rounds

	whole := costOf(g, *d)
	if g.Encounter() == nil || d.Free || c.AP == 0 || c.AP >= whole {
		return nil
	}
	portion := w.Capacity / whole
	switch {
	case w.Capacity == 0, asked > 0 && g.IsByGM():
	case portion == 0:
		return rules.Refuse("A reload of %s takes %d AP, and %s has AP %v. A part of one loads nothing, unless a GM gives it an amount.",
			w.Name, whole, c.Name, g.Stats(c).AP)
	case asked > 0 && rounds > portion:
		return rules.Refuse("A partial reload puts %d in %s, and only a GM gives more. Leave out amount.", portion, w.Name)
	default:
		d.Number = min(rounds, portion)
	}
	d.AP = amounts.Amount{Parts: []amounts.Part{amounts.Flat(partialReload, 1)}}
	return nil
}

// costOf is the AP of a deed that has no target, as effects would have it.
func costOf(g wf.Reader, d wf.Deed) int {
	d.AP.Parts = slices.Clone(d.AP.Parts)
	g.Hooks().Planning.Ask(g, d.Who, &d, d.ReloadHooks(g)...)
	g.Hooks().Paying.Ask(g, d.Who, &d)
	return d.AP.Total()
}

// Reload loads what PlanReload has settled.
func Reload(g *wf.Game, d *wf.Deed) {
	c, w := d.Who, d.ReloadedWeapon(g)
	if w.Capacity > 0 {
		w.Loaded += d.Number
		if w.Ammunition != "" {
			spendSpare(g, c, w, d.Number)
		}
		noteShots(g, c, w)
	}
	if slices.ContainsFunc(d.AP.Parts, func(part amounts.Part) bool { return part.Source == partialReload }) {
		g.Report(wf.Noted{Who: c, Text: "A partial reload, for 1 AP. The GM has the last word on how much it loads."})
	}
}
