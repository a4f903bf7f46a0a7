package view

import (
	"slices"

	"warpbot/bot/chat"
)

// PickMore begins the value of an entry that only turns a menu's page.
const PickMore = "+"

// Menu is no row at all if there is nothing to pick.
func Menu(placeholder string, control chat.Control, choices []chat.Choice) []chat.Row {
	if len(choices) == 0 {
		return nil
	}
	return []chat.Row{{Menu: &chat.Menu{ID: chat.Pack(control), Placeholder: placeholder, Choices: fitChoices(choices)}}}
}

// PageAround fits a long list to a menu. Its last entry picks the first of the next page, and so turns to it.
func PageAround(choices []chat.Choice, picked string) []chat.Choice {
	if len(choices) <= MaxChoices {
		return choices
	}
	pages := slices.Collect(slices.Chunk(choices, MaxChoices-1))
	at := max(0, slices.IndexFunc(choices, func(c chat.Choice) bool { return c.Value == picked })) / (MaxChoices - 1)
	next := pages[(at+1)%len(pages)][0]
	return append(pages[at], chat.Choice{Label: "More, from " + next.Label, Value: next.Value})
}
