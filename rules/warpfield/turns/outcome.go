package turns

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// GiveUp takes out a combatant who flees or yields.
func GiveUp(g *wf.Game, c *wf.Character) error {
	if err := Remove(g, c); err != nil {
		return err
	}
	e := g.Encounter()
	e.Routed = rules.AppendNew(e.Routed, c.Side)
	return nil
}

// Beaten lists the sides whose combatants in sight have all fallen or given up.
// Those who are hidden count for nothing, so the answer gives nobody away.
func Beaten(g *wf.Game) (sides []wf.Side) {
	e := g.Encounter()
	if e == nil || e.Shared || e.Round == 0 {
		return nil
	}
	for _, side := range []wf.Side{wf.PartySide, wf.EnemySide} {
		if beaten(g, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

func beaten(g *wf.Game, side wf.Side) (fallen bool) {
	for _, member := range g.Encounter().Combatants() {
		if member.Hidden || g.Presence(member).Side != side {
			continue
		}
		if Stands(g, member) {
			return false
		}
		fallen = true
	}
	return fallen || slices.Contains(g.Encounter().Routed, side)
}

// Stands reports whether a combatant is above 0 HP and has its senses.
func Stands(g *wf.Game, member *wf.Combatant) bool {
	p := g.Presence(member)
	if p.Gone || p.Health == "" {
		return false
	}
	return !p.Silent || !g.Stats(g.Character(member.ID)).Senseless // only the silent need their sheets loaded
}

// StandingUnseen lists those of the Beaten sides who are hidden and still stand. It is for the GM alone.
func StandingUnseen(g *wf.Game) (unseen []*wf.Character) {
	sides := Beaten(g)
	for _, member := range g.Encounter().Combatants() {
		if member.Hidden && slices.Contains(sides, g.Presence(member).Side) && Stands(g, member) {
			unseen = append(unseen, g.Character(member.ID))
		}
	}
	return unseen
}
