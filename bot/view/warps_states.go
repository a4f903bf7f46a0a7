package view

import (
	"cmp"
	"slices"

	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

// WarpsStates is States for WARPS.
func WarpsStates(g *warps.Game, characters []*warps.Character) Answer {
	list := func(characters []*warps.Character) *chat.Message {
		var lines string
		for _, c := range characters {
			if states := warpsStates(g, c); states != "" {
				lines = stacked(lines, bold(c.Name)+": "+states)
			}
		}
		message := overflowing(cmp.Or(lines, "No states to list."))
		message.Rows = withRules(nil, stateTopics(g, characters...))
		return &message
	}
	return Answer{gm: list(characters), player: list(slices.DeleteFunc(slices.Clone(characters), func(c *warps.Character) bool { return !g.InSight(c) }))}
}

func stateTopics(g *warps.Game, characters ...*warps.Character) (topics []warps.State) {
	for _, c := range characters {
		for _, state := range g.States(c) {
			once(&topics, state.Topic())
		}
	}
	return topics
}
