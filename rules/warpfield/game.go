// Package warpfield is the Warp Field engine. It takes state and dice, changes
// the state, and reports facts. A method that returns an error may have changed
// state already, so the caller must then discard it.
package warpfield

import "warpbot/rules/dice"

// World is one campaign's state. It hands out the same pointer for the same
// thing, and keeps what is changed through a pointer.
type World interface {
	Character(id CharacterID) *Character // nil if there is none
	Namesakes(name string) []*Character  // those whose names fold to the same
	AddCharacter(c *Character) error
	RemoveCharacter(id CharacterID)

	Party() Party
	SetParty(p Party)
	Encounter() *Encounter // nil outside one
	SetEncounter(e *Encounter)

	NewID() string
}

// Game plays one action.
type Game struct {
	World
	Dice  dice.Source
	Facts []Fact // what has happened, in order
}

func (g *Game) report(fact Fact) { g.Facts = append(g.Facts, fact) }

func (g *Game) die(sides int) int { return g.Dice.Between(1, sides) }
