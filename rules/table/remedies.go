package table

import "warpbot/rules"

// What the table's refusals tell a user to do.
const (
	RollAlone       rules.Remedy = "rolling alone"
	SwitchCharacter rules.Remedy = "switching a character"
	ListNPCs        rules.Remedy = "listing the NPCs"
	ClearNotes      rules.Remedy = "clearing the notes"
	CloseTask       rules.Remedy = "closing a task"
	ShowTasks       rules.Remedy = "showing tasks"
	RollForTask     rules.Remedy = "rolling for a task"
	SetStanding     rules.Remedy = "setting a standing"
)
