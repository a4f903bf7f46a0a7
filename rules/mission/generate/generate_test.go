package generate_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"warpbot/rules/document"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/format"
	"warpbot/rules/mission/generate"
	warpsadventures "warpbot/rules/warps/adventures"
	"warpbot/rules/warps/regions"
)

var lengths = []generate.Length{generate.Short, generate.Medium, generate.Long}

func fair(seed int, length generate.Length) generate.Recipe {
	return generate.Recipe{Seed: seed, Difficulty: mission.Fair, Length: length}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func textOf(m *mission.Mission) string { return string(must(json.Marshal(m))) }

func forEachGame(t *testing.T, test func(*testing.T, game)) {
	t.Helper()
	for _, g := range games {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			test(t, g)
		})
	}
}

// vet writes a mission and its NPCs to a file, and imports that.
func (g game) vet(t *testing.T, made *generate.Result, into library.Source) {
	t.Helper()
	records := append(slices.Clone(made.NPCs), must(g.library.Record(mission.Shelf, *made.Mission)))
	file := library.File{Name: "mission.json", Data: must(g.library.Write(document.JSON, records, into))}
	if _, err := g.library.Read(file, library.Reader{Source: into, GM: true}); err != nil {
		t.Errorf("%s: %v", made.Mission.Name, err)
	}
	if warnings := format.Warnings(made.Mission); warnings != nil {
		t.Errorf("%s: %v", made.Mission.Name, warnings)
	}
}

// The first 12 seeds go through every row of every table. The rungs go through the ranks, and the library has lost its samples in some.
func TestEveryMissionPassesTheImportWithNoWarning(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game) {
		generator := g.with()
		for seed := 1; seed <= 16; seed++ {
			length, into := generate.Long, g.starter()
			if seed > 12 {
				length = lengths[seed%len(lengths)]
			}
			if seed%5 == 0 {
				into = &library.Stack{}
			}
			g.vet(t, must(generator.Unrehearsed(fair(seed, length), seed*7)), into)
		}
	})
}

// So any rows go together, though the test above can't try them all.
func TestRowsHaveTheSameWordsAndNoTwoTablesShareATextOrAWord(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game) {
		tableOf := map[string]string{}
		claim := func(table, text string) {
			if other, taken := tableOf[text]; taken && other != table {
				t.Errorf("%s and %s both have %q", table, other, text)
			}
			tableOf[text] = table
		}
		for _, table := range g.with().Kit().Tables {
			words := slices.Sorted(maps.Keys(table.Rows[0].Words))
			for _, row := range table.Rows {
				if own := slices.Sorted(maps.Keys(row.Words)); !slices.Equal(own, words) {
					t.Errorf("%s has %v, and the first of its table %v", row.Name, own, words)
				}
				for word, text := range row.Words {
					claim(table.Name, "{"+word+"}")
					if strings.HasPrefix(text, "The ") {
						claim(table.Name, text)
					}
				}
			}
		}
	})
}

func TestTenInARowShareNoPart(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game) {
		seen, first := map[string]bool{}, generate.FirstSeed("any text")
		for seed := first; seed < first+10; seed++ {
			for _, part := range must(g.with().Kit().Compose(fair(seed, generate.Medium), 3)).Parts {
				if seen[part.Table+part.Row] {
					t.Errorf("seed %d has %s again", seed, part.Row)
				}
				seen[part.Table+part.Row] = true
			}
		}
	})
}

func TestARerollChangesOnePart(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game) {
		kit, recipe := g.with().Kit(), fair(7, generate.Long)
		before := must(kit.Compose(recipe, 3))
		for i, part := range before.Parts {
			after := must(kit.Compose(recipe.Again(part), 3))
			for j := range after.Parts {
				if changed := after.Parts[j] != before.Parts[j]; changed != (i == j) {
					t.Errorf("rerolling %s took %v to %v", part.Table, before.Parts[j], after.Parts[j])
				}
			}
			if textOf(after.Mission) == textOf(before.Mission) {
				t.Errorf("rerolling %s left the mission as it was", part.Table)
			}
		}
	})
}

func TestFightsHaveMixedRolesAndGrowWithThePartyAndTheDifficulty(t *testing.T) {
	forEachGame(t, func(t *testing.T, g game) {
		generator, deadly := g.with(g.parties[1]...), fair(3, generate.Short)
		deadly.Difficulty = mission.Deadly
		mild, harsh := must(generator.Generate(fair(3, generate.Short))), must(generator.Generate(deadly))
		g.vet(t, mild, g.starter())
		if mild.Fights[0].Chance <= harsh.Fights[0].Chance || slices.Equal(mild.Fights[0].Scene.Fight, harsh.Fights[0].Scene.Fight) {
			t.Errorf("fair is %+v, and deadly %+v", mild.Fights[0], harsh.Fights[0])
		}
		if len(harsh.NPCs) < 2 {
			t.Errorf("the deadly fight has only %v", harsh.Fights[0].Scene.Fight)
		}
	})
}

func TestWorkEndsWhenNobodyWaitsForIt(t *testing.T) {
	generator, gone := games[0].with(), errors.New("gone")
	generator.GoOn = func(float64) error { return gone }
	if _, err := generator.Generate(fair(1, generate.Short)); !errors.Is(err, gone) {
		t.Errorf("got %v", err)
	}
}

func TestACampaignsOwnRegionIsUsedAndItsTextStaysText(t *testing.T) {
	g := games[1]
	generator := g.with()
	adventures := generator.Game.(warpsadventures.Game)
	adventures.Regions = []regions.Region{{
		Name: "The {Moor}", Subtype: "Tundra", Fatigue: 4, Standard: []string{`A "bog" | {cause}`, strings.Repeat("long ", 400)},
		Weather: []string{`Hail "falls".`, `Hail \ "falls".`}, Settlements: []regions.Settlement{{Name: "Tor"}},
	}}
	generator.Game = adventures
	made := must(generator.Unrehearsed(fair(1, generate.Medium), 5))
	g.vet(t, made, g.starter())
	for _, want := range []string{"into The (Moor). A “bog” / (cause) Hail", "Fatigue 4", "You come to Tor.", `"template":"Tundra"`} {
		if !strings.Contains(textOf(made.Mission), want) {
			t.Errorf("%q is not in %s", want, textOf(made.Mission))
		}
	}
}

func nameOf(party []string) string {
	if party == nil {
		return "sample"
	}
	return fmt.Sprint(len(party), " like ", party[0])
}
