package battlemap_test

import (
	"slices"
	"testing"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// corridorScene has Ivy at A1, a wall at D1 with fog behind it, and a Drone that has come from C1.
func corridorScene(drone battlemap.Figure, forGM bool) battlemap.Scene {
	layout := battlemap.Layout{Terrain: grid.Terrain{Grid: grid.Grid{Shape: grid.Squares, Columns: 6, Rows: 1}}}
	layout.Paint(grid.Area{grid.Span(grid.Cell{Column: 3})}, grid.Wall)
	drone.Who, drone.Name = "drone", "Drone"
	figures := []battlemap.Figure{{Piece: battlemap.Piece{Who: "ivy"}, Name: "Ivy", Played: true}, drone}
	pieces := battlemap.Pieces{Fog: true, Trail: battlemap.Trail{Who: "drone", Cells: []grid.Cell{{Column: 2}, drone.At}}}
	pieces.LookAround(grid.NewBoard(layout.Terrain, nil), figures)
	return battlemap.NewScene(layout, battlemap.Walls{}, pieces, figures, forGM)
}

func TestATrailShowsOnlyWithWhoeverLeftIt(t *testing.T) {
	t.Parallel()
	near, far := battlemap.Piece{At: grid.Cell{Column: 1}}, battlemap.Piece{At: grid.Cell{Column: 5}}
	for name, c := range map[string]struct {
		drone battlemap.Figure
		cells int
	}{
		"in sight":  {battlemap.Figure{Piece: near}, 2},
		"in hiding": {battlemap.Figure{Piece: near, Standing: battlemap.Standing{Hiding: true}}, 0},
		"under fog": {battlemap.Figure{Piece: far}, 0},
	} {
		players, gm := corridorScene(c.drone, false).Trail, corridorScene(c.drone, true).Trail
		if len(players.Cells) != c.cells || len(gm.Cells) != 2 {
			t.Errorf("%s: players get %v, and the GM %v", name, players, gm)
		}
	}
}

func TestAMarkingTellsOfNoUnseenCellOrFigure(t *testing.T) {
	t.Parallel()
	scene := corridorScene(battlemap.Figure{Piece: battlemap.Piece{At: grid.Cell{Column: 5}}}, false)
	cells := []grid.Cell{{Column: 2}, {Column: 4}, {Column: 1}}
	got := scene.Known(battlemap.Marking{Cells: cells, Path: cells, Caught: []table.CharacterID{"drone", "ivy"}})
	if len(got.Cells) != 2 || len(got.Path) != 1 || !slices.Equal(got.Caught, []table.CharacterID{"ivy"}) {
		t.Errorf("got %+v", got)
	}
}
