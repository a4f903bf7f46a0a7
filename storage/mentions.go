package storage

import "bytes"

// Unmentioned lists the stored records of a kind whose ids are in the body of no record of another kind. It sees what the
// work has changed. It reads the whole campaign for each, so it is for a kind that has few records, with ids as long as hashes.
func (k Kind[ID, T]) Unmentioned(s Scope) (ids []ID) {
	for _, l := range k.list(s, listings+ofKind) {
		if !s.mentions(string(l.ID), k.Name) {
			ids = append(ids, l.ID)
		}
	}
	return ids
}

func (s Scope) mentions(text, exceptKind string) (found bool) {
	for _, record := range s.tx.order {
		if record.Campaign != s.campaign || record.Kind == exceptKind {
			continue
		}
		if now := s.tx.encode(record); now != nil && bytes.Contains(now.Body, []byte(text)) {
			return true
		}
	}
	at := address{Campaign: s.campaign}
	const query = `SELECT kind, id FROM records` + ofCampaign + `AND kind <> ?3 AND instr(body, ?4)`
	s.tx.each(query, []any{s.tx.guild, s.campaign, exceptKind, text}, []any{&at.Kind, &at.ID}, func() {
		found = found || s.tx.loaded[at] == nil
	})
	return found
}
