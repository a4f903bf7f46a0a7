package grid

import "math"

// Body is the cells that a creature fills. On squares it is Size×Size, with At as its top left.
// On hexes it is At, and a ring around that for each Size above 1. A Size of 0 counts as 1.
type Body struct {
	At   Cell
	Size int
}

// Footprint lists a body's cells, even those that are off the grid. Wherever the body is, they come in the same order.
func (g Grid) Footprint(b Body) (cells []Cell) {
	extra := max(b.Size-1, 0)
	box := Rect{b.At, Cell{b.At.Column + extra, b.At.Row + extra}}
	if g.Shape == Hexes {
		box.From = Cell{b.At.Column - extra, b.At.Row - extra}
	}
	for column := box.From.Column; column <= box.To.Column; column++ {
		for row := box.From.Row; row <= box.To.Row; row++ {
			if c := (Cell{column, row}); g.Shape == Squares || g.Distance(b.At, c) <= extra {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// Gap is the distance between the nearest cells of two bodies.
func (g Grid) Gap(a, b Body) int {
	if a.Size <= 1 && b.Size <= 1 {
		return g.Distance(a.At, b.At)
	}
	least, others := math.MaxInt, g.Footprint(b)
	for _, own := range g.Footprint(a) {
		for _, other := range others {
			least = min(least, g.Distance(own, other))
		}
	}
	return least
}
