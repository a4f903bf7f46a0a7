package turns

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/pressure"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
)

// NextTurn ends the turn under way and begins the next. The first begins round 1.
func NextTurn(g *wf.Game) error {
	e, err := g.Running()
	if err != nil {
		return err
	}
	if !anyoneCanTakeTurn(g, e) {
		return rules.Refuse("Nobody who can act is in the order. Players use %s, and a GM %s.", remedy.JoinEncounter, remedy.AddCombatant)
	}
	if err := actions.CheckNothingWaits(g); err != nil {
		return err
	}
	if err := checkOwnWill(g, e.Current()); err != nil {
		return err
	}
	opening := e.Round == 0
	if slot := e.Current(); slot != nil {
		endTurn(g, e, slot)
	}
	PassTurn(g, e)
	if opening && e.Turn != "" {
		for _, member := range e.Current().Members {
			if !g.Surprised(g.Character(member.ID)) {
				scene.UseSpeed(g, member) // for acting first
			}
		}
	}
	return nil
}

// checkOwnWill keeps a player from giving up a turn that is the GM's to play.
func checkOwnWill(g *wf.Game, slot *wf.Slot) error {
	if g.ByGM || slot == nil || g.Encounter().Shared || g.Encounter().Unattended {
		return nil
	}
	for _, member := range slot.Members {
		c := g.Character(member.ID)
		if g.Stats(c).Possessed {
			return rules.Refuse("The GM chooses %s's actions this turn, and ends it.", c.Name)
		}
	}
	return nil
}

// endTurn plays the last phases of a slot's turn, and after one of the party's, the Dominance roll.
func endTurn(g *wf.Game, e *wf.Encounter, slot *wf.Slot) {
	party := false
	for _, member := range slot.Members {
		if member.Opened == nil { // one who joined the group mid-turn has had no turn
			continue
		}
		c := g.Character(member.ID)
		turn{g, e, member, c}.play(ResolutionPhase, EndPhase)
		c.AP, member.Opened = 0, nil
		party = party || c.Side == wf.PartySide
	}
	leave(e, slot)
	endTeamUp(g, e)
	if party && !e.DominanceRolled {
		pressure.RollDominance(g, e)
	}
}

func leave(e *wf.Encounter, slot *wf.Slot) {
	slot.Acting, slot.Done = false, true
	if slot == e.Extra {
		e.Extra = nil
	}
}

func canTakeTurn(g *wf.Game, slot *wf.Slot) bool {
	return slices.ContainsFunc(slot.Members, func(m *wf.Combatant) bool {
		if _, member := g.Encounter().Find(m.ID); g.Loaded(m.ID) == nil && member.Presence.Gone {
			return false // with no need to load the dead
		}
		stats := g.Stats(g.Character(m.ID))
		return !stats.Gone && !stats.Idle
	})
}

// PassTurn begins the next turn that someone is alive to take. One in which nothing can be done passes by itself,
// though for no more than a round at a time, and only while there is someone else whom play could come to.
func PassTurn(g *wf.Game, e *wf.Encounter) {
	e.Turn = ""
	endTeamUp(g, e)
	passed := 0
	for anyoneCanTakeTurn(g, e) {
		slot := nextSlot(e)
		for _, member := range slot.Members { // the places of the dead mark the time too
			endTimedBy(g, member.ID)
		}
		if canTakeTurn(g, slot) {
			slot.Acting = true
			beginTurn(g, e, slot)
		}
		switch {
		case !canTakeTurn(g, slot):
			leave(e, slot)
		case allSurprised(g, slot):
			g.Report(wf.Said{Who: g.Character(slot.Members[0].ID), Source: "Surprised", Text: "The turn passes, with no actions."})
			endTurn(g, e, slot)
		case !e.Shared && passed < len(e.Order) && !canAct(g, slot) && anyoneCanAct(g, e):
			passed++
			reportHindered(g, slot)
			endTurn(g, e, slot)
		default:
			e.Turn = g.NewToken()
			g.Report(TurnBegan{})
			return
		}
	}
}

// canAct reports whether anyone in the slot could do something with a turn.
func canAct(g *wf.Game, slot *wf.Slot) bool {
	return slices.ContainsFunc(slot.Members, func(member *wf.Combatant) bool { return !g.Unable(g.Character(member.ID)) })
}

func anyoneCanAct(g *wf.Game, e *wf.Encounter) bool {
	return slices.ContainsFunc(e.Order, func(slot *wf.Slot) bool { return canTakeTurn(g, slot) && canAct(g, slot) })
}

func reportHindered(g *wf.Game, slot *wf.Slot) {
	for _, member := range slot.Members {
		if c := g.Character(member.ID); !g.Gone(c) && !g.Stats(c).Idle {
			g.Report(wf.Said{Who: c, Source: g.Hindrance(c), Text: c.Name + "'s turn passes, with no actions."})
		}
	}
}

func allSurprised(g *wf.Game, slot *wf.Slot) bool {
	return !slices.ContainsFunc(slot.Members, func(member *wf.Combatant) bool {
		c := g.Character(member.ID)
		return !g.Surprised(c) && !g.Gone(c)
	})
}

// nextSlot is an extra turn, or the first slot that has had no turn this round.
func nextSlot(e *wf.Encounter) *wf.Slot {
	if e.Extra != nil {
		return e.Extra
	}
	next := slices.IndexFunc(e.Order, func(s *wf.Slot) bool { return !s.Done })
	if next < 0 || e.Round == 0 {
		e.Round, e.DominanceRolled, e.Excused, next = e.Round+1, false, nil, 0
		for _, slot := range e.Order {
			slot.Done = false
		}
	}
	return e.Order[next]
}

func beginTurn(g *wf.Game, e *wf.Encounter, slot *wf.Slot) {
	e.Turns++
	if e.Autoplay != nil {
		e.PassedByBot++
	}
	for _, member := range slot.Members {
		c := g.Character(member.ID)
		home, own := e.Find(member.ID)
		home.Card = g.NewToken()
		if member.Opened == nil {
			own.Pace = wf.Pace{}
			turn{g, e, member, c}.play(StartPhase, RechargePhase)
			continue
		}
		c.AP, c.RP, member.Opened.LapsedRP = member.Opened.AP, 0, c.RP
	}
}

// putOffTurn lets a slot wait without running its Start Turn a second time.
// Meanwhile it has the RP that it had before.
func putOffTurn(g *wf.Game, slot *wf.Slot) error {
	if g.Encounter().Team != nil {
		return rules.Refuse("A Team Up has been called this turn, so it is too late to jump. End the turn first.")
	}
	for _, member := range slot.Members {
		if member.Opened == nil {
			continue
		}
		c := g.Character(member.ID)
		stats := g.Stats(c)
		if member.Spent > 0 || c.AP < min(member.Opened.AP, stats.AP.Max) {
			return rules.Refuse("%s has spent AP this turn, so it is too late to jump. End the turn first.", c.Name)
		}
		member.Opened.AP, c.AP, c.RP = c.AP, 0, min(member.Opened.LapsedRP, stats.RP.Max)
	}
	slot.Acting = false
	return actions.CheckNothingWaits(g)
}

// anyoneCanTakeTurn first asks those who are at hand, which mostly spares loading another.
func anyoneCanTakeTurn(g *wf.Game, e *wf.Encounter) bool {
	isLoaded := func(member *wf.Combatant) bool { return g.Loaded(member.ID) != nil }
	for _, slot := range e.Order {
		if (slot.Acting || slices.ContainsFunc(slot.Members, isLoaded)) && canTakeTurn(g, slot) {
			return true
		}
	}
	return slices.ContainsFunc(e.Order, func(slot *wf.Slot) bool { return canTakeTurn(g, slot) })
}

// Acting lists whose turn it is: one character or its vehicle, the living of a group, or nobody.
// A turn that everyone shares is nobody's own.
func Acting(g *wf.Game) (acting []*wf.Character) {
	e := g.Encounter()
	if e == nil || e.Turn == "" || e.SharesTurn() {
		return nil
	}
	var dead []*wf.Character
	for _, member := range e.Current().Members {
		c := g.Character(member.ID)
		if stats := g.Stats(c); stats.Gone || stats.Idle {
			dead = append(dead, c)
		} else {
			acting = append(acting, c)
		}
	}
	if acting == nil {
		return dead
	}
	return acting
}

// TurnBegan is the turn passing to a slot, whose Action Phase is now open.
type TurnBegan struct{ wf.Event }

// ActingInSight is those of them whom the table can see.
func ActingInSight(g *wf.Game) (seen []*wf.Character) {
	for _, c := range Acting(g) {
		if g.InSight(c) {
			seen = append(seen, c)
		}
	}
	return seen
}

// endTeamUp lets the lent AP lapse.
func endTeamUp(g *wf.Game, e *wf.Encounter) {
	for _, id := range e.Team {
		if _, member := e.Find(id); member != nil && !e.OnTurn(id) {
			g.Character(id).AP, member.FreeMoves, member.QuietMoves = 0, 0, 0
		}
	}
	e.Team = nil
}
