package cast

import (
	"reflect"

	"github.com/google/uuid"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/storage"
)

// The most characters that a campaign, and one player in it, can have.
const (
	MaxCharacters       = 1000
	MaxCharactersPlayed = 25
)

// ErrFull refuses one character too many.
var ErrFull = rules.Refuse("A campaign holds %d characters and NPCs at most. A GM can make room with /npc delete.", MaxCharacters)

// Roster stores a campaign's characters and sole records for a game's rules, and loads only what they ask for.
type Roster[C any] struct {
	Scope storage.Scope
	Kind  *storage.Kind[table.CharacterID, C]
}

// Load returns nil if there is none.
func (r Roster[C]) Load(id table.CharacterID) *C { return r.Kind.Get(r.Scope, id) }

// Named lists those of a name, unmet NPCs included.
func (r Roster[C]) Named(name string) (ids []table.CharacterID) {
	for _, found := range r.Kind.Named(r.Scope, rules.Fold(name)) {
		ids = append(ids, found.ID)
	}
	return ids
}

// Played lists those that have a player.
func (r Roster[C]) Played() (ids []table.CharacterID) {
	for _, found := range r.Kind.Containing(r.Scope, "") {
		if found.Owner != "" {
			ids = append(ids, found.ID)
		}
	}
	return ids
}

// Add refuses a character for whom the campaign has no room.
func (r Roster[C]) Add(id table.CharacterID, character *C) error {
	if r.Kind.CountNamed(r.Scope) >= MaxCharacters {
		return ErrFull
	}
	r.Kind.Put(r.Scope, id, character)
	return nil
}

// RemoveCharacter takes its macros and its portrait too.
func (r Roster[C]) RemoveCharacter(id table.CharacterID) {
	r.Kind.Put(r.Scope, id, nil)
	MacroBooks.Put(r.Scope, KeeperOf(id), nil)
	SetPortrait(r.Scope, id, Portrait{})
}

// CheckRoomFor refuses one more character for a player who has the most allowed.
func (r Roster[C]) CheckRoomFor(player table.PlayerID) error {
	if len(r.Kind.Owned(r.Scope, string(player))) >= MaxCharactersPlayed {
		return rules.Refuse("One player has %d characters at most in a campaign. /sheet delete makes room.", MaxCharactersPlayed)
	}
	return nil
}

// Kept finds the campaign's one record of a kind.
func (r Roster[C]) Kept(kind string, of reflect.Type) any { return r.Scope.Kept(kind, of) }

// Keep stores it.
func (r Roster[C]) Keep(kind string, value any) { r.Scope.Keep(kind, value) }

// NewID returns one that nothing has had.
func (Roster[C]) NewID() string { return uuid.NewString() }

// LabelOf is what storage lists a character under. It is what keeps an unmet NPC from the players.
func LabelOf[C table.Character](c C) storage.Label {
	p := c.Profile()
	return storage.Label{Name: p.Name, Key: rules.Fold(p.Name), Owner: string(p.Player), Secret: !p.Known()}
}
