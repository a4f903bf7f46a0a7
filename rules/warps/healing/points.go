package healing

import (
	"slices"

	"warpbot/rules/warps"
)

// GivePoints gives Healing Points to the Body Area that has most to heal.
func GivePoints(g *warps.Game, c *warps.Character, points int) error {
	a := slices.MaxFunc(c.MeteredAreas(), func(one, other warps.Area) int { return healable(c, one) - healable(c, other) })
	if healable(c, a) == 0 {
		return nil
	}
	return spendPoints(g, c, a, points)
}
