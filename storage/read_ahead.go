package storage

// ReadAhead fetches many records in one query, for the calls that go on to ask for them one by one.
func (k Kind[ID, T]) ReadAhead(s Scope, ids []ID) {
	if len(ids) < 2 {
		return
	}
	tx := s.tx
	if tx.readAhead == nil {
		tx.readAhead = make(map[address]*row, len(ids))
	}
	for _, id := range ids {
		tx.readAhead[address{s.campaign, k.Name, string(id)}] = nil
	}
	// A CROSS JOIN keeps SQLite from going through every record of the kind.
	const query = `SELECT wanted.key, name, name_key, owner, secret, size, body FROM json_each(?4) AS wanted CROSS JOIN records` +
		ofKind + `AND records.id = wanted.value`
	var position int
	var stored row
	tx.each(query, []any{tx.guild, s.campaign, k.Name, tx.toJSON(ids)}, append([]any{&position}, stored.columns()...), func() {
		tx.readAhead[address{s.campaign, k.Name, string(ids[position])}] = new(stored)
	})
}

// Undecoded returns the record as it is stored, or nil. Like a search, it misses what the work has changed through pointers.
func (k Kind[ID, T]) Undecoded(s Scope, id ID) *Record {
	stored := s.tx.readRow(address{s.campaign, k.Name, string(id)})
	if stored == nil {
		return nil
	}
	return &Record{k.Name, string(id), stored.Label, stored.Body}
}
