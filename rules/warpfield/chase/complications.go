package chase

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// Complication is a turn of events that lasts for the round.
type Complication string

// The complications.
const (
	DifficultTerrain Complication = "Difficult Terrain"
	Bystanders       Complication = "Civilians or wildlife"
	NarrowPass       Complication = "Narrow pass"
	Hazard           Complication = "Hazard"
	ShortcutAppears  Complication = "Shortcut"
	NewEnemy         Complication = "Another enemy"
)

var (
	onTheDie      = []Complication{DifficultTerrain, Bystanders, NarrowPass, Hazard, ShortcutAppears, NewEnemy}
	complications = rules.NewGlossary("complication", onTheDie...)
)

// Glossary implements rules.Term.
func (Complication) Glossary() *rules.Glossary { return complications }

// Complicated is a complication arising.
type Complicated struct {
	wf.Event
	What Complication
	Face int // 0 if the GM chose it
}

// Complicate brings in a complication, which is rolled if none is given.
func (ch *Chase) Complicate(g *wf.Game, what Complication) {
	face := 0
	if what == "" {
		face = g.Die(len(onTheDie))
		what = onTheDie[face-1]
	}
	if !ch.troubledBy(what) {
		ch.Trouble = append(ch.Trouble, what)
	}
	g.Report(Complicated{What: what, Face: face})
	ch.report(g)
}

func (ch *Chase) troubledBy(what Complication) bool { return slices.Contains(ch.Trouble, what) }
