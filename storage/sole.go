package storage

import (
	"encoding/json"
	"reflect"
	"slices"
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

// lacksSole spares a query for each sole record that a campaign doesn't have.
func (tx *Tx) lacksSole(at address) bool {
	if at.Campaign == "" { // a guild has only one
		return false
	}
	kinds, known := tx.soleKinds[at.Campaign]
	if !known {
		const query = `SELECT kind FROM records INDEXED BY records_sole` + ofCampaign + `AND length(id) = 0`
		var kind string
		tx.each(query, []any{tx.guild, at.Campaign}, []any{&kind}, func() { kinds = append(kinds, kind) })
		tx.soleKinds[at.Campaign] = kinds
	}
	return !slices.Contains(kinds, at.Kind)
}
