package warpfield

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/remedy"
)

// Gait is how a character changes place.
type Gait int

// The gaits.
const (
	Walking Gait = iota
	Swimming
	Jumping
	Flying
	Teleporting
	Swapping // with an ally, in a Guard Assist
	Shoved   // pushed or pulled along the ground
	Sliding
	Hurled  // through the air
	Carried // by a vehicle
	Decreed // put there, with no word of how
)

// Step is the shortest move that counts, in feet.
const Step = 5

// Route is where a move ends. The zero Route stays in its zone.
type Route struct {
	Zone    *Zone
	Leaves  bool // it ends outside every zone
	Through int  // feet that it goes through a zone which it enters or leaves; 0 if not given

	Path []grid.Cell // on a map: each cell that it enters, which takes the place of the rest
	Goal string      // on a map: a cell, a zone or a character as it was typed, for a Path that is yet to be found
}

// End is the last cell of a Route that has a Path.
func (r Route) End() grid.Cell { return r.Path[len(r.Path)-1] }

// Movement is one change of place, by any means. Every rule that watches moves hears of it.
type Movement struct {
	Who  *Character
	Gait Gait
	Feet int // 0 if nobody knows
	Route
	AwayFrom *Character // whom it is driven away from, if anyone
	Quiet    bool       // it provokes no reaction

	Midway  bool // it is a part of a walk that goes on
	Alights bool // it has begun above the ground, and ends on it
	Drop    int  // feet that it falls at its end, as the map has it

	// For the hooks.
	From, To *Zone     // nil is outside every zone
	Start    grid.Body // of a move that has a Path
	Crossed  []*Zone   // the same: the zone of each cell that it has entered on the ground, where there is one
}

// Met is the stacks of a tag in all the cells that a move on the map has entered on the ground.
func (m *Movement) Met(tag EffectID) (stacks int) {
	for _, zone := range m.Crossed {
		stacks += zone.StacksOf(tag)
	}
	return stacks
}

// Forced reports whether it is against the mover's will.
func (m *Movement) Forced() bool { return m.Gait == Shoved || m.Gait == Sliding || m.Gait == Hurled }

// OnGround reports whether the mover touches the terrain all the way.
func (m *Movement) OnGround() bool {
	return slices.Contains([]Gait{Walking, Swimming, Swapping, Shoved, Sliding}, m.Gait)
}

// OwnEffort reports whether the mover does it by itself, as a part of its turn.
func (m *Movement) OwnEffort() bool {
	return slices.Contains([]Gait{Walking, Swimming, Jumping, Flying}, m.Gait)
}

// FeetIn is how much of the move lies in a zone. Of one that enters or leaves it, that is one step unless the table says more.
func (m *Movement) FeetIn(zone *Zone) int {
	if m.From == zone && m.To == zone {
		return m.Feet
	}
	return min(m.Feet, max(m.Through, Step))
}

// Span settles the feet of a move, which are the most that it can go unless fewer are given.
func (d *Deed) Span(most int) error {
	d.Number, d.spanned = cmp.Or(d.Number, most), true
	switch {
	case most == 0:
		return rules.Refuse("%s has Move 0 ft, and can't move. %s has their states.", d.Who.Name, remedy.ShowSheet)
	case d.Number > most:
		return rules.Refuse("%s moves %d ft at a time. Move again to go further.", d.Who.Name, most)
	case d.Through > d.Number:
		return rules.Refuse("A move of %d ft can't go %d ft through a zone. Make through less.", d.Number, d.Through)
	}
	return nil
}

// MoveInto is the feet that 1 AP takes a character on a route, which the rougher of its two zones decides.
func (g *Game) MoveInto(c *Character, route Route) int {
	return g.statsWith(c, g.tagsAhead(c, route.Zone)).Move
}

// Stride is what is left of a Move on the map. It lasts until the mover does something else.
type Stride struct {
	Feet  int  `json:"feet,omitzero"`
	Rough int  `json:"rough,omitzero"` // the SPD that the ground has taken from this Move already
	Odd   bool `json:"odd,omitzero"`   // the next diagonal counts twice
}

// Halt is a walk on the map that waits for the reactions to its last step.
type Halt struct {
	Action table.ActionID      `json:"action"`
	Token  table.Token         `json:"token"`
	Who    table.CharacterID   `json:"who"`
	At     grid.Cell           `json:"at"`
	Rest   []grid.Cell         `json:"rest,omitempty"`  // of its path
	Feet   int                 `json:"feet,omitzero"`   // the length of that
	Asked  []table.CharacterID `json:"asked,omitempty"` // those who have yet to react, or to let it pass
}

// Prompt implements table.Question.
func (h *Halt) Prompt() table.Prompt {
	return table.Prompt{Action: h.Action, Question: string(h.Token)}
}

// Halted is the walk that waits, or nil. A nil Encounter has none.
func (e *Encounter) Halted() *Halt {
	if e == nil {
		return nil
	}
	return e.Halt
}

// Way is the direction of forced movement. Its words take the feet.
type Way string

// The ways.
const (
	Away     Way = "pushed %d ft away"
	Closer   Way = "pulled %d ft closer"
	ToSource Way = "pulled %d ft toward the source"
	Into     Way = "slammed %d ft"
	Upward   Way = "launched %d ft up"
	Flung    Way = "thrown %d ft"
	Onward   Way = "sent sliding %d ft"
	Adrift   Way = "carried %d ft downstream"
)

// Push is forced movement.
type Push struct {
	Way   Way
	Feet  int
	Quiet bool       // it provokes no reaction
	From  *grid.Body // its source on the map, if that is not whoever pushes

	Barred string // the effect that prevents it
}

// SourceAt is the From of a push that comes from the centre of an area. It is nil if there is none.
func SourceAt(centre *grid.Cell) *grid.Body {
	if centre == nil {
		return nil
	}
	return &grid.Body{At: *centre}
}
