package injuries

import "warpbot/rules/warps"

// Amputate takes a limb off, with whatever follows from losing its use.
func Amputate(g *warps.Game, c *warps.Character, limb warps.Area) error {
	worked := !c.IsDisabled(limb)
	if err := afflict(g, c, limb, warps.Severed, 0); err != nil || !worked {
		return err
	}
	return disable(g, c, limb)
}

// OpenVein gives an area a Hemorrhage.
func OpenVein(g *warps.Game, c *warps.Character, a warps.Area) error {
	return afflict(g, c, a, warps.Hemorrhage, 0)
}
