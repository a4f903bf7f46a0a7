package grid

import (
	"cmp"
	"iter"
	"math"
)

// Unit is a cell's width, and its height, in the coordinates of a Point. Whole numbers keep every test of a line exact.
const Unit = 1000

// HexWidth is a hex's true width, from corner to corner, where its height is 1.
const HexWidth = 1.1547005383792515

// Point is a place on the map, from its top left corner.
type Point struct{ X, Y int }

// Box is an upright rectangle, with its edges.
type Box struct{ Min, Max Point }

// Segment is a straight piece of a wall or a door: x and y of one end, and of the other. It is stored.
type Segment [4]int

// Join is the segment between two points.
func Join(a, b Point) Segment { return Segment{a.X, a.Y, b.X, b.Y} }

// Ends are its two points.
func (s Segment) Ends() (a, b Point) { return Point{s[0], s[1]}, Point{s[2], s[3]} }

// Middle is halfway between its ends.
func (s Segment) Middle() Point { return Point{(s[0] + s[2]) / 2, (s[1] + s[3]) / 2} }

// Length is in cells.
func (s Segment) Length() float64 { return math.Hypot(float64(s[2]-s[0]), float64(s[3]-s[1])) / Unit }

// Within is the part of the segment that is in a box. It reports false if that is no more than a point.
func (s Segment) Within(box Box) (Segment, bool) {
	enters, leaves := 0.0, 1.0
	for axis, bounds := range [2][2]int{{box.Min.X, box.Max.X}, {box.Min.Y, box.Max.Y}} {
		start, run := s[axis], s[axis+2]-s[axis]
		if run == 0 {
			if start < bounds[0] || start > bounds[1] {
				return Segment{}, false
			}
			continue
		}
		low, high := float64(bounds[0]-start)/float64(run), float64(bounds[1]-start)/float64(run)
		enters, leaves = max(enters, min(low, high)), min(leaves, max(low, high))
	}
	a, b := s.At(enters), s.At(leaves)
	return Join(a, b), enters < leaves && a != b
}

// Crossing is how far along a line the segment parts its two ends, from 0 to 1. It reports false if it does not.
func (s Segment) Crossing(line Segment) (float64, bool) {
	from, to := line.Ends()
	if !s.Parts(from, to) {
		return 0, false
	}
	a, b := s.Ends()
	before, after := float64(turn(a, b, from)), float64(turn(a, b, to))
	return before / (before - after), true
}

// At is the point that is a share of the way along it.
func (s Segment) At(share float64) Point {
	along := func(from, to int) int { return int(math.Round(float64(from) + share*float64(to-from))) }
	return Point{along(s[0], s[2]), along(s[1], s[3])}
}

// turn is positive if p is to the right of the line from a to b, as a map is drawn, and 0 if it is on that line.
func turn(a, b, p Point) int64 { return int64(b.X-a.X)*int64(p.Y-a.Y) - int64(b.Y-a.Y)*int64(p.X-a.X) }

// hasOnRight counts a point on the segment's line as a hair east of it, or else south. So a cell that a wall halves is on one side.
func (s Segment) hasOnRight(p Point) bool {
	a, b := s.Ends()
	return cmp.Or(turn(a, b, p), int64(a.Y-b.Y), int64(b.X-a.X)) > 0
}

// Parts reports whether the segment is between two points. Its very ends count, so nothing slips through a joint.
func (s Segment) Parts(from, to Point) bool {
	if s.hasOnRight(from) == s.hasOnRight(to) {
		return false
	}
	a, b := s.Ends()
	return cmp.Compare(turn(from, to, a), 0)*cmp.Compare(turn(from, to, b), 0) <= 0
}

var (
	squareCorners = []Point{{-Unit / 2, -Unit / 2}, {Unit / 2, -Unit / 2}, {Unit / 2, Unit / 2}, {-Unit / 2, Unit / 2}}
	hexCorners    = []Point{
		{-Unit / 4, -Unit / 2}, {Unit / 4, -Unit / 2}, {Unit / 2, 0}, {Unit / 4, Unit / 2}, {-Unit / 4, Unit / 2}, {-Unit / 2, 0},
	}
)

// Corners are those of any cell, from its centre, clockwise from the top left. The caller must not change them.
func (g Grid) Corners() []Point {
	if g.Shape == Squares {
		return squareCorners
	}
	return hexCorners
}

// pitch is how far it is from one column to the next.
func (g Grid) pitch() int {
	if g.Shape == Squares {
		return Unit
	}
	return Unit * 3 / 4
}

// Centre is where sight and steps begin and end.
func (g Grid) Centre(c Cell) Point {
	centre := Point{c.Column*g.pitch() + Unit/2, c.Row*Unit + Unit/2}
	if g.Shape == Hexes && c.Column&1 == 1 {
		centre.Y += Unit / 2
	}
	return centre
}

// BoxOf is the smallest box around a cell.
func (g Grid) BoxOf(c Cell) Box {
	centre := g.Centre(c)
	return Box{Point{centre.X - Unit/2, centre.Y - Unit/2}, Point{centre.X + Unit/2, centre.Y + Unit/2}}
}

// Bounds is a box around a rectangle of cells.
func (g Grid) Bounds(r Rect) Box {
	box := Box{Point{r.From.Column * g.pitch(), r.From.Row * Unit}, Point{r.To.Column*g.pitch() + Unit, (r.To.Row + 1) * Unit}}
	if g.Shape == Hexes {
		box.Max.Y += Unit / 2
	}
	return box
}

// Near is a rectangle of the grid that has every cell which a box Overlaps.
func (g Grid) Near(box Box) Rect {
	near := Rect{Cell{box.Min.X / g.pitch(), box.Min.Y / Unit}, Cell{box.Max.X / g.pitch(), box.Max.Y / Unit}}
	if g.Shape == Hexes {
		near.From = Cell{near.From.Column - 1, near.From.Row - 1}
	}
	return g.Around(near, 0)
}

// Overlaps reports whether a cell and a box share more than an edge.
func (g Grid) Overlaps(c Cell, box Box) bool {
	centre := g.Centre(c)
	across, down := max(box.Min.X-centre.X, centre.X-box.Max.X, 0), max(box.Min.Y-centre.Y, centre.Y-box.Max.Y, 0)
	if g.Shape == Hexes {
		across += down / 2
	}
	return max(across, down) < Unit/2
}

// CellAt is the cell of the grid whose centre is nearest to a point on it.
func (g Grid) CellAt(p Point) Cell {
	nearest := Cell{min(p.X/g.pitch(), g.Columns-1), min(p.Y/Unit, g.Rows-1)}
	for c := range g.Neighbours(nearest) {
		if Join(p, g.Centre(c)).Length() < Join(p, g.Centre(nearest)).Length() {
			nearest = c
		}
	}
	return nearest
}

// Touched yields the cells whose boxes a segment touches. It may yield a few beside them too.
func (g Grid) Touched(s Segment) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		first, last := max((min(s[0], s[2])-Unit)/g.pitch(), 0), min(max(s[0], s[2])/g.pitch(), g.Columns-1)
		for column := first; column <= last; column++ {
			top := g.BoxOf(Cell{column, 0})
			const slack = 2 // more than rounding takes away
			part, inColumn := s.Within(Box{Point{top.Min.X - slack, -slack}, Point{top.Max.X + slack, (g.Rows + 1) * Unit}})
			if !inColumn {
				continue
			}
			high, low := min(part[1], part[3])-top.Min.Y-slack, max(part[1], part[3])-top.Min.Y+slack
			for row := max(high/Unit, 0); row <= min(low/Unit, g.Rows-1); row++ {
				if !yield(Cell{column, row}) {
					return
				}
			}
		}
	}
}

// lean is the side to which a line gives way, where it runs along an edge or through a corner.
type lean int64

var leans = [2]lean{1, -1}

// ray yields the cells that a line passes through after its first, without end. The two cells must differ.
func (g Grid) ray(from, toward Cell, side lean) iter.Seq[Cell] {
	a, b, corners := g.Centre(from), g.Centre(toward), g.Corners()
	return func(yield func(Cell) bool) {
		for at := from; ; {
			centre := g.Centre(at)
			onRight := func(corner int) bool {
				offset := corners[corner%len(corners)]
				return cmp.Or(turn(a, b, Point{centre.X + offset.X, centre.Y + offset.Y}), int64(side)) > 0
			}
			exit := 0
			for onRight(exit) || !onRight(exit+1) {
				exit++
			}
			at = g.Across(at, exit)
			if !yield(at) {
				return
			}
		}
	}
}

// between yields the cells that a line passes through, without the two at its ends.
func (g Grid) between(from, to Cell, side lean) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		if from == to {
			return
		}
		for c := range g.ray(from, to, side) {
			if c == to || !yield(c) {
				return
			}
		}
	}
}
