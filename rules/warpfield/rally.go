package warpfield

import (
	"fmt"
	"slices"
)

// This file has what allies add to each other's initiative. Only the best one counts.

// rallyFor is what a newcomer gets from those who are in the order already.
func (g *Game) rallyFor(c *Character) (best Part) {
	for _, member := range g.Standing(c.Side) {
		if rally := g.rallyOf(member); rally.Value() > best.Value() {
			best = rally
		}
	}
	return best
}

func (g *Game) rallyOf(member *Combatant) Part {
	if stats := g.Stats(g.Character(member.ID)); !stats.Senseless && !stats.Gone && !member.Hidden && !member.OutOfRange {
		return stats.Rally
	}
	return Part{}
}

// rally gives those who rolled before a newcomer what they would have had after
// it. Once the fight has begun, the order stands.
func (g *Game) rally(e *Encounter, newcomer *Combatant) {
	rally, side := g.rallyOf(newcomer), g.Character(newcomer.ID).Side
	var lifted []*Slot
	e.Order = slices.DeleteFunc(e.Order, func(slot *Slot) bool {
		first := slot.Members[0]
		lifts := e.Round == 0 && slot.Rally < rally.Value() && first != newcomer && !first.OutOfRange && g.Presence(first).Side == side
		if lifts {
			lifted = append(lifted, slot)
		}
		return lifts
	})
	for _, slot := range lifted {
		by := rally.Value() - slot.Rally
		slot.Initiative, slot.Rally = slot.Initiative+by, rally.Value()
		text := fmt.Sprintf("Initiative %d %+d = %d", slot.Initiative-by, by, slot.Initiative)
		g.Report(Said{Who: g.Character(slot.Members[0].ID), Source: rally.Source, Text: text})
		g.place(e, slot)
	}
}
