package session

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/records"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/content"
	"warpbot/rules/warps/format"
	"warpbot/rules/warps/starter"
	"warpbot/storage"
)

// The kinds of record that the session reads straight from storage.
var (
	// CharacterKind has a kind of its own, so that no other game can ever decode its sheets.
	CharacterKind = storage.Kind[table.CharacterID, warps.Character]{
		Name:  "warps:character",
		Label: cast.LabelOf[*warps.Character],
	}
	FightKind = storage.Kind[records.Sole, warps.Fight]{Name: warps.Fights.Kind}
)

// Records lists the sheets' kind and the Book's, which has the fight.
var Records = append(slices.Concat(records.OfRules(content.Book.Records()), store.Records()), records.Of(CharacterKind))

// Stock is what a campaign's library is made of.
var Stock = shelves.Stock{Game: format.Library, Starter: starter.Library, Published: starter.Compendium}

// GameIn is the engine on a campaign's state, with no caller and no dice.
func GameIn(s storage.Scope) *warps.Game {
	return &warps.Game{Book: content.Book, World: worldIn(s)}
}

// world implements warps.World, loading only what the rules ask for.
type world struct {
	cast.Roster[warps.Character]
}

func worldIn(s storage.Scope) world {
	return world{cast.Roster[warps.Character]{Scope: s, Kind: &CharacterKind}}
}

func (w world) AddCharacter(c *warps.Character) error { return w.Add(c.ID, c) }

// MetNPCs implements warps.Acquainted. It reads only the index of names.
func (w world) MetNPCs() (ids []table.CharacterID) {
	for _, listing := range CharacterKind.Containing(w.Scope, "") {
		if listing.Owner == "" && !listing.Secret && len(ids) < view.MaxChoices {
			ids = append(ids, listing.ID)
		}
	}
	return ids
}

func (w world) Library() warps.Library { return Stock.Open(w.Scope, true) }

// libraryFor has every shelf, since the rules need them. Players' commands search it, so it has secret entries only for a GM.
func (w world) libraryFor(c *bot.Call) warps.Library {
	l := Stock.Open(w.Scope, true)
	if c.GM {
		return l
	}
	return l.WithoutSecrets()
}
