// Package generate makes a whole mission from a seed, for any game. It deals a row from each of a game's tables,
// writes their words into its plot, and fits each fight to the party by rehearsing it.
package generate

import (
	"warpbot/rules/battlemap"
	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
)

// Game is a game's side of generating, for one campaign and its party. It changes neither.
type Game interface {
	Kit() *Kit
	// Party is how many characters there are to fight. With none, it is the size of a sample party, which then stands in.
	Party() int
	// NPC makes a library entry of a foe, at one of the Kit's Ranks. The same foe and rank give the same entry.
	NPC(foe Foe, rank int, name string) (*library.Record, error)
	// Understudy is an engine with these dice, on a fresh copy of the campaign that is ready for the mission's fights.
	Understudy(*mission.Mission, dice.Source) (_ staging.Engine, party []table.CharacterID, _ error)
}

// Generator makes missions for one campaign.
type Generator struct {
	Game
	Style battlemap.Style
	// Shelved returns the library's NPC of a name, or nil. One that is there is used as it is.
	Shelved func(name string) *library.Record
	// GoOn is told the share of the work that is done. An error from it ends the work.
	GoOn func(done float64) error
}

// Result is a mission with what went into it.
type Result struct {
	Mission *mission.Mission
	Parts   []Part
	NPCs    []*library.Record // those of its foes that the library lacks
	Fights  []Fight
}

// Fight is how one of a mission's came out in rehearsal.
type Fight struct {
	Scene     *mission.Scene
	Chance    float64 // that the party wins, as far as the rehearsals tell
	Rehearsed int
}

// Generate gives the same Result for the same recipe, party and library.
func (g Generator) Generate(recipe Recipe) (*Result, error) {

	kit := g.Kit()
	draft, err := kit.Compose(recipe, g.Party())
	if err != nil {
		return nil, err
	}
	t := &tuning{Generator: g, kit: kit, draft: draft, seed: recipe.Seed}
	fights, err := t.tuneAll()
	if err != nil {
		return nil, err
	}
	return &Result{Mission: draft.Mission, Parts: draft.Parts, NPCs: t.madeFor(fights), Fights: fights}, nil
}

// Rehearse makes one of a mission's fights ready to be played with these dice. The NPCs come before the library's.
func (g Generator) Rehearse(m *mission.Mission, s *mission.Scene, npcs []*library.Record, source dice.Source) (staging.Forecaster, error) {
	engine, party, err := g.Understudy(m, source)
	if err != nil {
		return nil, err
	}
	crew := staging.Crew{Engine: engine, Style: g.Style, Named: engine.Named, Shelved: func(name string) *library.Record {
		if npc := named(npcs, name); npc != nil {
			return npc
		}
		return g.Shelved(name)
	}}
	return crew.Rehearse(staging.Plan{Foes: s.Fight, Party: party}, s)
}

func named(npcs []*library.Record, name string) *library.Record {
	for _, npc := range npcs {
		if npc.Name == name {
			return npc
		}
	}
	return nil
}
