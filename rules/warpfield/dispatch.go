package warpfield

import (
	"fmt"
	"slices"
)

// MaxDepth is how deeply effects may set each other off.
const MaxDepth = 8

// effectsOn lists what acts on a character now and passes the filter, in the
// Book's order, along with any extra hooks that pass it.
func (g *Game) effectsOn(c *Character, wanted func(*Effect) bool, extra ...Hook) (hooks []Hook) {
	add := func(h Hook) {
		if h.Effect != nil && wanted(h.Effect) {
			hooks = append(hooks, h)
		}
	}
	for _, rule := range g.Book.OfKind(RuleKind) {
		add(Hook{Game: g, Holder: c, Effect: rule, Stacks: 1})
	}
	add(g.hook(c, c.armorClass()))
	for _, state := range c.States {
		add(g.held(c, state))
		for _, part := range state.Parts {
			add(g.held(c, part))
		}
	}
	if zone := g.ZoneOf(c); zone != nil {
		for _, tag := range zone.Tags {
			h := g.hook(c, tag.ID)
			h.Stacks = tag.Stacks
			add(h)
		}
	}
	for _, h := range extra {
		add(h)
	}
	slices.SortStableFunc(hooks, func(a, b Hook) int { return a.Effect.rank - b.Effect.rank })
	return hooks
}

func (g *Game) hook(c *Character, id EffectID) Hook {
	return Hook{Game: g, Holder: c, Effect: g.Book.Effect(id), Stacks: 1}
}

func (g *Game) held(c *Character, state *State) Hook {
	return Hook{Game: g, Holder: c, Effect: g.Book.Effect(state.ID), Stacks: state.Stacks, State: state}
}

// ask calls a hook that changes only its argument.
func ask[E any](g *Game, c *Character, hookOf func(*Effect) func(Hook, *E), event *E, extra ...Hook) {
	for _, h := range g.effectsOn(c, func(e *Effect) bool { return hookOf(e) != nil }, extra...) {
		hookOf(h.Effect)(h, event)
	}
}

// tell calls a hook that may set off others.
func tell[E any](g *Game, c *Character, hookOf func(*Effect) func(Hook, *E), event *E, extra ...Hook) {
	for _, h := range g.effectsOn(c, func(e *Effect) bool { return hookOf(e) != nil }, extra...) {
		g.run(h, func(h Hook) { hookOf(h.Effect)(h, event) })
	}
}

// signal is tell for a hook without an argument.
func (g *Game) signal(c *Character, hookOf func(*Effect) func(Hook)) {
	for _, h := range g.effectsOn(c, func(e *Effect) bool { return hookOf(e) != nil }) {
		g.run(h, hookOf(h.Effect))
	}
}

// run skips a state that an earlier hook has ended.
func (g *Game) run(h Hook, hook func(Hook)) {
	if h.State == nil || !h.State.gone {
		g.nest(h, hook)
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
