package hazards

import (
	"fmt"
	"math"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/terms"
)

// band is the falls of up to some height, and the successes that they add to 5D.
type band struct{ feet, successes int }

// bands starts with what is left of the lowest fall once it is broken.
var bands = []band{{0, 0}, {10, 1}, {25, 2}, {50, 3}, {75, 4}, {100, 5}, {200, 10}, {math.MaxInt, 20}}

const fallDice = 5

func fall(g *warps.Game, c *warps.Character, feet int, intoWater bool) error {
	g.Report(warps.Did{Who: c, What: fmt.Sprintf("falls %d feet", feet)})
	at := slices.IndexFunc(bands, func(b band) bool { return feet <= b.feet })
	if !g.Has(c, warps.Helpless) {
		landed, err := challenges.Pass(g, warps.Test{Who: c, Check: terms.Notation("Agl"), Kind: "Landing", Name: "Landing"}, 1)
		if err != nil {
			return err
		}
		if landed {
			at--
		}
	}
	posture := movement.Prone
	if intoWater {
		posture, at = movement.Swimming, at-1
	}
	g.SetPosture(c, posture)
	return attacks.Crash(g, c, string(movement.Fall), terms.Check{{Dice: fallDice}, {Successes: bands[max(0, at)].successes}})
}

var fallDeed = warps.Deed{
	Name: warps.ActName(movement.Fall), Typed: true, Does: "Fall as many feet as the amount",
	Ways: []warps.Way{{Name: "Into water"}},
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		if o.Amount == 0 {
			return rules.Refuse("Say how many feet with the amount option.")
		}
		return g.Meanwhile(c, func() error { return fall(g, c, o.Amount, o.Choice != "") })
	},
}

var collideDeed = warps.Deed{
	Name: "Collide", Typed: true, Does: "Take an Impact of 1D for each Space of the amount that was left to go",
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		return g.Inflict(c, terms.Infliction{What: Collision, Amount: terms.Flat(max(1, o.Amount))}, warps.Cause{})
	},
}
