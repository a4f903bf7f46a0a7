package picture_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/common/mapping/mapfile"
	"warpbot/bot/mapstore"
	"warpbot/bot/mapview/picture"
	"warpbot/proptest"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

const (
	columns, rows = 7, 3
	pixelsInACell = 40
)

type point struct{ X, Y float64 }

// imageOf is a PNG with a gentle pattern, and loud noise from a seed in the pixels that are hidden.
func imageOf(width, height int, seed uint64, isHidden func(x, y int) bool) []byte {
	random, drawn := rand.New(rand.NewPCG(seed, 0)), image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			colour := color.RGBA{uint8(100 + x/3), uint8(90 + y), 120, 255}
			if isHidden(x, y) {
				colour = color.RGBA{uint8(random.Uint32()), uint8(seed), uint8(seed >> 8), 255}
			}
			drawn.SetRGBA(x, y, colour)
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, drawn) // a buffer takes anything
	return file.Bytes()
}

// playersView is the picture and the text that a player gets, with a character at A2.
func playersView(t *rapid.T, plan mapstore.Plan, pieces battlemap.Pieces) []byte {
	figures := []battlemap.Figure{{Name: "Ivy", Played: true, Piece: battlemap.Piece{At: grid.Cell{Row: 1}}}}
	if pieces.Seen == nil {
		pieces.LookAround(grid.NewBoard(plan.Terrain, plan.Walls), figures)
	}
	scene := battlemap.NewScene(battlemap.Layout{Terrain: plan.Terrain}, battlemap.Walls{Segments: plan.Walls}, pieces, figures, false)
	backdrop, err := plan.Image.Decode()
	if err != nil {
		t.Fatal(err)
	}
	subject := picture.Subject{Scene: scene, View: scene.Whole()}
	drawn, err := picture.Draw(subject, backdrop)
	if err != nil {
		t.Fatal(err)
	}
	return append(drawn.Data, picture.Sketch(subject)...)
}

func planOf(t *rapid.T, file []byte, overlay mapfile.Overlay) mapstore.Plan {
	plan, err := mapfile.Read(file, overlay)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestNothingShowsOfARoomBehindAWallThatCutsThroughCells(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 8, func(t *rapid.T) {
		top, bottom := float64(rapid.IntRange(200, 450).Draw(t, "top"))/100, float64(rapid.IntRange(200, 450).Draw(t, "bottom"))/100
		wallAt := func(y float64) float64 { return top + (bottom-top)*y/rows }
		isBeyond := func(x, y int) bool {
			return float64(x)/pixelsInACell >= max(wallAt(float64(y)/pixelsInACell), wallAt(float64(y+1)/pixelsInACell))
		}
		var views [2][]byte
		for i := range views {
			seed := rapid.Uint64().Draw(t, "hidden room")
			random := rand.New(rand.NewPCG(seed, 1))
			behind := func(depth float64) point {
				y := rows * random.Float64()
				return point{wallAt(y) + 0.01 + depth*random.Float64(), y}
			}
			file, _ := json.Marshal(map[string]any{
				"resolution":    map[string]point{"map_size": {columns, rows}},
				"line_of_sight": [][]point{{{top, 0}, {bottom, rows}}, {behind(0), behind(2), behind(0.3), behind(0)}},
				"portals":       []any{map[string]any{"bounds": []point{behind(0.2), behind(0.2)}, "closed": seed%2 == 0}},
				"image":         imageOf(columns*pixelsInACell, rows*pixelsInACell, seed, isBeyond),
			})
			views[i] = playersView(t, planOf(t, file, mapfile.Overlay{}), battlemap.Pieces{Fog: true})
		}
		if !bytes.Equal(views[0], views[1]) {
			t.Fatal("the pictures differ")
		}
	})
}

func TestNothingShowsOfAnUnseenCellOfAnImage(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 6, func(t *rapid.T) {
		const width, height = columns * pixelsInACell, rows * pixelsInACell
		overlay := mapfile.Overlay{Shape: rapid.SampledFrom([]grid.Shape{grid.Hexes, grid.Squares}).Draw(t, "grid"), Columns: columns}
		g := planOf(t, imageOf(width, height, 0, func(int, int) bool { return false }), overlay).Terrain.Grid
		seen := g.SetOf(grid.Span(grid.Cell{Row: 1}).Cells)
		for c := range g.Whole().Cells {
			seen.Put(c, seen.Has(c) || rapid.Bool().Draw(t, c.String()))
		}
		across := float64(g.Bounds(g.Whole()).Max.X) / width
		down := across
		if g.Shape == grid.Hexes {
			down *= grid.HexWidth
		}
		isHidden := func(x, y int) bool {
			pixel := grid.Box{
				Min: grid.Point{X: int(float64(x) * across), Y: int(float64(y) * down)},
				Max: grid.Point{X: int(float64(x+1) * across), Y: int(float64(y+1) * down)},
			}
			inCells := 0
			for c := range g.Near(pixel).Cells {
				if g.Overlaps(c, pixel) && seen.Has(c) {
					return false
				}
				if g.Overlaps(c, pixel) {
					inCells++
				}
			}
			return inCells > 0
		}
		var views [2][]byte
		for i := range views {
			plan := planOf(t, imageOf(width, height, rapid.Uint64().Draw(t, "hidden cells"), isHidden), overlay)
			views[i] = playersView(t, plan, battlemap.Pieces{Fog: true, Seen: seen.Area()})
		}
		if !bytes.Equal(views[0], views[1]) {
			t.Fatal("the pictures differ")
		}
	})
}

func TestFogShowsTheFloorUpToAWallThatCutsThroughACell(t *testing.T) {
	t.Parallel()
	terrain := grid.Terrain{Grid: grid.Grid{Shape: grid.Squares, Columns: 3, Rows: 1}}
	walls := battlemap.Walls{Segments: []grid.Segment{{1300, 0, 1300, 1000}, {1000, 800, 1900, 800}}}
	pieces := battlemap.Pieces{Fog: true, Seen: grid.Area{{}}}
	scene := battlemap.NewScene(battlemap.Layout{Terrain: terrain}, walls, pieces, nil, false)
	for left, want := range map[int]bool{900: true, 1100: true, 1250: false, 1400: false, 2100: false} {
		if got := scene.Veil().Shows(grid.Box{Min: grid.Point{X: left, Y: 400}, Max: grid.Point{X: left + 100, Y: 500}}); got != want {
			t.Errorf("from %d: shown is %v", left, got)
		}
	}
	known := scene.WallsIn(scene.Whole())
	for _, wall := range known {
		if max(wall[0], wall[2]) > 1300 {
			t.Errorf("%v runs on behind the wall", wall)
		}
	}
	if len(known) < 2 {
		t.Errorf("only %v is known", known)
	}
}
