package warpfield

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/remedy"
)

const (
	// MaxStacks is the cap of a state that the book gives none.
	MaxStacks = 99
	maxHeld   = 80
	allStacks = math.MaxInt
)

// State is an effect that a character holds. With several sources, its stacks,
// duration and source sum up its Shares, and change only through its methods.
type State struct {
	ID     EffectID `json:"id"`
	Stacks int      `json:"stacks"`
	Duration
	Source string            `json:"source,omitzero"` // as the GM typed it
	By     table.CharacterID `json:"by,omitzero"`
	Shares []Share           `json:"shares,omitempty"` // nil while it has one source
	House  *HouseState       `json:"house,omitzero"`   // the definition of one that the table made

	// These are the effect's own to use.
	Memory  Remembered        `json:"count,omitzero"` // see Effect.Remembers
	Choice  string            `json:"choice,omitzero"`
	Bonus   map[Attribute]int `json:"bonus,omitempty"`
	Parts   []*State          `json:"parts,omitempty"` // they act along with it
	Kept    []*State          `json:"kept,omitempty"`  // they do not
	Damage  []TypedDamage     `json:"damage,omitempty"`
	Pending []PendingAct      `json:"pending,omitempty"`

	gone bool
}

// State returns what the character holds of an effect, or nil.
func (c *Character) State(id EffectID) *State {
	if at := slices.IndexFunc(c.States, func(s *State) bool { return s.ID == id }); at >= 0 {
		return c.States[at]
	}
	return nil
}

// Has reports whether the character holds an effect.
func (c *Character) Has(id EffectID) bool { return c.State(id) != nil }

// Gain is a state on its way to a character. A new one starts as its State; one
// that is held already adds the Memory to its own, and takes the rest as its source's Share.
type Gain struct {
	State
	Lasts   *Duration // nil for the effect's own
	AnyBody bool

	// Gaining hooks may change these, and the stacks.
	Cap    int
	Barred string // the effect that keeps it off

	cause string
}

// Decreed reports whether someone has simply put the state on, with no effect behind it.
func (gain *Gain) Decreed() bool { return gain.cause == "" }

// ComesFrom reports whether this hook's effect is what gives the state.
func (gain *Gain) ComesFrom(h Hook) bool { return gain.cause == h.Name() }

// AddState puts a state on someone by decree.
func (g *Game) AddState(c *Character, gain Gain) error {
	effect := g.Book.Effect(gain.ID)
	switch {
	case effect.GMOnly && !g.ByGM:
		return rules.Refuse("Only a GM can make someone %s.", gain.ID.Name())
	case !effect.Only.admits(c.Body):
		return rules.Refuse("%s is %s, and only a body that is at least partly %s can be %s.", c.Name, c.Body, effect.Only, gain.ID.Name())
	case len(c.States) >= maxHeld:
		return rules.Refuse("%s has %d states, which is the most. Remove some first.", c.Name, maxHeld)
	}
	g.GainState(c, gain)
	return nil
}

// RemoveState takes stacks off by decree; 0 is all. With a source, only that one's go.
func (g *Game) RemoveState(c *Character, id EffectID, stacks int, source string) error {
	if g.Book.Effect(id).GMOnly && !g.ByGM {
		return rules.Refuse("Only a GM can end %s.", id.Name())
	}
	if !c.Has(id) {
		return rules.Refuse("%s is not %s. %s shows who has what.", c.Name, id.Name(), remedy.ListStates)
	}
	stacks = cmp.Or(stacks, allStacks)
	if !g.ByGM {
		stacks = g.looseStacks(c, c.State(id), stacks)
	}
	if stacks <= 0 {
		return rules.Refuse("Something holds %s on %s, so only a GM can end it now.", id.Name(), c.Name)
	}
	found := false
	for _, state := range slices.Clone(c.States) {
		if state.ID == id && g.removeFrom(c, state, stacks, source) {
			found = true
		}
	}
	if !found {
		return rules.Refuse("%s is not %s from “%s”. Leave out the source to end it whatever it came from.", c.Name, id.Name(), source)
	}
	return nil
}

// GainState puts a state on a character, unless an effect bars it. It checks neither rights nor body.
func (g *Game) GainState(c *Character, gain Gain) {
	effect := g.Book.Effect(gain.ID)
	most, lasts := effect.MaxStacks, &effect.Lasts
	if gain.House != nil {
		most, lasts = gain.House.MaxStacks, Rounds(gain.House.Rounds)
	}
	gain.Stacks = max(gain.Stacks, 1)
	gain.Cap = max(most, 1)
	g.Hooks().Gaining.Run(g, c, &gain)
	if gain.Barred != "" {
		g.Report(Said{Who: c, Source: gain.Barred, Text: "Is not made " + gain.ID.Name() + "."})
	}
	if gain.Barred != "" || gain.Stacks == 0 || len(c.States) >= maxHeld && gain.House != nil && !c.Has(gain.ID) {
		return
	}
	gain.Duration = *cmp.Or(gain.Lasts, lasts)
	state := c.State(gain.ID)
	if effect.PerSource {
		state = g.replace(c, gain)
	} else {
		g.Reshape(c, func() { state = c.take(state, gain) })
	}
	g.tether(c, gain)
	if _, timer := g.Encounter().Find(gain.UntilTurnOf); timer != nil {
		timer.Timing = rules.AppendNew(timer.Timing, c.ID)
	}
	g.Report(StateChanged{Who: c, ID: state.ID, Now: g.describe(state), Cause: gain.cause, Parts: state.Parts})
	for _, began := range append([]*State{state}, state.Parts...) {
		h := g.Held(c, began)
		g.RunHook(h, h.Effect.Began)
	}
	if g.Gone(c) {
		g.ReleaseTethers(c)
	}
}

// replace puts a state in the place of the one from the same source. The pools
// meet only the new maximums, and lose nothing to the moment between the two.
func (g *Game) replace(c *Character, gain Gain) (state *State) {
	g.Reshape(c, func() {
		hp, gp, ap, rp := c.HP, c.GP, c.AP, c.RP
		g.LoseStates(c, func(old *State) bool { return old.ID == gain.ID && rules.SameName(old.Source, gain.Source) })
		state = c.take(nil, gain)
		c.HP, c.GP, c.AP, c.RP = hp, gp, ap, rp
	})
	return state
}

func (c *Character) take(held *State, gain Gain) *State {
	if held == nil {
		gain.Stacks = min(gain.Stacks, gain.Cap)
		c.States = append(c.States, &gain.State)
		return &gain.State
	}
	held.Memory += gain.Memory
	held.House = cmp.Or(gain.House, held.House)
	held.addShare(gain)
	return held
}

func (g *Game) lose(c *Character, state *State, stacks int, cause string) {
	if !slices.Contains(c.States, state) {
		return
	}
	changed := StateChanged{Who: c, ID: state.ID, Cause: cause}
	ends := stacks >= state.Stacks
	g.Reshape(c, func() {
		if ends {
			c.States = slices.DeleteFunc(c.States, func(s *State) bool { return s == state })
			return
		}
		state.dropStacks(stacks)
		changed.Now = g.describe(state)
	})
	g.Report(changed)
	if !ends {
		return
	}
	for _, ended := range append([]*State{state}, state.Parts...) {
		h := g.Held(c, ended)
		ended.gone = true
		if h.Effect.Ended != nil { // it may take back a weapon or an ability
			g.Reshape(c, func() { g.nest(g.Hook(h), h.Effect.Ended) })
		}
	}
}

// LoseStates ends those of a character's states that are over.
func (g *Game) LoseStates(c *Character, over func(*State) bool) {
	for _, state := range slices.Clone(c.States) {
		if over(state) {
			g.lose(c, state, allStacks, "")
		}
	}
}

func (g *Game) describe(state *State) string {
	text := state.ID.Name()
	bookStacks := state.ID.Kind() == StateKind && g.Book.Effect(state.ID).MaxStacks > 1
	houseStacks := state.House != nil && state.House.MaxStacks > 1
	if state.Stacks > 1 || bookStacks || houseStacks {
		text += fmt.Sprintf(" ×%d", state.Stacks)
	}
	if state.Timed() {
		text += fmt.Sprintf(" (%v)", state.Duration)
	}
	return text
}

// StateList writes what a character holds by name, stacks and duration alone: a
// source may be a secret. Alike ones from several sources count as stacks.
func (g *Game) StateList(c *Character) (list []string) {
	var merged []State
	for _, state := range c.States {
		if at := slices.IndexFunc(merged, func(s State) bool { return s.ID == state.ID && s.Turns == state.Turns }); at >= 0 {
			merged[at].Stacks += state.Stacks
		} else {
			merged = append(merged, *state)
		}
	}
	for _, state := range merged {
		list = append(list, g.describe(&state))
	}
	return list
}

// Memory is what a held effect keeps in mind besides its stacks and its duration: a Number or a
// Flag. The effect declares it under Remembers, as a constant whose words say what it means.
type Memory interface{ Meaning() string }

// Remembered is a Memory's value as a State stores it. Only the Memory reads or changes it.
type Remembered int

// Number is a Memory of an amount. When the state is gained again, the two amounts add up.
type Number[T ~int] string

// Meaning implements Memory.
func (n Number[T]) Meaning() string { return string(n) }

// Of is the amount that a state remembers, which starts at 0.
func (Number[T]) Of(s *State) T { return T(s.Memory) }

// Set replaces it.
func (Number[T]) Set(s *State, amount T) { s.Memory = Remembered(amount) }

// Add raises it, or with a negative amount lowers it.
func (Number[T]) Add(s *State, amount T) { s.Memory += Remembered(amount) }

// Is gives a new State its amount.
func (Number[T]) Is(amount T) Remembered { return Remembered(amount) }

// Flag is a Memory of whether something is so.
type Flag string

// Meaning implements Memory.
func (f Flag) Meaning() string { return string(f) }

// Of reports whether a state remembers it to be so, which at first it does not.
func (Flag) Of(s *State) bool { return s.Memory > 0 }

// Set replaces that.
func (Flag) Set(s *State, so bool) {
	s.Memory = 0
	if so {
		s.Memory = 1
	}
}
