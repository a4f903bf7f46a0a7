package storage

import (
	"encoding/json"
	"fmt"
)

// Scope is one campaign's part of a transaction.
type Scope struct {
	tx       *Tx
	campaign CampaignID
}

// In narrows the transaction to a campaign.
func (tx *Tx) In(campaign CampaignID) Scope { return Scope{tx, campaign} }

// Guildwide is the scope of records that belong to no single campaign.
func (tx *Tx) Guildwide() Scope { return Scope{tx: tx} }

// Kind is a sort of record: a T, found by an ID. Within a transaction the same
// record is always the same pointer, and changing it is all it takes to save it.
type Kind[ID ~string, T any] struct {
	Name  string         // stored, so it never changes
	Label func(*T) Label // optional: makes the records searchable
}

// Label is what can be known of a record without decoding it.
type Label struct {
	Name   string `json:"name,omitzero"`
	Key    string `json:"key,omitzero"` // the name, folded for matching
	Owner  string `json:"owner,omitzero"`
	Secret bool   `json:"secret,omitzero"`
	Size   int    `json:"size,omitzero"` // see Scope.Usage
}

type address struct {
	Campaign CampaignID `json:"campaign,omitzero"`
	Kind     string     `json:"kind"`
	ID       string     `json:"id,omitzero"`
}

// row is a record as it is stored.
type row struct {
	Label
	Body json.RawMessage `json:"body"`
}

// columns are where a query's name, name_key, owner, secret, size and body go.
func (r *row) columns() []any {
	return []any{&r.Name, &r.Key, &r.Owner, &r.Secret, &r.Size, (*[]byte)(&r.Body)}
}

// loaded is a record that a transaction has asked for.
type loaded struct {
	address
	before *row         // nil if there was none
	value  any          // a *T, or nil if there is none now
	label  func() Label // of value
	seeded bool         // before is not on disk yet
	last   *row         // as it was when it was removed
}

// stored is how readRow has it.
func (record *loaded) stored() *row {
	if record.seeded {
		return nil
	}
	return record.before
}

// Get returns the record, or nil.
func (k Kind[ID, T]) Get(s Scope, id ID) *T {
	value, _ := k.load(s, id).value.(*T)
	return value
}

// Peek is Get for a record that is only copied from: the action does not come to
// depend on it. The caller must not change it.
func (k Kind[ID, T]) Peek(s Scope, id ID) *T {
	at := address{s.campaign, k.Name, string(id)}
	if s.tx.loaded[at] != nil {
		return k.Get(s, id)
	}
	stored := s.tx.readRow(at)
	if stored == nil {
		return nil
	}
	value := new(T)
	s.tx.must(json.Unmarshal(stored.Body, value))
	return value
}

// Put adds or replaces a record, or with nil removes it.
func (k Kind[ID, T]) Put(s Scope, id ID, value *T) {
	if value != nil {
		k.setValue(k.loadToReplace(s, id), value)
		return
	}
	record := k.load(s, id)
	if record.value != nil {
		record.last = s.tx.encode(record)
	}
	k.setValue(record, nil)
}

// Seed adds a record as if it had always been there: it is saved along with the
// action, but is no part of it, and undo leaves it.
func (k Kind[ID, T]) Seed(s Scope, id ID, value *T) {
	record := k.load(s, id)
	k.setValue(record, value)
	record.before = s.tx.encode(record)
	record.seeded = true
}

// SaveOutsideJournal writes a record, or with nil removes it, as no part of any action. Undo leaves it, and
// can no longer take back an earlier action that changed it.
func (k Kind[ID, T]) SaveOutsideJournal(s Scope, id ID, value *T) {
	record := k.loadToReplace(s, id)
	k.setValue(record, value)
	was := record.stored()
	record.before = s.tx.encode(record)
	record.seeded = false
	s.tx.writeRow(record.address, was, record.before)
}

// SaveSeed stores a record that Seed added, for a write that leaves no entry.
func (k Kind[ID, T]) SaveSeed(s Scope, id ID) {
	record := k.load(s, id)
	if record.seeded {
		s.tx.writeRow(record.address, nil, record.before)
		record.seeded = false
	}
}

func (k Kind[ID, T]) setValue(record *loaded, value *T) {
	record.value = nil
	if value != nil {
		record.value = value
	}
	record.label = func() Label {
		if k.Label == nil {
			return Label{}
		}
		return k.Label(value)
	}
}

func (k Kind[ID, T]) load(s Scope, id ID) *loaded {
	at := address{s.campaign, k.Name, string(id)}
	if record := s.tx.loaded[at]; record != nil {
		return record
	}
	value := new(T)
	record := s.tx.load(at, value)
	if record.value != nil {
		k.setValue(record, value)
	}
	return record
}

// loadToReplace is load for a caller that sets the value at once, so the old one is not decoded.
func (k Kind[ID, T]) loadToReplace(s Scope, id ID) *loaded {
	at := address{s.campaign, k.Name, string(id)}
	if record := s.tx.loaded[at]; record != nil {
		return record
	}
	return s.tx.loadUndecoded(at)
}

func (tx *Tx) encode(record *loaded) *row {
	if record.value == nil {
		return nil
	}
	body, err := json.Marshal(record.value)
	tx.must(err)
	return &row{record.label(), body}
}

// save writes the records that changed, and says what became of each one used.
func (tx *Tx) save() (touches []touch, changed bool) {
	for _, record := range tx.order {
		after := tx.encode(record)
		if record.before == nil && after == nil {
			continue
		}
		t := touch{address: record.address, Effect: effectOf(record.before, after)}
		if t.Effect != read {
			t = touchOfChange(t.address, t.Effect, record.before, after)
			changed = true
		}
		if t.Effect != read || record.seeded {
			tx.writeRow(record.address, record.stored(), after)
		}
		touches = append(touches, t)
	}
	return touches, changed
}

const atAddress = ` WHERE guild = ? AND campaign = ? AND kind = ? AND id = ?`

// load reads a record that the transaction has not asked for yet.
func (tx *Tx) load(at address, blank any) *loaded {
	record := tx.loadUndecoded(at)
	if record.before != nil {
		if err := json.Unmarshal(record.before.Body, blank); err != nil {
			tx.must(fmt.Errorf("decode %s %s: %w", at.Kind, at.ID, err))
		}
		record.value = blank
	}
	return record
}

func (tx *Tx) loadUndecoded(at address) *loaded {
	record := &loaded{address: at, before: tx.readRow(at)}
	tx.loaded[at] = record
	tx.order = append(tx.order, record)
	return record
}

// readRow returns nil if there is no such record.
func (tx *Tx) readRow(at address) *row {
	if r, planned := tx.plan.row(at); planned {
		return r
	}
	if r, known := tx.readAhead[at]; known {
		return r
	}
	if at.ID == "" && tx.lacksSole(at) {
		return nil
	}
	stored := new(row)
	const query = `SELECT name, name_key, owner, secret, size, body FROM records` + atAddress
	if !tx.one(query, []any{tx.guild, at.Campaign, at.Kind, at.ID}, stored.columns()...) {
		return nil
	}
	return stored
}
