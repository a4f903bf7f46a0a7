package inventory

import (
	"fmt"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/vet"
)

// GiveArmor gives a character armor to wear. A piece of the same name is replaced, and its losses stay.
func GiveArmor(g *wf.Game, c *wf.Character, a wf.Armor) error {
	if err := vet.Armor(g.Book, &a); err != nil {
		return err
	}
	if err := c.CheckRoom(a.AsGear()); err != nil {
		return err
	}
	changeGear(g, c, a.Name, func() {
		if old := c.GearNamed(a.Name).Armor; old != nil {
			c.TakeOff(old)
			a.Used, a.Upkeep, a.Masterwork = min(old.Used, a.Capacity), old.Upkeep, old.Masterwork
		}
		c.Discard(a.Name)
		c.Armor = append(c.Armor, &a)
		c.PutOn(&a)
	})
	remindOfProperties(g, c, &a)
	return nil
}

// remindOfProperties shows the reminders of those properties that the bot applies no part of.
func remindOfProperties(g *wf.Game, c *wf.Character, a *wf.Armor) {
	for _, p := range a.Properties {
		if h := g.ViewOf(c, p.ID); h.Effect.Does == "" {
			g.Hook(h).Hint()
		}
	}
}

func don(g *wf.Game, c *wf.Character, a *wf.Armor, free bool) error {
	if c.HasOn(a) {
		changeGear(g, c, a.Name, func() {})
		return nil
	}
	err := changeAsDeed(g, armorChangeDeed(a, c, free), a.Name, func() { c.PutOn(a) })
	if err == nil {
		remindOfProperties(g, c, a)
	}
	return err
}

// armorChangeDeed is the deed of putting it on or taking it off. Whatever is in its place has to come off first.
func armorChangeDeed(a *wf.Armor, c *wf.Character, free bool) *wf.Deed {
	ap := a.ChangeAP()
	if rival := c.Rival(a); rival != nil && rival != a {
		ap += rival.ChangeAP()
	}
	deed := &wf.Deed{Name: "Change armor", Who: c, AP: amounts.Plain(ap), Free: free}
	if a.IsShield() {
		deed.Name = "Change shield"
	}
	return deed
}

// Refill gives one of the holder's shields all of its capacity.
func Refill(h wf.Hook, a *wf.Armor) {
	c, on := h.Holder, a.On
	if a.Used == 0 && (a.Class != wf.EnergyShield || !on || c.Barrier >= a.Capacity) {
		return
	}
	changeGear(h.Game, c, a.Name, func() {
		c.TakeOff(a)
		a.Used, a.Recharged = 0, 0
		if on {
			c.PutOn(a)
		}
	})
}

// Drained is what an energy shield that is on lacks. The Barrier may have been lowered by hand, and takes its charge along.
func Drained(c *wf.Character, a *wf.Armor) int { return a.Capacity - min(a.Left().Now, c.Barrier) }

// Energize gives the holder's energy shield, which is on, up to so much of its charge back.
func Energize(h wf.Hook, a *wf.Armor, points int) {
	c := h.Holder
	drained := Drained(c, a)
	gained := min(points, drained)
	if gained == 0 {
		return
	}
	a.Used = drained - gained
	if a.Used == 0 {
		a.Recharged = 0
	}
	c.Barrier = min(c.Barrier+gained, wf.MaxNumber)
	h.Note(fmt.Sprintf("%s's %s regains %d · Capacity %v · Barrier %d", c.Name, a.Name, gained, a.Left(), c.Barrier))
}
