package pressure

import (
	"fmt"

	wf "warpbot/rules/warpfield"
)

// DominanceNeeds is the d6 that a gap of 30 or more must meet.
func DominanceNeeds(gap int) int { return max(1, 6-(gap-DominanceGap)/10) }

// RollDominance makes the round's one roll for an extra turn, if a gap is wide enough for it now.
func RollDominance(g *wf.Game, e *wf.Encounter) {
	var dominant *wf.Combatant
	widest := DominanceGap - 1
	_, party := Anchor(g, wf.PartySide)
	_, enemies := Anchor(g, wf.EnemySide)
	bound := max(party-enemies, enemies-party) // no gap is wider than that between the Unified Fields
	if g.Ground() != nil {
		bound = max(party, enemies) // but for someone who has strayed from their Anchor
	}
	if bound < DominanceGap {
		return
	}
	for _, side := range []wf.Side{wf.PartySide, wf.EnemySide} {
		for _, member := range g.LivingInSight(side) {
			if foe, gap := Oppressor(g, member.ID); gap > widest {
				dominant, widest = foe, gap
			}
		}
	}
	if dominant == nil {
		return
	}
	e.DominanceRolled = true
	c, face, needs := g.Character(dominant.ID), g.Die(6), DominanceNeeds(widest)
	text := fmt.Sprintf("No extra turn: it takes a %d.", needs)
	if face >= needs {
		text = "Takes an extra turn!"
		e.Extra = &wf.Slot{Members: []*wf.Combatant{{ID: g.Proxy(c).ID}}}
	}
	g.Report(wf.Said{Who: c, Source: "Dominance", Sides: 6, Face: face, Text: text})
}
