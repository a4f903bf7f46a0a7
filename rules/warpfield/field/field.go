// Package field has the rules of Warp Fields: their tables, timers and distortions.
package field

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/diseases"
)

// MaxDisturbances is how often one Anomaly can be disturbed.
const MaxDisturbances = 20

// Field is the campaign's Warp Field. It is the GM's until it is Known, and its Anomaly until it is Exposed.
type Field struct {
	ID     wf.Token       `json:"id"`
	Lines  map[Table]Line `json:"lines"`
	Shifts []int          `json:"shifts,omitempty"` // the distortion that each disturbance rolled

	Revealed bool `json:"revealed,omitzero"` // the table has been told of it, and hears of each change
	Exposed  bool `json:"exposed,omitzero"`
	Inside   bool `json:"inside,omitzero"` // the party is, and so is everyone that it deals with

	Collapses  wf.Minute  `json:"collapses,omitzero"` // 0 without a timer
	Collapsed  bool       `json:"collapsed,omitzero"`
	Resolution Resolution `json:"resolution,omitzero"`
}

// Resolution is a way to deal with an Anomaly. It is stored.
type Resolution string

var resolutions = rules.NewGlossary[Resolution]("resolution", "Destroy", "Stabilize", "Extract", "Appease", "Accept").
	Also("Stabilize", "Stabilise").Also("Accept", "Integrate")

// Glossary implements rules.Term.
func (Resolution) Glossary() *rules.Glossary { return resolutions }

var kept = wf.NewRecord[Field]("field")

// Current returns the campaign's Field. To a player, one that is not Known is as none.
func Current(g *wf.Game) (*Field, error) {
	f := kept.In(g)
	switch {
	case f != nil && (f.Known() || g.ByGM):
		return f, nil
	case g.ByGM:
		return nil, rules.Refuse("There is no Field yet. Roll one with /field generate.")
	}
	return nil, rules.Refuse("The party knows of no Field. The GM takes it into one with /field generate or /field enter.")
}

// Known reports whether players may look it up.
func (f *Field) Known() bool { return f.Revealed || f.Inside }

// Over reports whether the Field is gone.
func (f *Field) Over() bool { return f.Collapsed || f.Resolution != "" }

// Text is what one of its lines says.
func (f *Field) Text(t Table) string { return t.Text(f.Lines[t]) }

// Shows reports whether players may read a line.
func (f *Field) Shows(t Table) bool { return f.Known() && (t != Anomaly || f.Exposed) }

// Distortions is the rows of that table that are at work, each once.
func (f *Field) Distortions() (faces []int) {
	for _, face := range append([]int{f.Lines[Distortion].Face}, f.Shifts...) {
		if face != 0 && !slices.Contains(faces, face) {
			faces = append(faces, face)
		}
	}
	return faces
}

func (f *Field) distorts(face int) bool {
	return f.Lines[Distortion].Face == face || slices.Contains(f.Shifts, face)
}

func (f *Field) checkStanding() error {
	switch {
	case f.Resolution != "":
		return rules.Refuse("That Field has been resolved. Roll the next with /field generate.")
	case f.Collapsed:
		return rules.Refuse("That Field has collapsed. Give it more time with /field edit hours, or roll the next with /field generate.")
	}
	return nil
}

// Generate makes a Field in place of the last. It rolls the lines that are not given.
// The party is inside at once, unless the Field is prepared ahead.
func Generate(g *wf.Game, given map[Table]string, timer, ahead bool) (*Field, error) {
	old := around(g)
	if old != nil && old.Revealed {
		return nil, rules.Refuse("The party is inside a Field. End that with /field resolve or /field leave, or change it with /field edit.")
	}
	f := &Field{ID: g.NewToken(), Lines: map[Table]Line{}, Inside: old != nil}
	if err := f.Write(g, given); err != nil {
		return nil, err
	}
	for _, t := range Tables {
		if given[t] == "" {
			f.Reroll(g, t)
		}
	}
	if kept.Set(g, f); timer {
		if err := f.RollTimer(g); err != nil {
			return nil, err
		}
	}
	f.carry(g, !ahead)
	return f, nil
}

// carry takes the party in or out, which some diseases feel.
func (f *Field) carry(g *wf.Game, inside bool) {
	if f.Inside == inside {
		return
	}
	trigger := wf.LeavingField
	if f.Inside = inside; inside {
		trigger = wf.EnteringField
	}
	diseases.Befall(g, g.PCs(), trigger)
}

// Reroll rolls one line again.
func (f *Field) Reroll(g *wf.Game, t Table) { f.set(g, t, Line{Face: g.Die(sides)}) }

// Write replaces the lines that are given.
func (f *Field) Write(g *wf.Game, given map[Table]string) error {
	for _, t := range Tables {
		if given[t] == "" {
			continue
		}
		line, err := t.read(given[t])
		if err != nil {
			return err
		}
		f.set(g, t, line)
	}
	return nil
}

func (f *Field) set(g *wf.Game, t Table, line Line) {
	if f.Lines[t] == line {
		return
	}
	f.Lines[t], f.Exposed = line, f.Exposed && t != Anomaly // a new Anomaly is a new secret
	if f.Revealed && f.Shows(t) {
		g.Report(Shown{Field: f, Table: t})
	}
}

// Reveal shows the table all but the Anomaly.
func (f *Field) Reveal(g *wf.Game) {
	f.Revealed = true
	g.Report(Described{Field: f})
}

// Expose shows the table the Anomaly.
func (f *Field) Expose(g *wf.Game) {
	if !f.Revealed {
		f.Reveal(g)
	}
	f.Exposed = true
	g.Report(Shown{Field: f, Table: Anomaly})
}

// Enter reveals the Field, and puts the party under its distortions.
func (f *Field) Enter(g *wf.Game) error {
	if err := f.checkStanding(); err != nil {
		return err
	}
	f.Reveal(g)
	f.carry(g, true)
	return nil
}

// Leave takes the party out. The Field stays, and its timer runs on.
func (f *Field) Leave(g *wf.Game) error {
	if !f.Inside {
		return rules.Refuse("The party is not inside the Field. /field enter takes it in.")
	}
	g.Report(Left{})
	f.carry(g, false)
	return nil
}

// Disturb is the Unstable Anomaly. A party that can disturb it is inside.
func (f *Field) Disturb(g *wf.Game) error {
	if len(f.Shifts) >= MaxDisturbances {
		return rules.Refuse("The Anomaly has been disturbed %d times, which is the most. /field edit calm:True settles it.", MaxDisturbances)
	}
	if !f.Inside || !f.Revealed {
		if err := f.Enter(g); err != nil {
			return err
		}
	}
	face := g.Die(sides)
	g.Report(Disturbed{Face: face, Again: f.distorts(face), Times: len(f.Shifts) + 1})
	f.Shifts = append(f.Shifts, face)
	if e := g.Encounter(); e != nil {
		g.RerollInitiative(e)
	}
	return nil
}

// Calm takes away what disturbing the Anomaly has brought.
func (f *Field) Calm(g *wf.Game) {
	if f.Shifts != nil {
		f.Shifts = nil
		g.Report(Calmed{})
	}
}

// Resolve ends the Field. The Anomaly stays secret until it is exposed.
func (f *Field) Resolve(g *wf.Game, how Resolution) error {
	if err := f.checkStanding(); err != nil {
		return err
	}
	f.Resolution, f.Revealed, f.Collapses = how, f.Known(), 0
	g.Report(Resolved{Field: f})
	f.carry(g, false)
	return nil
}
