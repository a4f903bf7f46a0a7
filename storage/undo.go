package storage

import (
	"encoding/json"
	"slices"
)

// effect is what an action did to a record.
type effect string

const (
	read    effect = "read"
	updated effect = "updated"
	handed  effect = "handed" // updated, to another owner
	created effect = "created"
	deleted effect = "deleted"
)

// touch is one record's part in an action.
type touch struct {
	address
	Effect effect `json:"effect"`
	Before *row   `json:"before,omitzero"`
}

// entangles reports whether two actions that did this to one record can only be
// undone in order. Reading counts when the other made, removed or handed over
// the record, because undo would then leave a reference that no longer holds.
func (a effect) entangles(b effect) bool {
	mild := func(e effect) bool { return e == read || e == updated }
	return a != read && b != read || !mild(a) || !mild(b)
}

func (s Scope) touchesOf(e Entry) (touches []touch) {
	s.tx.must(json.Unmarshal([]byte(e.touches), &touches))
	return touches
}

// Chain returns a standing entry and the later ones that build on it, newest
// first. It is nil if more than reach entries stand after it.
func (s Scope) Chain(target Entry, reach int) []Entry {
	later := s.entries(entries+ofCampaign+`AND status = 'standing' AND number > ?3 ORDER BY number LIMIT ?4`, target.Number, reach+1)
	if len(later) > reach {
		return nil
	}
	var chain []Entry
	effects := map[address][]effect{}
	entangled := func(t touch) bool { return slices.ContainsFunc(effects[t.address], t.Effect.entangles) }
	for i, e := range slices.Insert(later, 0, target) {
		touches := s.touchesOf(e)
		if i > 0 && e.PartOf != target.Request && !slices.ContainsFunc(touches, entangled) {
			continue
		}
		chain = append(chain, e)
		for _, t := range touches {
			effects[t.address] = append(effects[t.address], t.Effect)
		}
	}
	slices.Reverse(chain)
	return chain
}

// ChangedBy lists the records of this kind that the entries changed.
func (k Kind[ID, T]) ChangedBy(s Scope, chain []Entry) (ids []ID) {
	for _, e := range chain {
		for _, t := range s.touchesOf(e) {
			if t.Kind == k.Name && t.Effect != read && !slices.Contains(ids, ID(t.ID)) {
				ids = append(ids, ID(t.ID))
			}
		}
	}
	return ids
}

// Revert puts back all that a Chain changed. Records that were loaded earlier
// are stale afterwards: get them again.
func (s Scope) Revert(chain []Entry) {
	for _, e := range chain {
		for _, t := range slices.Backward(s.touchesOf(e)) {
			if t.Effect != read {
				s.tx.writeRow(t.address, t.Before)
			}
		}
		s.tx.exec(`UPDATE journal SET status = 'undone', touches = 'null'`+ofCampaign+`AND number = ?3`,
			s.tx.guild, s.campaign, e.Number)
	}
	clear(s.tx.loaded)
	s.tx.order = nil
}
