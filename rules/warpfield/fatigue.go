package warpfield

// Climate is the weather in which Fatigue is gained. The empty Climate is mild.
type Climate string

// The climates.
const (
	Hot  Climate = "hot"
	Cold Climate = "cold"
)

// Strain is levels of Fatigue on their way to a character.
type Strain struct {
	Amount
	Climate Climate
}

func (g *Game) tired(c *Character) { g.signal(c, func(e *Effect) func(Hook) { return e.Tired }) }
