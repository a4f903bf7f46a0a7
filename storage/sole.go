package storage

import "encoding/json"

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
