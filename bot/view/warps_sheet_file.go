package view

import (
	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

// WarpsReplaceSheet gives a character the sheet that a request brought.
type WarpsReplaceSheet struct {
	Request   chat.RequestID
	Character warps.CharacterID
}

func (WarpsReplaceSheet) ControlName() string { return "w-replace" }

// WarpsAskReplace is AskReplace for WARPS.
func WarpsAskReplace(old *warps.Character, changes []warps.Change, request chat.RequestID) Answer {
	var lines []string
	for _, change := range changes {
		if change.Private {
			lines = append(lines, Escape(change.Label)+" changes")
		} else {
			lines = append(lines, warpsChange(change))
		}
	}
	return askReplace(old.Name, lines, WarpsReplaceSheet{request, old.ID})
}
