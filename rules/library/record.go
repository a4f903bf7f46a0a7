package library

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"warpbot/rules"
)

// Record is an entry of any game, as it is stored.
type Record struct {
	Shelf Kind            `json:"shelf"`
	Name  string          `json:"name"`
	Group string          `json:"group,omitzero"`
	Size  int             `json:"size"` // the most that it takes in an export
	Entry json.RawMessage `json:"entry"`

	Secret bool `json:"secret,omitzero"` // it is the GM's alone for now, though its shelf is open
	Spare  bool `json:"spare,omitzero"`  // the bot made it and nobody has edited it, so it may be cleared away

	Sample    bool `json:"-"` // it is the starter library's
	Published bool `json:"-"` // and yet the game's own, so it is never hidden
}

// Key stands for a name on a shelf, however it is typed. Unlike a name, it always fits in a button.
type Key string

// KeyOf returns a name's Key, which is stored.
func KeyOf(name string) Key {
	sum := sha256.Sum256([]byte(rules.Fold(name)))
	return Key(hex.EncodeToString(sum[:10]))
}

// Key is that of its name.
func (r *Record) Key() Key { return KeyOf(r.Name) }

// Open returns a copy of a record's entry, or nil for no record.
func Open[E any](r *Record) *E {
	if r == nil {
		return nil
	}
	entry := new(E)
	if err := json.Unmarshal(r.Entry, entry); err != nil {
		panic(err) // we wrote it ourselves
	}
	return entry
}

// Entry is Open for a caller that can't name the type. The game must have the record's shelf.
func (g *Game) Entry(r *Record) Entry { return g.Shelf(r.Shelf).open(r) }

// Source is where entries are looked up.
type Source interface {
	// Get returns a record, or nil.
	Get(shelf Kind, key Key) *Record
	// Listed returns every name on a shelf.
	Listed(shelf Kind) []string
}

// Stack is records in memory. As a Source, it hides those of the same names under it.
type Stack struct {
	Records []*Record
	Under   Source // optional

	places map[place]*Record
}

type place struct {
	shelf Kind
	key   Key
}

// Add refuses a second entry of one shelf and name.
func (s *Stack) Add(r *Record) error {
	at := place{r.Shelf, r.Key()}
	if first := s.places[at]; first != nil {
		const advice = "Keep one, or rename one: case, spaces and punctuation don't tell names apart."
		return rules.Refuse("There is another %s called “%s” above. %s", r.Shelf, first.Name, advice)
	}
	if s.places == nil {
		s.places = map[place]*Record{}
	}
	s.Records = append(s.Records, r)
	s.places[at] = r
	return nil
}

// Get implements Source.
func (s *Stack) Get(shelf Kind, key Key) *Record {
	if r := s.places[place{shelf, key}]; r != nil || s.Under == nil {
		return r
	}
	return s.Under.Get(shelf, key)
}

// Listed implements Source.
func (s *Stack) Listed(shelf Kind) (names []string) {
	for _, r := range s.Records {
		if r.Shelf == shelf {
			names = append(names, r.Name)
		}
	}
	if s.Under != nil {
		names = append(names, s.Under.Listed(shelf)...)
	}
	return names
}

// Changes is what putting records in a library does.
type Changes struct {
	Added, Replaced, Same []*Record
}
