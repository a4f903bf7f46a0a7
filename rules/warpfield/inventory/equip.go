package inventory

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/vet"
)

// SwapAP is what moving something into or out of Quick Access costs.
const SwapAP = 1

// GiveWeapon gives a character a weapon to wield. It takes the place of one of the same name.
func GiveWeapon(g *wf.Game, c *wf.Character, w wf.Weapon) error {
	if w.Second != nil {
		w.Second = new(*w.Second)
	}
	if err := vet.Weapon(g.Book, &w); err != nil {
		return err
	}
	if err := c.CheckRoom(w.AsGear()); err != nil {
		return err
	}
	changeGear(g, c, w.Name, func() {
		w.LoadFully()
		if old := c.GearNamed(w.Name).Weapon; old != nil && w.Type != wf.Unarmed {
			inherit(&w, old)
		}
		c.Discard(w.Name)
		put(g, c, w.AsGear())
		takeInHand(g, c, &w)
	})
	return nil
}

// inherit keeps what play has made of a weapon, so that typing it in again neither mends, reloads, fetches nor seals it.
func inherit(w *wf.Weapon, old *wf.Weapon) {
	w.Upkeep, w.Mods, w.Masterwork = old.Upkeep, old.Mods, old.Masterwork
	w.Released, w.Bled = old.Released, old.Bled
	w.Thrown, w.OneThrown, w.Fell = old.Thrown, old.OneThrown, old.Fell
	if w.Second == nil && w.ItemForm == "" {
		w.Second, w.ItemForm, w.Folded = old.Second, old.ItemForm, old.Folded
	}
	keepShots(&w.Form, &old.Form)
	if w.Second != nil && old.Second != nil {
		keepShots(w.Second, old.Second)
	}
}

func keepShots(f *wf.Form, old *wf.Form) {
	if old.Loaded < old.Capacity {
		f.Loaded = min(old.Loaded, f.Capacity)
	}
}

// takeInHand wields a weapon, which then has a place in Quick Access.
func takeInHand(g *wf.Game, c *wf.Character, w *wf.Weapon) {
	c.Wielding = w.Name
	bringToHand(g, c, w.AsGear())
}

// Equip wields or wears something.
func Equip(g *wf.Game, c *wf.Character, b wf.Belonging, free bool) error {
	if b.Item != nil {
		return rules.Refuse("%s is an item. %s keeps it at hand, and %s uses it.", b.Name, remedy.ReadyGear, remedy.UseItem)
	}
	if u := b.Upkeep(); u != nil && u.Condition() == wf.Broken {
		return rules.Refuse("%s is Broken. Rebuild it with %s first.", b.Name, remedy.RepairGear)
	}
	if err := checkReach(g, c, b.Stash, free); err != nil {
		return err
	}
	if b.Armor != nil {
		return don(g, c, b.Armor, free)
	}
	return Wield(g, c, b.Weapon, free)
}

// Wield takes a weapon in hand, which from Quick Access costs nothing.
func Wield(g *wf.Game, c *wf.Character, w *wf.Weapon, free bool) error {
	if !w.Packed && w.Stash == "" || w == c.Wielded() {
		changeGear(g, c, w.Name, func() { c.Wielding = w.Name })
		if !slices.Contains(c.Arms, w) { // bare hands are on no sheet
			reportEquipped(g, Equipped{Who: c, Changed: []wf.Belonging{w.AsGear()}})
		}
		return nil
	}
	draw := &wf.Deed{Name: "Draw a weapon", Who: c, AP: amounts.Plain(SwapAP), Free: free}
	return changeAsDeed(g, draw, w.Name, func() { takeInHand(g, c, w) })
}

// Draw moves the holder's weapon from the pack to Quick Access, at no cost.
func Draw(h wf.Hook, w *wf.Weapon) {
	changeGear(h.Game, h.Holder, w.Name, func() { bringToHand(h.Game, h.Holder, w.AsGear()) })
}

// bringToHand packs something else if it has to.
func bringToHand(g *wf.Game, c *wf.Character, b wf.Belonging) {
	b.Stash = ""
	if !b.TakesQuickSlot() {
		return
	}
	b.Packed = true
	if quick := g.Quick(c); quick.Max > 0 {
		if quick.Now >= quick.Max {
			leastNeeded(c, b).Packed = true
		}
		b.Packed = false
	}
}

// leastNeeded is what leaves Quick Access, which must not be empty, to make
// room: the last there of the newcomer's sort, or else the last of all.
func leastNeeded(c *wf.Character, newcomer wf.Belonging) wf.Belonging {
	quick := c.InQuickAccess()
	for _, b := range slices.Backward(quick) {
		if b.Noun() == newcomer.Noun() {
			return b
		}
	}
	return quick[len(quick)-1]
}

// Unequip takes off armor, or puts a weapon away.
func Unequip(g *wf.Game, c *wf.Character, b wf.Belonging, free bool) error {
	switch {
	case !c.InUse(b):
		return rules.Refuse("%s is not wielding or wearing %s. The sheet's Gear page shows what is in use.", c.Name, b.Name)
	case b.Armor != nil:
		return changeAsDeed(g, armorChangeDeed(b.Armor, c, free), b.Name, func() { c.TakeOff(b.Armor) })
	}
	changeGear(g, c, b.Name, func() { c.Wielding = c.UnarmedWeapon().Name })
	return nil
}

// KeepAtHand puts something in Quick Access, in the place of another thing if one is given.
func KeepAtHand(g *wf.Game, c *wf.Character, b wf.Belonging, out *wf.Belonging, free bool) error {
	switch quick := g.Quick(c); {
	case b.Armor != nil:
		return rules.Refuse("Quick Access is for weapons and items. %s puts on %s.", remedy.EquipGear, b.Name)
	case b.Stash != "":
		return ErrStored(b)
	case !b.Packed:
		changeGear(g, c, b.Name, func() {})
		return nil
	case out != nil && !out.Quick():
		return rules.Refuse("%s takes no Quick Access Slot. Swap out something that does.", out.Name)
	case out == nil && quick.Now >= quick.Max:
		return rules.Refuse("%s has Quick Access %v. Name what leaves it with the swap option.", c.Name, quick)
	}
	return changeAsDeed(g, &wf.Deed{Name: "Swap Quick Access", Who: c, AP: amounts.Plain(SwapAP), Free: free}, b.Name, func() {
		b.Packed = false
		if out != nil {
			pack(c, *out)
		}
	})
}

// Pack moves something from Quick Access to the pack.
func Pack(g *wf.Game, c *wf.Character, b wf.Belonging, free bool) error {
	return changeAsDeed(g, &wf.Deed{Name: "Store item", Who: c, AP: amounts.Plain(SwapAP), Free: free}, b.Name, func() { pack(c, b) })
}

func pack(c *wf.Character, b wf.Belonging) {
	b.Packed = true
	if b.Weapon != nil {
		c.Sheathe(b.Weapon)
	}
}

// SetAmmunition names the item that a weapon draws on. With no name it draws on none.
func SetAmmunition(g *wf.Game, c *wf.Character, w *wf.Weapon, name string) (err error) {
	if w.Type == wf.Unarmed {
		return rules.Refuse("%s takes no ammunition. Name another in the weapon option.", w.Name)
	}
	if name != "" {
		name, err = wf.CleanName(name)
		if err != nil {
			return err
		}
	}
	changeGear(g, c, w.Name, func() { w.Ammunition = name })
	return nil
}
