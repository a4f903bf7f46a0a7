// Package inventory changes what a character owns, wields and wears.
package inventory

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/vet"
)

// put adds gear that CheckRoom has allowed. A weapon or a Handy item goes into Quick Access while there is room.
func put(g *wf.Game, c *wf.Character, b wf.Belonging) {
	quick := g.Quick(c)
	b.Packed = b.TakesQuickSlot() && (b.Stash != "" || quick.Now >= quick.Max || b.Item != nil && !b.Item.Handy())
	if stack := c.Stack(b.Name, b.Stash); stack != nil && b.Item != nil {
		stack.Count = stack.AsGear().Count() + b.Count()
	} else {
		c.AddGear(b)
	}
}

// nameFor is the name that new gear gets on a sheet: its own, with a number if something else has that.
func nameFor(c *wf.Character, b wf.Belonging) string {
	name := b.Name
	for n := 2; ; n++ {
		old := c.GearNamed(name)
		if old.Kit == nil || old.Item != nil && b.Item != nil && sameAs(*old.Item, *b.Copy(old.Name, 1).Item) {
			return cmp.Or(old.Name, name)
		}
		number, letters := fmt.Sprint(" ", n), []rune(b.Name)
		name = rules.Tidy(string(letters[:min(len(letters), table.MaxName-len(number))]) + number)
	}
}

// receive gives a character what comes from elsewhere, and replaces nothing. A
// first weapon is wielded, and armor to wear is put on if its place is free.
func receive(g *wf.Game, c *wf.Character, b wf.Belonging, count int, wear bool) error {
	b = b.Copy(nameFor(c, b), count)
	b.Stash = ""
	if err := c.CheckRoom(b); err != nil {
		return err
	}
	changeGear(g, c, b.Name, func() {
		unarmed := !slices.ContainsFunc(c.Arms, func(w *wf.Weapon) bool { return w.Stash == "" })
		put(g, c, b)
		switch {
		case b.Weapon != nil && unarmed:
			c.Wielding = b.Name
		case b.Armor != nil && wear && c.Rival(b.Armor) == nil:
			c.PutOn(b.Armor)
		}
	})
	return nil
}

// Acquire gives a character so many of a library's weapon, armor or item. It
// replaces nothing, and equips a first weapon or, outside a fight, a first suit.
func Acquire(g *wf.Game, c *wf.Character, entry *wf.Entry, count int) error {
	if err := checkEntry(g, entry); err != nil {
		return err
	}
	return receiveAll(g, c, entry.AsGear(), count)
}

// receiveAll gives items as one stack, and weapons and armor one by one. Armor is put on only outside a fight.
func receiveAll(g *wf.Game, c *wf.Character, b wf.Belonging, count int) error {
	if b.Item != nil {
		return receive(g, c, b, count, false)
	}
	for range count {
		if err := receive(g, c, b, 1, !g.Encounter().Has(c.ID)); err != nil {
			return err
		}
	}
	return nil
}

// checkEntry checks a library's gear, and loads it if it is a weapon.
func checkEntry(g *wf.Game, entry *wf.Entry) error {
	switch {
	case entry.Item != nil:
		return entry.Item.Check()
	case entry.Armor != nil:
		return vet.Armor(g.Book, entry.Armor)
	}
	entry.Weapon.LoadFully()
	return vet.Weapon(g.Book, entry.Weapon)
}

// sameAs reports whether two stacks are of one thing.
func sameAs(i wf.Item, other wf.Item) bool {
	i.Count, i.Packed, i.Stash = other.Count, other.Packed, other.Stash
	return reflect.DeepEqual(i, other)
}

// GiveItem gives a character some of an item. Any that they have of that name become this.
func GiveItem(g *wf.Game, c *wf.Character, item wf.Item, count int) error {
	if err := item.Check(); err != nil {
		return err
	}
	if old := c.GearNamed(item.Name).Item; old != nil && old.WeaponForm != nil && item.WeaponForm == nil {
		return rules.Refuse("%s's %s transforms into %s, which would be lost. Pick another name.", c.Name, old.Name, old.WeaponForm.Name)
	}
	item.Count, item.Stash = count, ""
	if err := c.CheckRoom(item.AsGear()); err != nil {
		return err
	}
	changeGear(g, c, item.Name, func() {
		for _, old := range c.Items {
			if rules.SameName(old.Name, item.Name) {
				now := item
				now.Count, now.Packed, now.Stash = old.Count, old.Packed, old.Stash
				*old = now
			}
		}
		put(g, c, item.AsGear())
	})
	return nil
}
