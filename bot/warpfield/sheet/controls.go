package sheet

import "warpbot/rules/table"

// TurnPage shows another page of a sheet.
type TurnPage struct {
	Character table.CharacterID
	Page      Page
}

// ShareSheet posts a page for the table.
type ShareSheet struct {
	Character table.CharacterID
	Page      Page
}

// NewSheet is the form of a new character.
type NewSheet struct{}

func (TurnPage) ControlName() string { return "page" }

func (ShareSheet) ControlName() string { return "share" }

func (NewSheet) ControlName() string { return "new" }
