package aiming

import (
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/battlemap"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

func preview(c *session.Call, s sighting, control chat.Control) view.Answer {
	lines := []string{"It would catch nobody in sight."}
	if len(s.Caught) > 0 {
		lines[0] = "It would catch " + wording.AllNames(s.Caught) + "."
	}
	style := chat.Primary
	if friends := s.friends(); len(friends) > 0 {
		lines, style = append(lines, "⚠️ That takes in "+wording.FewNames(friends)+"."), chat.Danger
	}
	where := "From "
	if s.Shape == warpfield.Circle {
		where = "Around "
	}
	lines = append(lines, view.Small(where+s.Centre.String()+". Nothing has been spent."))
	card := &chat.Card{
		Title: view.Dotted(s.Name, s.String()), Body: view.Stacked(lines...), Colour: view.PlainColour,
		Parts: c.MapPart(battlemap.Marking{Cells: s.Cells, Caught: s.caught()}, c.GM),
	}
	answer := view.Private(chat.Message{Card: card, Rows: view.Rows(view.Styled(style, view.Button("Go ahead", control)))})
	answer.Question = true
	return answer
}

// NoteCatches says, of each target in a menu, whom an area that is aimed at them would catch.
// It reports whether the map lays out an area for any of the powers, so that one pick is enough.
func NoteCatches(g *warpfield.Game, user *warpfield.Character, choices []chat.Choice, powers ...warpfield.Power) bool {
	at := slices.IndexFunc(powers, func(p warpfield.Power) bool { return p.Extent().Shape != "" })
	if at < 0 || !g.Mapped(user) {
		return false
	}
	for i, choice := range choices[:min(len(choices), view.MaxChoices)] {
		aim := warpfield.Aim{Targets: []table.CharacterID{table.CharacterID(choice.Value)}}
		if area, laidOut := actions.AreaOfPower(g, user, &powers[at], aim); laidOut {
			var names []string
			for _, c := range area.Caught {
				names = append(names, c.Name)
			}
			choices[i].Note = view.Clip("Catches "+view.Joined(", ", names), view.MaxChoice)
		}
	}
	return true
}

// NeedsNoTarget reports whether each of some powers acts on its user alone, or on the map around them.
func NeedsNoTarget(g *warpfield.Game, user *warpfield.Character, powers ...warpfield.Power) bool {
	return !slices.ContainsFunc(powers, func(p warpfield.Power) bool {
		return !p.Self && (p.Extent().Shape != warpfield.Aura || !g.Mapped(user))
	})
}
