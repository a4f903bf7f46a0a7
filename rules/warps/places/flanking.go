package places

import (
	"math"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// opposite is the least angle, in degrees, between two who are on opposite sides of a third.
const opposite = 149

// IsFlanking reports whether an ally who is up has the target within a Strike's reach too, from its other side.
func IsFlanking(g *warps.Game, line Line) bool {
	ground := g.Ground()
	layout := ground.Layout()
	isInside := func(o battlemap.Occupant) bool { return layout.Gap(o.Body(), line.To.Body()) == 0 }
	return slices.ContainsFunc(ground.Everyone(), func(ally battlemap.Occupant) bool {
		if ally.Who == line.From.Who || ally.Who == line.To.Who || ally.Side != line.From.Side || ally.Down || ally.Hiding {
			return false
		}
		if isInside(ally) || isInside(line.From) {
			return isInside(ally) != isInside(line.From) && threatens(g, ally, line.To)
		}
		return angleAt(layout.Grid, line.To.At, line.From.At, ally.At) >= opposite && threatens(g, ally, line.To)
	})
}

// threatens goes by the Spaces across too, so that nobody flanks a climber from the far side of the map.
func threatens(g *warps.Game, ally, target battlemap.Occupant) bool {
	c, reach := g.Load(ally.Who), Reach{}
	if weapon := c.Wielded(); weapon.Delivery == terms.Strike {
		reach = ReachOf(&weapon)
	}
	if g.Ground().Layout().Gap(ally.Body(), target.Body()) > reach.Furthest() {
		return false
	}
	_, reaches := Try(g, c, ally, target, reach)
	return reaches
}

// angleAt is that between the lines from one cell to two others, from 0 to 180 degrees.
func angleAt(g grid.Grid, corner, one, other grid.Cell) float64 {
	return math.Abs(math.Remainder(g.Bearing(corner, one)-g.Bearing(corner, other), 360))
}
