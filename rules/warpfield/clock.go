package warpfield

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/amounts"
)

// Clock is the campaign's time, which only the GM moves.
type Clock struct {
	Now  table.Minute        `json:"now"`
	Kept []table.CharacterID `json:"kept,omitempty"` // the NPCs who hear of its next move
}

func (c Clock) String() string {
	days, hour, minute := c.Now.Split()
	return fmt.Sprintf("Day %d, %02d:%02d", days+1, hour, minute)
}

// Span is a move of the clock.
type Span struct {
	From, To table.Minute
	Climate  Climate
	Slept    bool // everyone has had their sleep in it
	Worked   bool // it was all hard work
}

// Length is how far the clock has moved.
func (s Span) Length() table.Minute { return s.To - s.From }

// KeepTime has the holder's Waited hooks hear of the clock's next move, as a
// PC's always do. An effect that goes on needing it asks again from that hook.
func (h Hook) KeepTime() {
	clock := h.Clock()
	if h.Holder.IsNPC() && !slices.Contains(clock.Kept, h.Holder.ID) {
		clock.Kept = append(clock.Kept, h.Holder.ID)
		h.SetClock(clock)
	}
}

// Rest is one that a character has finished.
type Rest struct {
	Long    bool
	Further int // the nights of sleep that it stands for besides its own

	Unasked bool // it came with the clock, so the unhurt are spared its roll
}

func (r Rest) String() string {
	if r.Long {
		return "long rest"
	}
	return "short rest"
}

// Routine is what a sheet remembers of how its time has gone. All but the times
// of rests are lengths, so a character starts fresh whatever the clock says.
type Routine struct {
	LongRests  []table.Minute `json:"longRests,omitempty"` // when the latest began, oldest first
	ShortRests []table.Minute `json:"shortRests,omitempty"`

	Awake   table.Minute `json:"awake,omitzero"`   // toward the next level of Fatigue
	Worked  table.Minute `json:"worked,omitzero"`  // since any rest
	Leisure table.Minute `json:"leisure,omitzero"` // not yet spent on training; the first day is taken on credit

	GoalsFixed bool     `json:"goalsFixed,omitzero"` // until a long rest
	Credits    []Credit `json:"credits,omitempty"`   // from the latest fight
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

// MaxFatigue is the most levels that a character can have.
const MaxFatigue = 10

// Climate is the weather in which Fatigue is gained. The empty Climate is mild.
type Climate string

// The climates.
const (
	Hot  Climate = "hot"
	Cold Climate = "cold"
)

var climates = rules.NewGlossary("climate", Hot, Cold)

// Glossary implements rules.Term.
func (Climate) Glossary() *rules.Glossary { return climates }

// Strain is levels of Fatigue on their way to a character.
type Strain struct {
	amounts.Amount
	Climate Climate
}

// Toil is a cause of Fatigue, or of relief from it.
type Toil struct {
	Levels  int // below 0 for relief
	Times   int // how often it has come, if more than once; effects soften each time
	Climate Climate
	Why     string // if the effect's name does not say
}

// Tire is the one way in which rules give the holder Fatigue, or take it away.
func (h Hook) Tire(t Toil) {
	c, by := h.Holder, t.Levels*max(t.Times, 1)
	changed := Fatigued{Who: c, Was: c.Fatigue, Why: cmp.Or(t.Why, h.Name())}
	if t.Levels > 0 {
		strain := Strain{Amount: amounts.Plain(t.Levels), Climate: t.Climate}
		h.Hooks().Tiring.Ask(h.Game, c, &strain)
		changed.Each, by = strain.Amount, strain.Total()*max(t.Times, 1)
	}
	c.Fatigue = min(max(c.Fatigue+by, 0), MaxFatigue)
	changed.Now = c.Fatigue
	if t.Levels > 0 || changed.Now != changed.Was {
		h.Report(changed)
		h.AfterFatigueChange(c)
	}
}

// AfterFatigueChange tells effects that a character's Fatigue may have moved.
func (g *Game) AfterFatigueChange(c *Character) {
	g.Hooks().Tired.Run(g, c)
}

// Fatigued is Fatigue being gained, shrugged off or lost.
type Fatigued struct {
	Event
	Who      *Character
	Was, Now int
	Each     amounts.Amount // a gain, each time that its cause came
	Why      string
}
