package storage

import "slices"

// UndoChain returns a standing entry and the later ones that build on it, newest
// first. It is nil if more than reach entries stand after it.
func (s Scope) UndoChain(target Entry, reach int) []Entry {
	later := s.entries(entries+ofCampaign+`AND status = 'standing' AND number > ?3 ORDER BY number LIMIT ?4`, target.Number, reach+1)
	if len(later) > reach {
		return nil
	}
	var chain []Entry
	taken := effectsByRecord{}
	for i, e := range slices.Insert(later, 0, target) {
		e.touches = s.touchesOf(e)
		if i == 0 || e.PartOf == target.Request || taken.dependsOnAny(e.touches) {
			chain = append(chain, e)
			taken.add(e.touches)
		}
	}
	slices.Reverse(chain)
	return chain
}

// ChangedBy lists the records of this kind that the entries changed.
func (k Kind[ID, T]) ChangedBy(s Scope, chain []Entry) (ids []ID) {
	listed := map[string]bool{}
	for _, e := range chain {
		for _, t := range s.touchesOf(e) {
			if t.Kind == k.Name && t.Effect != read && !listed[t.ID] {
				listed[t.ID] = true
				ids = append(ids, ID(t.ID))
			}
		}
	}
	return ids
}

// Revert puts back all that an UndoChain changed, or ends the work with ErrDiverged.
// Records that were loaded earlier are stale afterwards: get them again.
// It returns those that it has removed, in order, each as it was just before.
func (s Scope) Revert(chain []Entry) (removed []Record) {
	for _, e := range chain {
		for _, t := range slices.Backward(s.touchesOf(e)) {
			if t.Effect == read {
				continue
			}
			now := s.tx.readRow(t.address)
			before, err := t.rowBefore(now)
			s.tx.must(err)
			s.tx.writeRow(t.address, now, before)
			if before == nil && now != nil {
				removed = append(removed, Record{t.Kind, t.ID, now.Label, now.Body})
			}
		}
		s.tx.execReplacing(e.undoSize, `UPDATE journal SET status = 'undone', touches = 'null'`+ofCampaign+`AND number = ?3`,
			s.tx.guild, s.campaign, e.Number)
	}
	clear(s.tx.loaded)
	s.tx.order = nil
	return removed
}
