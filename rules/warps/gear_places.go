package warps

import (
	"slices"
	"strings"

	"warpbot/rules"
)

func (i *Item) placeOfUse() Place {
	if i.IsWorn() {
		return Worn
	}
	return Held
}

func (i *Item) canBeReadied() bool { return i.Bulk <= OneE || i.Sidearm }

// Equip holds an item, or wears one that is worn. Drawing a Readied item is a
// Free Action, and getting out any other an Active one.
func (g *Game) Equip(c *Character, gear *Gear) error { return g.Move(c, gear, gear.placeOfUse()) }

// Unequip leaves an item Readied if it can be, and otherwise Carried.
func (g *Game) Unequip(c *Character, gear *Gear) error {
	switch {
	case gear.Place != Held && gear.Place != Worn:
		return rules.Refuse("%s is neither Held nor Worn. /gear store packs it.", gear.Name)
	case gear.Place == Held && gear.canBeReadied():
		return g.Move(c, gear, Readied)
	}
	return g.Move(c, gear, Carried)
}

// Move puts an item in a Place. What is Carried goes in the first carrier with room.
func (g *Game) Move(c *Character, gear *Gear, to Place) error {
	if gear.Place == to && to != Carried {
		return rules.Refuse("%s is %s already.", gear.Name, to)
	}
	return g.handle(c, gear, to, func() error { return c.put(gear, to) })
}

// Stow puts an item in one carrier.
func (g *Game) Stow(c *Character, gear, carrier *Gear) error {
	if !c.fits(gear, carrier) {
		return rules.Refuse("%s does not fit in %s, which holds %dE and no other carrier. /sheet show page:gear has what is where.", gear.Name, carrier.Name, carrier.Holds)
	}
	return g.handle(c, gear, Carried, func() error {
		gear.Place, gear.In = Carried, carrier.Name
		return nil
	})
}

func (g *Game) handle(c *Character, gear *Gear, to Place, move func() error) error {
	a := Act{"Handle an item", ActiveAction}
	if both := []Place{gear.Place, to}; slices.Contains(both, Held) && slices.Contains(both, Readied) {
		a = Act{"Draw or sheathe", FreeAction}
	}
	if err := g.act(c, a); err != nil {
		return err
	}
	return g.change(c, move)
}

func (c *Character) put(gear *Gear, to Place) error {
	switch short := c.lacks(gear.Needs); {
	case to == Carried:
		c.pack(gear)
		return nil
	case to == Readied && !gear.canBeReadied():
		return rules.Refuse("Only a Sidearm or an item of 1E or less can be Readied, and %s is %vE.", gear.Name, gear.Bulk)
	case to != Readied && short != "":
		return rules.Refuse("%s needs %s %d, and %s has %d.", gear.Name, short, gear.Needs[short], c.Name, c.Stat(short))
	case to == Held && c.freeHands() < max(1, gear.Hands):
		return rules.Refuse("%s has too few hands free for %s. /gear unequip frees one.", c.Name, gear.Name)
	case to == Worn:
		if err := c.checkWearable(gear); err != nil {
			return err
		}
	}
	gear.Place, gear.In = to, ""
	return nil
}

// checkWearable allows one piece of armor on each Body Area.
func (c *Character) checkWearable(gear *Gear) error {
	if err := c.Tailor(&gear.Item); err != nil {
		return err
	}
	for _, name := range gear.Covers {
		if worn := c.ArmorOn(name); worn != nil && gear.isArmor() {
			return rules.Refuse("%s wears %s on the %s. Take it off first with /gear unequip.", c.Name, worn.Name, name)
		}
	}
	return nil
}

// Tailor gives what an item covers the names of the character's own Body Areas. "Arms" is each of them.
func (c *Character) Tailor(item *Item) error {
	var covered []AreaName
	for _, typed := range item.Covers {
		one, err := c.Area(string(typed))
		areas := []Area{one}
		if err != nil {
			areas = slices.DeleteFunc(slices.Clone(c.Culture.Areas), func(a Area) bool {
				return !strings.HasSuffix(rules.Fold(string(a.Name))+"s", rules.Fold(string(typed))) || len(typed) < len("Arms")
			})
		}
		if len(areas) == 0 {
			return err
		}
		for _, a := range areas {
			if !slices.Contains(covered, a.Name) {
				covered = append(covered, a.Name)
			}
		}
	}
	item.Covers = covered
	return nil
}

func (i *Item) isArmor() bool { return i.Absorb+i.DR+len(i.DRAgainst) > 0 }

// ArmorOn returns what protects a Body Area, or nil.
func (c *Character) ArmorOn(area AreaName) *Gear {
	for _, worn := range c.GearAt(Worn) {
		if worn.isArmor() && slices.ContainsFunc(worn.Covers, func(name AreaName) bool { return sameName(string(name), string(area)) }) {
			return worn
		}
	}
	return nil
}

func (c *Character) fits(gear, carrier *Gear) bool {
	filling := c.Filling(carrier)
	if gear.In != carrier.Name {
		filling += gear.bulk()
	}
	return carrier.Holds > 0 && gear.Holds == 0 && filling.Slots() <= carrier.Holds
}

// pack leaves an item Carried loose if no carrier has room.
func (c *Character) pack(gear *Gear) {
	gear.Place, gear.In = Carried, ""
	if at := slices.IndexFunc(c.Gear, func(carrier *Gear) bool { return c.fits(gear, carrier) }); at >= 0 {
		gear.In = c.Gear[at].Name
	}
}
