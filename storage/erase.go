package storage

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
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
	_, after := l.conn.ExecContext(ctx, `PRAGMA busy_timeout = `+lockWait)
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

var sealing = `UPDATE journal SET status = 'noted', touches = 'null'` + standing

// seal puts the entries up to a number beyond undo, and drops how things were before them.
func (s Scope) seal(upTo int) { s.tx.erase(sealing+`AND number <= ?3`, s.tx.guild, s.campaign, upTo) }

// SealFor sees to it that no undo brings back someone's id or the records with these ids: the last entry that knew
// of any is sealed, with all before it. An entry that changed only the actor's own records, whose ids end in theirs, seals nothing.
func (s Scope) SealFor(actor string, records ...string) {
	var last int
	s.tx.one(`SELECT number FROM journal`+standing+`
		AND (EXISTS (SELECT 1 FROM json_each(?4) WHERE instr(touches, value))
		OR actor = ?3 AND EXISTS (SELECT 1 FROM json_each(touches)
			WHERE value ->> 'effect' <> 'read' AND substr(concat(value ->> 'id'), -length(?3) - 1) <> ':' || ?3))
		ORDER BY number DESC LIMIT 1`,
		[]any{s.tx.guild, s.campaign, actor, s.tx.quoted(s.tx.quotedEach(append(records, actor)))}, &last)
	s.seal(last)
	s.tx.erase(sealing+`AND actor = ?3`, s.tx.guild, s.campaign, actor)
}

// Stretch is a part of a campaign's journal that one write can go through without holding up the others.
type Stretch struct {
	Campaign    CampaignID
	first, last int
}

const inStretch = ofCampaign + `AND number BETWEEN ?3 AND ?4 `

// Stretches divides the journal as it is now, oldest first.
func (s Scope) Stretches() (all []Stretch) {
	const length = 1000
	var oldest, newest int
	s.tx.one(`SELECT coalesce((SELECT min(number) FROM journal`+ofCampaign+`), 1), `+lastNumber, []any{s.tx.guild, s.campaign}, &oldest, &newest)
	for from := oldest; from <= newest; from += length {
		all = append(all, Stretch{s.campaign, from, min(from+length-1, newest)})
	}
	return all
}

// Authored counts someone's entries, and those of them that were undone.
func (st Stretch) Authored(tx *Tx, actor string) (count, undone int) {
	tx.one(`SELECT count(*), count(*) FILTER (WHERE status = 'undone') FROM journal`+inStretch+`AND actor = ?5`,
		[]any{tx.guild, st.Campaign, st.first, st.last, actor}, &count, &undone)
	return count, undone
}

// Reword replaces the texts of the entries that hold a part, and of every undo.
func (st Stretch) Reword(tx *Tx, part string, reword func(e Entry, text string) string) {
	for _, e := range tx.In(st.Campaign).entries(entries+inStretch+`AND (status = 'undo' OR instr(open_text, ?5) OR instr(secret_text, ?5))`, st.first, st.last, part) {
		if open, secret := reword(e, e.OpenText), reword(e, e.SecretText); open != e.OpenText || secret != e.SecretText {
			tx.erase(`UPDATE journal SET open_text = ?4, secret_text = ?5`+ofCampaign+`AND number = ?3`, tx.guild, st.Campaign, e.Number, open, secret)
		}
	}
}

// EraseActor deletes someone's entries, which SealFor has put beyond undo. It first blanks them at the same length, which
// SQLite does in place: a deletion moves the rows around it, and secure_delete leaves copies of those in the page.
func (st Stretch) EraseActor(tx *Tx, actor string) {
	var blanks []string
	for _, column := range []string{"actor", "command", "input", "open_text", "secret_text", "highlights"} {
		blanks = append(blanks, fmt.Sprintf(`%s = format('%%*s', octet_length(%[1]s), '')`, column))
	}
	const theirs = inStretch + `AND actor = ?5 AND status <> 'standing'`
	tx.erase(`UPDATE journal SET `+strings.Join(blanks, ", ")+theirs, tx.guild, st.Campaign, st.first, st.last, actor)
	tx.erase(`DELETE FROM journal`+theirs, tx.guild, st.Campaign, st.first, st.last, strings.Repeat(" ", len(actor)))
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
