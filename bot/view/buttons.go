package view

import (
	"slices"

	"warpbot/bot/chat"
)

// Button carries a control, and cuts a label that is too long.
func Button(label string, control chat.Control) chat.Button {
	return chat.Button{ID: chat.Pack(control), Label: Clip(label, MaxLabel)}
}

// Styled is the button in another style.
func Styled(style chat.ButtonStyle, b chat.Button) chat.Button {
	b.Style = style
	return b
}

// Rows fills as many as the buttons need.
func Rows(buttons ...chat.Button) (all []chat.Row) {
	for row := range slices.Chunk(buttons, MaxButtons) {
		all = append(all, chat.Row{Buttons: row})
	}
	return all
}
