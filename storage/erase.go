package storage

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
)

// This file deletes for good, past the journal.

// erase is exec for what must leave the files too. secure_delete sees to the database, and scrub to its WAL.
func (tx *Tx) erase(query string, args ...any) {
	tx.exec(query, args...)
	tx.link.stained = true
}

// scrub empties the WAL if it holds what was erased. It waits for no reader, and tries again after the next commit.
func (l *link) scrub() {
	if !l.stained {
		return
	}
	ctx, busy := context.Background(), true
	_, before := l.conn.ExecContext(ctx, `PRAGMA busy_timeout = 0`)
	err := l.conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
	_, after := l.conn.ExecContext(ctx, `PRAGMA busy_timeout = 5000`)
	l.stained = busy || errors.Join(before, err, after) != nil
}

// EraseGuild deletes all that the guild has.
func (tx *Tx) EraseGuild() {
	for _, table := range []string{"records", "journal", "posts", "deadlines", "guilds"} {
		tx.erase(`DELETE FROM `+table+` WHERE guild = ?`, tx.guild)
	}
}

// Erase deletes the campaign's records, journal and deadlines. Its post stays, for whoever keeps that to close.
func (s Scope) Erase() {
	for _, table := range []string{"records", "journal", "deadlines"} {
		s.tx.erase(`DELETE FROM `+table+ofCampaign, s.tx.guild, s.campaign)
	}
	s.unload()
}

// EraseRecord deletes one record.
func (s Scope) EraseRecord(r Record) {
	s.tx.erase(`DELETE FROM records`+atAddress, s.tx.guild, s.campaign, r.Kind, r.ID)
}

// EraseKind deletes all the campaign's records of a kind.
func (s Scope) EraseKind(kind string) {
	s.tx.erase(`DELETE FROM records`+ofKind, s.tx.guild, s.campaign, kind)
}

// SaveUnlogged saves every changed record with no entry, so that nothing keeps how they were.
func (s Scope) SaveUnlogged() {
	s.tx.save()
	s.unload()
}

func (s Scope) unload() {
	maps.DeleteFunc(s.tx.loaded, func(at address, _ *loaded) bool { return at.Campaign == s.campaign })
	s.tx.order = slices.DeleteFunc(s.tx.order, func(record *loaded) bool { return record.Campaign == s.campaign })
}

// seal puts the entries up to a number beyond undo, and drops how things were before them.
func (s Scope) seal(upTo int) {
	s.tx.erase(`UPDATE journal SET status = 'noted', touches = 'null'`+ofCampaign+`AND status = 'standing' AND number <= ?3`,
		s.tx.guild, s.campaign, upTo)
}

// EraseActor deletes someone's entries. No undo can bring back their id or the
// records with these ids: the last entry that knew of any is sealed, with all before it.
func (s Scope) EraseActor(actor string, records ...string) {
	var last int
	s.tx.one(`SELECT coalesce(max(number), 0) FROM journal`+ofCampaign+`AND status = 'standing'
		AND (actor = ?3 OR EXISTS (SELECT 1 FROM json_each(?4) WHERE instr(touches, value)))`,
		[]any{s.tx.guild, s.campaign, actor, s.tx.quoted(s.tx.quotedEach(append(records, actor)))}, &last)
	s.seal(last)
	s.tx.erase(`DELETE FROM journal`+ofCampaign+`AND actor = ?3`, s.tx.guild, s.campaign, actor)
}

// Reword replaces the texts of the entries that hold a part, and of every undo.
func (s Scope) Reword(part string, reword func(e Entry, text string) string) {
	for _, e := range s.entries(entries+ofCampaign+`AND (status = 'undo' OR instr(open_text, ?3) OR instr(secret_text, ?3))`, part) {
		if open, secret := reword(e, e.OpenText), reword(e, e.SecretText); open != e.OpenText || secret != e.SecretText {
			s.tx.erase(`UPDATE journal SET open_text = ?4, secret_text = ?5`+ofCampaign+`AND number = ?3`,
				s.tx.guild, s.campaign, e.Number, open, secret)
		}
	}
}

// Authored counts someone's entries, and those of them that were undone.
func (s Scope) Authored(actor string) (count, undone int) {
	s.tx.one(`SELECT count(*), count(*) FILTER (WHERE status = 'undone') FROM journal`+ofCampaign+`AND actor = ?3`,
		[]any{s.tx.guild, s.campaign, actor}, &count, &undone)
	return count, undone
}

// Naming finds the records that have an id as their owner, within their own id, or as a whole text in their body.
func (s Scope) Naming(id string) []Record {
	return s.records(`AND (owner = ?3 OR instr(id, ?3) OR instr(body, ?4))`, id, s.tx.quoted(id))
}

// Scopes lists every scope of the guild that holds anything, those of campaigns that were undone too.
func (tx *Tx) Scopes() (all []Scope) {
	s := Scope{tx: tx}
	tx.each(`SELECT campaign FROM records WHERE guild = ?1 UNION SELECT campaign FROM journal WHERE guild = ?1`,
		[]any{tx.guild}, []any{&s.campaign}, func() { all = append(all, s) })
	return all
}

// quoted is a value as it stands in stored JSON.
func (tx *Tx) quoted(value any) string {
	encoded, err := json.Marshal(value)
	tx.must(err)
	return string(encoded)
}

func (tx *Tx) quotedEach(texts []string) (all []string) {
	for _, text := range texts {
		all = append(all, tx.quoted(text))
	}
	return all
}
