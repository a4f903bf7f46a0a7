package places

import (
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warps"
)

// waysOut is how many neighbours a Space has.
func waysOut(g grid.Grid) int {
	if g.Shape == grid.Hexes {
		return 6
	}
	return 8
}

// wayToward is the way out of a Space that points most nearly at another.
func wayToward(g grid.Grid, from, to grid.Cell) (best int) {
	for way := range waysOut(g) {
		if angleAt(g, from, to, g.Across(from, way)) < angleAt(g, from, to, g.Across(from, best)) {
			best = way
		}
	}
	return best
}

// Face has a fighter look the way that leads from one Space to another.
func Face(g *warps.Game, c *warps.Character, from, toward grid.Cell) {
	if fighter := warps.Fights.In(g).Find(c.ID); fighter != nil && from != toward {
		fighter.Facing = new(wayToward(g.Ground().Layout().Grid, from, toward))
	}
}

// Ahead is the Space that a character on the map faces, which may be off it. Until they have moved in a fight, the party
// faces right and its foes left, and it reports false.
func Ahead(g *warps.Game, c *warps.Character) (ahead grid.Cell, hasTurned bool) {
	spot, _ := g.Spot(c)
	layout, fighter := g.Ground().Layout(), warps.Fights.In(g).Find(c.ID)
	if fighter != nil && fighter.Facing != nil && *fighter.Facing >= 0 && *fighter.Facing < waysOut(layout.Grid) {
		return layout.Across(spot.At, *fighter.Facing), true
	}
	if c.Side() == table.PartySide {
		return grid.Cell{Column: spot.At.Column + 1, Row: spot.At.Row}, false
	}
	return grid.Cell{Column: spot.At.Column - 1, Row: spot.At.Row}, false
}

// randomWay is the neighbour of a Space that a die picks.
func randomWay(g *warps.Game, from grid.Cell) grid.Cell {
	layout := g.Ground().Layout()
	return layout.Across(from, g.Dice.Between(1, waysOut(layout.Grid))-1)
}

// Scatter is where something lands that flies so many Spaces in a random direction, unless a wall stops it.
func Scatter(g *warps.Game, from grid.Cell, spaces int) grid.Cell {
	if spaces == 0 {
		return from
	}
	flight := g.Ground().Board().Line(from, randomWay(g, from), spaces)
	if len(flight) == 0 {
		return from
	}
	return flight[len(flight)-1]
}
