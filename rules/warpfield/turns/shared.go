package turns

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/remedy"
)

// This file has the encounter in which nobody rolls initiative: all have each round's one turn together.

var errNoOrder = rules.Refuse("Everyone acts at once in a chase, so there is no order. A GM calls for one with %s.", remedy.StartEncounter)

// Shares is characters joining those who share their turns.
type Shares struct {
	wf.Event
	Who []*wf.Character
}

// StartSharing opens such an encounter, where there is none. Its first round begins with NextTurn.
func StartSharing(g *wf.Game, runner table.PlayerID) {
	g.SetEncounter(&wf.Encounter{ID: wf.EncounterID(g.NewID()), Runner: runner, Shared: true})
}

// ResumeSharing opens one in the middle of a round, with no Start Turn for these, who have had theirs.
func ResumeSharing(g *wf.Game, runner table.PlayerID, round int, all []*wf.Character) {
	StartSharing(g, runner)
	e := g.Encounter()
	slot := &wf.Slot{Acting: true, Card: g.NewToken()}
	e.Order, e.Round, e.Turns, e.Turn = []*wf.Slot{slot}, round, 1, g.NewToken()
	for _, c := range all {
		slot.Members = append(slot.Members, &wf.Combatant{ID: c.ID, Hidden: !c.Known(), Opened: &wf.Opening{}})
	}
	for _, c := range all {
		if stats := g.Stats(c); !stats.Idle {
			c.AP = stats.AP.Max
		}
		c.RP = min(firstRP(g, c), g.Stats(c).RP.Max)
	}
}

// Share adds those who are not in it yet, with First Round RP. They take a turn that is under way.
// An NPC whom the table has not met comes hidden.
func Share(g *wf.Game, all []*wf.Character) { share(g, all, false) }

func share(g *wf.Game, all []*wf.Character, hidden bool) {
	e := g.Encounter()
	if len(e.Order) == 0 {
		e.Order = []*wf.Slot{{}}
	}
	slot := e.Order[0]
	var fresh []*wf.Combatant
	for _, c := range all {
		if !e.Has(c.ID) {
			member := combatantFor(e, c, hidden || !c.Known())
			member.Joined = e.Round
			slot.Members = append(slot.Members, member)
			fresh = append(fresh, member)
		}
	}
	for _, member := range fresh {
		c := g.Character(member.ID)
		g.ResetPools(c)
		c.RP = min(firstRP(g, c), g.Stats(c).RP.Max)
		if slot.Acting {
			turn{g, e, member, c}.play(StartPhase, RechargePhase)
		}
	}
}

// NextTurnAfter makes the moves that close a shared turn, and begins the next. The reactions that they provoke last into it.
func NextTurnAfter(g *wf.Game, move func()) error {
	e := g.Encounter()
	for _, member := range e.Combatants() {
		member.Provocations = nil
	}
	move()
	provoked := map[*wf.Combatant][]wf.Provocation{}
	for _, member := range e.Combatants() {
		provoked[member] = slices.Clone(member.Provocations)
	}
	if err := NextSharedTurn(g); err != nil {
		return err
	}
	for _, member := range e.Combatants() {
		for _, p := range provoked[member] {
			p.Turn = e.Turns
			member.Provocations = rules.AppendNew(member.Provocations, p)
			c, target := g.Character(member.ID), g.Character(p.Target)
			if actions.CanAttack(g, c, target, wf.Aim{Mode: p.Mode}) { // the turn's end may have brought the RP for it
				g.Report(wf.Offered{Who: c, Mode: p.Mode, Target: target, OnSheet: true})
			}
		}
	}
	return nil
}

// NextSharedTurn is NextTurn, unless nobody is left who can act.
func NextSharedTurn(g *wf.Game) error {
	acts := func(c *wf.Character) bool { return !g.Gone(c) && !g.Stats(c).Idle }
	if !slices.ContainsFunc(g.Fighters(), acts) {
		return nil
	}
	return NextTurn(g)
}

// joinSharing adds newcomers to an encounter of shared turns, where nobody rolls initiative.
func joinSharing(g *wf.Game, arriving []*wf.Character, hidden bool) {
	for _, c := range arriving {
		if !hidden {
			g.Meet(g.Character(c.ID))
		}
	}
	g.Report(Shares{Who: arriving})
	share(g, arriving, hidden)
}

// CheckRoomFor refuses more combatants than the encounter holds.
func CheckRoomFor(e *wf.Encounter, all []*wf.Character) error {
	coming := slices.DeleteFunc(slices.Clone(all), func(c *wf.Character) bool { return e.Has(c.ID) })
	if len(e.Combatants())+len(coming) > wf.MaxCombatants {
		return rules.Refuse("An encounter holds %d combatants at most, passengers included. Leave some out.", wf.MaxCombatants)
	}
	return nil
}

// stopSharing calls for initiative without ending the encounter, so that states and Critical Dice carry over.
func stopSharing(g *wf.Game, e *wf.Encounter, runner table.PlayerID, surprised wf.Side) error {
	if err := actions.CheckNothingWaits(g); err != nil {
		return err
	}
	fight := &wf.Encounter{ID: wf.EncounterID(g.NewID()), Runner: runner, Surprised: surprised, Turns: e.Turns}
	for _, member := range e.Combatants() {
		c := g.Character(member.ID)
		c.AP, c.RP = 0, 0
		counts := slices.DeleteFunc(member.Counts, func(count wf.Count) bool { return count.Per != wf.PerEncounter })
		fight.Benched = append(fight.Benched, &wf.Combatant{
			ID: c.ID, Hidden: member.Hidden, Tally: member.Tally, WeaponUses: member.WeaponUses, Timing: member.Timing, Counts: counts,
		})
	}
	g.SetEncounter(fight)
	g.Report(EncounterStarted{Encounter: fight})
	return nil
}

// combatantFor is a newcomer's part in the encounter, with what they did before they left it, or while turns were shared.
func combatantFor(e *wf.Encounter, c *wf.Character, hidden bool) *wf.Combatant {
	member := &wf.Combatant{ID: c.ID, Counts: e.Departed[c.ID]}
	delete(e.Departed, c.ID)
	if at := slices.IndexFunc(e.Benched, func(m *wf.Combatant) bool { return m.ID == c.ID }); at >= 0 {
		member = e.Benched[at]
		e.Benched = slices.Delete(e.Benched, at, at+1)
	}
	member.Hidden = hidden
	return member
}

// unbenchAll has those who never rolled initiative leave the encounter along with the rest.
func unbenchAll(g *wf.Game, e *wf.Encounter) {
	for _, member := range e.Benched {
		if g.Character(member.ID) != nil && !e.Has(member.ID) {
			e.Order = append(e.Order, &wf.Slot{Members: []*wf.Combatant{member}})
		}
	}
	e.Benched = nil
}
