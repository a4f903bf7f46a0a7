package storage

// Listing is a record found by its label. Searches see what was stored when the
// work began, not what it has changed since.
type Listing[ID ~string] struct {
	ID ID
	Label
}

// The searches name their index because SQLite, with no statistics, prefers the
// primary key and reads every record of the kind.
const (
	listings = `SELECT id, name, name_key, owner, secret FROM records `
	ofKind   = ` WHERE guild = ?1 AND campaign = ?2 AND kind = ?3 `
	byName   = listings + `INDEXED BY records_by_name` + ofKind + `AND name_key <> '' `
)

// Named finds the records whose key is exactly this one.
func (k Kind[ID, T]) Named(s Scope, key string) []Listing[ID] {
	return k.list(s, byName+`AND name_key = ?4`, key)
}

// Containing finds the records whose key has this part, in the order of their
// keys. Unlike the others, it looks at every name of the kind.
func (k Kind[ID, T]) Containing(s Scope, part string) []Listing[ID] {
	return k.list(s, byName+`AND instr(name_key, ?4) ORDER BY name_key`, part)
}

// Owned finds an owner's records, in the order of their keys.
func (k Kind[ID, T]) Owned(s Scope, owner string) []Listing[ID] {
	return k.list(s, listings+`INDEXED BY records_by_owner`+ofKind+`AND owner <> '' AND owner = ?4 ORDER BY name_key`, owner)
}

// Count says how many records of the kind are stored.
func (k Kind[ID, T]) Count(s Scope) (count int) {
	s.tx.one(`SELECT count(*) FROM records`+ofKind, []any{s.tx.guild, s.campaign, k.Name}, &count)
	return count
}

// Exists reports whether the record is stored, without decoding it.
func (k Kind[ID, T]) Exists(s Scope, id ID) bool {
	return s.tx.one(`SELECT 1 FROM records`+atAddress, []any{s.tx.guild, s.campaign, k.Name, id}, new(int))
}

func (k Kind[ID, T]) list(s Scope, query, value string) (found []Listing[ID]) {
	var l Listing[ID]
	s.tx.each(query, []any{s.tx.guild, s.campaign, k.Name, value},
		[]any{&l.ID, &l.Name, &l.Key, &l.Owner, &l.Secret}, func() { found = append(found, l) })
	return found
}
