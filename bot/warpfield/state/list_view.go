package state

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
)

// showStates lists what each character in sight holds, and for a GM the others too.
func showStates(g *warpfield.Game, characters []*warpfield.Character) view.Answer {
	seen := slices.DeleteFunc(slices.Clone(characters), func(c *warpfield.Character) bool { return !g.InView(c) })
	return view.Answer{Player: stateList(g, seen, false), GM: stateList(g, characters, true)}
}

// stateList has one line for all who have the same, and explains a lone character's.
func stateList(g *warpfield.Game, characters []*warpfield.Character, gm bool) *chat.Message {
	var lists, lines []string
	holders := map[string][]*warpfield.Character{}
	for _, c := range characters {
		if list := wording.StatesOf(g, c); list != "" {
			view.Once(&lists, list)
			holders[list] = append(holders[list], c)
		}
	}
	for _, list := range lists {
		lines = append(lines, "**"+wording.AllNames(holders[list])+"**: "+list)
	}
	if len(characters) == 1 {
		for _, state := range characters[0].States {
			view.Once(&lines, meaning(g, state))
			if gm || !characters[0].IsNPC() {
				lines = append(lines, particulars(g, state, gm))
			}
		}
	}
	message := view.Overflowing(cmp.Or(view.Stacked(lines...), "No states to list."))
	message.Rows = view.WithRules(nil, session.StateNames(session.StatesHeld(characters...)))
	return &message
}

func meaning(g *warpfield.Game, state *warpfield.State) string {
	effect, name := g.Book.Effect(state.ID), state.ID.Name()
	if state.House != nil {
		return wording.Explained(name, state.House.Does(), state.House.Text)
	}
	if effect.Choose != nil {
		name += " (" + state.Choice + ")"
	}
	return view.Small(view.Escape(name) + ": " + view.Escape(view.Joined(" ", []string{effect.Does, effect.Reminder})))
}

// particulars is what one holder's state brings. Its source may name a secret.
func particulars(g *warpfield.Game, state *warpfield.State, gm bool) string {
	var facts, parts []string
	for _, share := range state.Sources() {
		if gm && (share.Source != "" || state.Shares != nil) {
			facts = append(facts, shareText(g, state, share))
		}
	}
	for _, attribute := range warpfield.Attributes {
		if bonus := state.Bonus[attribute]; bonus != 0 {
			facts = append(facts, fmt.Sprintf("%+d %s", bonus, attribute))
		}
	}
	for _, part := range state.Parts {
		parts = append(parts, meaning(g, part))
	}
	return view.Stacked(view.SmallIfAny(view.Dotted(facts...)), view.Stacked(parts...))
}

// shareText names a source. One of several also has its own stacks and duration.
func shareText(g *warpfield.Game, state *warpfield.State, share warpfield.Share) string {
	source := share.Source
	if giver := g.Character(share.By); source == "" && giver != nil {
		source = giver.Name
	}
	text := "from " + view.Escape(cmp.Or(source, "no named source"))
	if state.Shares == nil {
		return text
	}
	if state.Stacks > 1 {
		text += fmt.Sprintf(" ×%d", share.Stacks)
	}
	if share.Timed() {
		text += fmt.Sprintf(" (%v)", share.Duration)
	}
	return text
}
