// Package diseases has the rules of catching, resisting and treating diseases, and the book's own disease.
package diseases

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

// MaxAfflictions is the most diseases that one character can have.
const MaxAfflictions = 10

// Effects returns every declaration of the package.
func Effects() []wf.Effect { return slices.Concat([]wf.Effect{noticing}, symptoms(), vampiricAids) }

// Turn is what has become of a disease.
type Turn int

// The turns.
const (
	Escaped Turn = iota // it was not caught
	Staged              // it has a new stage
	Resisted
	Treated // its suppression has begun or ended
	Cured
)

// Turned is news of a disease.
type Turned struct {
	wf.Event
	Who  *wf.Character
	Turn Turn
	Was  wf.Stage // 0 if it is new
	wf.Affliction
}

// Expose has each target roll against catching a disease. Those who have it already are left out.
func Expose(g *wf.Game, targets []*wf.Character, disease wf.Disease, situation wf.Situation) error {
	healthy := slices.DeleteFunc(slices.Clone(targets), func(c *wf.Character) bool { return c.Affliction(disease.Name) != nil })
	if len(healthy) == 0 {
		return rules.Refuse("%s has %s already. %s rolls for its next stage.", targets[0].Name, disease.Name, remedy.TriggerDisease)
	}
	if err := checkRoom(g, healthy...); err != nil {
		return err
	}
	for _, c := range healthy {
		a := &wf.Affliction{Disease: disease}
		if resists(g.As(c, disease.Name), disease.DR, wf.Test{Situation: situation}) {
			g.Report(Turned{Who: c, Turn: Escaped, Affliction: *a})
		} else {
			setStage(g, c, a, 1)
		}
	}
	return nil
}

func checkRoom(g *wf.Game, catching ...*wf.Character) error {
	for _, c := range catching {
		if len(c.Afflictions) >= MaxAfflictions {
			return rules.Refuse("%s has %d diseases, which is the most. Cure one first.", c.Name, MaxAfflictions)
		}
	}
	return g.CheckPresent(catching)
}

// Accept gives a disease, or its next stage, with no roll. A stage that is not 0 is the one to go to.
func Accept(g *wf.Game, c *wf.Character, disease wf.Disease, stage wf.Stage) error {
	a := c.Affliction(disease.Name)
	if a == nil {
		if err := checkRoom(g, c); err != nil {
			return err
		}
		a = &wf.Affliction{Disease: disease}
	}
	if stage == 0 {
		stage = a.Stage + 1
	}
	switch {
	case int(stage) > len(a.Stages):
		return rules.Refuse("%s goes no further than %v.", a.Name, wf.Stage(len(a.Stages)))
	case stage <= a.Stage && !g.ByGM:
		return rules.Refuse("%s is at %v of %s. Only a GM can set it back.", c.Name, a.Stage, a.Name)
	}
	setStage(g, c, a, stage)
	return nil
}

// Trigger makes the roll against the next stage, for a cause that the GM has seen.
func Trigger(g *wf.Game, c *wf.Character, a *wf.Affliction, situation wf.Situation) error {
	if a.Final() {
		return rules.Refuse("%s is at %v, the last of %s, so there is nothing to roll for.", c.Name, a.Stage, a.Name)
	}
	if a.Halted {
		return rules.Refuse("%s's %s is halted, so there is nothing to roll for. End that with %s.", c.Name, a.Name, remedy.StopSuppression)
	}
	if err := g.CheckPresent([]*wf.Character{c}); err != nil {
		return err
	}
	progress(g, c, a, "", situation)
	return nil
}

func progress(g *wf.Game, c *wf.Character, a *wf.Affliction, why string, situation wf.Situation) {
	if a.Final() || a.Halted || g.Gone(c) {
		return
	}
	label, t := a.Name, wf.Test{Situation: situation}
	if why != "" {
		label += " (" + why + ")"
	}
	g.As(c, "suppressant").Add(&t, a.Medicine)
	if !resists(g.As(c, label), a.NextDR(), t) {
		setStage(g, c, a, a.Stage+1)
		return
	}
	if !a.Suppressed {
		a.Rise++
	}
	g.Report(Turned{Who: c, Turn: Resisted, Affliction: *a})
}

func resists(h wf.Hook, dr int, t wf.Test) bool {
	t.Kind, t.Who, t.Skill, t.DR = wf.CheckRoll, h.Holder, wf.Resilience, &dr
	return discreet(h, "").Try(t)
}

// discreet gives an NPC's hook another label, since the table sees what it does and must not learn the disease.
func discreet(h wf.Hook, label string) wf.Hook {
	if h.Holder.IsNPC() {
		return h.As(h.Holder, label)
	}
	return h
}

func setStage(g *wf.Game, c *wf.Character, a *wf.Affliction, stage wf.Stage) {
	was := a.Stage
	g.Reshape(c, func() {
		a.Stage, a.Rise, a.Felled, a.Aid = stage, 0, 0, 0
		if was == 0 {
			c.Afflictions = append(c.Afflictions, a)
		}
	})
	g.Report(Turned{Who: c, Turn: Staged, Was: was, Affliction: *a})
	keepDays(g.As(c, a.Name))
	for symptom := range g.Book.Symptoms(a) {
		if symptom.Stage > was && symptom.Began != nil {
			symptom.Began(g.Hook(g.ViewOf(c, symptom.ID)))
		}
	}
}

// Suppress starts or stops a treatment.
func Suppress(g *wf.Game, c *wf.Character, a *wf.Affliction, with Suppression) error {
	switch {
	case with.Stop && (with.Bonus != 0 || with.Halt):
		return rules.Refuse("Give stop alone: it ends the suppression, whatever that did.")
	case with.Halt && !g.ByGM:
		return rules.Refuse("Only a GM can halt a disease. Leave out halt for a medication.")
	}
	a.Suppressed, a.Halted, a.Medicine = !with.Stop, with.Halt, with.Bonus
	g.Report(Turned{Who: c, Turn: Treated, Affliction: *a})
	return nil
}

// Suppression is a treatment that holds a disease back.
type Suppression struct {
	Bonus int  // what a medication adds to the rolls
	Halt  bool // there are no rolls at all
	Stop  bool
}

// Cure removes a disease. One that has no cure takes insisting.
func Cure(g *wf.Game, c *wf.Character, a *wf.Affliction, anyway bool) error {
	if a.Incurable && !anyway {
		return rules.Refuse("%s has no cure. Use %s, or add anyway:True.", a.Name, remedy.SuppressDisease)
	}
	g.Reshape(c, func() {
		c.Afflictions = slices.DeleteFunc(c.Afflictions, func(held *wf.Affliction) bool { return held == a })
	})
	g.Report(Turned{Who: c, Turn: Cured, Affliction: *a})
	return nil
}
