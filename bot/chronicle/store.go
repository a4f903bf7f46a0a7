package chronicle

import (
	"fmt"
	"slices"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/filestore"
	"warpbot/bot/records"
	"warpbot/storage"
)

// shelf is one audience's index of the journal, so that nobody's page has to pass over what they may not see.
type shelf string

const (
	tableShelf shelf = "+table"
	gmShelf    shelf = "+gms"
)

func shelfOf(member chat.UserID) shelf { return shelf("@" + member) }

func (s shelf) prefix() string { return string(s) + "/" }

// filing is an entry's place on a shelf. All of it is in its label, so a page is found from the index alone.
type filing struct {
	Shelf  shelf       `json:"shelf"`
	Reader chat.UserID `json:"reader,omitzero"` // if the shelf is a member's
	At     time.Time   `json:"at"`
	Entry  ID          `json:"entry"`
	Kind   Kind        `json:"kind"`
}

type filingID string

func (f filing) id() filingID { return filingID(f.Shelf.prefix() + string(f.Entry)) }

// Mark is a place in the journal's order. Marks sort as their entries do.
type Mark string

func markOf(at time.Time, id ID) Mark { return Mark(fmt.Sprintf("%014x%s", at.UnixMicro(), id)) }

const stampLength = 14

var (
	entries = storage.Kind[ID, Entry]{Name: "journal:entry", Label: func(e *Entry) storage.Label {
		return storage.Label{Key: string(markOf(e.At, e.ID)), Owner: string(e.Author), Secret: e.Secret}
	}}
	filings = storage.Kind[filingID, filing]{Name: "journal:filing", Label: func(f *filing) storage.Label {
		key := f.Shelf.prefix() + string(markOf(f.At, f.Entry))
		return storage.Label{Name: string(f.Kind), Key: key, Owner: string(f.Reader), Secret: f.Shelf != tableShelf}
	}}
)

// Records lists the kinds that the journal is stored in.
func Records() []records.Kind { return []records.Kind{records.Of(entries), records.Of(filings)} }

func (e Entry) filings() []filing {
	on := func(s shelf, reader chat.UserID) filing {
		return filing{Shelf: s, Reader: reader, At: e.At, Entry: e.ID, Kind: e.Kind}
	}
	if !e.Secret {
		return []filing{on(tableShelf, "")}
	}
	all := []filing{on(gmShelf, "")}
	for _, reader := range e.Readers {
		all = append(all, on(shelfOf(reader), reader))
	}
	return all
}

// Get returns a copy of an entry, to which a change needs a Save.
func Get(scope storage.Scope, id ID) (_ Entry, found bool) {
	stored := entries.Peek(scope, id)
	if stored == nil {
		return Entry{}, false
	}
	e := *stored
	e.Readers = slices.Clone(e.Readers)
	return e, true
}

// Save adds an entry, or replaces the one with its id. Its file has to be stored already.
func Save(scope storage.Scope, e Entry) {
	filestore.Share(scope, e.Holder(), e.File)
	if old := entries.Get(scope, e.ID); old != nil {
		unfile(scope, *old)
		if old.File != e.File {
			filestore.Release(scope, e.Holder(), old.File)
		}
	}
	if !e.Secret {
		e.Readers = nil
	}
	entries.Put(scope, e.ID, &e)
	for _, f := range e.filings() {
		filings.Put(scope, f.id(), &f)
	}
}

// Remove deletes an entry, with its file if nothing else holds that.
func Remove(scope storage.Scope, id ID) {
	old := entries.Get(scope, id)
	if old == nil {
		return
	}
	unfile(scope, *old)
	filestore.Release(scope, old.Holder(), old.File)
	entries.Put(scope, id, nil)
}

func unfile(scope storage.Scope, e Entry) {
	for _, f := range e.filings() {
		filings.Put(scope, f.id(), nil)
	}
}

// NextMoment is now, or later if an entry would otherwise not be the newest. One action may add several.
func NextMoment(scope storage.Scope, now time.Time) time.Time {
	others := entries.Loaded(scope)
	for newest := range entries.Descending(scope, "", "") {
		others = append(others, newest)
		break
	}
	moment := now.UTC().Truncate(time.Microsecond)
	for _, l := range others {
		if other := entries.Peek(scope, l.ID); other != nil && !other.At.Before(moment) {
			moment = other.At.Add(time.Microsecond)
		}
	}
	return moment
}

// CountBy says how many entries are a member's own.
func CountBy(scope storage.Scope, member chat.UserID) int {
	return len(entries.Owned(scope, string(member)))
}

// Forget removes a member's own entries, and takes them off the readers of the others. It reports whether there were any of either.
func Forget(scope storage.Scope, member chat.UserID) bool {
	read, own := filings.Owned(scope, string(member)), entries.Owned(scope, string(member))
	for _, l := range read {
		e, found := Get(scope, filings.Peek(scope, l.ID).Entry)
		if found {
			e.Readers = slices.DeleteFunc(e.Readers, func(reader chat.UserID) bool { return reader == member })
			Save(scope, e)
		}
	}
	for _, l := range own {
		Remove(scope, l.ID)
	}
	return len(read)+len(own) > 0
}

// Stores reports whether records of a kind are the journal's.
func Stores(kind string) bool { return kind == entries.Name || kind == filings.Name }
