package warpfield

import (
	"slices"

	"warpbot/rules"
)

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
	*Game
	encounter *Encounter
	member    *Combatant
	who       *Character
}

// turnSteps is all that the bot does in a turn, in order within each phase.
var turnSteps = []struct {
	phase Phase
	run   func(turn)
}{
	{StartPhase, turn.refill},
	{EndPhase, turn.bankRP},
	{EndPhase, turn.generateFlow},
}

func (t turn) play(from, to Phase) {
	for phase := from; phase <= to; phase++ {
		for _, step := range turnSteps {
			if step.phase == phase {
				step.run(t)
			}
		}
	}
}

func (t turn) refill() {
	stats := t.who.Stats()
	opening := &Opening{AP: stats.AP.Max, LapsedRP: t.who.RP}
	if t.encounter.Surprises(t.who) {
		opening.AP = 0
	}
	t.who.GP, t.who.AP, t.who.RP, t.member.Opened = stats.GP.Max, opening.AP, 0, opening
}

func (t turn) bankRP() {
	t.who.RP, t.who.AP = min(t.who.AP, t.who.Stats().RP.Max), 0
	t.report(TurnEnded{Who: t.who, RP: t.who.Stats().RP})
}

func (t turn) generateFlow() {
	if t.who.Side != PartySide || t.encounter.Surprises(t.who) || t.member.Hidden {
		return
	}
	mods := []Mod{{"School", t.who.FlowGeneration}, {string(CHA), t.who.Attribute(CHA) / 2}}
	gain := sum(mods)
	if t.who.IsNPC() {
		mods = nil // an ally's numbers are the GM's too
	}
	t.gainFlow(gain, mods)
}

// NextTurn ends the turn under way and begins the next. The first begins round 1.
func (g *Game) NextTurn() error {
	e, err := g.Running()
	if err != nil {
		return err
	}
	if len(e.Order) == 0 {
		return rules.Refuse("Nobody is in the order yet. Players use /initiative join, and a GM /initiative add.")
	}
	if slot := e.Current(); slot != nil {
		for _, member := range slot.Members {
			if member.Opened != nil { // one who joined the group mid-turn has had no turn
				turn{g, e, member, g.Character(member.ID)}.play(ResolutionPhase, EndPhase)
				member.Opened = nil
			}
		}
		slot.Acting, slot.Done = false, true
	}
	if e.Round == 0 {
		g.countActingFirst(e)
	}
	g.passTurn(e)
	return nil
}

func (g *Game) countActingFirst(e *Encounter) {
	for _, member := range e.Order[0].Members {
		if c := g.Character(member.ID); !e.Surprises(c) {
			g.use(c, SPD)
		}
	}
}

// passTurn begins the turn of the first slot that has not had one this round.
func (g *Game) passTurn(e *Encounter) {
	if e.Turn = ""; len(e.Order) == 0 {
		return
	}
	next := slices.IndexFunc(e.Order, func(s *Slot) bool { return !s.Done })
	if next < 0 || e.Round == 0 {
		e.Round, next = e.Round+1, 0
		for _, slot := range e.Order {
			slot.Done = false
		}
	}
	slot := e.Order[next]
	slot.Acting, e.Turn = true, TurnID(g.NewID())
	for _, member := range slot.Members {
		c := g.Character(member.ID)
		if member.Opened == nil {
			turn{g, e, member, c}.play(StartPhase, RechargePhase)
			continue
		}
		member.Opened.AP = min(member.Opened.AP, c.Stats().AP.Max)
		c.AP, c.RP, member.Opened.LapsedRP = member.Opened.AP, 0, c.RP
	}
	g.report(TurnBegan{})
}

// putOffTurn lets a slot wait without running its Start Turn a second time.
// Meanwhile it has the RP that it had before.
func (g *Game) putOffTurn(slot *Slot) error {
	for _, member := range slot.Members {
		if member.Opened == nil {
			continue
		}
		c := g.Character(member.ID)
		stats := c.Stats()
		if c.AP < min(member.Opened.AP, stats.AP.Max) {
			return rules.Refuse("%s has spent AP this turn, so it is too late to jump. End the turn first.", c.Name)
		}
		c.AP, c.RP = 0, min(member.Opened.LapsedRP, stats.RP.Max)
	}
	slot.Acting = false
	return nil
}
