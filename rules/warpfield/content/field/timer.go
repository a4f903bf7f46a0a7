package field

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// RollTimer gives the Field 1d6 hours.
func (f *Field) RollTimer(g *wf.Game) error { return f.setTimer(g, g.Die(6), true) }

// SetTimer gives the Field so many hours, even if it has collapsed. 0 stops the timer.
func (f *Field) SetTimer(g *wf.Game, hours int) error { return f.setTimer(g, hours, false) }

// setTimer counts from now if the party has entered, and otherwise from when it does.
func (f *Field) setTimer(g *wf.Game, hours int, rolled bool) error {
	if f.Anchored {
		return errAnchored
	}
	f.Collapsed, f.Collapses = false, 0
	f.Timer = table.Minute(hours) * table.Hour
	if f.Inside || f.Visited {
		f.startTimer(g)
	}
	timed := Timed{Field: f}
	if rolled {
		timed.Face = hours
	}
	g.Report(timed)
	return f.checkStanding()
}

func (f *Field) startTimer(g *wf.Game) {
	if f.Timer > 0 {
		f.Collapses = g.Clock().Now + f.Timer
		f.Timer = 0
	}
}

// holdTimer stops the timer of a Field that the table knows nothing of, until the party enters.
func (f *Field) holdTimer(now table.Minute) {
	if f.Collapses > now && !f.Known() {
		f.Timer = f.Collapses - now
		f.Collapses = 0
	}
}

func tick(g *wf.Game, span wf.Span) {
	for _, f := range All(g) {
		if !f.Over() {
			f.tick(g, span)
		}
	}
}

func (f *Field) tick(g *wf.Game, span wf.Span) {
	f.holdTimer(span.From) // a stored Field may have been prepared with its timer running
	if f.anchorsBy(span.To) {
		f.anchor(g)
	}
	if f.Collapses != 0 && f.Collapses <= span.To {
		f.collapse(g)
		return
	}
	if loops := int(span.To/loopLength - span.From/loopLength); loops > 0 && f.Inside && f.distorts(timeLoop) {
		g.Report(Looped{Times: loops})
	}
	if f.Collapses != 0 {
		g.Report(Timed{Field: f})
	}
}

// Collapse brings the Field down now, whatever its timer says.
func (f *Field) Collapse(g *wf.Game) error {
	if err := f.checkLoose(); err != nil {
		return err
	}
	f.Collapses, f.Timer = g.Clock().Now, 0
	f.collapse(g)
	return nil
}

func (f *Field) collapse(g *wf.Game) {
	g.Report(Fell{Field: f, Caught: f.Inside})
	f.Collapsed = true
	f.end(g)
}

// Round is one round of one encounter.
type Round struct {
	Encounter wf.EncounterID `json:"encounter"`
	Number    int            `json:"number"`
}

// hurry takes a minute off each running timer when an encounter has played another minute's rounds. The clock stays.
func hurry(h wf.Hook) {
	e := h.Encounter()
	played := e.Round - 1
	if played == 0 || played%wf.RoundsPerMinute != 0 {
		return
	}
	now, round := h.Clock().Now, Round{Encounter: e.ID, Number: e.Round}
	for _, f := range All(h.Game) {
		f.holdTimer(now)
		if f.Over() || f.Collapses == 0 || f.Hurried == round {
			continue
		}
		f.Hurried = round
		f.Collapses--
		if f.Collapses <= now {
			f.collapse(h.Game)
		} else {
			h.Report(Timed{Field: f})
		}
	}
}
