// Package cast keeps a campaign's characters of any game, and finds the ones that a member means.
package cast

import (
	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/storage"
)

// Kind is a game's characters, for searching only.
type Kind = storage.Kind[table.CharacterID, struct{}]

// Listing is a character's id, name, owner and secrecy.
type Listing = storage.Listing[table.CharacterID]

// ListingOf returns nil for a nil character.
func ListingOf[C any](kind storage.Kind[table.CharacterID, C], id table.CharacterID, character *C) *Listing {
	if character == nil {
		return nil
	}
	return &Listing{ID: id, Label: kind.Label(character)}
}

// Stage is what a search has to ask of the game.
type Stage interface {
	// Listing is the character as it is now, or nil if there is none.
	Listing(table.CharacterID) *Listing
	// IsThing reports whether it has a sheet but is nobody, like a vehicle.
	IsThing(table.CharacterID) bool
	InOpenOrder(table.CharacterID) bool
	// MarkMet makes an NPC known to the players, unless it is hiding in a fight. It may get another number.
	MarkMet(table.CharacterID)
	// Borrower is the member to whom the character is lent, or "".
	Borrower(table.CharacterID) table.PlayerID
	// Lend makes a member its borrower, or with "" ends the loan.
	Lend(id table.CharacterID, to table.PlayerID) error
	// Acting is the NPCs that a GM means by naming nobody.
	Acting() ([]table.CharacterID, error)
	// Crowds is the names of groups and sides, for suggestions.
	Crowds() []string
	// Crowd is nil if the name is no group's or side's.
	Crowd(name string) []table.CharacterID
}

// NoStage has the rest of Stage, beside Listing, for a game with no turns, secrets, groups, things or loans.
type NoStage struct{}

func (NoStage) IsThing(table.CharacterID) bool       { return false }
func (NoStage) InOpenOrder(table.CharacterID) bool   { return false }
func (NoStage) MarkMet(table.CharacterID)            {}
func (NoStage) Acting() ([]table.CharacterID, error) { return nil, nil }
func (NoStage) Crowds() []string                     { return nil }
func (NoStage) Crowd(string) []table.CharacterID     { return nil }

func (NoStage) Borrower(table.CharacterID) table.PlayerID { return "" }

func (NoStage) Lend(table.CharacterID, table.PlayerID) error {
	return rules.Refuse("This game's characters can't be lent.")
}

// Finder is one member's way to a campaign's characters, by name or by button. It finds no unmet NPC for a player.
type Finder struct {
	Scope    storage.Scope
	Kind     Kind
	Stage    Stage
	Creation string // the command that makes a character
	Member   chat.UserID
	GM       bool
	// TakesLoans means that the command which is running may act for a character that the member has borrowed.
	TakesLoans bool
}
