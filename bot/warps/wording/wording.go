// Package wording has the phrases that several of WARPS's features show.
package wording

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot/view"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/terms"
)

func Gauge(label string, g warps.Gauge) string { return label + " " + g.String() }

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

func States(g *warps.Game, c *warps.Character) string {
	var names []string
	for _, state := range g.States(c) {
		names = append(names, g.Label(c, state))
	}
	return view.EscapedList(names)
}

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
