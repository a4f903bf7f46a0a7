package warpfield_test

import (
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

func TestEveryAutocompleteSuggestsWhatItsCommandTakes(t *testing.T) {
	t.Parallel()
	kit.CheckSuggestions(t, bottest.Suggestions{
		Game:    "Warp Field",
		Members: []chat.UserID{"gm", "ivy"},
		Situations: [][]string{
			{"party", "furnished"}, {"party", "furnished", "furnished_fight"}, {"party", "furnished", "furnished_mech"}, {"party", "board"},
			{"party", "trials", "trials_begun"},
		},
		Given: map[string][]string{
			"damage":          {"amount", "1"},
			"gear armor":      {"class", "Energy Shield"},
			"gear weapon":     {"type", "Handgun", "damage", "1d6", "capacity", "4"},
			"heal":            {"amount", "1"},
			"initiative add":  {"count", "2"},
			"library import":  {"file", "one.csv"},
			"mission picture": {"file", "one.csv"},
			"odds encounter":  {"fights", "10"},
		},
	})
}
