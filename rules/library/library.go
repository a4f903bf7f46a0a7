// Package library is what every game's library has in common: shelves of named
// entries, and the files and forms that they are written in. A game describes
// its own in a [Game].
package library

import (
	"encoding/json"
	"reflect"
	"slices"
	"sync"

	"warpbot/rules"
	"warpbot/rules/document"
)

// The limits on a campaign's library, within which its export can always be imported.
const (
	MaxEntries = 10_000
	MaxSize    = 7 << 20 // the sum of its records' Size
)

// CheckRoom refuses a library of this many entries and this size.
func CheckRoom(entries, size int) error {
	switch {
	case entries > MaxEntries:
		return rules.Refuse("A library holds %d entries at most, and that would make %d. Leave some out, or make room with %s.",
			MaxEntries, entries, DeleteEntry)
	case size > MaxSize:
		return rules.Refuse("A library holds %d MiB at most, as exported, and that would be more. Leave some entries out, or make room with %s.",
			MaxSize>>20, DeleteEntry)
	}
	return nil
}

// Game is one game's library.
type Game struct {
	Name string
	// Shelves are read in this order, so an entry can name those of earlier ones.
	Shelves []*Shelf
	// Codec reads and writes the entries. It serves one file or form.
	Codec   func(Reader) *document.Codec
	Foreign Foreign

	narrowedFrom *Game // by Only
	makeWriter   sync.Once
	writingCodec *document.Codec
}

// Reader is who brings a file or a form, and what its entries can name.
type Reader struct {
	Source
	GM     bool
	Unread []string     // the names of the file's earlier entries that have faults
	Warn   func(string) // optional: hears what is odd about an entry, though it can be used
}

// Kind names a shelf. It is stored.
type Kind string

// Shelf is a sort of entry. NewShelf completes it.
type Shelf struct {
	Kind         Kind
	List         string   // its list in a file, such as "weapons"
	Label        string   // such as "Weapons"
	Also         []string // other words for it
	Template     string   // the commonest fields, as a new entry's form has them
	Members      Kind     // the shelf whose entries have one of these as their Group
	Secret       bool     // it is the GM's alone
	HasKindField bool     // its entries have a field called kind, whose words are among Also
	Sheets       bool     // its entries are characters, too deep to be written as CSV
	Most         int      // how many a campaign can have, if fewer than MaxEntries
	MostFaults   int      // a file with one of its entries is read on past a faulty shelf, to name up to so many faults

	// These are optional.
	Reading func(Reader) *document.Codec // reads its entries, in place of the game's Codec
	Names   func(Entry) []string         // the entries of other shelves that it needs, and that go into its file

	doc     reflect.Type
	each    func(*document.Codec, []*document.Node, *document.Remarks, func(Entry) error) error
	typed   func(*document.Codec, string) (Entry, error)
	open    func(*Record) Entry
	written func(Entry, Source) any
}

// Entry is a game's own type of entry, which is stored as JSON.
type Entry interface {
	// Filed gives its name, and that of the entry which it belongs to, if any.
	Filed() (name, group string)
}

// NewShelf says what is on a shelf: entries of type E, each of which is a D in a
// file. A D may have a method Brief() any, for a shorter struct to show it by.
func NewShelf[D any, E Entry](s Shelf, entry func(*D) E, written func(E, Source) *D) *Shelf {
	s.doc = reflect.TypeFor[*D]()
	s.each = func(codec *document.Codec, nodes []*document.Node, remarks *document.Remarks, visit func(Entry) error) error {
		return document.Each(codec, nodes, remarks, func(doc *D) error { return visit(entry(doc)) })
	}
	s.typed = func(codec *document.Codec, text string) (Entry, error) {
		doc := new(D)
		if err := codec.ReadForm(text, doc); err != nil {
			return nil, err
		}
		return entry(doc), nil
	}
	s.open = func(r *Record) Entry { return *Open[E](r) }
	s.written = func(e Entry, source Source) any { return written(e.(E), source) }
	return &s
}

// Shelf returns the shelf of a kind, or nil.
func (g *Game) Shelf(kind Kind) *Shelf {
	if at := slices.IndexFunc(g.Shelves, func(s *Shelf) bool { return s.Kind == kind }); at >= 0 {
		return g.Shelves[at]
	}
	return nil
}

// Only returns the game with those of its shelves that pass.
func (g *Game) Only(keep func(*Shelf) bool) *Game {
	kept := slices.DeleteFunc(slices.Clone(g.Shelves), func(s *Shelf) bool { return !keep(s) })
	return &Game{Name: g.Name, Shelves: kept, Codec: g.Codec, Foreign: g.Foreign, narrowedFrom: g}
}

// Kinds is the glossary of the shelves.
func (g *Game) Kinds() *rules.Glossary {
	kinds := rules.NewGlossary[string]("kind of entry")
	for _, s := range g.Shelves {
		kinds.Also(string(s.Kind), s.spellings()...)
	}
	return kinds
}

// FindShelf returns the shelf that typed means.
func (g *Game) FindShelf(typed string) (*Shelf, error) {
	kind, err := g.Kinds().Find(typed)
	return g.Shelf(Kind(kind)), err
}

// CheckRoom refuses so many entries on the shelf.
func (s *Shelf) CheckRoom(entries int) error {
	if s.Most > 0 && entries > s.Most {
		return rules.Refuse("A library holds %d %s at most, and that would make %d. Leave some out, or make room with %s.",
			s.Most, s.List, entries, DeleteEntry)
	}
	return nil
}

// codec is the shelf's own, or else the usual one.
func (s *Shelf) codec(reader Reader, usual *document.Codec) *document.Codec {
	if s.Reading != nil {
		return s.Reading(reader)
	}
	return usual
}

func (s *Shelf) spellings() []string {
	return append([]string{string(s.Kind), s.List, s.Label}, s.Also...)
}

func (s *Shelf) isCalled(word string) bool {
	return slices.ContainsFunc(s.spellings(), func(spelling string) bool { return rules.Fold(spelling) == rules.Fold(word) })
}

// Fields describes a shelf's entries.
func (g *Game) Fields(s *Shelf) []document.Field {
	return g.writer().Describe(reflect.New(s.doc.Elem()).Interface())
}

// Record makes an entry ready to be stored.
func (g *Game) Record(kind Kind, entry Entry) (*Record, error) {
	return g.Shelf(kind).record(g.writer(), entry)
}

func (s *Shelf) record(codec *document.Codec, entry Entry) (r *Record, err error) {
	r = &Record{Shelf: s.Kind}
	r.Name, r.Group = entry.Filed()
	r.Entry, err = json.Marshal(entry)
	if err != nil {
		return nil, err
	}
	// It is at its largest once the library has lost all that it names.
	list := reflect.Append(reflect.Zero(reflect.SliceOf(s.doc)), reflect.ValueOf(s.written(entry, &Stack{})))
	r.Size, err = codec.Weigh(structOf([]field{{s.List, list}}))
	return r, err
}
