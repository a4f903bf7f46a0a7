package warpfield_test

import (
	"math"
	"reflect"
	"slices"

	"warpbot/bot/bottest"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/storage"
)

// snapshot is a campaign's records, as a World to ask questions of.
type snapshot struct {
	warpfield.World // nil: nothing that changes it is called
	characters      []*warpfield.Character
	encounter       *warpfield.Encounter
	terrain         *warpfield.Terrain
	party           warpfield.Party
	standing        []storage.Entry // the journal's entries that are in force, newest first
}

func (s *snapshot) Encounter() *warpfield.Encounter { return s.encounter }
func (s *snapshot) Terrain() *warpfield.Terrain     { return s.terrain }
func (s *snapshot) Clock() warpfield.Clock          { return warpfield.Clock{} }
func (s *snapshot) Kept(string, reflect.Type) any   { return nil }
func (s *snapshot) Party() warpfield.Party          { return s.party }

func (s *snapshot) Load(id table.CharacterID) *warpfield.Character {
	if at := slices.IndexFunc(s.characters, func(c *warpfield.Character) bool { return c.ID == id }); at >= 0 {
		return s.characters[at]
	}
	return nil
}

func (s *snapshot) named(name string) *warpfield.Character {
	return s.characters[slices.IndexFunc(s.characters, func(c *warpfield.Character) bool { return c.Name == name })]
}

// game has loaded every character, so nothing that it works out comes from a cache.
func (s *snapshot) game() *warpfield.Game {
	g := &warpfield.Game{World: s, Book: content.Book}
	for _, c := range s.characters {
		g.Character(c.ID)
	}
	return g
}

// snapshotOf reads the campaign of the latest fight, past the router.
func snapshotOf(tb *bottest.Table) *snapshot {
	s := new(snapshot)
	err := tb.Store().Read(tb.T.Context(), storage.GuildID(tb.Fight.Guild), func(tx *storage.Tx) error {
		scope := tx.In(storage.CampaignID(tb.Fight.Campaign))
		characters := storage.Kind[string, warpfield.Character]{Name: "character"}
		for _, found := range characters.Containing(scope, "") {
			s.characters = append(s.characters, characters.Get(scope, found.ID))
		}
		s.encounter = storage.Kind[string, warpfield.Encounter]{Name: "encounter"}.Get(scope, "")
		s.terrain = storage.Kind[string, warpfield.Terrain]{Name: "terrain"}.Get(scope, "")
		if party := (storage.Kind[string, warpfield.Party]{Name: "party"}).Get(scope, ""); party != nil {
			s.party = *party
		}
		s.standing = scope.StandingEntries(math.MaxInt32)
		return nil
	})
	if err != nil {
		tb.T.Fatalf("%v", err)
	}
	return s
}
