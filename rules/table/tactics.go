package table

import "warpbot/rules"

// This file has what a GM tells any game's tactician. The words are stored.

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

// Flees reports whether it runs when it gives up. Otherwise it yields.
func (m Morale) Flees() bool { return m == FleesWounded || m == FleesCritical }

// Breaks reports whether an NPC gives up, given how hurt its game finds it.
func (m Morale) Breaks(wounded, critical bool) bool {
	if m == FleesWounded || m == YieldsWounded {
		return wounded
	}
	return m != "" && critical
}

// NPCRuling is the house rule on who sets the NPCs going.
type NPCRuling string

// The rulings, the usual one first.
const (
	AskNPCs  NPCRuling = "ask"
	AutoNPCs NPCRuling = "auto"
)

var npcRulings = rules.NewGlossary("ruling on NPCs", AskNPCs, AutoNPCs)

// Glossary implements rules.Term.
func (NPCRuling) Glossary() *rules.Glossary { return npcRulings }

const (
	// MostRoundsAlone is how long automatic play goes on with nothing for a player to do.
	MostRoundsAlone = 30
	// MostDeedsAtOnce bounds the automatic play of one request, and with it the request's time and the length of its reply.
	MostDeedsAtOnce = 120
	// MostFightsAtOnce bounds a mission that goes from one fight to the next with nothing for a player to do.
	MostFightsAtOnce = 4
)

// Interlude lets whatever follows the play in a world, such as a mission, have its say between two deeds of automatic play.
// That may change anything, and end the fight. A copy of a world is followed by nothing.
func Interlude(world RecordReader) error {
	if followed, is := world.(interface{ Interlude() error }); is {
		return followed.Interlude()
	}
	return nil
}

// Halt is why automatic play was handed back to the GM.
type Halt int

// The halts.
const (
	OutOfRounds Halt = iota
	OutOfRoom
	Decided // a side has nobody standing
	TakenOver
	Provoked // a player has a chance to react, which would lapse with the turn
)
