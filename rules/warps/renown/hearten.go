package renown

import "warpbot/rules/warps"

// Hearten gives so many points of Morale.
func Hearten(g *warps.Game, c *warps.Character, points int) { hearten(g, Heartened{Who: c}, points) }
