package fight

import (
	"cmp"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/wording"
	"warpbot/rules/warps"
)

// States lists who has which conditions.
func States(g *warps.Game, characters []*warps.Character) view.Answer {
	list := func(characters []*warps.Character) *chat.Message {
		var lines string
		for _, c := range characters {
			if states := wording.States(g, c); states != "" {
				lines = view.Stacked(lines, view.Bold(c.Name)+": "+states)
			}
		}
		message := view.Overflowing(cmp.Or(lines, "No states to list."))
		message.Rows = view.WithRules(nil, StateTopics(g, characters...))
		return &message
	}
	return view.Answer{GM: list(characters), Player: list(slices.DeleteFunc(slices.Clone(characters), func(c *warps.Character) bool {
		return !g.InSight(c)
	}))}
}

// StateTopics lists the states of these characters by the names under which /rule has them.
func StateTopics(g *warps.Game, characters ...*warps.Character) (topics []warps.State) {
	for _, c := range characters {
		for _, state := range g.States(c) {
			view.Once(&topics, state.Topic())
		}
	}
	return topics
}
