package storage

import (
	"encoding/json"
	"fmt"
)

// Sole is Get for a campaign's only record of a kind, where the caller can't
// name its type. The first call decodes it into blank.
func (s Scope) Sole(kind string, blank any) any { return s.sole(kind, blank).value }

// SetSole is Put for such a record.
func (s Scope) SetSole(kind string, value any) { s.sole(kind, new(json.RawMessage)).value = value }

func (s Scope) sole(kind string, blank any) *loaded {
	at := address{Campaign: s.campaign, Kind: kind}
	if record := s.tx.loaded[at]; record != nil {
		return record
	}
	record := s.tx.load(at, blank)
	record.label = func() Label { return Label{} }
	return record
}

// load reads a record that the transaction has not asked for yet.
func (tx *Tx) load(at address, blank any) *loaded {
	record := &loaded{address: at, before: tx.readRow(at)}
	if record.before != nil {
		if err := json.Unmarshal(record.before.Body, blank); err != nil {
			tx.must(fmt.Errorf("decode %s %s: %w", at.Kind, at.ID, err))
		}
		record.value = blank
	}
	tx.loaded[at], tx.order = record, append(tx.order, record)
	return record
}
