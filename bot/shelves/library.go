// Package shelves keeps a campaign's library over its game's starter library, and searches the two as one.
package shelves

import (
	"bytes"
	"slices"
	"strings"

	"warpbot/bot/records"
	"warpbot/rules/library"
	"warpbot/storage"
)

// Stock is what one game's libraries are made of.
type Stock struct {
	*library.Game
	Starter   func() *library.Stack // the sample that its campaigns start from
	Published func() *library.Stack // the part of that which can't be hidden; nil if there is none
}

type librarySettings struct {
	StarterHidden bool `json:"starterHidden,omitzero"`
}

// Settings says whether a campaign shows the starter library.
var Settings = storage.Kind[records.Sole, librarySettings]{Name: "library"}

// IsShelf reports whether a kind of record is a shelf's.
func IsShelf(kind string) bool { return strings.HasPrefix(kind, Shelf("").Name) }

// Shelf is the records of a campaign's own entries of one kind.
func Shelf(kind library.Kind) storage.Kind[library.Key, library.Record] {
	return storage.Kind[library.Key, library.Record]{Name: "library:" + string(kind), Label: labelOf}
}

// Library is a campaign's own entries over its game's starter library, on the
// shelves that the caller may see. Sheets take copies, so reading it ties no action to another.
type Library struct {
	*library.Game
	scope   storage.Scope
	gm      bool
	secrets bool // it has the secret entries of open shelves
	starter *library.Stack
}

// Open returns a campaign's library, for a GM or a player. A game with no Stock has one with no shelves.
func (s Stock) Open(scope storage.Scope, gm bool) *Library {
	l := &Library{Game: &library.Game{}, scope: scope, gm: gm, secrets: gm, starter: &library.Stack{}}
	if s.Game == nil {
		return l
	}
	l.Game = s.Only(func(shelf *library.Shelf) bool { return gm || !shelf.Secret })
	switch {
	case !l.StarterHidden():
		l.starter = s.Starter()
	case s.Published != nil:
		l.starter = s.Published()
	}
	return l
}

// StarterHidden reports whether a GM has hidden the starter library.
func (l *Library) StarterHidden() bool {
	settings := Settings.Peek(l.scope, records.TheOne)
	return settings != nil && settings.StarterHidden
}

// HideStarter hides it, or shows it again.
func (l *Library) HideStarter(hidden bool) {
	Settings.Put(l.scope, records.TheOne, &librarySettings{StarterHidden: hidden})
}

// Reader is the caller, as one who brings a file or a form.
func (l *Library) Reader() library.Reader { return library.Reader{Source: l, GM: l.gm} }

// Get implements library.Source. A secret that the caller may not see is as if it were not there, so it covers no sample.
func (l *Library) Get(kind library.Kind, key library.Key) *library.Record {
	if l.Shelf(kind) == nil {
		return nil
	}
	own := Shelf(kind).Peek(l.scope, key)
	if own == nil || own.Secret && !l.secrets {
		return l.starter.Get(kind, key)
	}
	return own
}

// Own returns the campaign's own entries on some shelves, by name.
func (l *Library) Own(shelves ...*library.Shelf) (records []*library.Record) {
	for _, s := range shelves {
		for _, found := range l.visible(Shelf(s.Kind).Containing(l.scope, "")) {
			records = append(records, l.Get(s.Kind, found.ID))
		}
	}
	return records
}

// Compare sorts records by what putting them in would do, and refuses those that there is no room for.
func (l *Library) Compare(records []*library.Record) (changes library.Changes, err error) {
	l.readAhead(records)
	count, size := l.scope.Usage()
	for _, r := range records {
		old := Shelf(r.Shelf).Undecoded(l.scope, r.Key())
		switch {
		case old == nil:
			changes.Added = append(changes.Added, r)
			count++
			size += r.Size
		case l.holdsEntry(old, r):
			changes.Same = append(changes.Same, r)
		default:
			changes.Replaced = append(changes.Replaced, r)
			size += r.Size - old.Size
		}
	}
	if err := l.checkShelves(changes.Added); err != nil {
		return changes, err
	}
	return changes, library.CheckRoom(count, size)
}

// checkShelves refuses new entries for a shelf that has a limit of its own, and no room for them.
func (l *Library) checkShelves(added []*library.Record) error {
	counts := map[library.Kind]int{}
	for _, r := range added {
		counts[r.Shelf]++
	}
	for _, s := range l.Shelves {
		if s.Most == 0 || counts[s.Kind] == 0 {
			continue
		}
		if err := s.CheckRoom(Shelf(s.Kind).CountNamed(l.scope) + counts[s.Kind]); err != nil {
			return err
		}
	}
	return nil
}

// Parcel returns an entry with the campaign's own entries that it names, and a source of only those and the starter library.
// A file that is written from the two can be read in another campaign.
func (l *Library) Parcel(r *library.Record) ([]*library.Record, library.Source) {
	on := l.Shelf(r.Shelf)
	if on.Names == nil {
		return []*library.Record{r}, l
	}
	parcel := &library.Stack{Under: l.starter}
	_ = parcel.Add(r) // it is the first
	others := l.Only(func(s *library.Shelf) bool { return s != on }).Shelves
	for _, name := range on.Names(l.Entry(r)) {
		for _, named := range l.Exactly(name, others...) {
			if !named.Sample {
				_ = parcel.Add(named) // one that is named twice goes in once
			}
		}
	}
	return parcel.Records, parcel
}

func (l *Library) readAhead(records []*library.Record) {
	keys := map[library.Kind][]library.Key{}
	for _, r := range records {
		keys[r.Shelf] = append(keys[r.Shelf], r.Key())
	}
	for kind, ofShelf := range keys {
		Shelf(kind).ReadAhead(l.scope, ofShelf)
	}
}

// holdsEntry decodes old only if it may be the same, since a stored record has its entry byte for byte.
func (l *Library) holdsEntry(old *storage.Record, r *library.Record) bool {
	return bytes.Contains(old.Body, r.Entry) && bytes.Equal(Shelf(r.Shelf).Peek(l.scope, r.Key()).Entry, r.Entry)
}

// Put adds records, each in place of any of its shelf and name.
func (l *Library) Put(records ...*library.Record) (library.Changes, error) {
	changes, err := l.Compare(records)
	if err != nil {
		return changes, err
	}
	l.Apply(changes)
	return changes, nil
}

// Apply makes the changes that Compare has let through. An entry that takes the place of a secret one is secret too.
func (l *Library) Apply(changes library.Changes) {
	for _, r := range changes.Replaced {
		r.Secret = Shelf(r.Shelf).Undecoded(l.scope, r.Key()).Secret
	}
	for _, r := range slices.Concat(changes.Added, changes.Replaced) {
		Shelf(r.Shelf).Put(l.scope, r.Key(), r)
	}
}

// Rename puts a record in place of one with another name.
func (l *Library) Rename(old, r *library.Record) error {
	count, size := l.scope.Usage()
	r.Secret = old.Secret
	l.Remove(old)
	Shelf(r.Shelf).Put(l.scope, r.Key(), r)
	return library.CheckRoom(count, size-old.Size+r.Size)
}

// Remove takes out an entry of the campaign's own.
func (l *Library) Remove(r *library.Record) { Shelf(r.Shelf).Put(l.scope, r.Key(), nil) }
