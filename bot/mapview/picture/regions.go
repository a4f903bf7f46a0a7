package picture

import "warpbot/rules/grid"

// region is some cells, as far as the view needs them. It goes on past the edge of the map, so that no rim is drawn there.
type region struct {
	reach grid.Rect
	has   func(grid.Cell) bool
}

// pastView is the view with two more cells all round, even off the map.
func (c *canvas) pastView() grid.Rect {
	return grid.Rect{
		From: grid.Cell{Column: c.View.From.Column - 2, Row: c.View.From.Row - 2},
		To:   grid.Cell{Column: c.View.To.Column + 2, Row: c.View.To.Row + 2},
	}
}

func (c *canvas) regionOf(has func(grid.Cell) bool) region {
	reach := c.pastView()
	return region{reach, func(cell grid.Cell) bool {
		nearest := grid.Cell{Column: min(max(cell.Column, 0), c.Columns-1), Row: min(max(cell.Row, 0), c.Rows-1)}
		return reach.Has(cell) && has(nearest)
	}}
}

// edge is that of a cell which runs from one of its corners to the next.
type edge struct {
	cell   grid.Cell
	corner int
}

// outlinesOf traces a region clockwise, and its holes the other way. The softness is the share of an edge that rounds a corner.
func (c *canvas) outlinesOf(r region, softness float64) (loops []outline) {
	corners, traced := c.Corners(), map[edge]struct{}{}
	for cell := range r.reach.Cells {
		if !r.has(cell) {
			continue
		}
		for corner := range corners {
			var loop outline
			for at := (edge{cell, corner}); !r.has(c.Across(at.cell, at.corner)); at = c.edgeAfter(r, at) {
				if _, done := traced[at]; done {
					break
				}
				traced[at] = struct{}{}
				centre := c.Centre(at.cell)
				loop = append(loop, c.place(grid.Point{X: centre.X + corners[at.corner].X, Y: centre.Y + corners[at.corner].Y}))
			}
			if loop != nil {
				loops = append(loops, softened(loop, softness))
			}
		}
	}
	return loops
}

// edgeAfter turns about the corner at which an edge ends, until it comes to the rim again.
func (c *canvas) edgeAfter(r region, e edge) edge {
	sides := len(c.Corners())
	next := edge{e.cell, (e.corner + 1) % sides}
	for r.has(c.Across(next.cell, next.corner)) {
		next = edge{c.Across(next.cell, next.corner), (next.corner + sides/2 + 1) % sides}
	}
	return next
}

// softened puts a curve in the place of each corner, and leaves out the points at which a loop runs straight on.
func softened(loop outline, share float64) (soft outline) {
	const pieces = 4
	for i, corner := range loop {
		from, to := corner.toward(loop[(i+len(loop)-1)%len(loop)], share), corner.toward(loop[(i+1)%len(loop)], share)
		switch {
		case share == 0:
			soft = append(soft, corner)
		case from.toward(to, 0.5).pixel() != corner.pixel():
			for piece := range pieces + 1 {
				along := float64(piece) / pieces
				soft = append(soft, from.toward(corner, along).toward(corner.toward(to, along), along))
			}
		}
	}
	if soft == nil { // it is too small to round
		return loop
	}
	return soft
}

// rimOf strokes some loops.
func rimOf(loops []outline, width float64) (strokes []outline) {
	for _, loop := range loops {
		strokes = append(strokes, edges(loop, width)...)
	}
	return strokes
}
