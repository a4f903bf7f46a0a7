package battlemap

import (
	"slices"

	"warpbot/rules/grid"
)

// SightRange is how many cells far a character sees into fog.
const SightRange = 30

// eyesOf lists the cells from which the party looks.
func eyesOf(g grid.Grid, figures []Figure) (eyes []grid.Cell) {
	for _, f := range figures {
		if f.Played {
			eyes = append(eyes, g.Footprint(f.Body())...)
		}
	}
	return eyes
}

func sees(board *grid.Board, eye, c grid.Cell) bool {
	return board.Distance(eye, c) <= SightRange && board.Sees(eye, c)
}

// LookAround adds what the players' characters see now to what the party has seen.
func (p *Pieces) LookAround(board *grid.Board, figures []Figure) {
	seen := board.SetOf(p.Seen.Cells)
	for _, eye := range eyesOf(board.Grid, figures) {
		for c := range board.Around(grid.Span(eye), SightRange).Cells {
			if !seen.Has(c) && sees(board, eye, c) {
				seen.Put(c, true)
			}
		}
	}
	// A wall that is seen at a slant hides its own centres, so it is known by the floor beside it.
	for c := range board.Whole().Cells {
		if !seen.Has(c) || board.FeatureAt(c).Solid() {
			continue
		}
		for next := range board.Neighbours(c) {
			if board.FeatureAt(next).Solid() && !board.Barred(c, next) {
				seen.Put(next, true)
			}
		}
	}
	p.Seen = seen.Area()
}

// isWatched reports whether the party sees some cell of a figure now.
func isWatched(board *grid.Board, eyes []grid.Cell, f Figure) bool {
	return slices.ContainsFunc(board.Footprint(f.Body()), func(c grid.Cell) bool {
		return slices.ContainsFunc(eyes, func(eye grid.Cell) bool { return sees(board, eye, c) })
	})
}

// knownTerrain has nothing of the unseen cells.
func knownTerrain(board *grid.Board, unseen grid.Area) grid.Terrain {
	known := board.Terrain
	known.Paint(unseen, grid.Floor)
	known.Unzone(unseen)
	known.Doors = nil
	fog := board.SetOf(unseen.Cells)
	for _, door := range board.Doors {
		if slices.ContainsFunc(board.Beside(door.Line), func(c grid.Cell) bool { return !fog.Has(c) }) {
			known.Doors = append(known.Doors, door)
		}
	}
	return known
}

// knownWalls cuts them cell by cell, so that nothing tells how far one runs on into the fog.
func knownWalls(g grid.Grid, walls []grid.Segment, unseen grid.Area) (known []grid.Segment) {
	fog := g.SetOf(unseen.Cells)
	for _, wall := range walls {
		for c := range g.Touched(wall) {
			if part, inside := wall.Within(g.BoxOf(c)); inside && !fog.Has(c) {
				known = append(known, part)
			}
		}
	}
	return known
}
