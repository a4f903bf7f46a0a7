package bot

import (
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/storage"
)

// game is all that the router's shared parts ask of one game's rules.
type game interface {
	cast() cast
	creation() string                         // the command that makes a character
	listing(c *Call, id characterID) *listing // as the character is now; nil if there is none
	isThing(c *Call, id characterID) bool     // it has a sheet but is nobody, like a vehicle
	values() sheetValues

	onTracker(c *Call, id characterID) bool
	acting(c *Call) ([]characterID, error)    // the NPCs that a GM means by naming nobody
	crowds(c *Call) []string                  // the names of groups and sides, for suggestions
	crowd(c *Call, name string) []characterID // nil if the name is no group's or side's

	fighting(s storage.Scope) bool
	board(s storage.Scope) chat.Board

	continues(c *Call) string // the request whose action this call is a part of, if any
	highlights(c *Call) []view.Highlight
	undo(c *Call, plan UndoPlan) view.Answer

	awaited(c *Call) view.Answer                              // the cards of those whom the table waits on, which ping them
	prompts(c *Call) []view.Prompt                            // the open ones
	timeOut(c *Call, late []view.Prompt) (view.Answer, error) // answers open prompts of one action, as a part of it
}

var games = map[campaign.Game]game{campaign.WarpField: warpFieldGame{}, campaign.WARPS: warpsGame{}}

func (c *Call) played() game { return games[c.Campaign.Game] }

// foughtIn goes by the fight, since a board is drawn without its campaign. Once that is over, both boards are alike.
func foughtIn(s storage.Scope) game {
	if games[campaign.WARPS].fighting(s) {
		return games[campaign.WARPS]
	}
	return games[campaign.WarpField]
}

// cast is a game's characters, for searching only.
type cast = storage.Kind[characterID, struct{}]

func listingOf[ID ~string, C any](kind storage.Kind[ID, C], id characterID, character *C) *listing {
	if character == nil {
		return nil
	}
	return &listing{ID: id, Label: kind.Label(character)}
}

// loadAll makes a loader of what a search for one found into a loader of several.
func loadAll[C any](load func(characterID, error) (*C, error)) func([]characterID, error) ([]*C, error) {
	return func(ids []characterID, refused error) (all []*C, _ error) {
		if refused != nil {
			return nil, refused
		}
		for _, id := range ids {
			character, _ := load(id, nil)
			all = append(all, character)
		}
		return all, nil
	}
}
