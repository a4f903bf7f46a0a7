package stagehand

import "warpbot/bot/chat"

// Line is a mission's own part of a story. A game reports it as a fact, so that it keeps its place among the game's.
type Line struct {
	Open    bool   // it is for the table, and not only for the GM
	Text    string // Markdown
	Buttons []chat.Button
	Posted  []chat.Message // after the story
}

// Say implements seam.Teller.
func (h *Hand) Say(open bool, markdown string) { h.game.Narrate(Line{Open: open, Text: markdown}) }

// Post implements seam.Teller.
func (h *Hand) Post(m chat.Message) { h.game.Narrate(Line{Posted: []chat.Message{m}}) }
