package warpfield

import (
	"warpbot/rules"
	"warpbot/rules/table"
)

// This file has what a GM tells the tactician, and what the tactician keeps between requests. The words are stored.

// Role is how an NPC fights.
type Role string

// The roles.
const (
	Rusher      Role = "rusher"
	Sniper      Role = "sniper"
	Support     Role = "support"
	Tank        Role = "tank"
	GlassCannon Role = "glass cannon"
	Assassin    Role = "assassin"
)

// Tactic is whom an NPC goes for, or how warily, whatever its role.
type Tactic string

// The tactics.
const (
	Weakest   Tactic = "weakest"
	Strongest Tactic = "strongest"
	Ruthless  Tactic = "ruthless" // it attacks those who are down
	Defensive Tactic = "defensive"
)

// Morale is when an NPC gives up, and how. With none it fights to the end.
type Morale string

// The morales.
const (
	FleesWounded   Morale = "flees when wounded"
	FleesCritical  Morale = "flees when critical"
	YieldsWounded  Morale = "yields when wounded"
	YieldsCritical Morale = "yields when critical"
)

var (
	roles   = rules.NewGlossary("role", Rusher, Sniper, Support, Tank, GlassCannon, Assassin)
	tactics = rules.NewGlossary("tactic", Weakest, Strongest, Ruthless, Defensive)
	morales = rules.NewGlossary("morale", FleesWounded, FleesCritical, YieldsWounded, YieldsCritical).
		Also(string(FleesWounded), "flees").Also(string(YieldsWounded), "yields")
)

// Glossary implements rules.Term.
func (Role) Glossary() *rules.Glossary { return roles }

// Glossary implements rules.Term.
func (Tactic) Glossary() *rules.Glossary { return tactics }

// Glossary implements rules.Term.
func (Morale) Glossary() *rules.Glossary { return morales }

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
