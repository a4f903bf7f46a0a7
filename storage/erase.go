package storage

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"

	"warpbot/storage/disk"
)

// This file deletes for good, past the journal.

// erase is execReplacing for what must leave the files too. secure_delete sees to the database, and emptyWALIfErased to its WAL.
func (tx *Tx) erase(replaced int, query string, args ...any) {
	tx.execReplacing(replaced, query, args...)
	tx.plan.erases = true
}

// deletion takes a few rows at a time, since there may be any number, and each may be large.
func deletion(table, where string, args ...any) statement {
	query := `DELETE FROM ` + table + ` WHERE rowid IN (SELECT rowid FROM ` + table + where + `LIMIT 10)`
	return statement{query: query, args: args, repeat: true}
}

func (tx *Tx) eraseAll(table, where string, args ...any) {
	tx.plan.statements = append(tx.plan.statements, deletion(table, where, args...))
	tx.plan.erases = true
}

// emptyWALIfErased empties the WAL if it holds what was erased. It waits for no reader, and tries again after the next commit.
func (w *writer) emptyWALIfErased() {
	if !w.walHoldsErased {
		return
	}
	ctx := context.Background()
	busy := true
	_, before := w.conn.ExecContext(ctx, `PRAGMA busy_timeout = 0`)
	err := w.conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
	_, after := w.conn.ExecContext(ctx, `PRAGMA busy_timeout = `+disk.LockWait)
	w.walHoldsErased = busy || errors.Join(before, err, after) != nil
}

// EraseGuild deletes all that the guild has. It is the last thing that a write does.
func (tx *Tx) EraseGuild() {
	for _, table := range []string{"guilds", "deadlines"} {
		tx.erase(0, `DELETE FROM `+table+` WHERE guild = ?`, tx.guild)
	}
	for _, table := range []string{"records", "journal", "bin"} {
		tx.eraseAll(table, ` WHERE guild = ? `, tx.guild)
	}
}

// Erase deletes the campaign's records, journal and deadlines. Its bin stays.
func (s Scope) Erase() {
	s.NewestNumber() // which becomes a premise
	s.tx.erase(0, `DELETE FROM deadlines`+ofCampaign, s.tx.guild, s.campaign)
	for _, table := range []string{"records", "journal"} {
		s.tx.eraseAll(table, ofCampaign, s.tx.guild, s.campaign)
	}
	s.tx.plan.noteErased(s.campaign)
	s.unload()
}

// EraseRecord deletes one record.
func (s Scope) EraseRecord(r Record) {
	at := address{s.campaign, r.Kind, r.ID}
	if was := s.tx.readRow(at); was != nil {
		s.tx.writeRow(at, was, nil)
		s.tx.plan.erases = true
	}
}

// EraseKind deletes all the campaign's records of a kind.
func (s Scope) EraseKind(kind string) {
	for _, r := range s.records(`AND kind = ?3`, kind) {
		s.EraseRecord(r)
	}
}

// SaveWithoutEntry saves every changed record with no entry, so that nothing keeps how they were.
func (s Scope) SaveWithoutEntry() {
	s.tx.save()
	s.tx.plan.erases = true
	s.unload()
}

func (s Scope) unload() {
	maps.DeleteFunc(s.tx.loaded, func(at address, _ *loaded) bool { return at.Campaign == s.campaign })
	s.tx.order = slices.DeleteFunc(s.tx.order, func(record *loaded) bool { return record.Campaign == s.campaign })
}

// PutAllBeyondUndo puts all that has been done so far beyond undo.
func (s Scope) PutAllBeyondUndo() {
	if s.tx.plan.erased[s.campaign] {
		return
	}
	for _, e := range s.StandingEntries(math.MaxInt32) {
		s.seal(e)
	}
}

func (s Scope) seal(e Entry) {
	s.tx.erase(e.undoSize, sealing+`AND number = ?3`, s.tx.guild, s.campaign, e.Number)
}

// Scopes lists every scope of the guild that holds anything, from the guildwide one. Those of campaigns that were undone are among them.
func (tx *Tx) Scopes() (all []Scope) {
	s := Scope{tx: tx}
	tx.each(`SELECT campaign FROM records WHERE guild = ?1 UNION SELECT campaign FROM journal WHERE guild = ?1
		UNION SELECT campaign FROM bin WHERE guild = ?1 ORDER BY 1`,
		[]any{tx.guild}, []any{&s.campaign}, func() { all = append(all, s) })
	return all
}

// toJSON is a value as it stands in stored JSON.
func (tx *Tx) toJSON(value any) string {
	encoded, err := json.Marshal(value)
	tx.must(err)
	return string(encoded)
}
