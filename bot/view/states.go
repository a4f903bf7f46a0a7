package view

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

// States lists what each character in sight holds, and for a GM the others too.
func States(g *warpfield.Game, characters []*warpfield.Character) Answer {
	seen := slices.DeleteFunc(slices.Clone(characters), func(c *warpfield.Character) bool { return !g.InSight(c) })
	return Answer{player: stateList(g, seen), gm: stateList(g, characters)}
}

// stateList has one line for all who have the same, and explains a lone character's.
func stateList(g *warpfield.Game, characters []*warpfield.Character) *chat.Message {
	var lists, lines []string
	holders := map[string][]*warpfield.Character{}
	for _, c := range characters {
		if list := strings.Join(g.StateList(c), ", "); list != "" {
			once(&lists, list)
			holders[list] = append(holders[list], c)
		}
	}
	for _, list := range lists {
		lines = append(lines, "**"+allNames(holders[list])+"**: "+list)
	}
	if len(characters) == 1 {
		for _, state := range characters[0].States {
			effect := g.Book.Effect(state.ID)
			once(&lines, small(state.ID.Name()+": "+Escape(joined(" ", []string{effect.Does, effect.Reminder}))))
		}
	}
	return new(overflowing(cmp.Or(stacked(lines...), "No states to list.")))
}
