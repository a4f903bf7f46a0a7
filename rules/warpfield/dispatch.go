package warpfield

import (
	"fmt"
	"slices"
)

// MaxDepth is how deeply effects may set each other off.
const MaxDepth = 8

// Asked is a hook that takes a View, and so changes only its argument.
type Asked[E any] struct {
	sieve  Sieve
	hookOf func(*Effect) func(View, *E)
}

// Ask calls it on all that acts on a character, and on some extra effects.
func (a *Asked[E]) Ask(reader Reader, c *Character, event *E, extra ...View) {
	g := reader.game()
	own := a.sieve.gather(g, make([]View, 0, usualHooks), c, attackOf(event), withPilot(g, c, event, extra))
	for _, rule := range a.sieve.rules {
		a.hookOf(rule)(g.ruleOn(c, rule), event)
	}
	for _, h := range own {
		a.hookOf(h.Effect)(h, event)
	}
}

// Told is a hook that may set off others.
type Told[E any] struct {
	sieve  Sieve
	hookOf func(*Effect) func(Hook, *E)
}

// Run calls it on all that acts on a character, and on some extra effects.
func (t *Told[E]) Run(g *Game, c *Character, event *E, extra ...View) {
	own := t.sieve.gather(g, make([]View, 0, usualHooks), c, attackOf(event), withPilot(g, c, event, extra))
	for _, rule := range t.sieve.rules {
		t.tell(g, g.ruleOn(c, rule), event)
	}
	for _, h := range own {
		t.tell(g, h, event)
	}
}

func (t *Told[E]) tell(g *Game, h View, event *E) {
	g.RunHook(h, func(h Hook) { t.hookOf(h.Effect)(h, event) })
}

// RunOnWitnesses tells the other combatants. It loads only those who have such a hook.
func (t *Told[E]) RunOnWitnesses(g *Game, about *Character, event *E) {
	if _, own := g.Encounter().Find(about.ID); own == nil || own.Hidden || own.OutOfRange {
		return
	}
	for _, member := range g.Encounter().Combatants() {
		if member.ID == about.ID || member.OutOfRange || !member.Presence.Watchful && g.inPlay[member.ID] == nil {
			continue
		}
		witness := g.Character(member.ID)
		for _, h := range t.sieve.On(g, witness, nil) {
			if !g.Gone(witness) {
				t.tell(g, h, event)
			}
		}
	}
}

// Signal is Told for a hook without an argument.
type Signal struct {
	sieve  Sieve
	hookOf func(*Effect) func(Hook)
}

// Run calls it on all that acts on a character.
func (s *Signal) Run(g *Game, c *Character) {
	own := s.sieve.gather(g, make([]View, 0, usualHooks), c, nil, nil)
	for _, rule := range s.sieve.rules {
		g.RunHook(g.ruleOn(c, rule), s.hookOf(rule))
	}
	for _, h := range own {
		g.RunHook(h, s.hookOf(h.Effect))
	}
}

// withPilot adds its pilot's states to what acts on a vehicle's own doing.
func withPilot[E any](g *Game, c *Character, event *E, extra []View) []View {
	if c.Vehicle == nil || !doneBy(c, event) {
		return extra
	}
	return slices.Concat(extra, g.pilotHooks(c))
}

// attackOf is the attack that an event is a part of, or nil.
func attackOf(event any) *Attack {
	switch event := event.(type) {
	case *Attack:
		return event
	case *Deed:
		return event.Attack
	case *Test:
		return event.Attack
	case *Damage:
		return event.Attack
	case *Gathering:
		return event.Attack
	default:
		return nil
	}
}

// RunHook skips a state that an earlier hook has ended.
func (g *Game) RunHook(h View, hook func(Hook)) {
	if h.State == nil || !h.State.gone {
		g.nest(g.Hook(h), hook)
	}
}

func (g *Game) nest(h Hook, hook func(Hook)) {
	switch {
	case hook == nil:
		return
	case g.depth >= MaxDepth:
		h.Say(fmt.Sprintf("Effects have set each other off %d deep, so this one is left to the GM.", MaxDepth))
		return
	case h.State != nil:
		h.Stacks = h.State.Stacks
	}
	g.depth++
	hook(h)
	g.depth--
}
