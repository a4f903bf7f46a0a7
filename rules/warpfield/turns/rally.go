package turns

import (
	"fmt"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/scene"
)

// This file has what allies add to each other's initiative. Only the best one counts.

// rallyFeet is how far that carries on the map.
const rallyFeet = 30

// rallyFor is what a newcomer gets from those who are in the order already.
func rallyFor(g *wf.Game, c *wf.Character) (best amounts.Part) {
	for _, member := range g.LivingInSight(c.Side) {
		if rally := rallyOf(g, member); rally.Value() > best.Value() && inEarshot(g, member.ID, c.ID) {
			best = rally
		}
	}
	return best
}

// inEarshot takes one who has yet to be put on the map to be where their side starts.
func inEarshot(g *wf.Game, leader, ally table.CharacterID) bool {
	one, oneOnMap := whereabouts(g, leader)
	other, otherOnMap := whereabouts(g, ally)
	return !oneOnMap || !otherOnMap || g.FeetBetween(one, other) <= rallyFeet
}

func whereabouts(g *wf.Game, id table.CharacterID) (battlemap.Occupant, bool) {
	if g.Ground() == nil {
		return battlemap.Occupant{}, false
	}
	c := g.Character(id)
	if c == nil { // a copy that has yet to come into play
		return battlemap.Occupant{}, false
	}
	if o, onMap := g.Locate(c); onMap {
		return o, true
	}
	start := g.Ground().Layout().Starts[c.Side]
	if start == nil {
		return battlemap.Occupant{}, false
	}
	return scene.Spot(start[0].From), true
}

func rallyOf(g *wf.Game, member *wf.Combatant) amounts.Part {
	if stats := g.Stats(g.Character(member.ID)); !stats.Senseless && !stats.Gone && !member.Hidden && !member.OutOfRange {
		return stats.Rally
	}
	return amounts.Part{}
}

// rallyEarlier gives those who rolled before a newcomer what they would have had after
// it. Once the fight has begun, the order stands.
func rallyEarlier(g *wf.Game, e *wf.Encounter, newcomer *wf.Combatant) {
	rally, side := rallyOf(g, newcomer), g.Character(newcomer.ID).Side
	var lifted []*wf.Slot
	e.Order = slices.DeleteFunc(e.Order, func(slot *wf.Slot) bool {
		first := slot.Members[0]
		lifts := e.Round == 0 && slot.Rally < rally.Value() && first != newcomer && !first.OutOfRange && g.Presence(first).Side == side
		lifts = lifts && inEarshot(g, newcomer.ID, first.ID)
		if lifts {
			lifted = append(lifted, slot)
		}
		return lifts
	})
	for _, slot := range lifted {
		by := rally.Value() - slot.Rally
		slot.Initiative, slot.Rally = slot.Initiative+by, rally.Value()
		text := fmt.Sprintf("Initiative %d %+d = %d", slot.Initiative-by, by, slot.Initiative)
		g.Report(wf.Said{Who: g.Character(slot.Members[0].ID), Source: rally.Source, Text: text})
		place(g, e, slot)
	}
}
