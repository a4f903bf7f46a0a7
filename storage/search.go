package storage

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// Listing is a record found by its label. Searches miss what the work has changed through
// pointers. Named, Containing and Owned do see what it has saved, undone or erased.
type Listing[ID ~string] struct {
	ID ID
	Label
}

// The searches name their index because SQLite, with no statistics, prefers the
// primary key and reads every record of the kind.
const (
	listings = `SELECT id, name, name_key, owner, secret, size FROM records `
	ofKind   = ` WHERE guild = ?1 AND campaign = ?2 AND kind = ?3 `
	byName   = listings + `INDEXED BY records_by_name` + ofKind + `AND name_key <> '' `
)

// indexOnlySearch is a search that passes over many keys for few. SQLite would fetch the record
// of every key, unless the index is searched by itself.
func indexOnlySearch(condition string) string {
	ids := `SELECT id FROM records INDEXED BY records_by_name` + ofKind + `AND name_key <> '' AND ` + condition
	return listings + ofKind + `AND id IN (` + ids + `) ORDER BY +name_key`
}

// Named finds the records whose key is exactly this one.
func (k Kind[ID, T]) Named(s Scope, key string) []Listing[ID] {
	return k.withPlannedChanges(s, k.list(s, byName+`AND name_key = ?4`, key), func(l Label) bool { return l.Key == key })
}

// Containing finds the records whose key has this part, in the order of their
// keys. Unlike the others, it looks at every name of the kind.
func (k Kind[ID, T]) Containing(s Scope, part string) []Listing[ID] {
	stored := k.list(s, byName+`AND instr(name_key, ?4) ORDER BY name_key`, part)
	return k.withPlannedChanges(s, stored, func(l Label) bool { return strings.Contains(l.Key, part) })
}

// Page is a stretch of what Containing finds.
func (k Kind[ID, T]) Page(s Scope, part string, skip, most int) []Listing[ID] {
	return k.list(s, indexOnlySearch(`instr(name_key, ?4) ORDER BY name_key LIMIT ?5 OFFSET ?6`), part, most, skip)
}

// StartingWith finds the first records whose key starts so.
func (k Kind[ID, T]) StartingWith(s Scope, start string, most int) []Listing[ID] {
	return k.list(s, byName+`AND name_key >= ?4 AND name_key < ?5 ORDER BY name_key LIMIT ?6`, start, start+string(unicode.MaxRune), most)
}

// Descending goes through the records whose key starts so, from the last key to the first, and reads only as far as it is asked.
// With before, it begins below the key that is start and that. Like Named, it sees what the work has saved.
func (k Kind[ID, T]) Descending(s Scope, start, before string) iter.Seq[Listing[ID]] {
	const query = byName + `AND name_key >= ?4 AND name_key < ?5 ORDER BY name_key DESC LIMIT ?6`
	return func(yield func(Listing[ID]) bool) {
		high := start + cmp.Or(before, string(unicode.MaxRune))
		for batch := 16; high > start; batch = 128 {
			stored, low := k.list(s, query, start, high, batch), start
			if len(stored) == batch {
				low = stored[batch-1].Key
			}
			slices.Reverse(stored)
			current := k.withPlannedChanges(s, stored, func(l Label) bool { return l.Key >= low && l.Key < high })
			for _, l := range slices.Backward(current) {
				if !yield(l) {
					return
				}
			}
			high = low
		}
	}
}

// SimilarlyNamed finds the records that a key could be a slip for: theirs is about as
// long, and starts or ends the same.
func (k Kind[ID, T]) SimilarlyNamed(s Scope, key string) []Listing[ID] {
	return k.list(s, indexOnlySearch(`(substr(name_key, 1, 2) = substr(?4, 1, 2) OR substr(name_key, -2) = substr(?4, -2))
		AND abs(length(name_key) - length(?4)) <= 3`), key)
}

// WithWordsInBody finds the first records whose body has each of these words, which are in lower case. It reads every record of the kind.
func (k Kind[ID, T]) WithWordsInBody(s Scope, words []string, most int) []Listing[ID] {
	const noWordIsMissing = `AND NOT EXISTS (SELECT 1 FROM json_each(?4) WHERE NOT instr(lower(body), value)) `
	return k.list(s, listings+ofKind+noWordIsMissing+`LIMIT ?5`, s.tx.toJSON(words), most)
}

// Usage counts the campaign's records that have a Size, and adds those up.
func (s Scope) Usage() (count, size int) {
	s.tx.one(`SELECT count(*), coalesce(sum(size), 0) FROM records INDEXED BY records_by_size`+ofCampaign+`AND size > 0`,
		[]any{s.tx.guild, s.campaign}, &count, &size)
	return count, size
}

// Owned finds an owner's records, in the order of their keys.
func (k Kind[ID, T]) Owned(s Scope, owner string) []Listing[ID] {
	stored := k.list(s, listings+`INDEXED BY records_by_owner`+ofKind+`AND owner <> '' AND owner = ?4 ORDER BY name_key`, owner)
	return k.withPlannedChanges(s, stored, func(l Label) bool { return l.Owner != "" && l.Owner == owner })
}

// Count says how many records of the kind are stored.
func (k Kind[ID, T]) Count(s Scope) (count int) {
	s.tx.one(`SELECT count(*) FROM records`+ofKind, []any{s.tx.guild, s.campaign, k.Name}, &count)
	return count
}

// CountNamed is Count for a kind whose records all have names. It reads only their index.
func (k Kind[ID, T]) CountNamed(s Scope) (count int) {
	const query = `SELECT count(*) FROM records INDEXED BY records_by_name` + ofKind + `AND name_key <> ''`
	s.tx.one(query, []any{s.tx.guild, s.campaign, k.Name}, &count)
	return count
}

// Exists reports whether the record is stored, without decoding it.
func (k Kind[ID, T]) Exists(s Scope, id ID) bool {
	return s.tx.readRow(address{s.campaign, k.Name, string(id)}) != nil
}

// withPlannedChanges brings the stored records that a search found up to date with the plan.
func (k Kind[ID, T]) withPlannedChanges(s Scope, found []Listing[ID], sought func(Label) bool) []Listing[ID] {
	p := &s.tx.plan
	if p.empty() {
		return found
	}
	var current []Listing[ID]
	for _, l := range found {
		if _, changed := p.row(address{s.campaign, k.Name, string(l.ID)}); !changed {
			current = append(current, l)
		}
	}
	for _, c := range p.changed {
		if c.Campaign == s.campaign && c.Kind == k.Name && c.now != nil && c.now.Key != "" && sought(c.now.Label) {
			current = append(current, Listing[ID]{ID(c.ID), c.now.Label})
		}
	}
	slices.SortStableFunc(current, func(a, b Listing[ID]) int { return strings.Compare(a.Key, b.Key) })
	return current
}

func (k Kind[ID, T]) list(s Scope, query string, args ...any) (found []Listing[ID]) {
	var one Listing[ID]
	args = append([]any{s.tx.guild, s.campaign, k.Name}, args...)
	columns := []any{&one.ID, &one.Name, &one.Key, &one.Owner, &one.Secret, &one.Size}
	s.tx.each(query, args, columns, func() { found = append(found, one) })
	return found
}

// All returns every stored record of the kind, as Peek would.
func (k Kind[ID, T]) All(s Scope) (all []*T) {
	for _, r := range s.records(`AND kind = ?3`, k.Name) {
		all = append(all, k.Peek(s, ID(r.ID)))
	}
	return all
}
