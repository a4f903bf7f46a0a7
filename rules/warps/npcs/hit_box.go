package npcs

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

const maxAreas = 12

// Reshaped is a change to an NPC's Hit Box.
type Reshaped struct {
	warps.Event
	Who *warps.Character
}

func areaAt(c *warps.Character, name string) int {
	return slices.IndexFunc(c.Culture.Areas, func(a warps.Area) bool { return terms.SameName(string(a.Name), name) })
}

// ShapeArea changes the Body Area of that name, or adds it. Damage that no longer fits is lost.
func ShapeArea(g *warps.Game, c *warps.Character, name string, shape func(*warps.Area) error) error {
	name, err := warps.CleanName(name)
	if err != nil {
		return err
	}
	if areaAt(c, name) < 0 {
		c.Culture.Areas = append(c.Culture.Areas, warps.Area{Name: warps.AreaName(name), Hit: 1})
	}
	a := &c.Culture.Areas[areaAt(c, name)]
	kept := a.Name
	err = shape(a)
	a.Name = kept
	switch {
	case err != nil:
		return err
	case len(c.Culture.Areas) > maxAreas:
		return rules.Refuse("A Hit Box has %d Body Areas at most. Remove one first.", maxAreas)
	case a.Damage == warps.Damage{} && a.Shares == "":
		return rules.Refuse("%s needs a Damage Meter. Give it properties such as Harm 2, Wound 2, Critical 1.", a.Name)
	}
	return settleHitBox(g, c)
}

// RemoveArea takes a Body Area out of the Hit Box.
func RemoveArea(g *warps.Game, c *warps.Character, typed string) error {
	a, err := c.Area(typed)
	switch {
	case err != nil:
		return err
	case len(c.Culture.Areas) == 1:
		return rules.Refuse("%s is all that is left of the Hit Box. Add another Body Area first.", a.Name)
	case g.InCombat(c):
		return rules.Refuse("An attack may be aimed at %s. Remove it once %s is out of the combat.", a.Name, c.Name)
	}
	delete(c.Damage, a.Name)
	delete(c.Combat.Injuries, a.Name)
	c.Culture.Areas = slices.DeleteFunc(c.Culture.Areas, func(other warps.Area) bool { return other.Name == a.Name })
	return settleHitBox(g, c)
}

func settleHitBox(g *warps.Game, c *warps.Character) error {
	if err := c.Culture.Settle(); err != nil {
		return err
	}
	for _, a := range c.Culture.Areas {
		for _, phase := range warps.Phases {
			meter := c.Meter(a, phase)
			c.SetMeter(a, phase, min(meter.Now, meter.Max))
		}
	}
	g.Report(Reshaped{Who: c})
	return nil
}
