// Package warpfield is the core of the Warp Field engine: characters, effects
// and their hooks, deeds, rolls and damage. It takes state and dice, changes
// the state, and reports facts. A call that returns an error may have changed
// state already, so the caller must then discard it.
//
// The rest of the engine builds on it, a package a job: actions, turns,
// pressure, scene and clock for play, and sheets, inventory, learning, roster
// and blueprint for characters. States, terrain and the like are Effects, which
// package content gathers from the chapters. The engine names none of them.
package warpfield

import (
	"slices"

	"warpbot/rules/dice"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/houserules"
)

// World is one campaign's state. It hands out the same pointer for the same
// thing, and keeps what is changed through a pointer.
type World interface {
	table.World[*Character] // its Played has the PCs and their vehicles

	Party() Party
	SetParty(p Party)
	Encounter() *Encounter // nil outside one
	SetEncounter(e *Encounter)
	Terrain() *Terrain // nil if there is none
	SetTerrain(t *Terrain)
	Clock() Clock
	SetClock(c Clock)
	// Shelved returns a copy of the library's entry whose name folds to the same, or nil.
	Shelved(shelf Shelf, name string) *Entry
}

// Game plays one request. actions.Finish ends it.
type Game struct {
	World
	Book   *Book
	Dice   dice.Source
	Action table.ActionID
	ByGM   bool

	Facts     []Fact         // what has happened, in order
	D10s      []Thrown       // that PCs have rolled, each once however many targets it served
	Continues table.ActionID // the earlier action that this request is a part of, if any

	inPlay  map[table.CharacterID]*Character
	passing []*Volley
	veiled  []table.CharacterID
	hands   *Weapon
	depth   int
	survey  survey

	InSkilledAct bool
}

// Character returns a character, or nil.
func (g *Game) Character(id table.CharacterID) *Character {
	c := g.Load(id)
	if g.inPlay == nil {
		g.inPlay = map[table.CharacterID]*Character{}
	}
	g.inPlay[id] = c
	return c
}

// Characters returns those with these ids.
func (g *Game) Characters(ids []table.CharacterID) (all []*Character) {
	for _, id := range ids {
		all = append(all, g.Character(id))
	}
	return all
}

// PCs returns the players' characters, which their vehicles are not.
func (g *Game) PCs() []*Character {
	return slices.DeleteFunc(g.Characters(g.Played()), func(c *Character) bool { return c.Vehicle != nil })
}

// Report adds to what has happened.
func (g *Game) Report(fact Fact) { g.Facts = append(g.Facts, fact) }

// Die rolls one.
func (g *Game) Die(sides int) int { return g.Dice.Between(1, sides) }

// NewToken returns one that has never been.
func (g *Game) NewToken() table.Token { return table.NewToken(g) }

// Records lists what the engine itself keeps for a whole campaign. Package content has the full list.
func Records() table.RecordKinds { return table.KindsOf(houserules.Record, Undone) }

// Loaded returns a character that this request has dealt with already, or nil.
func (g *Game) Loaded(id table.CharacterID) *Character { return g.inPlay[id] }

// Queue is the encounter's. Outside one nothing waits, so the Game's own will do.
func (g *Game) Queue() *[]*Volley {
	if e := g.Encounter(); e != nil {
		return &e.Queue
	}
	return &g.passing
}

// NoteChanges has the encounter and the clock take note of the characters that this request has dealt with.
func (g *Game) NoteChanges() {
	for _, member := range g.Encounter().Combatants() {
		g.NotePresence(member)
	}
	g.keepTime()
}

var wording = table.Wording{
	BadName:       "A name takes 1 to %d characters, with a letter or a digit among them.",
	NameTaken:     "There is a character called %s already. Pick another name.",
	TheirsAlready: "%s is theirs already.",
	HasNotes:      "%s has GM's notes, which its player would see. Clear them first: %s.",
}

// Roster is the campaign's characters.
func (g *Game) Roster() table.Roster[*Character] {
	return table.Roster[*Character]{World: g.World, Wording: wording, InPlay: g.loaded}
}

// loaded lists the characters that this request has dealt with.
func (g *Game) loaded() (all []*Character) {
	for _, c := range g.inPlay {
		if c != nil {
			all = append(all, c)
		}
	}
	return all
}

// HouseRules returns the campaign's.
func (g *Game) HouseRules() houserules.Rulings {
	if kept := houserules.Record.In(g); kept != nil {
		return *kept
	}
	return houserules.Rulings{}
}
