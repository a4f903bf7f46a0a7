package chronicle

import (
	"iter"
	"strings"

	"warpbot/rules"
	"warpbot/storage"
)

// MostSearched is how many entries one search looks through. So its cost has a bound, however long the journal is.
const MostSearched = 500

// Query says which entries are wanted.
type Query struct {
	Reader Reader
	Kind   Kind   // "" for any
	Words  string // an entry has all of them, in any order
	Before Mark   // "" to begin at the newest
	// OnlySecret leaves out what the whole table has.
	OnlySecret bool
}

// Page is what a search has found, newest first.
type Page struct {
	Entries []Entry
	// Older is where the search can go on, or "" at the journal's end.
	Older Mark
	// Unfinished means that the search stopped at MostSearched, before the page was full.
	Unfinished bool
}

// Search finds up to size entries.
func Search(scope storage.Scope, q Query, size int) Page {
	var words []string
	for word := range strings.FieldsSeq(q.Words) {
		words = append(words, rules.Fold(word))
	}
	var page Page
	var last Mark
	searched := 0
	for at := range q.places(scope) {
		if searched == MostSearched {
			page.Older, page.Unfinished = last, len(page.Entries) < size
			break
		}
		e, wanted := q.entryAt(scope, at, words)
		if wanted && len(page.Entries) == size {
			page.Older = last
			break
		}
		if wanted {
			page.Entries = append(page.Entries, e)
		}
		last = at.mark
		searched++
	}
	return page
}

func (q Query) entryAt(scope storage.Scope, at place, words []string) (_ Entry, wanted bool) {
	if q.Kind != "" && at.kind != q.Kind {
		return Entry{}, false
	}
	e, found := Get(scope, ID(at.mark[min(stampLength, len(at.mark)):]))
	return e, found && q.Reader.Sees(e) && e.has(words)
}

// place is what the index has of a filing.
type place struct {
	mark Mark
	kind Kind
}

// places goes through all that the reader may see, newest first.
func (q Query) places(scope storage.Scope) iter.Seq[place] {
	own := shelfOf(q.Reader.Member)
	if q.Reader.GM {
		own = gmShelf
	}
	if q.OnlySecret {
		return own.places(scope, q.Before)
	}
	return merged(tableShelf.places(scope, q.Before), own.places(scope, q.Before))
}

func (s shelf) places(scope storage.Scope, before Mark) iter.Seq[place] {
	return func(yield func(place) bool) {
		for l := range filings.Descending(scope, s.prefix(), string(before)) {
			if !yield(place{Mark(strings.TrimPrefix(l.Key, s.prefix())), Kind(l.Name)}) {
				return
			}
		}
	}
}

// merged joins two shelves, newest first.
func merged(one, other iter.Seq[place]) iter.Seq[place] {
	return func(yield func(place) bool) {
		next, stop := iter.Pull(other)
		defer stop()
		waiting, more := next()
		for at := range one {
			for ; more && waiting.mark > at.mark; waiting, more = next() {
				if !yield(waiting) {
					return
				}
			}
			if !yield(at) {
				return
			}
		}
		for more && yield(waiting) {
			waiting, more = next()
		}
	}
}
