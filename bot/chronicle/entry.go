// Package chronicle stores the entries of /journal: what the party has learnt, and who may read it.
// The journal of package storage is another thing, the log of actions.
package chronicle

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"warpbot/bot/chat"
	"warpbot/bot/filestore"
	"warpbot/rules"
	"warpbot/rules/table"
)

// The limits of an entry.
const (
	MaxTitle   = 80
	MaxText    = 1500
	MaxReaders = 25
)

// Kind is what sort of thing an entry is about. Its values are stored.
type Kind string

// The kinds of entry.
const (
	Clue    Kind = "Clue"
	Handout Kind = "Handout"
	Person  Kind = "Person"
	Place   Kind = "Place"
	Note    Kind = "Note"
)

// Kinds lists them in the order in which they are offered.
var Kinds = []Kind{Clue, Handout, Person, Place, Note}

var kindWords = rules.NewGlossary("kind of entry", Kinds...).Also(string(Person), "People", "NPC")

// Glossary implements rules.Term.
func (Kind) Glossary() *rules.Glossary { return kindWords }

// ID names an entry. It is short enough for a button to carry beside other things.
type ID string

// IDOf is always the same for the same parts.
func IDOf(parts ...string) ID {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return ID(hex.EncodeToString(sum[:10]))
}

// Entry is one thing in the journal. Its texts are plain.
type Entry struct {
	ID       ID           `json:"id"`
	Kind     Kind         `json:"kind"`
	Title    string       `json:"title,omitzero"`
	Text     string       `json:"text,omitzero"`
	File     filestore.ID `json:"file,omitzero"`
	FileName string       `json:"fileName,omitzero"`
	At       time.Time    `json:"at"` // its place in the order

	Character table.CharacterID `json:"character,omitzero"` // whose portrait it shows

	// Author is set if the entry is a member's own: they can change it, and it is forgotten with them.
	Author  chat.UserID   `json:"author,omitzero"`
	Secret  bool          `json:"secret,omitzero"`   // only the GMs and the Readers see it
	Readers []chat.UserID `json:"readers,omitempty"` // of a secret one
}

// Reader is someone who looks at the journal.
type Reader struct {
	Member chat.UserID
	GM     bool
}

// Sees reports whether the reader may know of an entry.
func (r Reader) Sees(e Entry) bool { return !e.Secret || r.GM || slices.Contains(e.Readers, r.Member) }

// Holder is the entry as the holder of its file.
func (e Entry) Holder() filestore.Holder { return filestore.Holder("journal:" + e.ID) }

// has reports whether each of these folded words is in the entry.
func (e Entry) has(words []string) bool {
	if len(words) == 0 {
		return true
	}
	folded := rules.Fold(e.Title + e.Text + e.FileName)
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(folded, word) })
}

// Vet implements records.Vetter.
func (e *Entry) Vet() error {
	_, notHex := hex.DecodeString(string(e.ID))
	switch {
	case notHex != nil || len(e.ID) != len(IDOf()):
		return errors.New("its id is malformed")
	case !slices.Contains(Kinds, e.Kind):
		return fmt.Errorf("no entry is a %q", e.Kind)
	case utf8.RuneCountInString(e.Title) > MaxTitle || utf8.RuneCountInString(e.Text) > MaxText || len(e.Readers) > MaxReaders:
		return errors.New("it is too long")
	}
	return nil
}
