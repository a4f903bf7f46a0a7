package grid_test

import (
	"fmt"
	"slices"
	"testing"

	"warpbot/rules/grid"
)

func cell(text string) grid.Cell { return area(text)[0].From }

func area(text string) grid.Area {
	parsed, err := grid.ParseArea(text)
	if err != nil {
		panic(err)
	}
	return parsed
}

func body(text string, size int) grid.Body { return grid.Body{At: cell(text), Size: size} }

func at(c grid.Cell) func(grid.Body) bool { return func(b grid.Body) bool { return b.At == c } }

func painted(shape grid.Shape, with grid.Feature, cells string) *grid.Board {
	terrain := grid.Terrain{Grid: grid.Grid{Shape: shape, Columns: 12, Rows: 12}}
	terrain.Paint(area(cells), with)
	return grid.NewBoard(terrain, nil)
}

func TestCellsAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{"c4": "C4", " C 4": "C4", "4C": "C4", "aa10": "AA10", "e2 – c5,z1,": "C2-E5, Z1"} {
		if got := area(typed).String(); got != want {
			t.Errorf("%q is %s, want %s", typed, got, want)
		}
	}
	for _, typed := range []string{"C", "4", "C0", "C4-", "C4 D5", "A1-B2-C3", "ABC1", "C-4", "C99999999999999999999"} {
		if got, err := grid.ParseArea(typed); err == nil {
			t.Errorf("%q is taken for %s", typed, got)
		}
	}
}

func TestDistance(t *testing.T) {
	for _, c := range []struct {
		shape grid.Shape
		a, b  grid.Body
		want  int
	}{
		{grid.Squares, body("A1", 1), body("B2", 1), 1},
		{grid.Squares, body("A1", 1), body("C3", 1), 3},
		{grid.Squares, body("A8", 1), body("P4", 1), 17},
		{grid.Squares, body("H1", 2), body("L1", 1), 3},
		{grid.Hexes, body("A1", 1), body("B1", 1), 1},
		{grid.Hexes, body("A1", 1), body("B2", 1), 2},
		{grid.Hexes, body("A3", 1), body("K11", 1), 13},
		{grid.Hexes, body("C3", 2), body("C7", 1), 3},
	} {
		if got := (grid.Grid{Shape: c.shape}).Gap(c.a, c.b); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestWalks(t *testing.T) {
	const none = -1
	for name, c := range map[string]struct {
		shape grid.Shape
		walls string
		from  grid.Body
		to    string
		want  int
	}{
		"no corner is cut":               {grid.Squares, "B1", body("A1", 1), "C1", 4},
		"nor a joint of two walls":       {grid.Squares, "B1, A2", body("A1", 1), "B2", none},
		"round a hex":                    {grid.Hexes, "C2", body("C1", 1), "C3", 3},
		"a large body takes a wide gap":  {grid.Squares, "D1-D2, D5-D12", body("A3", 2), "F3", 5},
		"and squeezes through a narrow":  {grid.Squares, "D1-D2, D4-D12", body("A3", 2), "F3", 7},
		"which a huge one can't":         {grid.Squares, "D1-D2, D4-D12", body("A3", 3), "F3", none},
		"a large body walks among hexes": {grid.Hexes, "L12", body("C3", 2), "H3", 5},
	} {
		path, found := painted(c.shape, grid.Wall, c.walls).Path(grid.Mover{Body: c.from}, at(cell(c.to)))
		if !found {
			path.Cost = none
		}
		if path.Cost != c.want {
			t.Errorf("%s: got %+v, want %d", name, path, c.want)
		}
	}
}

func TestAGamePricesTheSteps(t *testing.T) {
	acid := area("B1-B2")
	mover := grid.Mover{Body: body("A1", 1), Cost: func(s grid.Step) (int, bool) {
		if acid.Has(s.To.At) {
			return 100, true
		}
		return s.Length, s.To.At != cell("B3")
	}}
	board := painted(grid.Squares, grid.Wall, "L12")
	path, _ := board.Path(mover, at(cell("C1")))
	if path.Cost != 7 || !slices.Contains(path.Cells(), cell("B4")) {
		t.Errorf("got %+v", path)
	}
	for budget, want := range map[int]bool{6: false, 7: true} {
		if _, found := board.Reach(mover, budget).Path(at(cell("C1"))); found != want {
			t.Errorf("a budget of %d gets there: %v", budget, found)
		}
	}
}

func TestEveryOpenDoorCanBeWalkedThrough(t *testing.T) {
	for x := 3000; x < 4000; x += 100 {
		for y := 3000; y < 4000; y += 50 {
			walls := []grid.Segment{{x, 0, x, y}, {x, 8000, x, y + 300}}
			for _, open := range []bool{true, false} {
				door := grid.Door{Line: grid.Segment{x, y, x, y + 300}, Open: open}
				board := grid.NewBoard(grid.Terrain{Grid: grid.Grid{Shape: grid.Squares, Columns: 8, Rows: 8}, Doors: []grid.Door{door}}, walls)
				if _, found := board.Path(grid.Mover{Body: body("A1", 1)}, at(cell("H1"))); found != open {
					t.Errorf("%+v lets one through: %v", door, found)
				}
			}
		}
	}
}

func TestCover(t *testing.T) {
	for name, c := range map[string]struct {
		board    *grid.Board
		from, to grid.Body
		want     grid.Cover
	}{
		"next to the target":        {painted(grid.Squares, grid.HalfCover, "G1"), body("A1", 1), body("H1", 1), grid.Half},
		"not next to the attacker":  {painted(grid.Squares, grid.HalfCover, "G1"), body("H1", 1), body("A1", 1), grid.NoCover},
		"not off the line":          {painted(grid.Squares, grid.HalfCover, "G2"), body("A1", 1), body("H1", 1), grid.NoCover},
		"more of it":                {painted(grid.Hexes, grid.ThreeQuartersCover, "A4"), body("A1", 1), body("A5", 1), grid.ThreeQuarters},
		"a closed door":             {painted(grid.Squares, grid.ClosedDoor, "D1"), body("A1", 1), body("H1", 1), grid.Full},
		"a large body shows":        {painted(grid.Squares, grid.Wall, "G1"), body("A1", 1), body("H1", 2), grid.NoCover},
		"past one corner":           {painted(grid.Squares, grid.Wall, "B1"), body("A1", 1), body("C3", 1), grid.NoCover},
		"not between two":           {painted(grid.Squares, grid.Wall, "B1, A2"), body("A1", 1), body("C3", 1), grid.Full},
		"along one hex's edge":      {painted(grid.Hexes, grid.Wall, "B1"), body("A2", 1), body("C2", 1), grid.NoCover},
		"not along two hexes' edge": {painted(grid.Hexes, grid.Wall, "B1-B2"), body("A2", 1), body("C2", 1), grid.Full},
	} {
		if got := c.board.Cover(c.from, c.to); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestAreasOfEffect(t *testing.T) {
	squares, hexes := painted(grid.Squares, grid.Wall, "H1-H12"), painted(grid.Hexes, grid.Wall, "L12")
	for _, c := range []struct {
		got  []grid.Cell
		want string
	}{
		{squares.Radius(cell("G1"), 2), "E1-G2, F3-G3"},
		{squares.Cone(cell("A5"), cell("B5"), 4, grid.AsWideAsLong), "C4-E4, B5-E5, C6-E6"},
		{squares.Line(cell("A1"), cell("B2"), 4), "B2, C3, D4"},
		{squares.Line(cell("E5"), cell("F5"), 9), "F5-G5"},
		{hexes.Radius(cell("C3"), 1), "B2-D3, C4"},
		{hexes.Cone(cell("C3"), cell("C1"), 2, 22.5), "C1-C2"},
		{hexes.Cone(cell("C3"), cell("C1"), 1, 90), "B2-D2"},
		{hexes.Line(cell("A1"), cell("B1"), 3), "B1, C2-D2"},
	} {
		if got := squares.SetOf(slices.Values(c.got)).Area().String(); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestZones(t *testing.T) {
	terrain := grid.Terrain{Grid: grid.Grid{Shape: grid.Squares, Columns: 9, Rows: 9}}
	terrain.AddZone(grid.Zone{Name: "Balcony", Cells: area("C1-D2")}).Height = 2
	terrain.AddZone(grid.Zone{Name: "balcony", Tags: []grid.Tag{"Water"}, Cells: area("E1-E2")})
	terrain.AddZone(grid.Zone{Tags: []grid.Tag{"Water"}, Cells: area("A9")})
	terrain.Unzone(area("A9, C2-E2"))
	if got := fmt.Sprint(terrain.Zones); got != "[{Balcony [Water] 2 C1-E1}]" {
		t.Error(got)
	}
	if small, large := terrain.HeightOf(body("B1", 1)), terrain.HeightOf(body("B1", 2)); small != 0 || large != 2 {
		t.Errorf("heights %d and %d", small, large)
	}
}
