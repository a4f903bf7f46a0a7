// Package clock lets time pass outside a fight, by the GM's word or in a rest.
package clock

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

// Downtime is what a move of the clock must pass to be slept through, unless the GM says otherwise.
const Downtime = 2 * table.Day

// lastDay keeps the clock within the numbers that an export holds.
const lastDay = 1_000_000

// Wait is how a GM has time pass.
type Wait struct {
	Length  table.Minute
	Climate wf.Climate
	Awake   *bool // nil to go by the Length
	Work    bool
}

// Pass moves the clock.
func Pass(g *wf.Game, w Wait) error {
	span := wf.Span{Climate: w.Climate, Slept: w.Length > Downtime, Worked: w.Work}
	if w.Awake != nil {
		span.Slept = !*w.Awake
	}
	if span.Slept && span.Worked {
		return rules.Refuse("Hard work is counted a stretch at a time, with no sleep in it. Move the clock by one day's work, or add awake:True.")
	}
	span.From = g.Clock().Now
	span.To = span.From + w.Length
	if span.To > lastDay*table.Day {
		return rules.Refuse("The clock ends after %d days, and that would be past its end.", lastDay)
	}
	sleepers := slices.DeleteFunc(g.PCs(), func(c *wf.Character) bool { return g.Gone(c) || !span.Slept && !g.Stats(c).Asleep })
	moveClock(g, w.Length, span)
	for _, c := range sleepers {
		if !g.Gone(c) && !g.Encounter().Has(c.ID) {
			sleepThrough(g, c, span)
		}
	}
	return nil
}

func moveClock(g *wf.Game, by table.Minute, span wf.Span) {
	was := g.Clock()
	span.From, span.To = was.Now, was.Now+by
	g.SetClock(wf.Clock{Now: span.To})
	g.Report(ClockMoved{Span: span})
	for _, rule := range g.Book.OfKind(wf.RuleKind) {
		if rule.Ticked != nil {
			rule.Ticked(g, span)
		}
	}
	waiting := g.Characters(g.Played())
	for _, c := range slices.Concat(g.Characters(was.Kept), g.Fighters()) {
		if c != nil && c.IsNPC() {
			waiting = rules.AppendNew(waiting, c)
		}
	}
	for _, c := range waiting {
		if g.Gone(c) {
			continue
		}
		elapse(g, c, by)
		if c.Vehicle == nil || c.IsNPC() {
			g.Hooks().Waited.Run(g, c, &span)
		}
	}
}

// ClockMoved is time passing.
type ClockMoved struct {
	wf.Event
	wf.Span
}

// elapse runs a character's durations down, and refills its GP as any turn would have.
func elapse(g *wf.Game, c *wf.Character, length table.Minute) {
	lapse := wf.Lapse{Rounds: int(length) * wf.RoundsPerMinute}
	if lapse.Rounds == 0 {
		return
	}
	g.Hooks().Elapsing.Run(g, c, &lapse)
	g.ReviseStates(c, func(share *wf.Share) bool {
		if share.EndsWithin(lapse.Rounds) {
			return false
		}
		share.Turns = max(0, share.Turns-lapse.Rounds)
		return true
	})
	c.GP = g.Stats(c).GP.Max
}

// Exhaust gives Fatigue on a GM's word, for a cause that the bot can't see.
func Exhaust(g *wf.Game, targets []*wf.Character, t wf.Toil) error {
	if err := g.CheckPresent(targets); err != nil {
		return err
	}
	for _, c := range targets {
		g.As(c, "the GM's word").Tire(t)
	}
	return nil
}

// CheckPeace refuses, in a fight, what takes longer than one.
func CheckPeace(g *wf.Game, what string) error {
	if g.Encounter() != nil {
		return rules.Refuse("Nobody can %s during an encounter. A GM closes it with %s.", what, remedy.EndEncounter)
	}
	return nil
}
