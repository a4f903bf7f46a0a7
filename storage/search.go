package storage

import "unicode"

// Listing is a record found by its label. Searches see what was stored when the
// work began, not what it has changed since.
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

// sifting is a search that passes over many keys for few. SQLite would fetch the record
// of every key, unless the index is searched by itself.
func sifting(condition string) string {
	return listings + ofKind + `AND id IN (SELECT id FROM records INDEXED BY records_by_name` + ofKind + `AND name_key <> '' AND ` + condition + `) ORDER BY +name_key`
}

// Named finds the records whose key is exactly this one.
func (k Kind[ID, T]) Named(s Scope, key string) []Listing[ID] {
	return k.recall(s, byName+`AND name_key = ?4`, key)
}

// Containing finds the records whose key has this part, in the order of their
// keys. Unlike the others, it looks at every name of the kind.
func (k Kind[ID, T]) Containing(s Scope, part string) []Listing[ID] {
	return k.list(s, byName+`AND instr(name_key, ?4) ORDER BY name_key`, part)
}

// Page is a stretch of what Containing finds.
func (k Kind[ID, T]) Page(s Scope, part string, skip, most int) []Listing[ID] {
	return k.list(s, sifting(`instr(name_key, ?4) ORDER BY name_key LIMIT ?5 OFFSET ?6`), part, most, skip)
}

// Starting finds the first records whose key starts so.
func (k Kind[ID, T]) Starting(s Scope, start string, most int) []Listing[ID] {
	return k.list(s, byName+`AND name_key >= ?4 AND name_key < ?5 ORDER BY name_key LIMIT ?6`, start, start+string(unicode.MaxRune), most)
}

// Alike finds the records that a key could be a slip for: theirs is about as
// long, and starts or ends the same.
func (k Kind[ID, T]) Alike(s Scope, key string) []Listing[ID] {
	return k.list(s, sifting(`(substr(name_key, 1, 2) = substr(?4, 1, 2) OR substr(name_key, -2) = substr(?4, -2))
		AND abs(length(name_key) - length(?4)) <= 3`), key)
}

// Mentioning finds the first records whose body has each of these words, which are in lower case. It reads every record of the kind.
func (k Kind[ID, T]) Mentioning(s Scope, words []string, most int) []Listing[ID] {
	return k.list(s, listings+ofKind+`AND NOT EXISTS (SELECT 1 FROM json_each(?4) WHERE NOT instr(lower(body), value)) LIMIT ?5`, s.tx.quoted(words), most)
}

// Usage counts the campaign's records that have a Size, and adds those up.
func (s Scope) Usage() (count, size int) {
	s.tx.one(`SELECT count(*), coalesce(sum(size), 0) FROM records INDEXED BY records_by_size`+ofCampaign+`AND size > 0`,
		[]any{s.tx.guild, s.campaign}, &count, &size)
	return count, size
}

// Owned finds an owner's records, in the order of their keys.
func (k Kind[ID, T]) Owned(s Scope, owner string) []Listing[ID] {
	return k.recall(s, listings+`INDEXED BY records_by_owner`+ofKind+`AND owner <> '' AND owner = ?4 ORDER BY name_key`, owner)
}

// Count says how many records of the kind are stored.
func (k Kind[ID, T]) Count(s Scope) (count int) {
	s.tx.one(`SELECT count(*) FROM records`+ofKind, []any{s.tx.guild, s.campaign, k.Name}, &count)
	return count
}

// CountNamed is Count for a kind whose records all have names. It reads only their index.
func (k Kind[ID, T]) CountNamed(s Scope) (count int) {
	s.tx.one(`SELECT count(*) FROM records INDEXED BY records_by_name`+ofKind+`AND name_key <> ''`, []any{s.tx.guild, s.campaign, k.Name}, &count)
	return count
}

// Exists reports whether the record is stored, without decoding it.
func (k Kind[ID, T]) Exists(s Scope, id ID) bool {
	return s.tx.readRow(address{s.campaign, k.Name, string(id)}) != nil
}

// recall is list for the searches that play repeats.
func (k Kind[ID, T]) recall(s Scope, query, value string) (found []Listing[ID]) {
	asked, memory := search{s.campaign, k.Name, query, value}, s.tx.link.memory
	kept, known := memory.found(s.tx.guild, asked)
	if !known {
		kept = Kind[string, T]{Name: k.Name}.list(s, query, value)
		memory.keepFound(s.tx.guild, asked, kept)
	}
	for _, l := range kept {
		found = append(found, Listing[ID]{ID(l.ID), l.Label})
	}
	return found
}

func (k Kind[ID, T]) list(s Scope, query string, args ...any) (found []Listing[ID]) {
	var l Listing[ID]
	s.tx.each(query, append([]any{s.tx.guild, s.campaign, k.Name}, args...),
		[]any{&l.ID, &l.Name, &l.Key, &l.Owner, &l.Secret, &l.Size}, func() { found = append(found, l) })
	return found
}
