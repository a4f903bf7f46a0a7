// Package wording has the phrases that the parts of missions share.
package wording

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
)

// Heading is a scene's, within a longer text.
func Heading(name string) string { return "### " + view.Escape(name) }

// Countdown is how one stands.
func Countdown(c run.Countdown) string {
	if c.Left == 0 {
		return "⌛ " + view.Bold(c.Name) + " has run out"
	}
	return fmt.Sprintf("⏳ %s %s %d/%d", view.Bold(c.Name), view.Bar(c.Left, c.From), c.Left, c.From)
}

// Countdowns has a line for each. The secret ones are there only for the GM.
func Countdowns(all []run.Countdown, gm bool) string {
	var lines []string
	for _, c := range all {
		if gm || !c.Secret {
			lines = append(lines, view.Dotted(Countdown(c), view.When(c.Secret, "secret")))
		}
	}
	return view.Stacked(lines...)
}

// Person is what anyone sees of one.
func Person(p mission.Person) string {
	return "👤 " + view.Dotted(view.Bold(p.Called()), view.Escape(p.Text))
}

// Page is as many of a long list's entries as a menu holds, from one on. If there are others, its last turns to them.
func Page(entries []chat.Choice, from int, turn func(from int) chat.Control) []chat.Choice {
	const size = view.MaxChoices - 1
	if len(entries) <= view.MaxChoices {
		return entries
	}
	if from < 0 || from >= len(entries) {
		from = 0
	}
	next := min(from+size, len(entries))
	more := view.Button("More, from "+entries[next%len(entries)].Label, turn(next%len(entries)))
	return append(entries[from:next:next], view.AsEntry(more, ""))
}

// Goal is "" for a mission that states none.
func Goal(head *mission.Head) string { return view.Labelled("🎯 **Goal**", view.Escape(head.Goal)) }

// Blocks parts those that are not empty with blank lines, which a phone needs to tell them apart.
func Blocks(blocks ...string) string { return view.Joined("\n\n", blocks) }
