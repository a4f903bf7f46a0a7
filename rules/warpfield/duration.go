package warpfield

import (
	"fmt"
	"slices"

	"warpbot/rules/table"
)

// RoundsPerMinute makes the rounds of a fight and the campaign's clock one time.
const RoundsPerMinute = 10

// Duration is how long a state lasts. The zero Duration is until it is removed.
type Duration struct {
	Turns       int               `json:"turns,omitzero"`       // ends of the holder's turns
	UntilTurn   bool              `json:"untilTurn,omitzero"`   // until the holder's next turn starts
	UntilTurnOf table.CharacterID `json:"untilTurnOf,omitzero"` // until this combatant's does

	// Counting means that the turn under way counts. It is set when a turn starts.
	Counting bool `json:"counting,omitzero"`
}

// Rounds is that many of the holder's turn ends, not counting a turn under way.
func Rounds(n int) *Duration { return &Duration{Turns: n} }

// UntilNextTurn ends as the holder's next turn starts.
func UntilNextTurn() *Duration { return &Duration{UntilTurn: true} }

// Timed reports whether it runs out by itself.
func (d Duration) Timed() bool { return d.Turns > 0 || d.UntilTurn || d.UntilTurnOf != "" }

func (d Duration) outlasts(other Duration) bool {
	return !d.Timed() || other.Timed() && d.Turns >= other.Turns
}

// EndsWithin reports whether so many rounds use it up.
func (d Duration) EndsWithin(rounds int) bool { return d.Timed() && d.Turns <= rounds }

func (d Duration) String() string {
	switch {
	case d.UntilTurn:
		return "until next turn"
	case d.Turns == 1, d.UntilTurnOf != "":
		return "1 round"
	case d.Turns > 1:
		return fmt.Sprintf("%d rounds", d.Turns)
	}
	return ""
}

// Lapse is time that passes for a character outside its turns, by the clock or in a rest.
type Lapse struct{ Rounds int }

// keepTime has the clock remember the NPCs of this action whom its next move would
// change. Those in the encounter hear of it anyway.
func (g *Game) keepTime() {
	var outside []table.CharacterID
	for id := range g.inPlay {
		if !g.Encounter().Has(id) {
			outside = append(outside, id)
		}
	}
	slices.Sort(outside)
	for _, id := range outside {
		c := g.Load(id)
		if c == nil || !c.IsNPC() || g.Gone(c) {
			continue
		}
		if slices.ContainsFunc(c.States, g.Book.fades) || c.GP < g.Stats(c).GP.Max {
			g.As(c, "").KeepTime()
		}
	}
}

// fades reports whether passing time does anything to a state.
func (b *Book) fades(state *State) bool {
	return b.Effect(state.ID).Elapsing != nil || slices.ContainsFunc(state.Sources(), Share.Timed)
}
