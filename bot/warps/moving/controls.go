// Package moving is how WARPS shows play on a map: the menus of walks, the offers that follow a refusal, an area before it
// is used, and the words for each move. The commands that these lead to are those of the fight and of Ability Cards.
package moving

import (
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/movement"
)

// Buttons stay in channels for good, so a control's name and the order of its fields never change.

// Mover is whom a control moves.
type Mover struct {
	Round table.Token       // empty outside a fight's rounds
	Actor table.CharacterID // empty for whoever the presser plays
}

type (
	// Intend takes one of the walks that a menu of intentions has for the presser.
	Intend struct {
		Round table.Token
		Actor table.CharacterID
		Aim   walks.Aim
		Of    Place
	}
	// Head goes as far toward a place as Pace allows, or with Strives by the Action that goes further.
	Head struct {
		Round   table.Token
		Actor   table.CharacterID
		To      Place
		Strives bool
	}
	// CloseIn walks to where an attack reaches its target, and makes it.
	CloseIn struct {
		Round  table.Token
		Actor  table.CharacterID
		Target Place
		Item   Place // the fingerprint of the attack's name, or empty for the weapon in use
	}
	// AimWeapon shows whom the weapon in use would catch at a Space, or with Fires attacks there.
	AimWeapon struct {
		Round table.Token
		Actor table.CharacterID
		At    string
		Fires bool
	}
	// AimEntry is the same for an entry of an Ability Card.
	AimEntry struct {
		Actor table.CharacterID
		Entry warps.EntryKey
		Way   cardspec.EntryType
		At    string
		Fires bool
	}
)

func (Intend) ControlName() string    { return "w-intend" }
func (Head) ControlName() string      { return "w-head" }
func (CloseIn) ControlName() string   { return "w-close" }
func (AimWeapon) ControlName() string { return "w-lob" }
func (AimEntry) ControlName() string  { return "w-lay" }

// Place is a name in a form that fits a button: a cell as it is, and any other by its fingerprint.
type Place string

// PlaceOf is empty for no name.
func PlaceOf(name string) Place {
	if cell, err := grid.ParseCell(name); name == "" || err == nil && cell.String() == name {
		return Place(name)
	}
	return Place("#" + view.Fingerprint(name))
}

// Find is the destination that it stands for, if the walker still knows of that.
func (p Place) Find(planner *movement.Planner) (walks.Destination, error) {
	for _, known := range planner.Destinations() {
		if PlaceOf(known.Name) == p {
			return known, nil
		}
	}
	if cell, err := grid.ParseCell(string(p)); err == nil {
		return planner.Find(cell.String())
	}
	return walks.Destination{}, rules.Refuse("%s no longer sees that on the map. /move offers where they can go.", planner.Name)
}

// MoverOf is a character as a control names them.
func MoverOf(g *warps.Game, c *warps.Character) Mover {
	if !g.View(c).InRounds() {
		return Mover{Actor: c.ID}
	}
	return Mover{warps.Fights.In(g).Token, c.ID}
}
