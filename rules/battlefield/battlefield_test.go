package battlefield_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"warpbot/rules/battlefield"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

func templateOf(pattern battlemap.Pattern) battlemap.Template {
	return battlemap.Template{
		Pattern: pattern, Way: battlemap.Named("Way, Road, Path, Track"), Heart: battlemap.Named("Heart", "Wet"),
		Rough: battlemap.Named("Rough", "Slow"), Veil: battlemap.Named("Veil", "Dim"), Peril: battlemap.Named("Peril", "Hot"),
		High: battlemap.Named("High, Tall"), Steps: battlemap.Named("Steps"),
	}
}

// eachBattlefield has every pattern on both shapes of cell, at a size with a number of seeds.
func eachBattlefield(t *testing.T, size string, seeds int, check func(battlemap.Layout) error) {
	t.Helper()
	for pattern := battlemap.Woods; pattern <= battlemap.Fields; pattern++ {
		for _, shape := range []grid.Shape{grid.Squares, grid.Hexes} {
			for seed := range seeds {
				g, _ := grid.ParseSize(size, shape)
				layout, err := battlefield.Generate(templateOf(pattern), g, seed)
				if err == nil {
					err = check(layout)
				}
				if err != nil {
					t.Errorf("pattern %d, %s %s, seed %d: %v", pattern, size, shape, seed, err)
				}
			}
		}
	}
}

func checkPlayable(layout battlemap.Layout) error {
	if err := layout.Vet(); err != nil {
		return err
	}
	board := grid.NewBoard(layout.Terrain, nil)
	party, foes := layout.Starts[table.PartySide], layout.Starts[table.EnemySide]
	for c := range slices.Concat(party, foes).Cells {
		harmful := slices.ContainsFunc(layout.ZonesOf(grid.Body{At: c}), func(z grid.Zone) bool { return z.Tags != nil })
		if board.FeatureAt(c) != grid.Floor || harmful {
			return fmt.Errorf("%s is no place to start", c)
		}
	}
	start, reached := grid.Body{At: party[0].From}, layout.SetOf(party.Cells)
	board.Path(grid.Mover{Body: start}, func(b grid.Body) bool {
		reached.Put(b.At, true)
		return false
	})
	for c := range layout.Whole().Cells {
		if !board.FeatureAt(c).Solid() && !reached.Has(c) {
			return fmt.Errorf("%s is cut off", c)
		}
	}
	noClimber := grid.Mover{Body: start, Cost: func(s grid.Step) (int, bool) {
		rise := board.HeightOf(s.To) - board.HeightOf(grid.Body{At: s.From})
		return s.Length, max(rise, -rise) <= 1
	}}
	if _, found := board.Path(noClimber, func(b grid.Body) bool { return foes.Has(b.At) }); !found {
		return fmt.Errorf("the foes at %s are a climb away", foes)
	}
	return nil
}

func TestEveryBattlefieldIsConnectedAndSafeToStartOn(t *testing.T) {
	t.Parallel()
	for size, seeds := range map[string]int{"10x8": 6, "8x10": 2, "13x13": 2, "20x15": 3, "9x40": 1, "36x24": 1} {
		eachBattlefield(t, size, seeds, checkPlayable)
	}
}

func TestABattlefieldOfTheUsualSizeHasAllThatAFightNeeds(t *testing.T) {
	t.Parallel()
	eachBattlefield(t, battlefield.UsualSize, 4, func(layout battlemap.Layout) error {
		cover := layout.Painted[grid.HalfCover].Count() + layout.Painted[grid.ThreeQuartersCover].Count()
		raised := slices.ContainsFunc(layout.Zones, func(z grid.Zone) bool { return z.Height > 0 })
		if len(layout.Zones) < 5 || cover < 4 || !raised || layout.Starts[table.EnemySide].Count() < 10 {
			return fmt.Errorf("%d zones, %d cells of cover, raised: %v", len(layout.Zones), cover, raised)
		}
		return nil
	})
}

func TestASeedGivesItsOwnBattlefieldEveryTime(t *testing.T) {
	t.Parallel()
	g, template := grid.Grid{Shape: grid.Squares, Columns: 20, Rows: 15}, templateOf(battlemap.Woods)
	first, _ := battlefield.Generate(template, g, 7)
	again, _ := battlefield.Generate(template, g, 7)
	other, _ := battlefield.Generate(template, g, 8)
	if !reflect.DeepEqual(first, again) || reflect.DeepEqual(first, other) {
		t.Errorf("seed 7 gave %v and %v, and seed 8 %v", first.Zones, again.Zones, other.Zones)
	}
}

func BenchmarkTheLargestBattlefields(b *testing.B) {
	g := grid.Grid{Shape: grid.Squares, Columns: grid.MaxSide, Rows: grid.MaxSide}
	for pattern := battlemap.Woods; pattern <= battlemap.Fields; pattern++ {
		b.Run(fmt.Sprint(pattern), func(b *testing.B) {
			for b.Loop() {
				if _, err := battlefield.Generate(templateOf(pattern), g, 1); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
