package view

import "warpbot/bot/chat"

// FieldsBox is the box of a form that holds all of an entry but its name.
const FieldsBox = "fields"

// AskReplace asks before a file takes the place of a character's sheet. The lines say what would change.
func AskReplace(name string, lines []string, replace chat.Control) Answer {
	card := &chat.Card{
		Title: "Replace " + Escape(name) + "'s whole sheet?", Body: Stacked(lines...), Footer: "Nothing has changed yet", Colour: PromptColour,
	}
	return Private(chat.Message{Card: card, Rows: Rows(Styled(chat.Danger, Button("Replace", replace)))}).AsQuestion()
}

// The boxes of a sheet's form.
const (
	NameBox  = "name"
	SheetBox = "sheet"
	MaxHPBox = "max-hp"
	NotesBox = "notes"
)
