package inventory

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/vet"
)

// This file has what a member adds to a sheet by command. A player does it under the rules, and a GM by decree.

// pickUpAP is what taking something into one's hands or pack costs.
const pickUpAP = 1

func pickingUp(c *wf.Character, free bool) *wf.Deed {
	return &wf.Deed{Name: "Pick up", Who: c, AP: amounts.Plain(pickUpAP), Free: free}
}

// obtain has a player pay for new gear once their fight has begun, or adding it would be a way around the inventory actions.
func obtain(g *wf.Game, d *wf.Deed, add func() error) error {
	if g.ByGM || !g.Encounter().Has(d.Who.ID) || g.Encounter().Round == 0 {
		return add()
	}
	return g.Perform(d, add)
}

// mayTakeStyle reports whether a Style can be added without learning it: by a GM, or to a mech, whose fists are a part of it.
func mayTakeStyle(g *wf.Game, c *wf.Character) bool { return g.ByGM || c.Vehicle != nil }

func errUnlearned(name string) error {
	return rules.Refuse("%s is an Unarmed Style, which has to be learned. A GM gives one with %s; "+
		"your bare hands are the weapon named Unarmed.", name, remedy.ManageStyles)
}

// AddWeapon is GiveWeapon for a weapon that has been typed in.
func AddWeapon(g *wf.Game, c *wf.Character, w wf.Weapon, free bool) error {
	if old := c.GearNamed(w.Name).Weapon; old != nil && !g.ByGM {
		w.Properties = keepNegatives(g, w.Properties, old.Properties)
		switch {
		case old.Second == nil:
		case w.Second != nil:
			w.Second.Properties = keepNegatives(g, w.Second.Properties, old.Second.Properties)
		case w.ItemForm != "":
			w.Properties = keepNegatives(g, w.Properties, old.Second.Properties)
		}
	}
	if err := vet.Weapon(g.Book, &w); err != nil {
		return err
	}
	if w.IsStyle() && !mayTakeStyle(g, c) {
		return errUnlearned(w.Name)
	}
	if old := c.GearNamed(w.Name).Weapon; old != nil && w.Type != wf.Unarmed {
		w.Mods = old.Mods
		if over := g.Book.WeaponOverload(&w); over > max(0, g.Book.WeaponOverload(old)) {
			return rules.Refuse("With its mods, %s would be past %d properties. Leave out %d, or take a mod off with %s.",
				w.Name, wf.MaxProperties, over, remedy.RemoveImplant)
		}
	}
	return obtain(g, pickingUp(c, free), func() error { return GiveWeapon(g, c, w) })
}

// AddArmor is GiveArmor for armor that has been typed in.
func AddArmor(g *wf.Game, c *wf.Character, a wf.Armor, free bool) error {
	if old := c.GearNamed(a.Name).Armor; old != nil && !g.ByGM {
		a.AsGear().SetProperties(keepNegatives(g, a.AllProperties(), old.AllProperties()))
	}
	return obtain(g, armorChangeDeed(&a, c, free), func() error { return GiveArmor(g, c, a) })
}

// keepNegatives adds gear's Negative Properties to those that it is typed in with again, since only restoring takes one off.
func keepNegatives(g *wf.Game, typed, old []wf.Property) []wf.Property {
	for _, p := range old {
		if g.Book.Effect(p.ID).Negative {
			typed = rules.AppendNew(slices.Clip(typed), p)
		}
	}
	return typed
}

// AddItem is GiveItem for an item that has been typed in.
func AddItem(g *wf.Game, c *wf.Character, item wf.Item, count int, free bool) error {
	return obtain(g, pickingUp(c, free), func() error { return GiveItem(g, c, item, count) })
}

// AddEntry is Acquire for gear off the shelf. A weapon is wielded, and armor is made for a Medium wearer unless it says otherwise.
func AddEntry(g *wf.Game, c *wf.Character, entry *wf.Entry, count int, free bool) error {
	if w := entry.Weapon; w != nil && w.Type == wf.Unarmed && !mayTakeStyle(g, c) {
		return errUnlearned(w.Name)
	}
	if a := entry.Armor; a != nil && a.Fit == "" && !a.IsShield() && c.Size != wf.Medium {
		a.Fit = wf.Medium
	}
	return obtain(g, pickingUp(c, free), func() error {
		if entry.Weapon == nil {
			return Acquire(g, c, entry, count)
		}
		return takeUp(g, c, entry, count)
	})
}

// takeUp acquires weapons, wields the first of them, and tells of both at once.
func takeUp(g *wf.Game, c *wf.Character, entry *wf.Entry, count int) (err error) {
	told, first := len(g.Facts), len(c.Arms)
	changeGear(g, c, "", func() {
		err = Acquire(g, c, entry, count)
		if err != nil {
			return
		}
		g.Facts = g.Facts[:told]
		takeInHand(g, c, c.Arms[first])
	})
	return err
}
