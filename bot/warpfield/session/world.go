package session

import (
	"slices"

	"warpbot/bot/cast"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/records"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/storage"
)

// The kinds of record that a Warp Field campaign stores, beside the engine's own.
var (
	CharacterKind = storage.Kind[table.CharacterID, warpfield.Character]{
		Name:  "character",
		Label: cast.LabelOf[*warpfield.Character],
	}
	parties       = storage.Kind[records.Sole, warpfield.Party]{Name: "party"}
	EncounterKind = storage.Kind[records.Sole, warpfield.Encounter]{Name: "encounter"}
	undoneTurns   = storage.Kind[records.Sole, warpfield.UndoneTurns]{Name: warpfield.Undone.Kind}
	clocks        = storage.Kind[records.Sole, warpfield.Clock]{Name: "clock"}
	terrains      = storage.Kind[records.Sole, warpfield.Terrain]{Name: "terrain"}
)

// Records lists those kinds and the engine's.
var Records = append(slices.Concat(records.OfRules(content.Records()), store.Records()),
	records.Of(CharacterKind), records.Of(parties), records.Of(EncounterKind), records.Of(clocks), records.Of(terrains),
)

// GameIn is the engine on a campaign's state, with no caller and no dice.
func GameIn(s storage.Scope) *warpfield.Game {
	return &warpfield.Game{World: worldIn(s), Book: content.Book}
}

// world implements warpfield.World, loading only what the rules ask for.
type world struct {
	cast.Roster[warpfield.Character]
}

// storedWorld is a world, or anything that embeds one. A copy of a campaign is neither.
type storedWorld interface{ scope() storage.Scope }

func (w world) scope() storage.Scope { return w.Scope }

func worldIn(s storage.Scope) world { return world{rosterIn(s)} }

func rosterIn(s storage.Scope) cast.Roster[warpfield.Character] {
	return cast.Roster[warpfield.Character]{Scope: s, Kind: &CharacterKind}
}

func (w world) AddCharacter(c *warpfield.Character) error { return w.Add(c.ID, c) }

func (w world) Party() warpfield.Party {
	if stored := parties.Get(w.Scope, records.TheOne); stored != nil {
		return *stored
	}
	return warpfield.Party{}
}

func (w world) SetParty(p warpfield.Party) { parties.Put(w.Scope, records.TheOne, &p) }

func (w world) Encounter() *warpfield.Encounter {
	return EncounterKind.Get(w.Scope, records.TheOne)
}

func (w world) SetEncounter(e *warpfield.Encounter) { EncounterKind.Put(w.Scope, records.TheOne, e) }

func (w world) Terrain() *warpfield.Terrain { return terrains.Get(w.Scope, records.TheOne) }

func (w world) SetTerrain(t *warpfield.Terrain) { terrains.Put(w.Scope, records.TheOne, t) }

func (w world) Clock() warpfield.Clock {
	if stored := clocks.Get(w.Scope, records.TheOne); stored != nil {
		return *stored
	}
	return warpfield.Clock{}
}

func (w world) SetClock(c warpfield.Clock) { clocks.Put(w.Scope, records.TheOne, &c) }
