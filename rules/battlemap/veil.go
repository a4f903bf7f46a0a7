package battlemap

import (
	"math"
	"slices"

	"warpbot/rules/grid"
)

// Veil is the fog more finely than by the cell. A wall may cut through a cell, and then the part beyond that goes
// with the room that it is in. What a Veil answers depends on nothing that it hides. A nil Veil hides nothing.
type Veil struct {
	board *grid.Board
	seen  grid.Set
	near  map[grid.Cell][]grid.Segment // the barriers in a cell and around it
}

// Veil is for one goroutine.
func (s Scene) Veil() *Veil {
	if s.ForGM || s.Unseen == nil {
		return nil
	}
	return &Veil{board: s.truth, seen: s.seen, near: map[grid.Cell][]grid.Segment{}}
}

// Shows reports whether the party has seen all that is within a box.
func (v *Veil) Shows(box grid.Box) bool {
	if v == nil {
		return true
	}
	onTheMap := false
	for c := range v.board.Near(box).Cells {
		if !v.board.Overlaps(c, box) {
			continue
		}
		if !v.showsIn(c, box) {
			return false
		}
		onTheMap = true
	}
	return onTheMap
}

// showsIn asks it of a box's part in one cell. Where barriers divide that, it asks of both sides of each.
func (v *Veil) showsIn(c grid.Cell, box grid.Box) bool {
	barriers := v.board.BarriersIn(c)
	if barriers == nil {
		return v.seen.Has(c)
	}
	own := v.board.BoxOf(c)
	inner := grid.Box{ // a wall along an edge divides nothing
		Min: grid.Point{X: max(box.Min.X, own.Min.X) + 1, Y: max(box.Min.Y, own.Min.Y) + 1},
		Max: grid.Point{X: min(box.Max.X, own.Max.X) - 1, Y: min(box.Max.Y, own.Max.Y) - 1},
	}
	divided := false
	for _, barrier := range barriers {
		part, inside := barrier.Within(inner)
		if !inside {
			continue
		}
		for _, face := range facesOf(part) {
			if !v.showsPoint(c, face.Middle()) {
				return false
			}
		}
		divided = true
	}
	return divided || v.showsPoint(c, grid.Join(inner.Min, inner.Max).Middle())
}

// showsPoint is for a point in a cell or at its edge. One that a barrier parts from the centre is seen from a neighbour, if at all.
func (v *Veil) showsPoint(c grid.Cell, p grid.Point) bool {
	if isClear(v.board.BarriersIn(c), v.board.Centre(c), p) {
		return v.seen.Has(c)
	}
	for next := range v.board.Neighbours(c) {
		if v.seen.Has(next) && isClear(v.barriersNear(c), v.board.Centre(next), p) {
			return true
		}
	}
	return false
}

func isClear(barriers []grid.Segment, from, to grid.Point) bool {
	return !slices.ContainsFunc(barriers, func(s grid.Segment) bool { return s.Parts(from, to) })
}

func (v *Veil) barriersNear(c grid.Cell) []grid.Segment {
	if v.near[c] == nil {
		for next := range v.board.Around(grid.Span(c), 1).Cells {
			v.near[c] = append(v.near[c], v.board.BarriersIn(next)...)
		}
	}
	return v.near[c]
}

// facesOf is a segment moved a hair to either side.
func facesOf(s grid.Segment) [2]grid.Segment {
	const hair = 4
	length := s.Length() * grid.Unit
	x, y := int(math.Round(hair*float64(s[1]-s[3])/length)), int(math.Round(hair*float64(s[2]-s[0])/length))
	return [2]grid.Segment{{s[0] + x, s[1] + y, s[2] + x, s[3] + y}, {s[0] - x, s[1] - y, s[2] - x, s[3] - y}}
}

// WallsIn lists the walls of segments that the audience knows of in some cells: under fog, the stretches with a face that has been seen.
func (s Scene) WallsIn(view grid.Rect) (known []grid.Segment) {
	veil, bounds := s.Veil(), s.Bounds(view)
	for _, wall := range s.walls {
		part, inView := wall.Within(bounds)
		if !inView {
			continue
		}
		if veil == nil {
			known = append(known, part)
			continue
		}
		for c := range s.Touched(wall) {
			if piece, inside := wall.Within(s.BoxOf(c)); inside && view.Has(c) {
				known = append(known, veil.stretchesOf(piece, c)...)
			}
		}
	}
	return known
}

// stretchesOf cuts a wall in a cell where others meet a face of it, and keeps what is seen.
func (v *Veil) stretchesOf(wall grid.Segment, c grid.Cell) (seen []grid.Segment) {
	const mostCuts = 6 // a worse tangle is left out, which bounds the work
	for _, face := range facesOf(wall) {
		cuts := []float64{0, 1}
		for _, other := range v.board.BarriersIn(c) {
			if share, crosses := other.Crossing(face); crosses {
				cuts = append(cuts, share)
			}
		}
		if len(cuts) > mostCuts {
			continue
		}
		slices.Sort(cuts)
		for i := range cuts[1:] {
			stretch := grid.Join(wall.At(cuts[i]), wall.At(cuts[i+1]))
			if stretch.Length() > 0 && !slices.Contains(seen, stretch) && v.showsPoint(c, face.At((cuts[i]+cuts[i+1])/2)) {
				seen = append(seen, stretch)
			}
		}
	}
	return seen
}
