package warpfield

import (
	"cmp"

	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
)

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
