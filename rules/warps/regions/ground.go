package regions

import (
	"cmp"

	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/terms"
)

// Ground is the World Space that the party is in, as far as foraging goes.
type Ground struct {
	Scarcity Scarcity `json:"scarcity,omitzero"` // Standard, until it is rolled
	Foraging
}

// Foraging is what a Region's scenery does to a Forage Check.
type Foraging struct {
	Modifiers map[Scarcity]terms.Check       `json:"forageMods,omitempty" doc:"forage mods" help:"What each Scarcity adds to Forage, if not 6 Only, nothing and 1D"`
	Rummages  map[Scarcity]equipment.Rummage `json:"rummage,omitempty" doc:"rummage" help:"What each Scarcity has, if not Meager"`
}

var grounds = table.Record[Ground]{Kind: "warps:ground"}

// usualModifiers is ours, for land whose Region does not say.
var usualModifiers = map[Scarcity]terms.Check{"Barren": {{SixOnly: true}}, "Plentiful": {{Dice: 1}}}

// Underfoot returns the party's.
func Underfoot(g *warps.Game) Ground {
	if kept := grounds.In(g); kept != nil {
		return *kept
	}
	return Ground{}
}

// Enter moves the party to a World Space that nobody has surveyed, of a Region or of none.
func Enter(g *warps.Game, r *Region) {
	if r == nil {
		grounds.Set(g, nil)
		return
	}
	grounds.Set(g, &Ground{Foraging: r.Foraging})
}

func (ground Ground) scarcity() Scarcity { return cmp.Or(ground.Scarcity, "Standard") }

// Modifier is what it adds to a Forage Check.
func (ground Ground) Modifier() terms.Check {
	if own, listed := ground.Modifiers[ground.scarcity()]; listed {
		return own
	}
	return usualModifiers[ground.scarcity()]
}

// Rummage is the kind that is found on it.
func (ground Ground) Rummage() equipment.Rummage {
	return cmp.Or(ground.Rummages[ground.scarcity()], equipment.Meager)
}
