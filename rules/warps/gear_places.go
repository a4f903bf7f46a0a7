package warps

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// PlaceOfUse is Worn for what is worn, and otherwise Held.
func (i *Item) PlaceOfUse() Place {
	if i.IsWorn() {
		return Worn
	}
	return Held
}

// CanBeReadied reports whether it is small enough, or a Sidearm.
func (i *Item) CanBeReadied() bool { return i.Bulk <= terms.OneE || i.Sidearm }

// PutGear puts an item in a Place, or refuses. It takes no Action and reports nothing.
func (c *Character) PutGear(gear *Gear, to Place) error {
	switch short := c.StatShortOf(gear.Needs); {
	case to == Carried:
		c.Pack(gear)
		return nil
	case to == Readied && !gear.CanBeReadied():
		return rules.Refuse("Only a Sidearm or an item of 1E or less can be Readied, and %s is %vE.", gear.Name, gear.Bulk)
	case to != Readied && short != "":
		return rules.Refuse("%s needs %s %d, and %s has %d.", gear.Name, short, gear.Needs[short], c.Name, c.Stat(short))
	case to == Held && c.FreeHands() < gear.HandsTaken():
		return rules.Refuse("%s has too few hands free for %s. %s frees one.", c.Name, gear.Name, remedy.UnequipGear)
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
			return rules.Refuse("%s wears %s on the %s. Take it off first with %s.", c.Name, worn.Name, name, remedy.UnequipGear)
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
		if worn.isArmor() && slices.ContainsFunc(worn.Covers, func(name AreaName) bool { return terms.SameName(string(name), string(area)) }) {
			return worn
		}
	}
	return nil
}

// HasRoomIn reports whether an item fits in a carrier.
func (c *Character) HasRoomIn(gear, carrier *Gear) bool {
	filling := c.Filling(carrier)
	if gear.In != carrier.Name {
		filling += gear.bulk()
	}
	return carrier.Holds > 0 && gear.Holds == 0 && filling.Slots() <= carrier.Holds
}

// Pack puts an item in the first carrier that has room, or else leaves it Carried loose.
func (c *Character) Pack(gear *Gear) {
	gear.Place, gear.In = Carried, ""
	if at := slices.IndexFunc(c.Gear, func(carrier *Gear) bool { return c.HasRoomIn(gear, carrier) }); at >= 0 {
		gear.In = c.Gear[at].Name
	}
}

// PutToUse holds or wears what is made for it, as far as hands and Body Areas allow.
func (c *Character) PutToUse(gear *Gear) {
	if !gear.Stacks() && gear.Uses == 0 && c.PutGear(gear, gear.PlaceOfUse()) != nil && gear.CanBeReadied() {
		gear.Place, gear.In = Readied, ""
	}
}
