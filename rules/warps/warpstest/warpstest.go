// Package warpstest sets up fights in memory, for the tests of the engine.
package warpstest

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"warpbot/rules/battlefield"
	"warpbot/rules/battlemap"
	"warpbot/rules/dice"
	"warpbot/rules/grid"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/compendium"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/fighters"
	"warpbot/rules/warps/npcs"
	"warpbot/rules/warps/starter"
	"warpbot/rules/warps/tiers"
)

// void is a World with nothing in it but the starter library. A Sandbox keeps what is added.
type void struct {
	warps.World
	ids *int
}

type samples struct {
	warps.Library
}

func (samples) Get(shelf library.Kind, key library.Key) *library.Record {
	return starter.Library().Get(shelf, key)
}

func (void) Library() warps.Library                  { return samples{} }
func (void) Load(table.CharacterID) *warps.Character { return nil }
func (void) Named(string) []table.CharacterID        { return nil }
func (void) Played() []table.CharacterID             { return nil }
func (void) Kept(string, reflect.Type) any           { return nil }

func (w void) NewID() string {
	*w.ids++
	return fmt.Sprint(*w.ids)
}

// NewGame has a fight that is gathering.
func NewGame(source dice.Source) *warps.Game {
	g := &warps.Game{World: warps.Sandbox(void{ids: new(int)}), Book: content.Book, Dice: source, ByGM: true}
	warps.Fights.Set(g, &warps.Fight{})
	return g
}

// Fighter brings in an NPC: one of the starter library's, a copy of a ready character, or a tier and a role, such as "Hard tank".
func Fighter(g *warps.Game, kind string) *warps.Character {
	c := catalog.NPCShelf.Named(starter.Library(), kind)
	if c == nil {
		c = catalog.CharacterShelf.Named(starter.Library(), kind)
	}
	if c == nil {
		c = outfitted(g, kind)
	}
	c, err := npcs.Spawn(g, c, "")
	must(err)
	must(fighters.Join(g, c, 0, warps.Fighter{}))
	return c
}

func outfitted(g *warps.Game, kind string) *warps.Character {
	for _, role := range table.Rusher.Glossary().Words() {
		if tier, isRole := strings.CutSuffix(kind, " "+role); isRole {
			c, err := npcs.Draft(g, kind, compendium.Human(), warps.Difficulty(tier), nil)
			must(err)
			must(tiers.Outfit(c, table.Role(role), nil, starter.Library()))
			return c
		}
	}
	panic("there is no " + kind)
}

// MakePC puts a fighter on the party's side, with arrows for a bow.
func MakePC(c *warps.Character) {
	c.Player = "player"
	if c.GearNamed("Bow") != nil {
		_, err := c.Receive(warps.Gear{Item: *catalog.ItemShelf.Named(starter.Library(), "Arrow"), Count: 5})
		must(err)
	}
}

// PutOnMap puts the fighters on a small generated battlefield.
func PutOnMap(g *warps.Game, template battlemap.Template, seed int) {
	layout, err := battlefield.Generate(template, grid.Grid{Shape: grid.Hexes, Columns: 12, Rows: 9}, seed)
	must(err)
	battlemap.LayoutRecord.Set(g, &layout)
	battlemap.PiecesRecord.Set(g, &battlemap.Pieces{Map: layout.Map})
	for _, c := range g.Fighting(warps.Everyone) {
		must(g.Ground().Enter(c.ID))
	}
}

// State is the fight, its attacks, its fighters and where they stand, as text.
func State(g *warps.Game) string {
	encoded, err := json.Marshal([]any{warps.Fights.In(g), g.Attacks().Open(), g.Fighting(warps.Everyone), battlemap.PiecesRecord.In(g)})
	must(err)
	return string(encoded)
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
