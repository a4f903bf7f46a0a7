package storage

import (
	"encoding/json"
	"reflect"
	"strings"
)

// Kept is Get for a campaign's only record of a kind, where the caller can't
// name its type. It returns a pointer to a value of that type, or nil.
func (s Scope) Kept(kind string, of reflect.Type) any { return s.loadOnlyRecord(kind, of).value }

// Keep is Put for such a record.
func (s Scope) Keep(kind string, value any) {
	s.loadOnlyRecord(kind, reflect.TypeFor[json.RawMessage]()).value = value
}

func (s Scope) loadOnlyRecord(kind string, of reflect.Type) *loaded {
	at := address{Campaign: s.campaign, Kind: kind}
	if record := s.tx.loaded[at]; record != nil {
		return record
	}
	record := s.tx.load(at, reflect.New(of).Interface())
	record.label = func() Label { return Label{} }
	return record
}

// mayHaveSole spares a query for each sole record that a campaign lacks. A kind that is a part of another's name passes too.
func (tx *Tx) mayHaveSole(at address) bool {
	if at.Campaign == "" { // a guild has only one
		return true
	}
	kinds, known := tx.soleKinds[at.Campaign]
	if !known {
		const query = `SELECT coalesce(group_concat(kind), '') FROM records INDEXED BY records_sole` + ofCampaign + `AND length(id) = 0`
		tx.one(query, []any{tx.guild, at.Campaign}, &kinds)
		tx.soleKinds[at.Campaign] = kinds
	}
	return strings.Contains(kinds, at.Kind)
}
