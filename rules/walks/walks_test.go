package walks_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpbot/proptest"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/walks"
)

// yard is a campaign with a map of 12×8, and nothing else.
type yard struct {
	records map[string]any
	people  map[table.CharacterID]battlemap.Presence
}

func (y yard) Kept(kind string, _ reflect.Type) any { return y.records[kind] }
func (y yard) Keep(kind string, value any)          { y.records[kind] = value }

func (y yard) ground() *battlemap.Ground {
	return battlemap.GroundOf(y, func(id table.CharacterID) (battlemap.Presence, bool) {
		presence, present := y.people[id]
		return presence, present
	})
}

func newYard(shape grid.Shape, painted map[grid.Feature]grid.Area, zones ...grid.Zone) yard {
	y := yard{map[string]any{}, map[table.CharacterID]battlemap.Presence{}}
	terrain := grid.Terrain{Grid: grid.Grid{Shape: shape, Columns: 12, Rows: 8}, Painted: painted, Zones: zones}
	battlemap.LayoutRecord.Set(y, &battlemap.Layout{Terrain: terrain})
	battlemap.PiecesRecord.Set(y, &battlemap.Pieces{})
	return y
}

var (
	hero   = battlemap.Presence{Side: table.PartySide, Played: true}
	foe    = battlemap.Presence{Side: table.EnemySide}
	lurker = battlemap.Presence{Side: table.EnemySide, Hiding: true}
)

func (y yard) put(name string, presence battlemap.Presence, at grid.Cell) battlemap.Occupant {
	presence.Name = name
	y.people[table.CharacterID(name)] = presence
	piece := battlemap.Piece{Who: table.CharacterID(name), At: at}
	pieces := battlemap.PiecesRecord.In(y)
	pieces.Placed = append(pieces.Placed, piece)
	return battlemap.Occupant{Piece: piece, Presence: presence}
}

func area(typed string) grid.Area {
	cells, err := grid.ParseArea(typed)
	if err != nil {
		panic(err)
	}
	return cells
}

func cell(typed string) grid.Cell { return area(typed)[0].From }

func harmIn(cells string) func(grid.Body) int {
	return func(b grid.Body) int {
		if area(cells).Has(b.At) {
			return 3
		}
		return 0
	}
}

func TestOfWaysAtOnePriceTheLeastHarmfulIsTaken(t *testing.T) {
	y := newYard(grid.Squares, nil)
	y.put("Ivy", hero, cell("A1"))
	for stride, harm := range map[int]int{4: 3, 8: 0} {
		gait := walks.Gait{Budget: 16, Harm: harmIn("C1-C2"), Price: func(way walks.Way) int { return (way.Cost + stride - 1) / stride }}
		if way, _ := walks.NewWalker(y.ground(), "Ivy", gait).To(walks.At(cell("E1"))); way.Harm != harm || way.End.At != cell("E1") {
			t.Errorf("with a stride of %d the way is %v, with harm %d", stride, way.Cells(), way.Harm)
		}
	}
}

func TestAlliesArePassedAndFoesAreNot(t *testing.T) {
	for _, between := range []battlemap.Presence{hero, foe} {
		y := newYard(grid.Squares, map[grid.Feature]grid.Area{grid.Wall: area("A2-L2")})
		y.put("Ivy", hero, cell("A1"))
		y.put("Other", between, cell("B1"))
		walker := walks.NewWalker(y.ground(), "Ivy", walks.Gait{Budget: 9})
		_, passes := walker.To(walks.At(cell("C1")))
		_, shares := walker.To(walks.At(cell("B1")))
		if passes != between.Played || shares {
			t.Errorf("%+v: passed %v, shared %v", between, passes, shares)
		}
	}
}

func TestAWalkStopsBeforeSomeoneUnseen(t *testing.T) {
	y := newYard(grid.Squares, map[grid.Feature]grid.Area{grid.Wall: area("A2-L2")})
	y.put("Ivy", hero, cell("A1"))
	y.put("Rook", hero, cell("C1"))
	y.put("Lurker", lurker, cell("D1"))
	walker := walks.NewWalker(y.ground(), "Ivy", walks.Gait{Budget: 9})
	planned, _ := walker.To(walks.At(cell("F1")))
	taken, met := walker.Blunder(planned)
	if planned.Cost != 5 || met == nil || met.Name != "Lurker" || taken.End.At != cell("B1") {
		t.Errorf("planned %v, took %v, and met %v", planned.Cells(), taken.Cells(), met)
	}
	if _, err := walker.Find("Lurker"); err == nil {
		t.Error("the hidden can be walked to by name")
	}
}

func TestTheIntentions(t *testing.T) {
	y := newYard(grid.Squares, map[grid.Feature]grid.Area{grid.HalfCover: area("D4")}, grid.Zone{Name: "Dais", Cells: area("B7-C8")})
	y.put("Ivy", hero, cell("B4"))
	y.put("Drone", foe, cell("L4"))
	walker := walks.NewWalker(y.ground(), "Ivy", walks.Gait{Budget: 6, Harm: harmIn("B4")})
	var got []string
	for _, i := range walker.Intentions(walks.Wishes{Range: 6, Stride: 2}) {
		got = append(got, fmt.Sprint(i.Aim, " ", i.Name, " ", i.Cost, " ", i.Short))
	}
	want := []string{"0  1 false", "1 Drone 6 true", "2 Drone 4 false", "3 Drone 1 false", "4  2 false", "5 Dais 3 false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAShoveGoesStraightUntilSomethingIsInTheWay(t *testing.T) {
	y := newYard(grid.Squares, map[grid.Feature]grid.Area{grid.Wall: area("F4")})
	target := y.put("Ivy", hero, cell("C4"))
	y.put("Rook", hero, cell("C7"))
	for _, c := range []struct {
		shove battlemap.Shove
		want  string
	}{
		{y.ground().Push(target, grid.Body{At: cell("B4")}, 4), "[D4 E4] 2 true false"},
		{y.ground().Push(target, grid.Body{At: cell("C1")}, 4), "[C5 C6] 2 true true"},
		{y.ground().Push(target, grid.Body{At: cell("B3")}, 3), "[D5 E6] 0 false false"},
		{y.ground().Push(target, grid.Body{At: cell("D3"), Size: 2}, 9), "[B4 A4] 7 true false"},
		{y.ground().Pull(target, grid.Body{At: cell("C1")}, 9), "[C3 C2] 7 false false"},
	} {
		if got := fmt.Sprint(c.shove.Cells, c.shove.Left, c.shove.Blocked, c.shove.Into != nil); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestEachStepOfAPushOnHexesIsOneFurtherAway(t *testing.T) {
	g := grid.Grid{Shape: grid.Hexes, Columns: 6, Rows: 5}
	for source := range g.Whole().Cells {
		for target := range g.Whole().Cells {
			for i, c := range g.Beyond(source, target, 4) {
				if g.Distance(source, c) != g.Distance(source, target)+i+1 {
					t.Fatalf("from %s through %s, step %d is to %v", source, target, i+1, c)
				}
			}
		}
	}
}

func TestSomeoneHiddenChangesNothingThatThePartyIsOffered(t *testing.T) {
	proptest.CheckCases(t, 60, func(t *rapid.T) {
		shape := rapid.SampledFrom([]grid.Shape{grid.Squares, grid.Hexes}).Draw(t, "shape")
		cells := slices.Collect(area("A1-L8").Cells)
		picked := rapid.SliceOfNDistinct(rapid.SampledFrom(cells), 12, 12, grid.Cell.String).Draw(t, "cells")
		painted := map[grid.Feature]grid.Area{}
		for i, c := range picked[1:] {
			feature := []grid.Feature{grid.Wall, grid.HalfCover}[i%2]
			painted[feature] = append(painted[feature], grid.Span(c))
		}
		fog := rapid.Bool().Draw(t, "fog")
		offered := func(hidden bool) string {
			y := newYard(shape, painted)
			battlemap.PiecesRecord.In(y).Fog = fog
			if hidden {
				y.put("Lurker", lurker, picked[0])
			}
			y.people["Ivy"], y.people["Rook"], y.people["Drone"], y.people["Hound"] = hero, hero, foe, foe
			for _, id := range []table.CharacterID{"Ivy", "Rook", "Drone", "Hound"} {
				if err := y.ground().Enter(id); err != nil {
					t.Fatal(err)
				}
			}
			walker := walks.NewWalker(y.ground(), "Ivy", walks.Gait{Budget: 8})
			return fmt.Sprint(walker.At, walker.Others, walker.Intentions(walks.Wishes{Range: 3, Stride: 2}))
		}
		if with, without := offered(true), offered(false); with != without {
			t.Fatalf("with someone hidden:\n%s\nwithout:\n%s", with, without)
		}
	})
}

func TestWhoeverStandsBesideTheFogCanStillExplore(t *testing.T) {
	y := newYard(grid.Squares, nil)
	y.put("Ivy", hero, cell("C1"))
	pieces := battlemap.PiecesRecord.In(y)
	pieces.Fog, pieces.Seen = true, area("A1-C8")
	all := walks.NewWalker(y.ground(), "Ivy", walks.Gait{Budget: 6}).Intentions(walks.Wishes{})
	if len(all) != 1 || all[0].Aim != walks.ToExplore || all[0].End.At != cell("C2") {
		t.Errorf("got %+v", all)
	}
}
