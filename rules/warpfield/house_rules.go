package warpfield

import (
	"warpbot/rules"
	"warpbot/rules/table"
)

type (
	// FlowRuling is what becomes of Flow when an encounter ends.
	FlowRuling string
	// GruntRuling is what becomes of a Grunt or a Soldier at 0 HP.
	GruntRuling string

	// NPCRuling is who sets an NPC's turn going.
	NPCRuling string
)

// The rulings, each with the usual one first. The words are stored.
const (
	FlowCarries FlowRuling = "carry over"
	FlowResets  FlowRuling = "reset"

	GruntsLinger GruntRuling = "linger"
	GruntsDrop   GruntRuling = "drop"

	AskNPCs  NPCRuling = "ask"
	AutoNPCs NPCRuling = "auto"
)

var (
	flowRulings  = rules.NewGlossary("ruling on Flow", FlowCarries, FlowResets)
	gruntRulings = rules.NewGlossary("ruling on Grunts", GruntsLinger, GruntsDrop)
	npcRulings   = rules.NewGlossary("ruling on NPCs", AskNPCs, AutoNPCs)
)

// Glossary implements rules.Term.
func (FlowRuling) Glossary() *rules.Glossary { return flowRulings }

// Glossary implements rules.Term.
func (GruntRuling) Glossary() *rules.Glossary { return gruntRulings }

// Glossary implements rules.Term.
func (NPCRuling) Glossary() *rules.Glossary { return npcRulings }

// HouseRules is the rulings that a GM has switched. Each zero value is the usual ruling.
type HouseRules struct {
	Flow   FlowRuling  `json:"flow,omitzero"`
	Grunts GruntRuling `json:"grunts,omitzero"`
	Pace   table.Pace  `json:"pace,omitzero"`
	NPCs   NPCRuling   `json:"npcs,omitzero"`
}

// House keeps the campaign's.
var House = table.Record[HouseRules]{Kind: "house rules"}

// HouseRules returns the campaign's.
func (g *Game) HouseRules() HouseRules {
	if kept := House.In(g); kept != nil {
		return *kept
	}
	return HouseRules{}
}
