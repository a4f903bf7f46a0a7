package storage

import (
	"encoding/json"
	"iter"
	"math"
)

// Record is a record of any kind, as it is stored. Exports hold it by these JSON names.
type Record struct {
	Kind string `json:"kind"`
	ID   string `json:"id,omitzero"`
	Label
	Body json.RawMessage `json:"body"`
}

// Records returns all of the campaign's.
func (s Scope) Records() []Record { return s.records("") }

func (s Scope) records(condition string, args ...any) (found []Record) {
	var r Record
	s.tx.each(`SELECT kind, id, name, name_key, owner, secret, size, body FROM records`+ofCampaign+condition+` ORDER BY kind, id`,
		append([]any{s.tx.guild, s.campaign}, args...),
		[]any{&r.Kind, &r.ID, &r.Name, &r.Key, &r.Owner, &r.Secret, &r.Size, (*[]byte)(&r.Body)}, func() { found = append(found, r) })
	return found
}

// Kinds lists the kinds of record that the campaign has.
func (s Scope) Kinds() (kinds []string) {
	var kind string
	s.tx.each(`SELECT DISTINCT kind FROM records`+ofCampaign, []any{s.tx.guild, s.campaign}, []any{&kind}, func() { kinds = append(kinds, kind) })
	return kinds
}

// Backward goes through the journal from its newest entry.
func (s Scope) Backward() iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		for before, size := math.MaxInt, 1; ; size = 200 {
			page := Log{}.Before(s, before, size)
			for _, e := range page {
				if before = e.Number; !yield(e) {
					return
				}
			}
			if len(page) < size {
				return
			}
		}
	}
}

// Overwrite stores records as they are, past the journal. Those of the campaign that were loaded are stale afterwards.
func (s Scope) Overwrite(records ...Record) {
	for _, r := range records {
		s.tx.writeRow(address{s.campaign, r.Kind, r.ID}, &row{r.Label, r.Body})
	}
	s.unload()
}

// Seal puts all that has been done so far beyond undo.
func (s Scope) Seal() { s.seal(math.MaxInt) }

// Recount adds entries from elsewhere, under the free numbers that they have. They can't be undone.
func (s Scope) Recount(log []Entry) {
	for _, e := range log {
		if e.Status != Undone && e.Status != Undo {
			e.Status = Noted
		}
		s.insert(e, "null")
	}
	s.tx.link.memory.clear() // it knows the newest number
}
