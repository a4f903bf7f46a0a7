package warpfield

import (
	"fmt"
	"slices"

	"warpbot/rules"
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
	rule := g.ruleOn(c, nil)
	for _, rule.Effect = range a.sieve.rules {
		a.hookOf(rule.Effect)(rule, event)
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

// Sieve picks out some of a Book's effects, such as those that have one hook. It is made with the
// Book, and knows where they can come from, so that the rest of a sheet need not be searched.
type Sieve struct {
	wants func(*Effect) bool
	rules []*Effect // those that act on everyone

	inArmor, inWeapons, inSkills, inTerrain bool

	weaponTypes []WeaponType // those whose Focus effects are among them, or may grant one that is
}

func (b *Book) sieve(wants func(*Effect) bool) Sieve {
	s := Sieve{wants: wants}
	for _, e := range b.Effects {
		if wants(e) {
			s.include(e)
		}
		if kind, isWeapons := e.Of.(WeaponType); isWeapons && (wants(e) || e.Grants != nil) {
			s.weaponTypes = rules.AppendNew(s.weaponTypes, kind)
		}
	}
	return s
}

func (s *Sieve) include(e *Effect) {
	switch e.ID.Kind() {
	case RuleKind:
		s.rules = append(s.rules, e)
	case ArmorKind, LiningKind:
		s.inArmor = true
	case PropertyKind, WeaponKind:
		s.inWeapons = true
	case SkillKind:
		s.inSkills = true
	case TerrainKind:
		s.inTerrain = true
	default: // states and symptoms are always searched
	}
}

// usualHooks is room for nearly every list of hooks, which can then stay on the stack.
const usualHooks = 4

// On lists the effects that act on a character now, in the Book's order.
// If the character is making an attack, that decides the weapon in use.
func (s *Sieve) On(reader Reader, c *Character, during *Attack) []View {
	g := reader.game()
	own := s.gather(g, make([]View, 0, usualHooks), c, during, nil)
	hooks := make([]View, 0, len(s.rules)+len(own))
	for _, rule := range s.rules {
		hooks = append(hooks, g.ruleOn(c, rule))
	}
	return append(hooks, own...)
}

// gather adds to an empty list what On would give after the rules, with some extra hooks among them.
func (s *Sieve) gather(g *Game, hooks []View, c *Character, during *Attack, extra []View) []View {
	if s.inArmor {
		hooks = s.gatherArmor(g, hooks, c)
	}
	if s.inWeapons {
		hooks = s.gatherWeapon(g, hooks, c, during)
	}
	if s.inSkills && len(c.Skills) > 0 {
		hooks = s.gatherSkills(g, hooks, c)
	}
	for _, state := range c.States {
		e := g.Book.Effect(state.ID)
		if during != nil && e.Rides { // it acts only on the attack that takes it along
			continue
		}
		if s.wants(e) {
			hooks = append(hooks, View{Reader: g, Holder: c, Effect: e, Stacks: state.Stacks, State: state})
		}
		for _, part := range state.Parts {
			hooks = s.add(hooks, g.Held(c, part))
		}
	}
	for _, affliction := range c.Afflictions {
		for _, symptom := range slices.Collect(g.Book.Symptoms(affliction)) {
			hooks = s.add(hooks, View{Reader: g, Holder: c, Effect: symptom, Stacks: 1})
		}
	}
	if s.inTerrain {
		for _, h := range g.TagHooks(c, g.ZoneOf(c)) {
			hooks = s.add(hooks, h)
		}
	}
	for _, h := range extra {
		hooks = s.add(hooks, h)
	}
	if len(hooks) > 1 {
		slices.SortStableFunc(hooks, func(a, b View) int { return a.Effect.rank - b.Effect.rank })
	}
	return hooks
}

func (s *Sieve) add(hooks []View, h View) []View {
	if h.Effect == nil || !s.wants(h.Effect) {
		return hooks
	}
	return append(hooks, h)
}

func (s *Sieve) gatherArmor(g *Game, hooks []View, c *Character) []View {
	if c.Worn() == nil && !c.Maneuvers() {
		hooks = s.add(hooks, View{Reader: g, Holder: c, Effect: g.Book.bare, Stacks: 1})
	}
	for _, armor := range c.Armor {
		if !c.HasOn(armor) {
			continue
		}
		hooks = s.add(hooks, View{Reader: g, Holder: c, Effect: g.Book.Effect(armor.Class), Stacks: 1, Armor: armor})
		for _, p := range armor.Properties {
			hooks = s.add(hooks, View{Reader: g, Holder: c, Effect: g.Book.Effect(p.ID), Stacks: 1, Armor: armor, Choice: p.Choice})
		}
	}
	return hooks
}

func (s *Sieve) gatherWeapon(g *Game, hooks []View, c *Character, during *Attack) []View {
	var w *Weapon
	attacking := during != nil && during.Attacker == c.ID
	if attacking && during.Power == nil {
		w = &during.Weapon
	} else {
		w = g.inHand(c)
	}
	if w.isPlain() && !slices.Contains(s.weaponTypes, w.Type) {
		return hooks
	}
	byAbility := attacking && during.Power != nil
	for _, f := range g.weaponEffects(make([]fitted, 0, usualFittings), c, w) {
		if s.wants(f.effect) && (!byAbility || f.effect.WithAbilities) {
			hooks = append(hooks, f.view(g, c, w))
		}
	}
	return hooks
}

func (s *Sieve) gatherSkills(g *Game, hooks []View, c *Character) []View {
	for skill, progress := range c.Skills {
		for _, focus := range g.Book.skillFocuses[skill] {
			if progress.Level >= focus.Level && s.wants(focus) {
				hooks = append(hooks, View{Reader: g, Holder: c, Effect: focus, Stacks: 1})
			}
		}
	}
	return hooks
}

// Under reports whether an effect acts on a character now.
func (g *Game) Under(c *Character, id EffectID) bool {
	e := g.Book.Effect(id)
	if e == nil {
		return false
	}
	only := Sieve{wants: func(other *Effect) bool { return other.ID == id }, weaponTypes: g.Book.weaponTypes}
	only.include(e)
	return len(only.On(g, c, nil)) > 0
}

// ViewOf is the View of an effect that is not held.
func (g *Game) ViewOf(c *Character, id EffectID) View {
	return View{Reader: g, Holder: c, Effect: g.Book.Effect(id), Stacks: 1}
}

func (g *Game) ruleOn(c *Character, rule *Effect) View {
	return View{Reader: g, Holder: c, Effect: rule, Stacks: 1}
}

// Held is the View of a state that a character holds.
func (g *Game) Held(c *Character, state *State) View {
	return View{Reader: g, Holder: c, Effect: g.Book.Effect(state.ID), Stacks: state.Stacks, State: state}
}
