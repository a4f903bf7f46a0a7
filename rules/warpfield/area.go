package warpfield

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Shape is that of an area. It is stored.
type Shape string

// The shapes.
const (
	Circle Shape = "circle" // around the place that it is aimed at
	Cone   Shape = "cone"   // from its user, as wide as it is long
	Line   Shape = "line"   // from its user, one cell wide
	Aura   Shape = "aura"   // around its user, whom it spares
)

var shapes = rules.NewGlossary("shape", Circle, Cone, Line, Aura).Also(string(Circle), "sphere")

// Glossary implements rules.Term.
func (Shape) Glossary() *rules.Glossary { return shapes }

// Extent is what a map needs to lay an area out. The zero Extent leaves it to the table to say who is caught.
type Extent struct {
	Shape Shape
	Feet  int // a radius, or a length
}

func (e Extent) String() string {
	switch e.Shape {
	case "":
		return ""
	case Circle:
		return fmt.Sprintf("%d ft radius", e.Feet)
	default:
		return fmt.Sprintf("%d ft %s", e.Feet, e.Shape)
	}
}

// Area is an Extent as it has been aimed on the map.
type Area struct {
	Extent
	Centre grid.Cell // that it spreads from
	Cells  []grid.Cell
	// Caught has those whom its user knows to be in it, allies and the user too. Whoever it is aimed at comes first.
	Caught []*Character
	All    []*Character // the same, with the hidden
}

// Gathering is the further foes that one attack takes by itself, where the map shows them to be in its way.
type Gathering struct {
	Attack *Attack
	First  *Character   // the one who was named
	Foes   []*Character // the others who still stand, from the nearest to the first
	Others []*Character // those of them that hooks have picked
	Most   int          // how many it takes beside the first, if its Attack does not say
}

// Pick adds the foes that match.
func (g *Gathering) Pick(matches func(*Character) bool) {
	for _, foe := range g.Foes {
		if matches(foe) {
			g.Others = rules.AppendNew(g.Others, foe)
		}
	}
}

// Touch is an effect of an attack that has reached someone near a target.
type Touch struct {
	Effect EffectID          `json:"effect"`
	Who    table.CharacterID `json:"who"`
}

// Touches reports whether the effect has yet to reach someone with this damage's attack, and notes that it now has.
// So one who stands between two targets is reached once.
func (h Hook) Touches(d *Damage, c *Character) bool {
	if d.Attack == nil {
		return true
	}
	touch := Touch{h.Effect.ID, c.ID}
	if slices.Contains(d.Attack.Touched, touch) {
		return false
	}
	d.Attack.Touched = append(d.Attack.Touched, touch)
	return true
}

// Strikes reports whether the damage is of an attack that the map has aimed at this character too.
func (d *Damage) Strikes(c *Character) bool {
	return d.Attack != nil && slices.Contains(d.Attack.Caught, c.ID)
}
