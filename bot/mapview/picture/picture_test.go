package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"testing"

	"warpbot/rules/battlefield"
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
			drawn, err := Draw(skirmish(grid.Grid{Shape: shape, Columns: size[0], Rows: size[1]}), nil)
			if err != nil {
				t.Fatal(err)
			}
			got, err := png.DecodeConfig(bytes.NewReader(drawn.Data))
			if err != nil || got.Width < 780 || max(got.Width, got.Height) > 1700 || len(drawn.Data) > 200_000 {
				t.Errorf("%v %s: %d×%d, %d bytes, %v", size, shape, got.Width, got.Height, len(drawn.Data), err)
			}
		}
	}
}

func TestEveryFigureHasAMarkOfItsOwn(t *testing.T) {
	s := skirmish(grid.Grid{Shape: grid.Squares, Columns: 5, Rows: 5})
	for i, name := range []string{"Ayla", "Ayden", "影", "Iron Golem", "Drone 12", "Жанна", "🐉", "UnitB", "X", "3", "Αθηνά"} {
		s.Figures[i].Name = name
	}
	if got := Marks(s.Scene); !slices.Equal(got, []string{"Ay", "1", "2", "IG", "D12", "Жа", "3", "UB", "X", "4", "Αθ"}) {
		t.Errorf("got %v", got)
	}
}

func TestAViewKeepsToWhoeverIsUpAndThoseNearThem(t *testing.T) {
	scene := battlemap.Scene{Terrain: grid.Terrain{Grid: grid.Grid{Shape: grid.Squares, Columns: 100, Rows: 100}}}
	for _, c := range []struct {
		added string
		up    bool
		want  string
	}{{"B99", false, "A92-N100"}, {"X81", false, "A79-AA100"}, {"CA5", false, "A79-AA100"}, {"CB6", true, "BU2-CH10"}} {
		f := battlemap.Figure{Standing: battlemap.Standing{Up: c.up, Health: battlemap.Health{Left: 1}}}
		f.At, _ = grid.ParseCell(c.added)
		scene.Figures = append(scene.Figures, f)
		if got := Action(scene).String(); got != c.want {
			t.Errorf("with one at %s: got %s, want %s", c.added, got, c.want)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	g := grid.Grid{Shape: grid.Squares, Columns: 20, Rows: 15}
	generated := skirmish(g)
	layout, err := battlefield.Generate(battlemap.Template{
		Way: battlemap.Named("Trail"), Heart: battlemap.Named("Stream", battlemap.Water), Rough: battlemap.Named("Roots"),
		Veil: battlemap.Named("Ferns"), Peril: battlemap.Named("Bog"), High: battlemap.Named("Knoll"),
	}, g, 1)
	if err != nil {
		b.Fatal(err)
	}
	generated.Terrain, generated.Look = layout.Terrain, battlemap.Forest
	draw := func(s Subject, backdrop *image.YCbCr) func(*testing.B) {
		return func(b *testing.B) {
			for b.Loop() {
				if _, err := Draw(s, backdrop); err != nil {
					b.Fatal(err)
				}
			}
		}
	}
	b.Run("bare", draw(skirmish(g), nil))
	b.Run("generated", draw(generated, nil))
	b.Run("imported", draw(skirmish(g), image.NewYCbCr(image.Rect(0, 0, 20*64, 15*64), image.YCbCrSubsampleRatio420)))
}
