package healing

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/remedy"
)

// Mended is damage coming off a Body Area.
type Mended struct {
	warps.Event
	Who  *warps.Character
	Area warps.Area
}

// Relieve takes off Harm that is not Sticky, from the area that is named and then from the others. It says how much came off.
func Relieve(g *warps.Game, c *warps.Character, name warps.AreaName, amount int) (dropped int, err error) {
	first := slices.DeleteFunc(slices.Clone(c.Culture.Areas), func(area warps.Area) bool { return area.Name != name })
	for _, area := range append(first, c.Culture.Areas...) {
		loose := min(amount-dropped, g.View(c).LooseHarm(area))
		if err := mend(g, c, area, func() { dropped += c.DropHarm(area, loose) }); err != nil {
			return 0, err
		}
	}
	return dropped, nil
}

// ClearHarm takes off all Harm that is not Sticky, as a Breather does, and reports nothing.
func ClearHarm(g *warps.Game, c *warps.Character) {
	for _, a := range c.Culture.Areas {
		if c.MeterOwner(a, warps.Wound).Name == a.Name {
			c.DropHarm(a, g.View(c).LooseHarm(a))
		} else {
			c.SetMeter(a, warps.Harm, 0)
		}
	}
}

// Heal takes Harm off by decree, starting with an area if one is typed.
func Heal(g *warps.Game, c *warps.Character, typedArea string, amount int) (err error) {
	var first warps.Area
	if typedArea != "" {
		first, err = c.Area(typedArea)
		if err != nil {
			return err
		}
	}
	dropped, err := Relieve(g, c, first.Name, amount)
	if err != nil {
		return err
	}
	if dropped == 0 {
		return rules.Refuse("%s has no Harm that can come off now. %s changes Wounds and Sticky Harm.", c.Name, remedy.EditSheet)
	}
	return nil
}

// mend reports what comes off an area, and ends what that damage had brought about.
func mend(g *warps.Game, c *warps.Character, a warps.Area, takeOff func()) error {
	own, shared := c.Damage[a.Name], c.Damage[a.Shares]
	wasDisabled := c.IsDisabled(a)
	wasDown := c.VitalsIn(warps.Harm2) || c.VitalsIn(warps.Critical)
	takeOff()
	if c.Damage[a.Name] == own && c.Damage[a.Shares] == shared {
		return nil
	}
	g.Report(Mended{Who: c, Area: a})
	if wasDisabled && !c.IsDisabled(a) {
		g.Report(injuries.LimbChanged{Who: c, Area: a.Name})
	}
	if wasDown {
		return conditions.ComeRound(g, c)
	}
	return nil
}
