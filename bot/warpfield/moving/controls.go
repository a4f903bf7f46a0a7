package moving

import (
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
)

// Buttons stay in channels for good, so a control's name and the order of its fields never change.
type (
	// AskWay opens the menu of a character's walks.
	AskWay struct{ Actor table.CharacterID }
	// WalkTo is one of them. It is stale once the character has left the cell that it starts from.
	WalkTo struct {
		Actor    table.CharacterID
		From, To string
		Door     string // the cell of one to open on arrival
		Nth      int    // tells it from others that end in the same cell
	}
	// WalkTogether is the menu of places for the group whose turn it is.
	WalkTogether struct{ Card table.Token }
	// ActTo takes an action that moves its doer, to a cell.
	ActTo struct {
		Actor    table.CharacterID
		Act      warpfield.ActName
		From, To string
		Nth      int
	}
	// LetPass gives up a reaction to a walk.
	LetPass struct{ Halt table.Token }
)

func (AskWay) ControlName() string       { return "ways" }
func (WalkTo) ControlName() string       { return "walk" }
func (WalkTogether) ControlName() string { return "walk-all" }
func (ActTo) ControlName() string        { return "act-to" }
func (LetPass) ControlName() string      { return "let-pass" }
