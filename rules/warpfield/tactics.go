package warpfield

import "warpbot/rules/table"

// This file has what the tactician keeps between requests.

// Autoplay is a turn that the tactician has begun, and that waits for an answer to a prompt.
type Autoplay struct {
	Turn   table.Token    `json:"turn"`
	Action table.ActionID `json:"action"`        // that set it going, and that undoes all of it
	Since  int            `json:"since"`         // the round in which it was set going
	All    bool           `json:"all,omitzero"`  // it goes on to the NPCs that follow
	Late   bool           `json:"late,omitzero"` // the time for this turn ran out
}

// UndoneTurns is the turns that a GM has taken back, and that do not play themselves when they come again.
type UndoneTurns struct {
	Encounter EncounterID `json:"encounter"`
	Last      int         `json:"last"` // by the encounter's count of Turns
}

// Undone is kept apart from the encounter, which an undo has to leave as it was, or nothing earlier could be undone.
var Undone = table.Record[UndoneTurns]{Kind: "undone turns"}
