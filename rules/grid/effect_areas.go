package grid

import (
	"math"
	"slices"
)

// Radius lists the cells within a distance that the centre can see, itself included. No area of effect has a solid cell.
func (b *Board) Radius(centre Cell, radius int) (cells []Cell) {
	for c := range b.Around(Span(centre), radius).Cells {
		if b.Distance(centre, c) <= radius && b.reaches(centre, c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (b *Board) reaches(origin, c Cell) bool { return !b.FeatureAt(c).Solid() && b.Sees(origin, c) }

// AsWideAsLong is the spread of a cone whose end is as wide as the cone is long.
const AsWideAsLong = 26.56505117707799

// Cone lists the cells of a Radius whose centres are within so many degrees of the line toward a cell. It spares its origin.
func (b *Board) Cone(origin, toward Cell, length int, spread float64) []Cell {
	if origin == toward {
		return nil
	}
	const onTheEdge = 1e-9
	aim := b.Bearing(origin, toward)
	return slices.DeleteFunc(b.Radius(origin, length), func(c Cell) bool {
		return c == origin || math.Abs(math.Remainder(b.Bearing(origin, c)-aim, 360)) > spread+onTheEdge
	})
}

// Bearing is the direction from one cell to another, in degrees.
func (g Grid) Bearing(from, to Cell) float64 {
	a, b := g.Centre(from), g.Centre(to)
	across := float64(b.X - a.X)
	if g.Shape == Hexes {
		across *= HexWidth
	}
	return math.Atan2(float64(b.Y-a.Y), across) * 180 / math.Pi
}

// Line lists the cells of a line that is one cell wide, from the nearest, until its length or something solid ends it.
// It spares its origin, and goes on past the cell that it is aimed at.
func (b *Board) Line(origin, toward Cell, length int) []Cell {
	if origin == toward {
		return nil
	}
	one, other := b.lineLeaning(origin, toward, length, leans[0]), b.lineLeaning(origin, toward, length, leans[1])
	if len(other) > len(one) {
		return other
	}
	return one
}

func (b *Board) lineLeaning(origin, toward Cell, length int, side lean) []Cell {
	cells := b.course(origin, toward, length, side)
	if end := slices.IndexFunc(cells, func(c Cell) bool { return b.Distance(origin, c) > length || !b.reaches(origin, c) }); end >= 0 {
		return cells[:end]
	}
	return cells
}

// Course lists so many steps straight from a cell toward another, and on past it, whatever is in the way. They may leave the grid.
func (g Grid) Course(origin, toward Cell, steps int) []Cell {
	if origin == toward {
		return nil
	}
	return g.course(origin, toward, steps, leans[0])
}

// Beyond is the Course from a cell straight away from another.
func (g Grid) Beyond(origin, through Cell, steps int) []Cell {
	// A cell's mirror image through the centre of another is a cell too, on squares and on hexes.
	from, centre := g.Centre(origin), g.Centre(through)
	mirrored := Cell{Column: 2*through.Column - origin.Column}
	mirrored.Row = (2*centre.Y - from.Y - g.Centre(mirrored).Y) / Unit
	return g.Course(through, mirrored, steps)
}

func (g Grid) course(origin, toward Cell, length int, side lean) (cells []Cell) {
	offLine := func(c Cell) int64 {
		off := turn(g.Centre(origin), g.Centre(toward), g.Centre(c))
		return max(off, -off)
	}
	for c := range g.ray(origin, toward, side) {
		steps := g.steps(origin, c)
		if steps > min(length, 2*MaxSide) {
			break
		}
		if steps > len(cells) {
			cells = append(cells, c)
		} else if offLine(c) < offLine(cells[steps-1]) {
			cells[steps-1] = c
		}
	}
	return cells
}

// steps is Distance where every diagonal counts once.
func (g Grid) steps(a, b Cell) int {
	if g.Shape == Hexes {
		return g.Distance(a, b)
	}
	return max(abs(b.Column-a.Column), abs(b.Row-a.Row))
}
