package attacks

import (
	"warpbot/rules/table"
	"warpbot/rules/warps"
)

// HouseRules is what a table has chosen where it may.
type HouseRules struct {
	Pace     table.Pace      `json:"pace,omitzero"`
	NPCs     table.NPCRuling `json:"npcs,omitzero"`
	Training bool            `json:"training,omitzero"` // a PC's weapon is 6 Only unless they are trained in its type
}

var houseRules = table.Record[HouseRules]{Kind: "warps:rules"}

// HouseRulesOf returns the campaign's.
func HouseRulesOf(g *warps.Game) HouseRules {
	if chosen := houseRules.In(g); chosen != nil {
		return *chosen
	}
	return HouseRules{}
}

// SetHouseRules replaces the campaign's.
func SetHouseRules(g *warps.Game, to HouseRules) {
	if to != HouseRulesOf(g) {
		houseRules.Set(g, &to)
	}
}
