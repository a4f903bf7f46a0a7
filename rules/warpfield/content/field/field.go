// Package field has the rules of Warp Fields: their tables, timers and distortions.
package field

import (
	"errors"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/diseases"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/turns"
)

// MaxDisturbances is how often one Anomaly can be disturbed.
const MaxDisturbances = 20

// Field is a Warp Field. It is the GM's until it is Known, and its Anomaly until it is Exposed.
type Field struct {
	ID     table.Token    `json:"id"`
	Name   string         `json:"name,omitzero"` // the GM's own label; see Label
	Lines  map[Table]Line `json:"lines"`
	Shifts []int          `json:"shifts,omitempty"` // the distortion that each disturbance rolled
	Mass   *int           `json:"mass,omitzero"`    // the percent of their weight that things have in it, if not 100
	Zones  []*wf.Zone     `json:"zones,omitempty"`  // its terrain while the party is outside; inside, that is on the scene

	Story
	Investigation
	Sampled    int  `json:"sampled,omitzero"`    // counts through the sample echoes
	Understood bool `json:"understood,omitzero"` // the party knows the Anomaly's nature

	Revealed bool `json:"revealed,omitzero"` // the table has been told of it, and hears of each change
	Exposed  bool `json:"exposed,omitzero"`
	Inside   bool `json:"inside,omitzero"`  // the party is, and so is everyone that it deals with
	Brought  bool `json:"brought,omitzero"` // by the bot, which may throw it away to make room
	Visited  bool `json:"visited,omitzero"` // the party has been in, and has come out

	Timer      table.Minute `json:"timer,omitzero"`     // how long it lasts once the party enters
	Collapses  table.Minute `json:"collapses,omitzero"` // 0 unless a timer is running
	Hurried    Round        `json:"hurried,omitzero"`   // the last round that took a minute off it
	Collapsed  bool         `json:"collapsed,omitzero"`
	Anchors    table.Minute `json:"anchors,omitzero"` // when it will, or 0
	Anchored   bool         `json:"anchored,omitzero"`
	Resolution Resolution   `json:"resolution,omitzero"`
}

// Resolution is a way to deal with an Anomaly. It is stored.
type Resolution string

// The five ways.
const (
	Destroy   Resolution = "Destroy"
	Stabilize Resolution = "Stabilize"
	Extract   Resolution = "Extract"
	Appease   Resolution = "Appease"
	Accept    Resolution = "Accept"
)

// Resolutions lists them.
var Resolutions = []Resolution{Destroy, Stabilize, Extract, Appease, Accept}

var resolutions = rules.NewGlossary("resolution", Resolutions...).
	Also("Stabilize", "Stabilise").Also("Accept", "Integrate")

// Glossary implements rules.Term.
func (Resolution) Glossary() *rules.Glossary { return resolutions }

// Vet refuses a stored Field that play could not have made.
func (f *Field) Vet() error {
	if f.Lines == nil {
		return errors.New("a Field has no lines")
	}
	faces := slices.Clone(f.Shifts)
	for _, line := range f.Lines {
		if line.Face != 0 {
			faces = append(faces, line.Face)
		}
	}
	for _, face := range faces {
		if face < 1 || face > sides {
			return fmt.Errorf("a Field's tables have no row %d", face)
		}
	}
	if min(f.Sampled, f.Leads, f.Tries) < 0 {
		return errors.New("a Field has a count below 0")
	}
	return nil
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
		return rules.Refuse("That Field has been resolved. Roll the next with %s.", remedy.GenerateField)
	case f.Collapsed:
		return rules.Refuse("That Field has collapsed. Give it more time with %s, or roll the next with %s.",
			remedy.ExtendField, remedy.GenerateField)
	}
	return nil
}

// Plan is what a GM settles about a new Field.
type Plan struct {
	Name  string
	Lines map[Table]string // the others are rolled
	Story Story
	Timer bool
	Ahead bool // the party stays outside
}

// Generate adds a Field to the campaign's. The party is inside at once, unless it is prepared ahead.
func Generate(g *wf.Game, plan Plan) (*Field, error) {
	old := around(g)
	if old != nil && old.Revealed && !plan.Ahead {
		return nil, rules.Refuse("The party is inside a Field. End that with %s or %s, "+
			"or add ahead:True to prepare another for later.", remedy.ResolveField, remedy.LeaveField)
	}
	f := &Field{ID: g.NewToken(), Lines: map[Table]Line{}}
	if err := keep(g, f, plan.Name); err != nil {
		return nil, err
	}
	if err := f.Write(g, plan.Lines); err != nil {
		return nil, err
	}
	if err := f.Add(plan.Story); err != nil {
		return nil, err
	}
	for _, t := range Tables {
		if plan.Lines[t] == "" {
			f.Reroll(g, t)
		}
	}
	if plan.Timer {
		if err := f.RollTimer(g); err != nil {
			return nil, err
		}
	}
	switch {
	case plan.Ahead:
	case old != nil: // the table never heard of the old one, so for the party nothing has changed
		old.close(g)
		f.open(g)
	default:
		f.carryIn(g)
	}
	return f, nil
}

// open has the Field act: its distortions, its terrain and its timer.
func (f *Field) open(g *wf.Game) {
	f.Inside = true
	putInPlay(g, f)
	f.layTerrain(g)
	f.startTimer(g)
}

// close undoes open. The timer of a Field that the table has been told of runs on.
func (f *Field) close(g *wf.Game) {
	f.Inside = false
	f.Visited = f.Visited || f.Revealed
	f.liftTerrain(g)
	f.holdTimer(g.Clock().Now)
}

// carryIn takes the party in, which some diseases feel.
func (f *Field) carryIn(g *wf.Game) {
	f.open(g)
	diseases.Befall(g, g.PCs(), wf.EnteringField)
}

func (f *Field) carryOut(g *wf.Game) {
	f.close(g)
	diseases.Befall(g, g.PCs(), wf.LeavingField)
}

// end brings the party out of a Field that is over, whose terrain is gone with it.
func (f *Field) end(g *wf.Game) {
	f.Revealed = f.Known()
	if f.Inside {
		f.carryOut(g)
	}
	f.Zones, f.Anchors = nil, 0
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
	f.Lines[t] = line
	if t == Anomaly { // a new one is a new secret
		f.Exposed, f.Understood, f.Leads = false, false, 0
	}
	if f.Revealed && f.Shows(t) {
		g.Report(Shown{Field: f, Table: t})
	}
}

// Reveal shows the table all but the Anomaly.
func (f *Field) Reveal(g *wf.Game) {
	f.Revealed = true
	g.Report(Described{Field: f})
}

// Expose shows the table the Anomaly, which the party has then located.
func (f *Field) Expose(g *wf.Game) {
	if !f.Revealed {
		f.Reveal(g)
	}
	f.Exposed = true
	g.Report(Shown{Field: f, Table: Anomaly})
}

// Enter reveals the Field, and puts the party under its distortions, out of any other.
func (f *Field) Enter(g *wf.Game) error {
	if err := f.checkStanding(); err != nil {
		return err
	}
	if other := around(g); other != nil && other != f {
		if err := other.Leave(g); err != nil {
			return err
		}
	}
	f.Reveal(g)
	if !f.Inside {
		f.carryIn(g)
	}
	f.Prompt(g)
	return nil
}

// Leave takes the party out. The Field stays, and keeps its terrain for their return.
func (f *Field) Leave(g *wf.Game) error {
	if !f.Inside {
		return rules.Refuse("The party is not inside the Field. %s takes it in.", remedy.EnterField)
	}
	g.Report(Left{})
	f.carryOut(g)
	return nil
}

// Disturb is the Unstable Anomaly. A party that can disturb it is inside.
func (f *Field) Disturb(g *wf.Game) error {
	if len(f.Shifts) >= MaxDisturbances {
		return rules.Refuse("The Anomaly has been disturbed %d times, which is the most. %s settles it.",
			MaxDisturbances, remedy.CalmAnomaly)
	}
	if !f.Inside || !f.Revealed {
		if err := f.Enter(g); err != nil {
			return err
		}
	}
	face := g.Die(sides)
	g.Report(Disturbed{Field: f, Face: face, Again: f.distorts(face), Times: len(f.Shifts) + 1})
	f.Shifts = append(f.Shifts, face)
	if e := g.Encounter(); e != nil {
		turns.RerollInitiative(g, e)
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
	if err := f.checkLoose(); err != nil {
		return err
	}
	f.Resolution, f.Collapses, f.Timer = how, 0, 0
	g.Report(Resolved{Field: f})
	f.end(g)
	return nil
}
