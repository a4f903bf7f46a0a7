package actions

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

var encourageDeed = warps.Deed{
	Name: "Encourage", Rare: true, Type: terms.ActiveAction, Does: "Each success gives an ally within 6 Spaces 1 Will",
	Reminder: "Who is within 6 Spaces.", Range: new(cardspec.Range(6)),
	OnMap:  warps.OnMap{Does: "Those further off, or behind a wall, are left out."},
	For:    func(v, other warps.View) bool { return v.ID() != other.ID() && !v.Opposes(other) },
	Can:    warps.View.InCombat,
	Unable: rules.Refuse("Will can be gained only in combat. Join the fight with %s.", remedy.JoinFight),
	Do:     encourage,
}

const encourageSequel warps.Sequel = "encourage"

func encourage(g *warps.Game, c *warps.Character, o warps.Order) error {
	c.Combat.Allies = nil
	for _, ally := range o.Targets {
		c.Combat.Allies = append(c.Combat.Allies, ally.ID)
		if !g.InCombat(ally) {
			return rules.Refuse("%s is not in the fight, and Will can be gained only there.", ally.Name)
		}
	}
	t := warps.Test{Who: c, Check: terms.Notation("Cha+1D"), Kind: "Encourage", Name: "Encourage", Extra: o.Mods()}
	a, err := g.Attempt(t, warps.Stakes{Sequel: encourageSequel})
	if err != nil {
		return err
	}
	return settleEncouragement(g, c, a, 0)
}

// settleEncouragement deals the successes out in turn.
func settleEncouragement(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
	g.Report(warps.Checked{Who: c, Attempt: a})
	allies := c.Combat.Allies
	for i, ally := range g.Characters(allies) {
		share := func(successes int) int { return (successes + len(allies) - 1 - i) / len(allies) }
		if ally != nil {
			g.GiveWill(ally, share(a.Result())-share(was), false)
		}
	}
	return nil
}

var encourageFollowUp = warps.FollowUp{
	Sequel: encourageSequel,
	Open:   func(v warps.View, _ warps.Outcome) bool { return v.InCombat() },
	Then:   settleEncouragement,
}
