package staging

import (
	"slices"
	"testing"

	"warpbot/rules/mission"
)

func TestFoesAreScaledToTheParty(t *testing.T) {
	boss, crowd, scout := mission.Foe{Name: "Maw", Count: 1}, mission.Foe{Count: 4}, mission.Foe{Count: 1}
	for _, c := range []struct {
		about   string
		odds    Odds
		foes    []mission.Foe
		counts  []int
		percent int
	}{
		{"the party that it was written for", Odds{Party: 3, Players: 3}, []mission.Foe{boss, crowd}, []int{1, 4}, 100},
		{"half the party", Odds{Party: 2, Players: 4}, []mission.Foe{crowd}, []int{2}, 100},
		{"a crowd grows, and its leader stays one", Odds{Party: 6, Players: 3}, []mission.Foe{boss, crowd}, []int{1, 9}, 100},
		{"those with no name go first, from the end", Odds{Party: 1, Players: 3}, []mission.Foe{scout, scout, boss}, []int{1, 1}, 25},
		{"a lone foe is weakened by the square", Odds{Party: 1, Players: 2}, []mission.Foe{boss}, []int{1}, 25},
		{"and strengthened up to a limit", Odds{Party: 8, Players: 2}, []mission.Foe{boss}, []int{1}, 300},
	} {
		scaled, percent := c.odds.Scale(c.foes)
		var counts []int
		for _, foe := range scaled {
			counts = append(counts, foe.Count)
		}
		if !slices.Equal(counts, c.counts) || percent != c.percent {
			t.Errorf("%s: got %v at %d%%, not %v at %d%%", c.about, counts, percent, c.counts, c.percent)
		}
	}
}
