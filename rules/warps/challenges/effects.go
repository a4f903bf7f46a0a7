package challenges

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// Bought is successes being spent.
type Bought struct {
	warps.Event
	Who     *warps.Character
	Attempt *warps.Attempt
	Effect  terms.Effect
}

// Buy spends successes of the character's latest Check on the Effect at that place.
func Buy(g *warps.Game, c *warps.Character, token table.Token, place int) error {
	a, err := g.Resume(c, token)
	if err != nil {
		return err
	}
	if !slices.Contains(a.Affordable(), place) {
		return rules.Refuse("That effect has been bought already, or costs more than the %dS left.", a.Left())
	}
	a.Final, a.Spent, a.Bought = true, a.Spent+a.Effects[place].Cost, append(a.Bought, place)
	g.Report(Bought{Who: c, Attempt: a, Effect: a.Effects[place]})
	return g.ApplyBought(c, a, place)
}
