package panel

import (
	"warpbot/bot/chat"
	"warpbot/rules/table"
)

// Panels outlive releases, so a control's name and the order of its fields never change.
type (
	// Open shows the panel of a character. With none, it is what /play shows.
	Open struct{ Character table.CharacterID }
	// OpenPicked is a GM's menu of the party.
	OpenPicked struct{}
	// OpenOwn shows a GM the panel that they would have as a player.
	OpenOwn struct{}
	// TurnPage shows a page of a sheet.
	TurnPage struct {
		Character table.CharacterID
		Page      string
	}
	// Switch is the menu of a player's other characters.
	Switch struct{}
	// Do runs a command, for a character if it has one. A menu's picks take the place of the Value.
	Do struct {
		Path, Option, Value string
		Character           table.CharacterID
	}
	// AnswerCall rolls for a check that the GM has called.
	AnswerCall struct {
		Character table.CharacterID
		Call      table.Ticket
	}

	// TakeReady is the menu of ready characters.
	TakeReady struct{}
	// Build asks for a new character's name, and is that form.
	Build struct{}

	// Upload asks for the file of a command, and is that form.
	Upload struct{ Path string }
	// UseTool opens a tool's form, and is that form. The tool is on a page of a character's, or with none at a desk.
	UseTool struct {
		Place, Path string
		Character   table.CharacterID
	}

	// OpenDesk shows a GM one group of tools. As the menu of NPCs, it opens the one that is picked.
	OpenDesk struct{ Desk string }
	// CallCheck asks what check to call, and is that form.
	CallCheck struct{}
	// ListNPCs opens the desk of the NPCs.
	ListNPCs struct{}
	// OfferUndo shows what an undo would take back.
	OfferUndo struct{}

	// PlanFight opens the form of a line-up, and is that form. With no LineUp, it begins one.
	PlanFight struct{ LineUp chat.RequestID }
	// AddFoes is the menu that adds one more of a foe. With no LineUp, it begins one.
	AddFoes struct{ LineUp chat.RequestID }
	// ClearFoes drops a line-up.
	ClearFoes struct{ LineUp chat.RequestID }
	// StartFight brings a line-up to the table.
	StartFight struct {
		LineUp    chat.RequestID
		WithParty bool
	}
)

func (Open) ControlName() string       { return "play" }
func (OpenPicked) ControlName() string { return "play-pick" }
func (OpenOwn) ControlName() string    { return "play-own" }
func (TurnPage) ControlName() string   { return "play-page" }
func (Switch) ControlName() string     { return "play-switch" }
func (Do) ControlName() string         { return "play-do" }
func (AnswerCall) ControlName() string { return "play-answer" }
func (TakeReady) ControlName() string  { return "play-ready" }
func (Build) ControlName() string      { return "play-build" }
func (CallCheck) ControlName() string  { return "play-call" }
func (ListNPCs) ControlName() string   { return "play-npcs" }
func (OfferUndo) ControlName() string  { return "play-undo" }
func (AddFoes) ControlName() string    { return "play-foes" }
func (ClearFoes) ControlName() string  { return "play-clear" }
func (StartFight) ControlName() string { return "play-fight" }
func (PlanFight) ControlName() string  { return "play-plan" }
func (Upload) ControlName() string     { return "play-upload" }
func (UseTool) ControlName() string    { return "play-tool" }
func (OpenDesk) ControlName() string   { return "play-desk" }
