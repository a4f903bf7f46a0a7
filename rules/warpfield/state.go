package warpfield

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"warpbot/rules"
)

const (
	// MaxStacks is the cap of a state that the book gives none.
	MaxStacks = 99
	maxHeld   = 80
	allStacks = math.MaxInt
)

// Duration is how long a state lasts. The zero Duration is until it is removed.
type Duration struct {
	Turns     int  `json:"turns,omitzero"`     // ends of the holder's turns
	UntilTurn bool `json:"untilTurn,omitzero"` // until the holder's next turn starts
	// Counting means that the turn under way counts. It is set when a turn starts.
	Counting bool `json:"counting,omitzero"`
}

// Rounds is that many of the holder's turn ends, not counting a turn under way.
func Rounds(n int) *Duration { return &Duration{Turns: n} }

// UntilNextTurn ends as the holder's next turn starts.
func UntilNextTurn() *Duration { return &Duration{UntilTurn: true} }

// Timed reports whether it runs out by itself.
func (d Duration) Timed() bool { return d.Turns > 0 || d.UntilTurn }

func (d Duration) outlasts(other Duration) bool {
	return !d.Timed() || other.Timed() && d.Turns >= other.Turns
}

func (d Duration) String() string {
	switch {
	case d.UntilTurn:
		return "until next turn"
	case d.Turns == 1:
		return "1 round"
	case d.Turns > 1:
		return fmt.Sprintf("%d rounds", d.Turns)
	}
	return ""
}

// State is an effect that a character holds.
type State struct {
	ID     EffectID `json:"id"`
	Stacks int      `json:"stacks"`
	Duration
	Source string      `json:"source,omitzero"` // as the GM typed it
	By     CharacterID `json:"by,omitzero"`
	House  *HouseState `json:"house,omitzero"` // the definition of one that the table made

	// These are the effect's own to use.
	Count  int               `json:"count,omitzero"`
	Choice string            `json:"choice,omitzero"`
	Bonus  map[Attribute]int `json:"bonus,omitempty"`
	Parts  []*State          `json:"parts,omitempty"` // they act along with it
	Kept   []*State          `json:"kept,omitempty"`  // they do not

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
// that is held already takes the stacks, the Count and the longer duration.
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
	if !g.ByGM && !effect.PerSource && c.Has(gain.ID) {
		gain.Source, gain.By = "", "" // the source that it has may be the GM's secret
	}
	g.gain(c, gain)
	return nil
}

// RemoveState takes stacks off by decree; 0 is all. With a source, only that one's go.
func (g *Game) RemoveState(c *Character, id EffectID, stacks int, source string) error {
	if g.Book.Effect(id).GMOnly && !g.ByGM {
		return rules.Refuse("Only a GM can end %s.", id.Name())
	}
	if !g.Book.Effect(id).PerSource {
		source = "" // there is only one, and a guess at its source must learn nothing
	}
	found := slices.DeleteFunc(slices.Clone(c.States), func(s *State) bool {
		return s.ID != id || source != "" && rules.Fold(s.Source) != rules.Fold(source)
	})
	switch {
	case len(found) == 0 && c.Has(id):
		return rules.Refuse("%s is not %s from “%s”. Leave out the source to end it whatever it came from.", c.Name, id.Name(), source)
	case len(found) == 0:
		return rules.Refuse("%s is not %s. /state list shows who has what.", c.Name, id.Name())
	}
	for _, state := range found {
		g.lose(c, state, cmp.Or(stacks, allStacks), "")
	}
	return nil
}

func (g *Game) gain(c *Character, gain Gain) {
	effect := g.Book.Effect(gain.ID)
	if gain.House != nil {
		effect.MaxStacks, effect.Lasts = gain.House.MaxStacks, *Rounds(gain.House.Rounds) // the Book's copy is this gain's own
	}
	gain.Stacks, gain.Cap = max(gain.Stacks, 1), max(effect.MaxStacks, 1)
	tell(g, c, func(e *Effect) func(Hook, *Gain) { return e.Gaining }, &gain)
	if gain.Barred != "" {
		g.Report(Said{Who: c, Source: gain.Barred, Text: "Is not made " + gain.ID.Name() + "."})
	}
	if gain.Barred != "" || gain.Stacks == 0 || len(c.States) >= maxHeld && gain.House != nil && !c.Has(gain.ID) {
		return
	}
	gain.Duration = *cmp.Or(gain.Lasts, &effect.Lasts)
	state := c.State(gain.ID)
	if effect.PerSource {
		state = nil
		for _, old := range slices.Clone(c.States) {
			if old.ID == gain.ID && rules.Fold(old.Source) == rules.Fold(gain.Source) {
				g.lose(c, old, allStacks, "")
			}
		}
	}
	g.Reshape(c, func() { state = c.take(state, gain) })
	g.Report(StateChanged{Who: c, ID: state.ID, Now: g.describe(state), Cause: gain.cause, Parts: state.Parts})
	for _, began := range append([]*State{state}, state.Parts...) {
		h := g.held(c, began)
		g.run(h, h.Effect.Began)
	}
}

func (c *Character) take(held *State, gain Gain) *State {
	if held == nil {
		gain.Stacks = min(gain.Stacks, gain.Cap)
		c.States = append(c.States, &gain.State)
		return &gain.State
	}
	held.Stacks = max(held.Stacks, min(held.Stacks+gain.Stacks, gain.Cap))
	held.Count, held.House = held.Count+gain.Count, cmp.Or(gain.House, held.House)
	held.Source, held.By = cmp.Or(gain.Source, held.Source), cmp.Or(gain.By, held.By)
	if gain.outlasts(held.Duration) {
		held.Duration = gain.Duration
	}
	return held
}

func (g *Game) lose(c *Character, state *State, stacks int, cause string) {
	if !slices.Contains(c.States, state) {
		return
	}
	changed, ends := StateChanged{Who: c, ID: state.ID, Cause: cause}, stacks >= state.Stacks
	g.Reshape(c, func() {
		if ends {
			c.States = slices.DeleteFunc(c.States, func(s *State) bool { return s == state })
			return
		}
		state.Stacks -= stacks
		changed.Now = g.describe(state)
	})
	if g.Report(changed); !ends {
		return
	}
	for _, ended := range append([]*State{state}, state.Parts...) {
		h := g.held(c, ended)
		if ended.gone = true; h.Effect.Ended != nil { // it may take back a weapon or an ability
			g.Reshape(c, func() { g.nest(h, h.Effect.Ended) })
		}
	}
}

func (g *Game) loseWhere(c *Character, over func(*State) bool) {
	for _, state := range slices.Clone(c.States) {
		if over(state) {
			g.lose(c, state, allStacks, "")
		}
	}
}

func (g *Game) describe(state *State) string {
	text := state.ID.Name()
	if state.Stacks > 1 || state.ID.Kind() == StateKind && g.Book.Effect(state.ID).MaxStacks > 1 || state.House != nil && state.House.MaxStacks > 1 {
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
