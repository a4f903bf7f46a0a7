package picture

import (
	"image/color"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

var markColour = rgb(0xe0249a)

func sideColour(side table.Side) color.NRGBA {
	if side == table.PartySide {
		return partyColour
	}
	return enemyColour
}

// sidesToCome lists those that have places to start, and nobody on the map yet.
func (c *canvas) sidesToCome() []table.Side {
	return slices.DeleteFunc([]table.Side{table.PartySide, table.EnemySide}, func(side table.Side) bool {
		return c.Starts[side] == nil || slices.ContainsFunc(c.Figures, func(f battlemap.Figure) bool { return f.Side == side })
	})
}

// drawStarts gives each of those places the shape of its side's tokens.
func (c *canvas) drawStarts() {
	for _, side := range c.sidesToCome() {
		place := token{centre: c.inCell(0, 0), radius: c.side() * 0.22}
		place.Side = side
		layers := []layer{{maskOf(place.shape(1.5)), paper}, {maskOf(place.shape(0)), sideColour(side)}}
		for cell := range c.Starts[side].Cells {
			c.stampAll(cell, layers)
		}
	}
}

// drawMarking tints and outlines an area, and draws a path.
func (c *canvas) drawMarking() {
	if len(c.Marking.Cells) > 0 {
		loops := c.outlinesOf(c.regionOf(c.SetOf(slices.Values(c.Marking.Cells)).Has), 0.12)
		width := max(c.side()/12, 2)
		c.fill(faded(markColour, 95), loops...)
		c.fill(paper, rimOf(loops, width+3)...)
		c.fill(markColour, rimOf(loops, width)...)
	}
	c.drawPath(c.Marking.Path, 1, markColour)
}

// drawTrail gives way to a marking, which is about what may happen next.
func (c *canvas) drawTrail() {
	at := slices.IndexFunc(c.Figures, func(f battlemap.Figure) bool { return f.Who == c.Trail.Who })
	if at >= 0 && len(c.Marking.Cells)+len(c.Marking.Path) == 0 {
		c.drawPath(c.Trail.Cells, c.Figures[at].Size, sideColour(c.Figures[at].Side))
	}
}

// drawPath is a dotted line, from a ring where a body of a size began.
func (c *canvas) drawPath(cells []grid.Cell, size int, colour color.NRGBA) {
	if len(cells) < 2 {
		return
	}
	const dotsInAStep = 3
	middle := func(cell grid.Cell) spot { return c.middleOf(grid.Body{At: cell, Size: size}) }
	dot := max(c.side()/13, 2)
	drawIn := func(colour color.NRGBA, grown float64) {
		mask := maskOf(circle(spot{}, dot+grown))
		for i := range cells[1:] {
			from, to := middle(cells[i]), middle(cells[i+1])
			for step := range dotsInAStep {
				c.stampAt(from.toward(to, float64(step+1)/dotsInAStep).pixel(), mask, colour)
			}
		}
		c.fill(colour, edges(circle(middle(cells[0]), c.side()*0.2), dot+2*grown)...)
	}
	drawIn(paper, 1.5) // a rim, so that it shows on any ground
	drawIn(colour, 0)
}
