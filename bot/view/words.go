package view

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/rules/warpfield"
)

// The colours of cards.
const (
	partyColour  = 0x5b8def
	enemyColour  = 0xd9534f
	plainColour  = 0x8e7cc3
	promptColour = 0xf0ad4e
)

const barCells = 8

func bold(text string) string { return "**" + Escape(text) + "**" }

// small is Discord's small print.
func small(markdown string) string { return "-# " + markdown }

func mention[ID ~string](user ID) string { return "<@" + string(user) + ">" }

func plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

func allNames(characters []*warpfield.Character) string {
	var names []string
	for _, c := range characters {
		names = append(names, Escape(c.Name))
	}
	return strings.Join(names, ", ")
}

// fewNames lists the first few, and counts the rest.
func fewNames(characters []*warpfield.Character) string {
	const most = 5
	if more := len(characters) - most; more > 0 {
		return fmt.Sprintf("%s, and %d more", allNames(characters[:most]), more)
	}
	return allNames(characters)
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string { return joined(" · ", parts) }

// stacked makes lines of the parts that are not empty.
func stacked(parts ...string) string { return joined("\n", parts) }

func joined(separator string, parts []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// bar is short enough for a phone, and looks empty or full only when it is.
func bar(p warpfield.Pool) string {
	filled := 0
	if p.Now > 0 {
		filled = min(max(1, p.Now*barCells/max(p.Max, 1)), barCells)
	}
	return strings.Repeat("▰", filled) + strings.Repeat("▱", barCells-filled)
}

func pool(label string, p warpfield.Pool) string { return label + " " + p.String() }

// gauge has its bar first, so that a stack of them lines up in any font.
func gauge(label string, p warpfield.Pool) string { return bar(p) + " " + pool(label, p) }

func colourOf(c *warpfield.Character) int {
	if c.IsNPC() {
		return enemyColour
	}
	return partyColour
}

func escapedList(texts []string) string { return Escape(strings.Join(texts, ", ")) }

func statesOf(g *warpfield.Game, c *warpfield.Character) string { return escapedList(g.StateList(c)) }
