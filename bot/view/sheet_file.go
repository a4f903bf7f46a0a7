package view

import (
	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

// ReplaceSheet gives a character the sheet that a request brought.
type ReplaceSheet struct {
	Request   chat.RequestID
	Character warpfield.CharacterID
}

func (ReplaceSheet) ControlName() string { return "sheet-import" }

// AskReplace shows how a file differs from a sheet, and asks. The caller must act for the character.
func AskReplace(g *warpfield.Game, old, c *warpfield.Character, request chat.RequestID) Answer {
	var lines []string
	for _, change := range g.Differences(old, c) {
		lines = append(lines, changeText(change))
	}
	return askReplace(old.Name, lines, ReplaceSheet{request, old.ID})
}

func askReplace(name string, lines []string, replace chat.Control) Answer {
	card := &chat.Card{Title: "Replace " + Escape(name) + "'s whole sheet?", Body: stacked(lines...), Footer: "Nothing has changed yet", Colour: promptColour}
	answer := private(chat.Message{Card: card, Rows: rows(styled(chat.Danger, button("Replace", replace)))})
	answer.question = true
	return answer
}
