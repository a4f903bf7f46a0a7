package constitution

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

var illnessOfPoison = terms.Notation("2D")

// digest turns so many points of Poison into 2D Illness each.
func digest(g *warps.Game, c *warps.Character, points int) error {
	lost := g.LoseCon(c, terms.Poison, points)
	if lost == 0 {
		return nil
	}
	return g.GainCon(c, terms.Illness, g.RollAt(c, "Poison becomes Illness", slices.Repeat(illnessOfPoison, lost)))
}

var purgeDeed = warps.Deed{
	Name: "Purge", Type: terms.FullAction, Does: "1 Poison becomes 2D Illness",
	Can:    func(v warps.View) bool { return v.Count(terms.Poison) > 0 },
	Unable: rules.Refuse("There is no Poison to Purge."),
	Do: func(g *warps.Game, c *warps.Character, _ warps.Order) error {
		return g.Meanwhile(c, func() error { return digest(g, c, 1) })
	},
}

var poisoning = warps.Rule{
	Name: "Poison", Does: "Each point becomes 2D Illness as its victim leaves the combat, or else at the next Breather.",
	Hooks: warps.Hooks{At: func(g *warps.Game, c *warps.Character, now warps.Moment) error {
		if now != warps.LeavingFight && now != warps.BreatherTaken || g.Shows(c, warps.Lifeless) {
			return nil
		}
		return digest(g, c, c.Count(terms.Poison))
	}},
}
