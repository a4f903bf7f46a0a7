// Package enginetest gives tests a Game that is kept in memory.
package enginetest

import (
	"reflect"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/sheets"
)

// memory is a World for the property tests, which need many more turns than SQLite has time for.
type memory struct {
	characters map[table.CharacterID]*wf.Character
	party      wf.Party
	encounter  *wf.Encounter
	terrain    *wf.Terrain
	clock      wf.Clock
	kept       map[string]any
	ids        int
}

// NewGame makes an empty campaign with no effects, and seeded dice.
func NewGame(seed uint64) *wf.Game {
	world := &memory{characters: map[table.CharacterID]*wf.Character{}, kept: map[string]any{}}
	return &wf.Game{World: world, Book: wf.NewBook(), Dice: dice.NewSeeded(seed)}
}

func (m *memory) Load(id table.CharacterID) *wf.Character { return m.characters[id] }
func (m *memory) RemoveCharacter(id table.CharacterID)    { delete(m.characters, id) }
func (m *memory) Party() wf.Party                         { return m.party }
func (m *memory) SetParty(p wf.Party)                     { m.party = p }
func (m *memory) Encounter() *wf.Encounter                { return m.encounter }
func (m *memory) SetEncounter(e *wf.Encounter)            { m.encounter = e }

func (m *memory) AddCharacter(c *wf.Character) error {
	m.characters[c.ID] = c
	return nil
}

func (m *memory) Terrain() *wf.Terrain                 { return m.terrain }
func (m *memory) SetTerrain(t *wf.Terrain)             { m.terrain = t }
func (m *memory) Clock() wf.Clock                      { return m.clock }
func (m *memory) SetClock(c wf.Clock)                  { m.clock = c }
func (m *memory) Shelved(wf.Shelf, string) *wf.Entry   { return nil }
func (m *memory) Kept(kind string, _ reflect.Type) any { return m.kept[kind] }
func (m *memory) Keep(kind string, value any)          { m.kept[kind] = value }
func (m *memory) Played() []table.CharacterID          { return nil }

func (m *memory) Named(name string) (all []table.CharacterID) {
	for _, c := range m.characters {
		if rules.Fold(c.Name) == rules.Fold(name) {
			all = append(all, c.ID)
		}
	}
	return all
}

func (m *memory) NewID() string {
	m.ids++
	return strconv.Itoa(m.ids)
}

// TypedCharacter creates a character from a sheet's text.
func TypedCharacter(g *wf.Game, player table.PlayerID, name, text string) (*wf.Character, error) {
	var edits sheets.Edits
	edits.Set(sheets.NameField, name)
	if err := sheets.Read(g, &edits, text, nil); err != nil {
		return nil, err
	}
	return sheets.Create(g, player, edits)
}
