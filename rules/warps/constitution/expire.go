package constitution

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
)

const expireSequel warps.Sequel = "expire"

// expire makes the Expire Check for points that have not fitted on the meter.
func expire(g *warps.Game, c *warps.Character, excess int) error {
	t := warps.Test{
		Who: c, Check: c.SurvivalCheck(), Kind: warps.ResistCheck, Name: "Expire Check", About: []string{"Expire"}, Provoked: true,
	}
	met := c.Met // nobody chose this roll, so it shows no NPC to the table
	a, err := g.Attempt(t, warps.Stakes{Sequel: expireSequel, Points: excess})
	c.Met = met
	if err != nil {
		return err
	}
	settleExpiry(g, c, a)
	return nil
}

func settleExpiry(g *warps.Game, c *warps.Character, a *warps.Attempt) {
	g.Report(warps.Resisted{Who: c, Attempt: a})
	g.SetState(c, conditions.Dead, a.Unresisted() > 0)
	switch {
	case c.Is(conditions.Dead):
	case g.InCombat(c):
		g.SetState(c, conditions.KO, true)
	default:
		g.SetState(c, conditions.PassedOut, true)
	}
}

var expireFollowUp = warps.FollowUp{
	Sequel: expireSequel,
	Open:   func(v warps.View, _ warps.Outcome) bool { return v.Is(conditions.Dead) },
	Then: func(g *warps.Game, c *warps.Character, a *warps.Attempt, _ int) error {
		settleExpiry(g, c, a)
		return nil
	},
}

var expiring = warps.Rule{
	Name: "Expire Check", Hooks: warps.Hooks{Overfilled: expire},
	Does: "Con Points that don't fit are resisted with Fort/Spirit+1D. With none left the character passes out, and otherwise dies.",
}
