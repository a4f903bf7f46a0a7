package tactician

import (
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/turns"
)

// This file does what a GM would, in a fight that has none.

// lastHiddenRound is how long an ambush may wait. After that its players would be ending turns at an empty room.
const lastHiddenRound = 2

// interlude follows each deed. It reports whether the encounter, which may be nil, is still the one that it was.
func interlude(g *wf.Game, e *wf.Encounter) (goesOn bool, err error) {
	actions.Finish(g)
	if e != nil && e.Unattended {
		answerForNPCs(g)
		flushOut(g, e)
	}
	if err := table.Interlude(g.World); err != nil {
		return false, err
	}
	return g.Encounter() == e, nil
}

func answerForNPCs(g *wf.Game) {
	for _, t := range actions.Prompts(g) {
		if t.Defender.IsNPC() && t.Defender.Reactions == wf.AskReactions && !t.Held {
			actions.Settle(g, t.Defender)
			actions.Finish(g)
		}
	}
}

// flushOut shows those who hide, once they have waited long enough or nobody else of their side stands.
func flushOut(g *wf.Game, e *wf.Encounter) {
	if !slices.ContainsFunc(e.Combatants(), func(member *wf.Combatant) bool { return member.Hidden }) {
		return
	}
	if e.Round <= lastHiddenRound && turns.StandingUnseen(g) == nil {
		return
	}
	for _, member := range e.Combatants() {
		if member.Hidden {
			g.Meet(g.Character(member.ID))
		}
	}
	actions.Finish(g)
}
