// Package turns runs an encounter: who is in it, in what order, and the phases of each turn.
package turns

import (
	"maps"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/houserules"
	"warpbot/rules/warpfield/remedy"
)

// StartEncounter calls for initiative. Those who have been sharing turns fight on as they stand.
func StartEncounter(g *wf.Game, runner table.PlayerID, surprised wf.Side) error {
	if e := g.Encounter(); e != nil && e.Shared {
		return stopSharing(g, e, runner, surprised)
	}
	if g.Encounter() != nil {
		return rules.Refuse("An encounter is running already. See it with %s, or close it with %s.", remedy.ShowOrder, remedy.EndEncounter)
	}
	e := &wf.Encounter{ID: wf.EncounterID(g.NewID()), Runner: runner, Surprised: surprised}
	g.SetEncounter(e)
	g.Report(EncounterStarted{Encounter: e})
	return nil
}

// EndEncounter closes the fight. The turn under way has no End Phase.
func EndEncounter(g *wf.Game) error {
	e, err := g.Running()
	if err != nil {
		return err
	}
	if err := actions.CheckNothingWaits(g); err != nil {
		return err
	}
	unbenchAll(g, e)
	ended, first := EncounterEnded{Rounds: e.Round}, len(g.Facts)
	for _, member := range e.Combatants() {
		c := g.Character(member.ID)
		leaveFight(g, c)
		if !member.Hidden {
			ended.Fought = append(ended.Fought, Veteran{c, member.Tally})
		}
		if c.Extra {
			ended.Extras++
		}
	}
	ageCorpses(g, e)
	g.SetEncounter(nil)
	lapseFlow(g)
	g.Facts = slices.Insert(g.Facts, first, wf.Fact(ended))
	return nil
}

// ageCorpses tells the dead who were taken out of the rounds that they missed.
func ageCorpses(g *wf.Game, e *wf.Encounter) {
	for _, c := range g.Characters(slices.Sorted(maps.Keys(e.Corpses))) {
		if c != nil && g.Gone(c) {
			g.Hooks().Elapsing.Run(g, c, &wf.Lapse{Rounds: e.RoundsWithout(c.ID)})
		}
	}
}

// Rerolled is a slot's new initiative.
type Rerolled struct {
	wf.Event
	Slot *wf.Slot
	Who  *wf.Character
	Roll wf.Roll
}

// RerollInitiative has everyone alive roll again, from the top of the order.
// The turn under way goes on, and whoever has had theirs waits for the next round.
func RerollInitiative(g *wf.Game, e *wf.Encounter) {
	if e.Shared {
		return
	}
	earlier, tests := e.Order, []*wf.Test{}
	for _, slot := range earlier {
		slot.RollOffs = nil
		if canTakeTurn(g, slot) {
			t := &wf.Test{Kind: wf.InitiativeRoll, Who: g.Character(slot.Members[0].ID), Attribute: wf.SPD}
			g.As(t.Who, "ally").Add(t, slot.Rally)
			g.RollSilently(t, &amounts.Throws{})
			slot.Initiative, slot.Speed = t.Roll.Total(), g.Stats(t.Who).Of(wf.SPD)
			g.Report(Rerolled{Slot: slot, Who: t.Who, Roll: t.Roll})
			tests = append(tests, t)
		}
	}
	e.Order = nil
	for _, slot := range earlier {
		done := slot.Done
		place(g, e, slot)
		slot.Done = done
	}
	for _, t := range tests {
		g.AfterRoll(t)
	}
}

// leaveFight lets effects answer a combatant's leaving while the encounter is still there, and then ends what belongs to it.
func leaveFight(g *wf.Game, c *wf.Character) {
	g.Hooks().FightOver.Run(g, c)
	endFightStates(g, c)
}

// endFightStates ends, without a word, what belongs to a fight or has a minute or less to run.
func endFightStates(g *wf.Game, c *wf.Character) {
	reported := len(g.Facts)
	endTimedBy(g, c.ID)
	g.LoseStates(c, func(s *wf.State) bool {
		effect := g.Book.Effect(s.ID)
		return effect.Brief || !s.ID.Kind().IsState() && !effect.Outlasts
	})
	g.ReviseStates(c, func(share *wf.Share) bool {
		share.Counting = false
		return !share.EndsWithin(wf.RoundsPerMinute)
	})
	g.Facts, c.Critical = g.Facts[:reported], wf.Critical{}
	g.ResetPools(c)
}

// EncounterStarted is the call to roll initiative.
type EncounterStarted struct {
	wf.Event
	Encounter *wf.Encounter
}

// EncounterEnded closes a fight.
type EncounterEnded struct {
	wf.Event
	Rounds int
	Fought []Veteran // those who were in sight
	Extras int       // how many copies of NPCs took part
}

// Veteran is a combatant after the fight.
type Veteran struct {
	Who *wf.Character
	wf.Tally
}

// lapseFlow empties the pool after an encounter, at a table that plays so.
func lapseFlow(g *wf.Game) {
	if party := g.Party(); party.Flow > 0 && g.HouseRules().Flow == houserules.FlowResets {
		g.Report(wf.FlowChanged{By: -party.Flow, Reason: "house rule"})
		party.Flow = 0
		g.SetParty(party)
	}
}
