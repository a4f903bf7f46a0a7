// Package wording has the phrases that several of WARPS's features show.
package wording

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/view"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Gauge is an amount out of its most, such as "Morale 2/3".
func Gauge(label string, g warps.Gauge) string { return label + " " + g.String() }

// Change tells one line of a sheet as it is now, and as it was.
func Change(change editing.Change) string {
	label, now := view.Escape(change.Label), view.Escape(cmp.Or(change.Value, "none"))
	switch {
	case change.Private:
		return label + " saved"
	case change.Gone:
		return label + " is gone"
	case change.Was == "":
		return label + " " + now
	}
	return label + " " + now + ", was " + view.Escape(change.Was)
}

// Glimpse is what a player who looks at a character learns.
func Glimpse(g *warps.Game, c *warps.Character) string {
	return view.Dotted(c.NPCCard.Difficulty.String(), string(c.Health()), States(g, c))
}

// States lists a character's, with their amounts and the time that they have left.
func States(g *warps.Game, c *warps.Character) string {
	var names []string
	for _, state := range g.States(c) {
		names = append(names, g.Label(c, state))
	}
	return view.EscapedList(names)
}

// ScoreList formats each score that is not 0, from its number and its Stat.
func ScoreList(format string, scores terms.Scores) (parts []string) {
	for _, s := range terms.Stats {
		if scores[s] != 0 {
			parts = append(parts, fmt.Sprintf(format, scores[s], s))
		}
	}
	return parts
}

// PerksText says what Perks do, as plain text.
func PerksText(p warps.Perks) string {
	const longestText = 200
	parts := slices.Concat(ScoreList("%+d %s", p.Raises), ScoreList("%+d maximum %s", p.Maximums))
	for _, m := range p.Mods {
		parts = append(parts, m.String())
	}
	return view.Dotted(append(parts, view.IfAny("%+d Capacity", p.Capacity), view.IfAny("%+d Morale", p.Morale),
		view.IfAny("%+d Pace", p.Pace), view.IfAny("Sees %d Spaces in the dark", p.Sight), view.Clip(p.Text, longestText))...)
}

// Names lists some characters, ready for a message.
func Names(characters []*warps.Character) string {
	return view.EscapedList(lists.NamesOf(characters, func(c *warps.Character) string { return c.Name }))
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
