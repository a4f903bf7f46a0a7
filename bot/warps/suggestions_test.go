package warps_test

import (
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

func TestEveryAutocompleteSuggestsWhatItsCommandTakes(t *testing.T) {
	t.Parallel()
	kit.CheckSuggestions(t, bottest.Suggestions{
		Game:       "WARPS",
		Members:    []chat.UserID{"gm", "kell"},
		Situations: [][]string{{"party", "furnished"}, {"party", "furnished", "furnished_fight"}, {"party", "trials", "trials_begun"}},
		Given: map[string][]string{
			"contest":         {"against", "Mara"},
			"initiative add":  {"count", "2"},
			"library import":  {"file", "one.csv"},
			"mission picture": {"file", "one.csv"},
			"odds attack":     {"target", "Mara"},
			"sheet set":       {"field", "reactions"},
			"warps resist":    {"check", "Fort"},
		},
	})
}
