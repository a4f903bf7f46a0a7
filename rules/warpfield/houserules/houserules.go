// Package houserules has the rulings that a GM can switch for a campaign.
package houserules

import (
	"warpbot/rules"
	"warpbot/rules/table"
)

type (
	// FlowRuling is what becomes of Flow when an encounter ends.
	FlowRuling string
	// GruntRuling is what becomes of a Grunt or a Soldier at 0 HP.
	GruntRuling string
)

// The rulings, each with the usual one first. The words are stored.
const (
	FlowCarries FlowRuling = "carry over"
	FlowResets  FlowRuling = "reset"

	GruntsLinger GruntRuling = "linger"
	GruntsDrop   GruntRuling = "drop"
)

var (
	flowRulings  = rules.NewGlossary("ruling on Flow", FlowCarries, FlowResets)
	gruntRulings = rules.NewGlossary("ruling on Grunts", GruntsLinger, GruntsDrop)
)

// Glossary implements rules.Term.
func (FlowRuling) Glossary() *rules.Glossary { return flowRulings }

// Glossary implements rules.Term.
func (GruntRuling) Glossary() *rules.Glossary { return gruntRulings }

// Rulings is those that a GM has switched. Each zero value is the usual ruling.
type Rulings struct {
	Flow   FlowRuling      `json:"flow,omitzero"`
	Grunts GruntRuling     `json:"grunts,omitzero"`
	Pace   table.Pace      `json:"pace,omitzero"`
	NPCs   table.NPCRuling `json:"npcs,omitzero"`
}

// Record keeps the campaign's.
var Record = table.Record[Rulings]{Kind: "house rules"}
