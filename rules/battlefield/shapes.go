package battlefield

import (
	"math"
	"slices"

	"warpbot/rules/grid"
)

// The size that a pattern's lengths and counts are given for.
const (
	usualLength = 20
	usualWidth  = 15
)

// point is a place on a draft, in cells.
type point struct{ x, y float64 }

// x is a share of the draft's length.
func (d *draft) x(share float64) int { return int(math.Round(share * float64(d.length-1))) }

// y is a share of its width.
func (d *draft) y(share float64) int { return int(math.Round(share * float64(d.width-1))) }

// near is a point close to shares of the length and the width.
func (d *draft) near(along, across float64) point {
	const play = 0.04
	return point{d.about(along, play) * float64(d.length-1), d.about(across, play) * float64(d.width-1)}
}

// entry is the point at which a side comes in.
func (d *draft) entry(e end) point {
	return point{float64(int(e) * (d.length - 1)), float64(d.entries[e])}
}

// stretch is how much larger than usual the draft is, each way.
func (d *draft) stretch() point {
	return point{float64(d.length) / usualLength, float64(d.width) / usualWidth}
}

func (d *draft) cell(x, y int) grid.Cell {
	if d.mirrored {
		y = d.width - 1 - y
	}
	if d.turned {
		return grid.Cell{Column: y, Row: x}
	}
	return grid.Cell{Column: x, Row: y}
}

// pointOf is a cell's centre.
func (d *draft) pointOf(c grid.Cell) point {
	p := point{float64(c.Column), float64(c.Row)}
	if d.Shape == grid.Hexes {
		p.y += float64(c.Column&1)/2 - 0.25
	}
	if d.turned {
		p = point{p.y, p.x}
	}
	if d.mirrored {
		p.y = float64(d.width-1) - p.y
	}
	return p
}

// box is the draft's cells between two corners, both included.
func (d *draft) box(left, top, right, bottom int) (cells []grid.Cell) {
	for y := max(top, 0); y <= min(bottom, d.width-1); y++ {
		for x := max(left, 0); x <= min(right, d.length-1); x++ {
			cells = append(cells, d.cell(x, y))
		}
	}
	return cells
}

func (d *draft) all() []grid.Cell { return d.box(0, 0, d.length-1, d.width-1) }

func (d *draft) where(has func(point) bool) []grid.Cell {
	return slices.DeleteFunc(d.all(), func(c grid.Cell) bool { return !has(d.pointOf(c)) })
}

// wave returns a smooth curve between -1 and 1, with about so many crests as its argument goes from 0 to 1.
func (d *draft) wave(crests float64) func(float64) float64 {
	slow, quick := d.about(0, math.Pi), d.about(0, math.Pi)
	return func(t float64) float64 {
		angle := 2 * math.Pi * crests * t
		return 0.7*math.Sin(angle+slow) + 0.3*math.Sin(1.5*angle+quick)
	}
}

// blob is an uneven oval with these radii.
func (d *draft) blob(centre point, along, across float64) []grid.Cell {
	const leastRadius, unevenness = 1.2, 0.16
	along, across = max(along*d.stretch().x, leastRadius), max(across*d.stretch().y, leastRadius)
	rim := d.wave(2)
	cells := d.where(func(p point) bool {
		x, y := (p.x-centre.x)/along, (p.y-centre.y)/across
		return math.Hypot(x, y) <= 1+unevenness*rim(math.Atan2(y, x)/(2*math.Pi))
	})
	oval := d.SetOf(slices.Values(cells))
	isSpur := func(c grid.Cell) bool {
		return len(slices.DeleteFunc(d.sides(c), func(next grid.Cell) bool { return !oval.Has(next) })) < 2
	}
	if smooth := slices.DeleteFunc(slices.Clone(cells), isSpur); len(smooth) > 0 {
		return smooth
	}
	return cells
}

// band is a strip of a width that bends smoothly at the points between its first and its last.
func (d *draft) band(width float64, through ...point) []grid.Cell {
	const smoothings, leastWidth = 2, 1.45 // any narrower, and it may break at a diagonal
	for range smoothings {
		through = withCornersCut(through)
	}
	reach := max(width*math.Sqrt(d.stretch().y), leastWidth) / 2
	return d.where(func(p point) bool {
		for i := range through[1:] {
			if p.distanceToLine(through[i], through[i+1]) <= reach {
				return true
			}
		}
		return false
	})
}

func withCornersCut(line []point) []point {
	cut := []point{line[0]}
	for i := range line[1:] {
		cut = append(cut, line[i].toward(line[i+1], 0.25), line[i].toward(line[i+1], 0.75))
	}
	return append(cut, line[len(line)-1])
}

func (p point) toward(other point, share float64) point {
	return point{p.x + share*(other.x-p.x), p.y + share*(other.y-p.y)}
}

func (p point) distanceToLine(from, to point) float64 {
	x, y := to.x-from.x, to.y-from.y
	share := ((p.x-from.x)*x + (p.y-from.y)*y) / max(x*x+y*y, 1e-9)
	nearest := from.toward(to, min(max(share, 0), 1))
	return math.Hypot(p.x-nearest.x, p.y-nearest.y)
}

// road winds from one side's end to the other's.
func (d *draft) road(width float64) []grid.Cell {
	bend := d.about(0.15, 0.04)
	if d.oneIn(2) {
		bend = -bend
	}
	return d.band(width, d.entry(partyEnd), d.near(0.3, 0.5+bend), d.near(0.68, 0.5-bend), d.entry(foesEnd))
}

// river winds across the draft, at about a share of its length.
func (d *draft) river(width, along float64) []grid.Cell {
	lean := d.about(0, 0.12)
	return d.band(width, d.near(along+lean, -0.1), d.near(along-0.08, 0.3), d.near(along+0.08, 0.7), d.near(along-lean, 1.1))
}

// above is the cells on the near side of an uneven line along the draft, which is at a share of its width.
func (d *draft) above(share, unevenness float64) []grid.Cell {
	line := d.wave(1.5 * d.stretch().x)
	return d.where(func(p point) bool { return p.y+0.5 < share*float64(d.width)+unevenness*line(p.x/float64(d.length)) })
}

// below is those on the far side.
func (d *draft) below(share, unevenness float64) []grid.Cell {
	return without(d.all(), d.above(share, unevenness))
}

func common(cells, others []grid.Cell) []grid.Cell { return without(cells, without(cells, others)) }

func without(cells, others []grid.Cell) []grid.Cell {
	dropped := grid.Grid{Columns: grid.MaxSide, Rows: grid.MaxSide}.SetOf(slices.Values(others))
	return slices.DeleteFunc(slices.Clone(cells), dropped.Has)
}
