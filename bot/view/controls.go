package view

import (
	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

// Each type here is what one button or form carries. Buttons stay in channels
// for good, so a control's name and the order of its fields never change.

type (
	// RollAgain repeats the roll that a request made.
	RollAgain struct {
		Request chat.RequestID
		Secret  bool
	}
	// RollAs rolls one reading of an ambiguous expression.
	RollAs struct {
		Text   string
		Secret bool
	}
	// Peek shows a secret roll to a GM.
	Peek struct{ Request chat.RequestID }

	// TurnPage shows another page of a sheet.
	TurnPage struct {
		Character warpfield.CharacterID
		Page      Page
	}
	// ShareSheet posts a page for the table.
	ShareSheet struct {
		Character warpfield.CharacterID
		Page      Page
	}
	// OpenSheet opens a sheet's form.
	OpenSheet struct{ Character warpfield.CharacterID }
	// SaveSheet is that form. Opened tells whether the sheet has changed meanwhile.
	SaveSheet struct {
		Character warpfield.CharacterID
		Opened    string
	}
	// NewSheet is the form of a new character.
	NewSheet struct{}

	// JoinFight rolls initiative for the presser's current character.
	JoinFight struct{ Encounter warpfield.EncounterID }
	// BeginFight begins round 1.
	BeginFight struct{ Encounter warpfield.EncounterID }
	// EndTurn ends one turn and no other.
	EndTurn struct{ Turn warpfield.Token }
	// JumpTurn puts a turn off by one place.
	JumpTurn struct{ Turn warpfield.Token }
	// GMView shows a GM the tracker with its hidden numbers.
	GMView struct{ Refresh bool }
	// ClearExtras deletes the numbered copies that are in no fight.
	ClearExtras struct{}

	// ConfirmUndo takes back a request's action, if the later ones that go with
	// it are still the ones that were shown.
	ConfirmUndo struct {
		Request chat.RequestID
		Later   string
	}
)

func (RollAgain) ControlName() string   { return "again" }
func (RollAs) ControlName() string      { return "as" }
func (Peek) ControlName() string        { return "peek" }
func (TurnPage) ControlName() string    { return "page" }
func (ShareSheet) ControlName() string  { return "share" }
func (OpenSheet) ControlName() string   { return "edit" }
func (SaveSheet) ControlName() string   { return "save" }
func (NewSheet) ControlName() string    { return "new" }
func (JoinFight) ControlName() string   { return "join" }
func (BeginFight) ControlName() string  { return "begin" }
func (EndTurn) ControlName() string     { return "end" }
func (JumpTurn) ControlName() string    { return "jump" }
func (GMView) ControlName() string      { return "gm" }
func (ClearExtras) ControlName() string { return "extras" }
func (ConfirmUndo) ControlName() string { return "undo" }
