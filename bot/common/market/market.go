// Package market is what loot, shops and Standing ask of a game, and what they have in common.
package market

import (
	"github.com/google/uuid"

	"warpbot/bot"
	"warpbot/bot/records"
	"warpbot/bot/shelves"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/trade"
	"warpbot/storage"
)

// Game is a bot.Game that has things and money. It lists Records among its own, and is a records.Unpacker of trade.Thing.
type Game interface {
	Market(*bot.Call) Market
}

// Market is one call's way to its game's things and money. A method that changes a sheet reports that as the game does, for Tell.
type Market interface {
	Terms() trade.Terms
	Catalog() trade.Catalog
	// Describe is a thing's figures as a line of plain text, without its name or price.
	Describe(trade.Thing) string

	// Party is the players' characters who get a share.
	Party() []table.CharacterID
	// IsFallen reports whether a character is past keeping hold of what they carry.
	IsFallen(table.CharacterID) bool
	Money(table.CharacterID) int
	// Carried is what a character has with them that can change hands.
	Carried(table.CharacterID) []trade.Lot

	// Earn gives money, or with a minus takes it.
	Earn(who table.CharacterID, amount int) error
	// Buy takes the deal's money, and gives its lot new.
	Buy(Deal) error
	// Take gives the deal's lot as it is.
	Take(Deal) error
	// PartWith takes the deal's lot, which is of those Carried, and gives its money.
	PartWith(Deal) error
	// Haggle is a total as the character's bargaining has left it, which it uses up.
	Haggle(who table.CharacterID, total int, selling bool) int
	Tell() (view.Answer, error)

	Opinions
}

// Opinions is where a game keeps Standing.
type Opinions interface {
	// Standings is on the character's sheet, so a change to it is kept.
	Standings(table.CharacterID) *table.Standings
	Faction(npc table.CharacterID) string
	// Attitude is what an NPC thinks of a character, with all that the game's rules add.
	Attitude(who, npc table.CharacterID) table.Attitude
	// AttitudeDoes is a few words on what a level does, besides its prices. It may be empty.
	AttitudeDoes(table.Attitude) string
}

// Deal is things that come to a character or leave them.
type Deal struct {
	Who   table.CharacterID
	Lot   trade.Lot
	Money int
	Free  bool // it costs no action in a fight
}

// Of refuses in a game that has no things or money.
func Of(c *bot.Call) (Market, error) {
	game, trades := c.Rules().(Game)
	if !trades {
		return nil, rules.Refuse("%s has no loot, shops or Standing. /help lists what works here.", c.Campaign.Game)
	}
	return game.Market(c), nil
}

// Call is a call with its Market.
type Call struct {
	*bot.Call
	Market
}

// Open is Of for what needs the call too.
func Open(c *bot.Call) (Call, error) {
	m, err := Of(c)
	return Call{c, m}, err
}

// WholeCatalog has the library's secret things too, whoever the caller is. It is for what a GM has prepared.
func (c Call) WholeCatalog() trade.Catalog {
	catalog := c.Catalog()
	catalog.Source = c.wholeLibrary()
	return catalog
}

// Reveal lets players look up the library's entries of things that the table is being shown.
func (c Call) Reveal(lots []trade.Lot) {
	l := c.wholeLibrary()
	for _, shelf := range c.Catalog().Shelves() {
		for _, lot := range lots {
			l.Reveal(shelf, library.KeyOf(lot.Name))
		}
	}
}

func (c Call) wholeLibrary() *shelves.Library { return c.Rules().Shelves().Open(c.Scope(), true) }

// Handle makes a command's or a control's handler of one that takes a Call.
func Handle[O any](run func(Call, O) (view.Answer, error)) func(*bot.Call, O) (view.Answer, error) {
	return func(call *bot.Call, o O) (view.Answer, error) {
		c, err := Open(call)
		if err != nil {
			return view.Answer{}, err
		}
		return run(c, o)
	}
}

// The records of trade.
var (
	Stash       = storage.Kind[records.Sole, trade.Hoard]{Name: "trade:stash"}
	Drops       = storage.Kind[records.Sole, trade.Drops]{Name: "trade:drops"}
	OpenShop    = storage.Kind[records.Sole, trade.Shop]{Name: "trade:shop"}
	ClosedShops = storage.Kind[records.Sole, trade.ClosedShops]{Name: "trade:closed shops"}
	Receipts    = storage.Kind[trade.Sort, trade.Receipts]{Name: "trade:receipts"}
)

// Records lists them.
func Records() []records.Kind {
	return []records.Kind{records.Of(Stash), records.Of(Drops), records.Of(OpenShop), records.Of(ClosedShops), records.Of(Receipts)}
}

// Kept returns a record that is about to change, and makes it if there is none.
func Kept[ID ~string, T any](scope storage.Scope, kind storage.Kind[ID, T], id ID) *T {
	if kind.Get(scope, id) == nil {
		kind.Put(scope, id, new(T))
	}
	return kind.Get(scope, id)
}

// Seen returns a record to look at, which is empty if there is none.
func Seen[ID ~string, T any](scope storage.Scope, kind storage.Kind[ID, T], id ID) *T {
	if stored := kind.Peek(scope, id); stored != nil {
		return stored
	}
	return new(T)
}

type randomIDs struct{}

func (randomIDs) NewID() string { return uuid.NewString() }

// NewToken returns one that no drop or shop has had.
func NewToken() table.Token { return table.NewToken(randomIDs{}) }
