package grid_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules/grid"
)

func drawGrid(t *rapid.T) grid.Grid {
	shape := rapid.SampledFrom([]grid.Shape{grid.Squares, grid.Hexes}).Draw(t, "shape")
	return grid.Grid{Shape: shape, Columns: rapid.IntRange(4, 12).Draw(t, "columns"), Rows: rapid.IntRange(4, 12).Draw(t, "rows")}
}

func cellsOf(g grid.Grid) *rapid.Generator[grid.Cell] {
	return rapid.SampledFrom(slices.Collect(g.Whole().Cells))
}

// drawBoard ends its walls on quarters of a cell, so that they often meet corners and centres exactly.
func drawBoard(t *rapid.T) (*grid.Board, []grid.Segment) {
	terrain := grid.Terrain{Grid: drawGrid(t)}
	terrain.Paint(terrain.SetOf(slices.Values(rapid.SliceOfN(cellsOf(terrain.Grid), 0, 15).Draw(t, "solid"))).Area(), grid.Wall)
	const quarter = grid.Unit / 4
	far := terrain.Bounds(terrain.Whole()).Max
	x, y := rapid.IntRange(0, far.X/quarter), rapid.IntRange(0, far.Y/quarter)
	walls := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) grid.Segment {
		return grid.Segment{x.Draw(t, "x") * quarter, y.Draw(t, "y") * quarter, x.Draw(t, "x") * quarter, y.Draw(t, "y") * quarter}
	}), 0, 5).Draw(t, "walls")
	return grid.NewBoard(terrain, walls), walls
}

// crosses is the textbook test, with no index.
func crosses(wall grid.Segment, from, to grid.Point) bool {
	side := func(a, b, p grid.Point) float64 { return float64((b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X)) }
	a, b := wall.Ends()
	return side(a, b, from)*side(a, b, to) < 0 && side(from, to, a)*side(from, to, b) <= 0
}

func TestDistanceIsSymmetricAndIsTheWalkOnOpenGround(t *testing.T) {
	proptest.CheckCases(t, 300, func(t *rapid.T) {
		g := drawGrid(t)
		a, b := cellsOf(g).Draw(t, "a"), cellsOf(g).Draw(t, "b")
		board := grid.NewBoard(grid.Terrain{Grid: g}, nil)
		path, _ := board.Path(grid.Mover{Body: grid.Body{At: a}}, at(b))
		if g.Distance(a, b) != g.Distance(b, a) || g.Distance(a, b) != path.Cost || !board.Sees(a, b) {
			t.Fatalf("there %d, back %d, walked %d, seen %v", g.Distance(a, b), g.Distance(b, a), path.Cost, board.Sees(a, b))
		}
		one, other := grid.Body{At: a, Size: rapid.IntRange(1, 4).Draw(t, "size")}, grid.Body{At: b, Size: 2}
		if g.Gap(one, other) != g.Gap(other, one) {
			t.Fatal("the gap between bodies differs by direction")
		}
		if line := board.Line(a, b, g.Distance(a, b)); a != b && !slices.Contains(line, b) {
			t.Fatalf("the line %v misses its aim", line)
		}
	})
}

func TestNoPathCrossesAWall(t *testing.T) {
	proptest.CheckCases(t, 500, func(t *rapid.T) {
		board, walls := drawBoard(t)
		from, to := cellsOf(board.Grid).Draw(t, "from"), cellsOf(board.Grid).Draw(t, "to")
		path, found := board.Path(grid.Mover{Body: grid.Body{At: from, Size: rapid.IntRange(1, 2).Draw(t, "size")}}, at(to))
		if found && path.Cost < board.Distance(from, to) {
			t.Fatalf("%+v is shorter than the distance", path)
		}
		for _, next := range path.Cells() {
			crossed := slices.ContainsFunc(walls, func(wall grid.Segment) bool { return crosses(wall, board.Centre(from), board.Centre(next)) })
			if crossed || board.FeatureAt(next).Solid() || board.Distance(from, next) != 1 {
				t.Fatalf("%+v steps from %s to %s", path, from, next)
			}
			from = next
		}
	})
}

func TestSightIsMutualAndPassesNoWall(t *testing.T) {
	proptest.CheckCases(t, 200, func(t *rapid.T) {
		board, walls := drawBoard(t)
		from := cellsOf(board.Grid).Draw(t, "from")
		for to := range board.Whole().Cells {
			crossed := slices.ContainsFunc(walls, func(wall grid.Segment) bool { return crosses(wall, board.Centre(from), board.Centre(to)) })
			if sees := board.Sees(from, to); sees != board.Sees(to, from) || sees && crossed {
				t.Fatalf("%s sees %s: %v, across a wall: %v", from, to, sees, crossed)
			}
		}
	})
}

func TestAnAreaIsStoredWhole(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		g := drawGrid(t)
		cells := rapid.SliceOfDistinct(cellsOf(g), grid.Cell.String).Draw(t, "cells")
		stored := area(g.SetOf(slices.Values(cells)).Area().String())
		if stored.Count() != len(cells) || slices.ContainsFunc(cells, func(c grid.Cell) bool { return !stored.Has(c) }) {
			t.Fatalf("%v came back as %s", cells, stored)
		}
	})
}
