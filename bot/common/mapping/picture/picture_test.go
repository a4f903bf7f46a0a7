package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"testing"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

func skirmish(g grid.Grid) Subject {
	s := Subject{View: g.Whole()}
	s.Grid = g
	s.Paint(grid.Area{grid.Span(grid.Cell{Column: g.Columns / 4}, grid.Cell{Column: g.Columns / 4, Row: g.Rows / 2})}, grid.Wall)
	s.AddZone(grid.Zone{Name: "Spill", Tags: []grid.Tag{"Burning"}, Cells: grid.Area{g.Around(grid.Span(grid.Cell{Row: g.Rows / 2}), 2)}})
	for i := range 11 {
		s.Figures = append(s.Figures, battlemap.Figure{
			Name: fmt.Sprint("Drone ", i), Piece: battlemap.Piece{At: grid.Cell{Column: (g.Columns - 1) * (i % 2), Row: i % g.Rows}},
			Standing: battlemap.Standing{Side: table.EnemySide, Up: i == 0, Health: battlemap.Health{Left: float64(i) / 10}},
		})
	}
	return s
}

func TestAMapOfAnyProportionsIsDrawnWideEnoughForAPhone(t *testing.T) {
	for _, shape := range []grid.Shape{grid.Squares, grid.Hexes} {
		for _, size := range [][2]int{{1, 1}, {20, 15}, {grid.MaxSide, 1}, {1, grid.MaxSide}} {
			drawn, err := Draw(skirmish(grid.Grid{Shape: shape, Columns: size[0], Rows: size[1]}))
			if err != nil {
				t.Fatal(err)
			}
			got, err := png.DecodeConfig(bytes.NewReader(drawn.File))
			if err != nil || got.Width < 780 || max(got.Width, got.Height) > 1700 || len(drawn.File) > 200_000 {
				t.Errorf("%v %s: %d×%d, %d bytes, %v", size, shape, got.Width, got.Height, len(drawn.File), err)
			}
		}
	}
}

func TestEveryFigureHasAMarkOfItsOwn(t *testing.T) {
	s := skirmish(grid.Grid{Shape: grid.Squares, Columns: 5, Rows: 5})
	for i, name := range []string{"Ayla", "Ayden", "影", "Iron Golem", "Drone 12", "Жанна", "🐉", "UnitB", "X", "3", "Αθηνά"} {
		s.Figures[i].Name = name
	}
	drawn, err := Draw(s)
	if want := []string{"Ay", "1", "2", "IG", "D12", "Жа", "3", "UB", "X", "4", "Αθ"}; err != nil || !slices.Equal(drawn.Marks, want) {
		t.Errorf("got %v, %v", drawn.Marks, err)
	}
}

func TestALargeMapIsCroppedToItsFigures(t *testing.T) {
	scene := battlemap.Scene{Terrain: grid.Terrain{Grid: grid.Grid{Shape: grid.Squares, Columns: 100, Rows: 100}}}
	for _, c := range []struct {
		added grid.Cell
		want  string
	}{{grid.Cell{Column: 1, Row: 98}, "A86-T100"}, {grid.Cell{Column: 23, Row: 80}, "A79-Z100"}} {
		scene.Figures = append(scene.Figures, battlemap.Figure{Piece: battlemap.Piece{At: c.added}})
		if got := Action(scene).String(); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	bare := skirmish(grid.Grid{Shape: grid.Squares, Columns: 20, Rows: 15})
	imported := bare
	imported.Backdrop = image.NewYCbCr(image.Rect(0, 0, 20*64, 15*64), image.YCbCrSubsampleRatio420)
	for name, s := range map[string]Subject{"bare": bare, "imported": imported} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Draw(s); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
