package bot

import (
	"slices"

	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/filestore"
	"warpbot/bot/mapstore"
	"warpbot/bot/records"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/lore"
	"warpbot/rules/table"
	"warpbot/storage"
)

// Game is all that the table asks of one game.
type Game interface {
	Profile() Profile
	// Declarations lists its commands, buttons and forms. Their handlers take its Session.
	Declarations() []Declaration
	// Records lists the kinds that it stores, so that an import can check them and /privacy forget can search them.
	Records() []records.Kind
	Shelves() shelves.Stock
	// Lore is its topics for /rule.
	Lore() lore.Index
	// Values is the numbers on a sheet that a roll can name.
	Values() SheetValues
	Open(*Call) Session

	Custodian
	Fights
	Panels
	Maps
}

// Profile is how a game presents itself.
type Profile struct {
	Name        campaign.Game
	Cast        cast.Kind // the records that are its characters
	Creation    string    // the command that makes a character
	PlayerSteps []Step    // for a player's /help
	GMSteps     []Step    // for a GM's
	GMTools     []string  // each marks who runs its family of commands, at which anyone else can only look
	Remedies    rules.Remedies
	OnLoan      []string // the game's commands that take a borrowed character
	Map         battlemap.Style
}

// Step is a line of /help, shown only to those who can use its command.
type Step struct{ Path, Line string }

// Session is one call in one game. The game's own commands get it in place of the Call.
type Session interface {
	cast.Stage
	// Continues is the request whose action this call is a part of, if any.
	Continues() chat.RequestID
	Highlights() []view.Highlight
	// Undo reverts the entries with Call.Revert, and answers with how things stand now.
	Undo(chain []storage.Entry) view.Answer
}

// Custodian is what exports, /sheet restore and /privacy ask of a game.
type Custodian interface {
	// Vet refuses a value, found anywhere in a record, that the rules can't play with.
	Vet(value any) error
	// Rehearse plays a little with an imported campaign, and panics where play would.
	Rehearse(*Call)
	// TakeOver puts the caller in the place of whoever ran an imported campaign before.
	TakeOver(*Call)
	SheetFile(storage.Scope, table.CharacterID) (chat.File, error)
	// Abandon is for a character whose player is forgotten.
	Abandon(storage.Scope, table.CharacterID)
	// Restore puts a deleted sheet back, under a new name if one is given.
	Restore(s storage.Scope, sheet []byte, name string) (storage.Label, error)
}

// Fights is what the live card and deadlines ask of a game.
type Fights interface {
	Fighting(storage.Scope) bool
	// Live returns nil if there is no fight, and nothing waits for an answer.
	Live(storage.Scope) *view.Live
	// TimeOut answers open prompts of one action, as a part of it, or plays the turn that has been timed.
	TimeOut(c *Call, late []table.Prompt) (view.Answer, error)
	// OfferToSettle answers an error that says open prompts are in the way. It reports false for any other.
	OfferToSettle(*Call, error) (chat.Reply, bool)
}

// NoFights implements Fights for a game that has none.
type NoFights struct{}

func (NoFights) Fighting(storage.Scope) bool                        { return false }
func (NoFights) Live(storage.Scope) *view.Live                      { return nil }
func (NoFights) TimeOut(*Call, []table.Prompt) (view.Answer, error) { return view.Answer{}, nil }
func (NoFights) OfferToSettle(*Call, error) (chat.Reply, bool)      { return chat.Reply{}, false }

// Games is those that a bot plays. A guild's default campaign plays the first.
type Games []Game

// Default is the name of the first.
func (all Games) Default() campaign.Game { return all[0].Profile().Name }

// Names lists them in order.
func (all Games) Names() (names []campaign.Game) {
	for _, game := range all {
		names = append(names, game.Profile().Name)
	}
	return names
}

// Named returns nil if there is none.
func (all Games) Named(name campaign.Game) Game {
	for _, game := range all {
		if game.Profile().Name == name {
			return game
		}
	}
	return nil
}

// Casting returns the game whose characters are records of this kind, or nil.
func (all Games) Casting(kind string) Game {
	for _, game := range all {
		if game.Profile().Cast.Name == kind {
			return game
		}
	}
	return nil
}

// Record returns what is known of a kind of record. It has no Type for one that nobody has declared.
func (all Games) Record(name string) records.Kind {
	if shelves.IsShelf(name) {
		return records.Of(shelves.Shelf(""))
	}
	for _, kind := range tableRecords {
		if kind.Name == name {
			return kind
		}
	}
	for _, game := range all {
		for _, kind := range game.Records() {
			if kind.Name == name {
				return kind
			}
		}
	}
	return records.Kind{Name: name}
}

// tableRecords is the kinds that a campaign of any game has.
var tableRecords = slices.Concat(mapstore.Records(), chronicle.Records(), filestore.Records(), []records.Kind{
	records.Of(cast.Seats), records.Of(cast.MacroBooks), records.Of(cast.Portraits), records.Of(shelves.Settings), records.Of(timings),
})
