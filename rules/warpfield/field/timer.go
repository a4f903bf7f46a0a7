package field

import wf "warpbot/rules/warpfield"

// RollTimer gives the Field 1d6 hours from now.
func (f *Field) RollTimer(g *wf.Game) error { return f.setTimer(g, g.Die(6), true) }

// SetTimer gives the Field so many hours from now, even if it has collapsed. 0 stops the timer.
func (f *Field) SetTimer(g *wf.Game, hours int) error { return f.setTimer(g, hours, false) }

func (f *Field) setTimer(g *wf.Game, hours int, rolled bool) error {
	if f.Collapsed, f.Collapses = false, 0; hours > 0 {
		f.Collapses = g.Clock().Now + wf.Minute(hours)*wf.Hour
	}
	g.Report(Timed{Field: f, Rolled: rolled})
	return f.checkStanding()
}

func tick(g *wf.Game, span wf.Span) {
	f := kept.In(g)
	if f == nil || f.Over() {
		return
	}
	if f.Collapses != 0 && f.Collapses <= span.To {
		g.Report(Fell{Field: f, Caught: f.Inside})
		f.Collapsed, f.Revealed = true, f.Known()
		f.carry(g, false)
		return
	}
	if loops := int(span.To/loopLength - span.From/loopLength); loops > 0 && f.Inside && f.distorts(timeLoop) {
		g.Report(Looped{Times: loops})
	}
	if f.Collapses != 0 {
		g.Report(Timed{Field: f})
	}
}
