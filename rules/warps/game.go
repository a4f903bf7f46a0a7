// Package warps is the WARPS engine. It takes state and dice, changes the state,
// and reports facts. A method that returns an error may have changed state
// already, so the caller must then discard it.
//
// The engine holds the sheet, the Check, the round and the hooks. The packages below it are the
// game's chapters, and package content binds what they declare into the Book that a Game plays by.
package warps

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/table"
)

// World is one campaign's state. It hands out the same pointer for the same
// thing, and keeps what is changed through a pointer.
type World interface {
	table.World[*Character]
	CheckRoomFor(player table.PlayerID) error
	Library() Library
}

// Game plays one request.
type Game struct {
	World
	Book   *Book
	Dice   dice.Source
	Action table.ActionID
	ByGM   bool
	Secret bool // what is rolled is for the caller and the GM alone

	Facts     []Fact         // what has happened, in order
	Thrown    []Thrown       // the dice of the PCs' Checks
	Replaced  []Replaced     // the PCs' Attempts that later ones have followed
	Continues table.ActionID // the earlier action that this request is a part of, if any

	Waived bool // what is done takes no Action
	Chain  Chain

	Distance *int              // typed, in place of what a map says
	supposed battlemap.Piece   // see Supposing
	revoker  table.CharacterID // whose Action may take back what is being done; see Revocably
}

// Thrown is dice as they fell for someone.
type Thrown struct {
	Who   *Character
	Faces []int
}

// Fact is something that happened. Who may learn of it is the view's business.
type Fact interface{ isFact() }

// Event is embedded in every Fact.
type Event struct{}

func (Event) isFact() {}

// Characters returns those with these ids.
func (g *Game) Characters(ids []table.CharacterID) []*Character { return g.Roster().LoadAll(ids) }

// PCs returns the players' characters.
func (g *Game) PCs() []*Character { return g.Characters(g.Played()) }

// Report adds to what has happened.
func (g *Game) Report(fact Fact) { g.Facts = append(g.Facts, fact) }

// Aside is what has happened where the table must not learn of it, whoever has brought it about.
type Aside struct {
	Event
	Facts []Fact
}

// Discreetly does something to those whom the table does not see. It makes nobody known, and only the GM is told of it.
func (g *Game) Discreetly(do func() error) error {
	from, secret := len(g.Facts), g.Secret
	g.Secret = true
	err := do()
	aside := Aside{Facts: slices.Clone(g.Facts[from:])}
	g.Facts, g.Secret = append(g.Facts[:from], aside), secret
	return err
}

// D6 rolls one die.
func (g *Game) D6() int { return g.Dice.Between(1, 6) }

// NewToken returns one that has never been used.
func (g *Game) NewToken() table.Token { return table.NewToken(g) }

// Die is one die that picked among so many entries.
type Die struct{ Sides, Face int }

// DrawOne picks an entry with one die, each as likely as the next.
func DrawOne[T any](g *Game, among []T) (T, Die) {
	die := Die{len(among), g.Dice.Between(1, len(among))}
	return among[die.Face-1], die
}

// Sandbox is a World that starts as another stands, and never changes it.
func Sandbox(of World) World { return sandbox{table.NewSandbox[*Character](of), of} }

type sandbox struct {
	*table.Sandbox[*Character]
	original World
}

func (sandbox) CheckRoomFor(table.PlayerID) error { return nil }

func (s sandbox) Library() Library { return s.original.Library() }

// Library is a campaign's content, the GM's shelves included.
type Library interface {
	library.Source
	// FindOn returns the record that a typed name means, or a refusal that offers the likely ones.
	FindOn(shelf library.Kind, typed string) (*library.Record, error)
	// SuggestOn lists names for what is typed, the closest first. Of very many, it has only the first.
	SuggestOn(shelf library.Kind, typed string) []string
}
