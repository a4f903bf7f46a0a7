package storage

import (
	"encoding/json"
	"slices"
	"time"
)

// Status says what can still become of an entry.
type Status string

// The statuses of an entry.
const (
	Noted    Status = "noted"    // it changed nothing, like a plain roll
	Standing Status = "standing" // its changes are in force
	Undone   Status = "undone"
	Undo     Status = "undo" // it took others back
)

// Entry is one action in a campaign's journal. Exports hold it by these JSON names.
type Entry struct {
	Number     int       `json:"-"` // counts from 1 in each campaign
	Request    string    `json:"request"`
	PartOf     string    `json:"partOf,omitzero"` // the Request of the action that this press carries on, if any
	At         time.Time `json:"at"`
	Actor      string    `json:"actor"`
	Command    string    `json:"command"`
	Input      string    `json:"-"`                   // what it takes to do it again, where that is offered
	Privileged bool      `json:"privileged,omitzero"` // a player could not have done it
	Rolled     bool      `json:"rolled,omitzero"`
	SecretRoll bool      `json:"hushed,omitzero"` // it was a secret roll, so even what it changed is the GM's
	OpenText   string    `json:"open,omitzero"`   // what the table saw
	SecretText string    `json:"secret,omitzero"` // what only a GM may see
	Status     Status    `json:"status"`
	About      []Subject `json:"about,omitempty"`     // read by Log alone
	Highlights string    `json:"highlights,omitzero"` // likewise; for the recap, as its writer encodes them
	Sealed     bool      `json:"-"`                   // it is Noted because it can no longer be undone

	undoSize int     // of its stored touches
	touches  []touch // nil until they are needed
}

// Journal saves every changed record, with an entry that can take the changes
// back. It is the last thing that a write does, and reports whether anything changed.
func (s Scope) Journal(e Entry) (changed bool) {
	if e.Status == Undo {
		s.tx.order = nil // a restored record may encode otherwise today, and that must not count as a change
	}
	touches, changed := s.tx.save()
	switch {
	case changed:
		e.Status = Standing
	case e.Status != Undo:
		e.Status = Noted
	}
	if !changed {
		touches = nil
	}
	// A player's action depends on no secret that it only read, since an undo that was refused for that would give it away.
	if !e.Privileged {
		touches = slices.DeleteFunc(touches, func(t touch) bool { return t.Effect == read && s.tx.loaded[t.address].before.Secret })
	}
	encoded := s.tx.toJSON(touches)
	number := s.addEntry(e, encoded)
	s.prune(number, len(encoded))
	return changed
}

// addEntry gives the entry the next number, and returns that.
func (s Scope) addEntry(e Entry, touches string) int {
	number := s.NewestNumber() + 1
	s.tx.exec(`INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		s.tx.guild, s.campaign, number, e.Request, e.PartOf, e.At.UnixMilli(), e.Actor, e.Command, e.Input, e.Privileged, e.Rolled, e.SecretRoll,
		e.OpenText, e.SecretText, e.Status, touches, s.tx.toJSON(append([]Subject{}, e.About...)), e.Highlights)
	s.tx.plan.noteNewest(s.campaign, number)
	return number
}

// HasEntryFor reports whether the request has an entry in any campaign of the guild.
func (tx *Tx) HasEntryFor(request string) bool {
	return tx.one(`SELECT 1 FROM journal WHERE request = ? AND guild = ?`, []any{request, tx.guild}, new(int))
}

const (
	ofCampaign   = ` WHERE guild = ?1 AND campaign = ?2 `
	lastNumber   = `(SELECT coalesce(max(number), 0) FROM journal` + ofCampaign + `)`
	entryColumns = `SELECT number, request, part_of, at, actor, command, input, privileged, rolled, hushed,
		open_text, secret_text, status, octet_length(touches), `
	// The last two columns lie behind touches, which can be as large as an imported library.
	entries      = entryColumns + `'[]', '' FROM journal`
	wholeEntries = entryColumns + `about, highlights FROM journal`
)

// NewestNumber returns the number of the campaign's last entry, or 0.
func (s Scope) NewestNumber() int {
	number, known := s.tx.plan.newest[s.campaign]
	if known {
		return number
	}
	s.tx.one(`SELECT coalesce(max(number), 0) FROM journal`+ofCampaign, []any{s.tx.guild, s.campaign}, &number)
	s.tx.plan.noteNewestStored(s.campaign, number)
	return number
}

// Entry returns the entry with that number, or nil.
func (s Scope) Entry(number int) *Entry {
	return first(s.entries(entries+ofCampaign+`AND number = ?3`, number))
}

// EntryOf returns the entry that a request made, or nil.
func (s Scope) EntryOf(request string) *Entry {
	return first(s.entries(entries+ofCampaign+`AND request = ?3`, request))
}

// StandingEntries returns the newest entries whose changes are in force, newest first.
func (s Scope) StandingEntries(limit int) []Entry {
	return s.entries(entries+standing+`ORDER BY number DESC LIMIT ?3`, limit)
}

// LatestBy returns the actor's newest entry that is neither undone nor an undo,
// or nil if there is none among the campaign's last few. No actor means anyone.
func (s Scope) LatestBy(actor string, within int) *Entry {
	return first(s.entries(entries+ofCampaign+`AND number > `+lastNumber+` - ?4 AND ?3 IN (actor, '')
		AND status IN ('noted', 'standing') ORDER BY number DESC LIMIT 1`, actor, within))
}

// SealedAfter reports whether an entry later than that one has been put beyond undo.
func (s Scope) SealedAfter(number int) bool {
	return s.tx.one(`SELECT 1 FROM journal`+ofCampaign+`AND number > ?3 AND status = 'noted' AND touches = '[]' LIMIT 1`,
		[]any{s.tx.guild, s.campaign, number}, new(int))
}

func (s Scope) entries(query string, args ...any) (found []Entry) {
	var e Entry
	var millis int64
	var about []byte
	s.tx.each(query, append([]any{s.tx.guild, s.campaign}, args...),
		[]any{&e.Number, &e.Request, &e.PartOf, &millis, &e.Actor, &e.Command, &e.Input, &e.Privileged, &e.Rolled, &e.SecretRoll,
			&e.OpenText, &e.SecretText, &e.Status, &e.undoSize, &about, &e.Highlights},
		func() {
			e.At = time.UnixMilli(millis)
			e.About = nil // or it would share its array with the last entry's
			e.Sealed = e.Status == Noted && e.undoSize == len("[]")
			s.tx.must(json.Unmarshal(about, &e.About))
			found = append(found, e)
		})
	return found
}

func first(found []Entry) *Entry {
	if len(found) == 0 {
		return nil
	}
	return &found[0]
}
