package battlemap

import (
	"slices"

	"warpbot/rules/grid"
)

// Shove is a forced move as it would go. Ground.Carry makes it.
type Shove struct {
	Cells   []grid.Cell // each that is entered
	Left    int         // cells of it that are not travelled
	Blocked bool        // by a wall, the map's edge, higher ground or someone
	Into    *Occupant   // who is in the way, and may be hidden
}

// Push is straight away from a source. It goes nowhere if the two are in one cell.
func (g *Ground) Push(o Occupant, source grid.Body, cells int) Shove {
	near, far := g.nearestCells(o.Body(), source)
	return g.Slide(o, shifted(g.Layout().Beyond(far, near, cells), near, o.At), cells)
}

// Pull is straight toward a source, and ends beside it.
func (g *Ground) Pull(o Occupant, source grid.Body, cells int) Shove {
	layout := g.Layout()
	near, far := g.nearestCells(o.Body(), source)
	course := shifted(layout.Course(near, far, cells), near, o.At)
	if end := slices.IndexFunc(course, func(c grid.Cell) bool { return layout.Gap(grid.Body{At: c, Size: o.Size}, source) == 0 }); end >= 0 {
		course = course[:end]
	}
	return g.Slide(o, course, cells)
}

// nearestCells are the two bodies' centres on hexes, where a body is a ring around one.
func (g *Ground) nearestCells(one, other grid.Body) (own, others grid.Cell) {
	layout := g.Layout()
	own, others = one.At, other.At
	if layout.Shape == grid.Hexes {
		return own, others
	}
	apart := func(a, b grid.Cell) float64 { return grid.Join(layout.Centre(a), layout.Centre(b)).Length() }
	for _, a := range layout.Footprint(one) {
		for _, b := range layout.Footprint(other) {
			if apart(a, b) < apart(own, others) {
				own, others = a, b
			}
		}
	}
	return own, others
}

// shifted turns the course of one cell of a body into that of another.
func shifted(course []grid.Cell, of, to grid.Cell) []grid.Cell {
	for i := range course {
		course[i].Column += to.Column - of.Column
		course[i].Row += to.Row - of.Row
	}
	return course
}

// Slide follows a course for a distance, until something is in the way. It passes over a drop, which is for the game to notice.
func (g *Ground) Slide(o Occupant, course []grid.Cell, cells int) Shove {
	board, others := g.Board(), g.Everyone()
	height := g.Height(o)
	shove := Shove{Left: cells}
	from := o.At
	for _, to := range course {
		travelled := board.Distance(o.At, to)
		if travelled > cells {
			break
		}
		body := grid.Body{At: to, Size: o.Size}
		if !board.CanStep(from, to) || !board.Fits(body) || board.HeightOf(body) > height {
			shove.Blocked = true
			break
		}
		isInTheWay := func(other Occupant) bool {
			return other.Who != o.Who && !other.Down && !other.Shares && !o.Shares && g.Height(other) == height && board.Gap(body, other.Body()) == 0
		}
		if i := slices.IndexFunc(others, isInTheWay); i >= 0 {
			shove.Blocked, shove.Into = true, &others[i]
			break
		}
		shove.Cells, shove.Left = append(shove.Cells, to), cells-travelled
		from = to
	}
	return shove
}
