package challenges

import "warpbot/rules/warps"

// This file has the Checks whose outcome follows at once, so that they allow no Determination.

// RollOutright makes and reports one, and returns its successes.
func RollOutright(g *warps.Game, t warps.Test) (successes int, _ error) {
	return rollFor(g, t, warps.Stakes{})
}

// Pass makes and reports one that needs so many successes, and says whether it has them.
func Pass(g *warps.Game, t warps.Test, needed int) (passed bool, _ error) {
	successes, err := rollFor(g, t, warps.Stakes{Needed: &needed})
	return successes >= needed, err
}

func rollFor(g *warps.Game, t warps.Test, stakes warps.Stakes) (successes int, _ error) {
	r, err := g.Roll(t)
	if err != nil {
		return 0, err
	}
	g.Report(warps.Checked{Who: t.Who, Attempt: &warps.Attempt{Roll: r, Stakes: stakes}})
	return r.Result(), nil
}
