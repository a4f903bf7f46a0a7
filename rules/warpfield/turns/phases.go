package turns

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// startDurations ends what a character holds until its turn, and has that turn count for the rest.
func startDurations(g *wf.Game, c *wf.Character) {
	g.ReviseStates(c, func(share *wf.Share) bool {
		share.Counting = share.Turns > 0
		return !share.UntilTurn
	})
}

// endTimedBy ends what others hold until this combatant's next turn.
func endTimedBy(g *wf.Game, id table.CharacterID) {
	_, member := g.Encounter().Find(id)
	holders := member.Timing
	member.Timing = nil
	for _, holder := range g.Characters(holders) {
		if holder != nil {
			g.ReviseStates(holder, func(share *wf.Share) bool { return share.UntilTurnOf != id })
		}
	}
}

// runDownDurations counts the end of a character's turn.
func runDownDurations(g *wf.Game, c *wf.Character) {
	g.ReviseStates(c, func(share *wf.Share) bool {
		if !share.Counting {
			return true
		}
		share.Turns--
		share.Counting = false
		return share.Turns > 0
	})
}

// Phase is one of the five parts of a turn.
type Phase int

// The phases, in order. The bot waits for the table in the Action Phase.
const (
	StartPhase Phase = iota
	RechargePhase
	ActionPhase
	ResolutionPhase
	EndPhase
)

// turn is one combatant's pass through the phases.
type turn struct {
	*wf.Game
	encounter *wf.Encounter
	member    *wf.Combatant
	who       *wf.Character
}

// turnSteps is all that the bot does in a turn, in order within each phase.
var turnSteps = []struct {
	phase Phase
	run   func(turn)
}{
	{StartPhase, func(t turn) { startDurations(t.Game, t.who) }},
	{StartPhase, func(t turn) { t.CutLooseTethers(t.who) }},
	{StartPhase, func(t turn) { t.Hooks().TurnStart.Run(t.Game, t.who) }},
	{StartPhase, turn.refill},
	{StartPhase, func(t turn) {
		t.Hooks().SawTurn.RunOnWitnesses(t.Game, t.who, t.who)
	}},
	{RechargePhase, func(t turn) { t.Hooks().Recharging.Run(t.Game, t.who) }},
	{ResolutionPhase, func(t turn) { t.Hooks().TurnEnd.Run(t.Game, t.who) }},
	{ResolutionPhase, func(t turn) { runDownDurations(t.Game, t.who) }},
	{EndPhase, turn.bankRP},
	{EndPhase, turn.generateFlow},
}

// play stops for a combatant who is dead, or dies on the way.
func (t turn) play(from, to Phase) {
	for phase := from; phase <= to; phase++ {
		for _, step := range turnSteps {
			if step.phase == phase && !t.Gone(t.who) {
				step.run(t)
			}
		}
	}
}

func (t turn) refill() {
	stats := t.Stats(t.who)
	ap := amounts.Plain(stats.AP.Max)
	t.Hooks().Refilling.Ask(t.Game, t.who, &ap)
	if pilot := t.Pilot(t.who); pilot != nil && t.who.Vehicle.IsMech() { // a mech's AP are its pilot's
		t.Hooks().Refilling.Ask(t.Game, pilot, &ap)
	}
	opening := &wf.Opening{AP: ap.Total(), LapsedRP: t.who.RP}
	surprised := t.Surprised(t.who)
	t.who.GP, t.who.AP, t.member.Opened = stats.GP.Max, 0, opening
	// First Round RP is all that the surprised have, and a shared turn is the only time to react in.
	if !surprised && !t.encounter.SharesTurn() {
		t.who.RP = 0
	}
	switch {
	case surprised, stats.Idle:
		opening.AP = 0
	case opening.AP != stats.AP.Max:
		t.RaisePool(wf.Raised{Who: t.who, Pool: wf.APPool, By: ap})
	default:
		t.who.AP = opening.AP
	}
}

func (t turn) bankRP() {
	stats := t.Stats(t.who)
	if !t.Surprised(t.who) {
		t.who.RP = min(t.who.AP, stats.RP.Max)
		stats.RP.Now = t.who.RP
	}
	if !stats.Idle {
		t.Report(TurnEnded{Who: t.who, Round: t.encounter.Round, RP: stats.RP})
	}
}

func (t turn) generateFlow() {
	if t.who.Side != wf.PartySide || t.who.Vehicle != nil || t.member.Hidden {
		return
	}
	stats := t.Stats(t.who)
	parts := []amounts.Part{amounts.Flat("School", t.who.FlowGeneration), amounts.Flat(string(wf.CHA), stats.Of(wf.CHA)/2)}
	parts = append(parts, stats.Flow.Parts...)
	gain := stats.Flow.Scale(amounts.Sum(parts))
	if t.who.IsNPC() {
		parts = nil // an ally's numbers are the GM's too
	}
	t.AddFlow(gain, parts...)
}

// TurnEnded is a combatant's End Phase.
type TurnEnded struct {
	wf.Event
	Who   *wf.Character
	Round int
	RP    amounts.Pool
}
