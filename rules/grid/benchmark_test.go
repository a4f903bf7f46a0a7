package grid_test

import (
	"math/rand/v2"
	"testing"

	"warpbot/rules/grid"
)

// rubble is a map strewn with short walls, which leave a way across it.
func rubble(columns, rows, segments int) (grid.Terrain, []grid.Segment) {
	random := rand.New(rand.NewPCG(1, 2))
	walls := make([]grid.Segment, segments)
	for i := range walls {
		x, y := random.IntN((columns-1)*grid.Unit), random.IntN((rows-1)*grid.Unit)
		walls[i] = grid.Segment{x, y, x + random.IntN(grid.Unit/2), y + random.IntN(grid.Unit/2)}
	}
	return grid.Terrain{Grid: grid.Grid{Shape: grid.Squares, Columns: columns, Rows: rows}}, walls
}

func BenchmarkSearch(b *testing.B) {
	for name, size := range map[string][3]int{"20x15": {20, 15, 0}, "100x100 with 5000 segments": {100, 100, 5000}} {
		terrain, walls := rubble(size[0], size[1], size[2])
		board := grid.NewBoard(terrain, walls)
		b.Run(name+"/index", func(b *testing.B) {
			for b.Loop() {
				grid.NewBoard(terrain, walls)
			}
		})
		b.Run(name+"/all within 12 cells", func(b *testing.B) {
			for b.Loop() {
				board.Reach(grid.Mover{Body: grid.Body{At: grid.Cell{Column: size[0] / 2, Row: size[1] / 2}}}, 12)
			}
		})
		b.Run(name+"/corner to corner", func(b *testing.B) {
			for b.Loop() {
				if _, found := board.Path(grid.Mover{}, at(board.Whole().To)); !found {
					b.Fatal("no way")
				}
			}
		})
	}
}
