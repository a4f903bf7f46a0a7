// Package chase has the rules of pursuits.
package chase

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/turns"
)

const (
	// MaxRunners is how many can be in a chase.
	MaxRunners = 24
	farSpaces  = 3
)

// Role is a side of a chase.
type Role string

// The sides.
const (
	Target  Role = "target"
	Pursuer Role = "pursuer"
)

var roles = rules.NewGlossary("side", Target, Pursuer)

// Glossary implements rules.Term.
func (Role) Glossary() *rules.Glossary { return roles }

// Position is a gap, in the book's words.
type Position string

// The positions.
const (
	Close Position = "Close"
	Near  Position = "Near"
	Far   Position = "Far"
)

// PositionAt names a gap of so many spaces.
func PositionAt(gap int) Position {
	switch {
	case gap == 0:
		return Close
	case gap < farSpaces:
		return Near
	}
	return Far
}

// Runner is a character's part in a chase.
type Runner struct {
	ID     table.CharacterID   `json:"id"`
	Role   Role                `json:"role"`
	At     int                 `json:"at"`            // spaces from the last runner
	Held   int                 `json:"held,omitzero"` // the rounds in a row that a target has begun Close
	Done   []Action            `json:"done,omitempty"`
	Aboard []table.CharacterID `json:"aboard,omitempty"` // its riders, who run on if they get off
	Quarry table.CharacterID   `json:"quarry,omitzero"`  // the target that a pursuer has picked to go after
	Swum   int                 `json:"swum,omitzero"`    // feet, this round

	// These say how a target ended the last round, for its escape.
	Clear    bool `json:"clear,omitzero"` // at Far
	Sprinted bool `json:"sprinted,omitzero"`

	// A stored chase that has no encounter yet may have these. Resume moves them to the sheets.
	Spent map[table.CharacterID]int `json:"spent,omitempty"` // AP: its own, and its passengers'
	RP    int                       `json:"rp,omitzero"`

	escaped bool // in this request
}

// Caught reports whether a pursuer has stayed Close for a full round.
func (r *Runner) Caught() bool { return r.Held > 1 }

// Chase is a pursuit under way.
type Chase struct {
	Runners []*Runner      `json:"runners"`
	Round   int            `json:"round"`
	Last    int            `json:"last,omitzero"` // the round after which the terrain ends, if it does
	Token   table.Token    `json:"token"`         // new for every round
	Trouble []Complication `json:"trouble,omitempty"`
	Due     int            `json:"due,omitzero"` // in a fight, the round whose Movement Phase comes next
}

var record = table.Record[Chase]{Kind: "chase"}

// UnderWay reports whether the campaign has a chase.
func UnderWay(g *wf.Game) bool { return record.In(g) != nil }

// Current is the campaign's chase, with its runners as they now stand, or nil.
func Current(g *wf.Game) *Chase {
	ch := record.In(g)
	if ch != nil {
		ch.muster(g)
	}
	return ch
}

// Running is Current for a caller that needs one.
func Running(g *wf.Game) (*Chase, error) {
	ch := Current(g)
	if ch == nil {
		return nil, rules.Refuse("No chase is under way. A GM begins one with %s.", remedy.StartChase)
	}
	return ch, nil
}

// Drop forgets a chase without a word, and leaves any encounter as it is.
func Drop(g *wf.Game) { record.Set(g, nil) }

// Side lists the runners in a role.
func (ch *Chase) Side(role Role) []*Runner {
	return slices.DeleteFunc(slices.Clone(ch.Runners), func(r *Runner) bool { return r.Role != role })
}

// Rival is the nearest runner of the other side and the gap to them, or nil.
func (ch *Chase) Rival(r *Runner) (rival *Runner, gap int) {
	for _, other := range ch.Runners {
		if other.Role != r.Role && (rival == nil || r.gapTo(other) < gap) {
			rival, gap = other, r.gapTo(other)
		}
	}
	return rival, gap
}

func (r *Runner) gapTo(other *Runner) int { return max(r.At-other.At, other.At-r.At) }

func byPlace(a, b *Runner) int { return a.At - b.At }

func (ch *Chase) places() (all []int) {
	for _, r := range ch.Runners {
		all = append(all, r.At)
	}
	return all
}

// shift moves one runner. A pursuer goes no further than the first target, and a target falls back no further than the last pursuer.
func (ch *Chase) shift(r *Runner, spaces int) {
	targets, pursuers := ch.Side(Target), ch.Side(Pursuer)
	switch {
	case r.Role == Pursuer && len(targets) > 0:
		spaces = min(spaces, max(0, slices.MaxFunc(targets, byPlace).At-r.At))
	case r.Role == Target && len(pursuers) > 0:
		spaces = max(spaces, min(0, slices.MinFunc(pursuers, byPlace).At-r.At))
	}
	r.At += spaces
}

// Moved is the track as it now stands.
type Moved struct {
	wf.Event
	Chase *Chase
}

// Unmoved is an action that has left the track as it was.
type Unmoved Moved

// Ending is how a chase came to its end.
type Ending int

// The endings.
const (
	CalledOff Ending = iota
	CaughtUp
	GotAway
	TerrainEnded
	Abandoned // a side has nobody left
)

// Ended closes a chase.
type Ended struct {
	wf.Event
	Chase *Chase
	How   Ending
}

// Show puts the track in front of the table.
func (ch *Chase) Show(g *wf.Game) error { return ch.report(g) }

// report ends a chase that has lost a side, and otherwise shows it.
func (ch *Chase) report(g *wf.Game) error {
	ch.muster(g)
	if len(ch.Side(Target)) == 0 || len(ch.Side(Pursuer)) == 0 {
		return ch.end(g, Abandoned)
	}
	last := slices.MinFunc(ch.Runners, byPlace).At
	for _, r := range ch.Runners {
		if _, gap := ch.Rival(r); gap > 0 {
			r.Held = 0
		}
	}
	for _, r := range ch.Runners {
		r.At -= last
	}
	g.Report(Moved{Chase: ch})
	return nil
}

// end closes the chase, and the encounter too if that was only there for it.
func (ch *Chase) end(g *wf.Game, how Ending) error {
	Drop(g)
	g.Report(Ended{Chase: ch, How: how})
	if !ownsEncounter(g) {
		return nil
	}
	return turns.EndEncounter(g)
}

func ownsEncounter(g *wf.Game) bool { return g.Encounter() != nil && g.Encounter().Shared }
