package grid

import "slices"

// Board is a terrain and its walls, indexed by cell. A question costs only as much as the cells that it passes.
// It never changes, so build another after a change to the terrain.
type Board struct {
	Terrain
	features []Feature   // by cell; empty for Floor
	barriers [][]Segment // by cell, the walls and closed doors that touch it
	doorways map[[2]Cell]struct{}
}

// NewBoard indexes them.
func NewBoard(terrain Terrain, walls []Segment) *Board {
	cells := terrain.Columns * terrain.Rows
	b := &Board{Terrain: terrain, features: make([]Feature, cells), barriers: make([][]Segment, cells), doorways: map[[2]Cell]struct{}{}}
	for _, feature := range Features {
		for c := range terrain.Painted[feature].Cells {
			b.features[b.index(c)] = feature
		}
	}
	for _, wall := range walls {
		b.addBarrier(wall)
	}
	for _, door := range terrain.Doors {
		if !door.Open {
			b.addBarrier(door.Line)
		}
	}
	for _, door := range terrain.Doors {
		if door.Open {
			b.addDoorway(door.Line)
		}
	}
	return b
}

// Within is the board with a wall on every other cell than these.
func (b *Board) Within(known Set) *Board {
	walled := *b
	walled.features = slices.Clone(b.features)
	for c := range b.Whole().Cells {
		if !known.Has(c) {
			walled.features[b.index(c)] = Wall
		}
	}
	return &walled
}

func (b *Board) addBarrier(s Segment) {
	for c := range b.Touched(s) {
		b.barriers[b.index(c)] = append(b.barriers[b.index(c)], s)
	}
}

// addDoorway allows a step that bends at the middle of an open door, since a narrow one may lie on no line between two centres.
func (b *Board) addDoorway(door Segment) {
	beside := b.Beside(door)
	for _, from := range beside {
		for to := range b.Neighbours(from) {
			if slices.Contains(beside, to) && door.hasOnRight(b.Centre(from)) != door.hasOnRight(b.Centre(to)) {
				b.doorways[[2]Cell{from, to}] = struct{}{}
			}
		}
	}
}

// Beside lists the cells next to a door's middle that no other barrier parts from it.
func (b *Board) Beside(door Segment) (cells []Cell) {
	middle := door.Middle()
	home := b.CellAt(middle)
	near := b.Around(Span(home), 1)
	var barriers []Segment
	for c := range near.Cells {
		barriers = append(barriers, b.barriers[b.index(c)]...)
	}
	for c := range near.Cells {
		parts := func(s Segment) bool { return s != door && s.Parts(b.Centre(c), middle) }
		const reach = 1.2 // to the cells on both sides of a door that halves a cell
		if Join(b.Centre(c), middle).Length() <= reach && !slices.ContainsFunc(barriers, parts) {
			cells = append(cells, c)
		}
	}
	return cells
}

// FeatureAt is Wall for a cell that is off the grid.
func (b *Board) FeatureAt(c Cell) Feature {
	if !b.Has(c) {
		return Wall
	}
	if feature := b.features[b.index(c)]; feature != "" {
		return feature
	}
	return Floor
}

// BarriersIn lists the walls of segments, and the closed doors in them, that touch a cell of the grid. The caller must not change them.
func (b *Board) BarriersIn(c Cell) []Segment { return b.barriers[b.index(c)] }

// barredIn reports whether a barrier in a cell of the grid is on the line between two centres.
func (b *Board) barredIn(c Cell, from, to Point) bool {
	for _, barrier := range b.barriers[b.index(c)] {
		if barrier.Parts(from, to) {
			return true
		}
	}
	return false
}

// Barred reports whether a wall of segments, or a closed door in one, is between two neighbours on the grid.
func (b *Board) Barred(from, to Cell) bool {
	if b.BarriersIn(from) == nil && b.BarriersIn(to) == nil {
		return false
	}
	start, end := b.Centre(from), b.Centre(to)
	if !b.barredIn(from, start, end) && !b.barredIn(to, start, end) {
		return false
	}
	_, bends := b.doorways[[2]Cell{from, to}]
	return !bends
}

// CanStep reports whether one can walk from a cell to its neighbour. No step cuts the corner of a solid cell.
func (b *Board) CanStep(from, to Cell) bool {
	if !b.Has(from) || b.FeatureAt(to).Solid() {
		return false
	}
	if b.isDiagonal(from, to) && (b.FeatureAt(Cell{from.Column, to.Row}).Solid() || b.FeatureAt(Cell{to.Column, from.Row}).Solid()) {
		return false
	}
	return !b.Barred(from, to)
}

// Fits reports whether a body is clear of solid cells, and has no wall running through it.
func (b *Board) Fits(body Body) bool {
	if body.Size <= 1 {
		return !b.FeatureAt(body.At).Solid()
	}
	cells := b.Footprint(body)
	for _, c := range cells {
		if b.FeatureAt(c).Solid() {
			return false
		}
		for next := range b.Neighbours(c) {
			if slices.Contains(cells, next) && b.Barred(c, next) {
				return false
			}
		}
	}
	return true
}
