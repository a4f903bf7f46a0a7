package days

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/terms"
)

// Breathed is a Breather.
type Breathed struct {
	warps.Event
	Who     *warps.Character
	Changes []editing.Change
}

// Breather is ten minutes of rest, which clear Harm, Stamina, Terror and Will.
func Breather(g *warps.Game, c *warps.Character) error {
	if err := g.Act(c, warps.Act{Name: breatherName, Type: terms.InterimAction}); err != nil {
		return err
	}
	f, err := breathe(g, c)
	if err != nil {
		return err
	}
	g.Report(f)
	return nil
}

// takeBreak is the Breather that any longer break includes. It counts toward no limit, and is told only if it helps.
func takeBreak(g *warps.Game, all ...*warps.Character) error {
	for _, c := range all {
		f, err := breathe(g, c)
		if err != nil {
			return err
		}
		if f.Changes != nil {
			g.Report(f)
		}
	}
	return nil
}

func breathe(g *warps.Game, c *warps.Character) (Breathed, error) {
	before := editing.LinesOf(g, c)
	c.Con = slices.DeleteFunc(c.Con, func(point terms.ConPoint) bool { return point == terms.Stamina || point == terms.Terror })
	c.Will = 0
	healing.ClearHarm(g, c)
	if err := g.Mark(c, warps.BreatherTaken); err != nil {
		return Breathed{}, err
	}
	if !g.Has(c, warps.Helpless) {
		c.PickUp(c.Combat.Dropped)
	}
	return Breathed{Who: c, Changes: editing.ChangesBetween(before, editing.LinesOf(g, c))}, nil
}
