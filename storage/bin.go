package storage

import (
	"context"
	"time"
)

// Binned is a deleted record that can be had back for a time.
type Binned struct {
	Kind, ID    string
	Name, Owner string
	Until       time.Time
}

// Removed lists the records of a kind that the transaction has removed and not saved yet, as they were at the last.
func (s Scope) Removed(kind string) (found []Record) {
	for _, record := range s.tx.order {
		if record.Kind == kind && record.Campaign == s.campaign && record.value == nil && record.before != nil && record.last != nil {
			found = append(found, Record{kind, record.ID, record.last.Label, record.last.Body})
		}
	}
	return found
}

// PutInBin keeps what it takes to bring a record back, in place of any earlier copy.
func (s Scope) PutInBin(b Binned, body []byte) {
	s.tx.exec(`REPLACE INTO bin VALUES (?, ?, ?, ?, ?, ?, ?, CAST(? AS TEXT))`,
		s.tx.guild, s.campaign, b.Kind, b.ID, b.Name, b.Owner, b.Until.UnixMilli(), body)
}

// TrimBin deletes all of an owner's copies but the newest.
func (s Scope) TrimBin(owner string, most int) {
	s.tx.exec(`DELETE FROM bin WHERE rowid IN (SELECT rowid FROM bin`+ofCampaign+`AND owner = ?3 ORDER BY rowid DESC LIMIT -1 OFFSET ?4)`,
		s.tx.guild, s.campaign, owner, most)
}

// InBin lists what can be had back, newest first. A copy outlasts the return of its
// record, which an undo may take away again, but is not listed while the record is there.
func (s Scope) InBin(now time.Time) (all []Binned) {
	var b Binned
	var millis int64
	s.tx.each(`SELECT kind, id, name, owner, until FROM bin`+ofCampaign+`AND +until > ?3
		AND NOT EXISTS (SELECT 1 FROM records`+ofCampaign+`AND records.kind = bin.kind AND records.id = bin.id) ORDER BY +rowid DESC`,
		[]any{s.tx.guild, s.campaign, now.UnixMilli()}, []any{&b.Kind, &b.ID, &b.Name, &b.Owner, &millis}, func() {
			b.Until = time.UnixMilli(millis)
			all = append(all, b)
		})
	return all
}

// WasBinned reports whether there is a copy of a record, listed or not.
func (s Scope) WasBinned(kind, id string) bool {
	return s.tx.one(`SELECT 1 FROM bin`+atAddress, []any{s.tx.guild, s.campaign, kind, id}, new(int))
}

// FromBin returns what PutInBin was given.
func (s Scope) FromBin(b Binned) (body []byte) {
	s.tx.one(`SELECT body FROM bin`+atAddress, []any{s.tx.guild, s.campaign, b.Kind, b.ID}, &body)
	return body
}

// EraseBinned deletes an owner's copies, and those of the records with these ids. It returns the ids of those among them
// whose record is not in play.
func (s Scope) EraseBinned(owner string, ids []string) (erased []string) {
	var kind, id string
	var size int
	var inPlay bool
	s.tx.each(`SELECT kind, id, octet_length(body),
		EXISTS (SELECT 1 FROM records`+ofCampaign+`AND records.kind = bin.kind AND records.id = bin.id)
		FROM bin`+ofCampaign+`AND (owner = ?3 OR id IN (SELECT value FROM json_each(?4)))`,
		[]any{s.tx.guild, s.campaign, owner, s.tx.toJSON(ids)}, []any{&kind, &id, &size, &inPlay}, func() {
			s.tx.erase(size, `DELETE FROM bin`+atAddress, s.tx.guild, s.campaign, kind, id)
			if !inPlay {
				erased = append(erased, id)
			}
		})
	return erased
}

// EraseBin deletes all the campaign's copies.
func (s Scope) EraseBin() { s.tx.eraseAll("bin", ofCampaign, s.tx.guild, s.campaign) }

// sweepBin deletes every guild's copies whose time is up. A fault is logged by the Store, and the next sweep tries again.
func (s *Store) sweepBin(now time.Time) {
	var due bool
	_ = s.Read(context.Background(), "", func(tx *Tx) error {
		due = tx.one(`SELECT 1 FROM bin WHERE until <= ? LIMIT 1`, []any{now.UnixMilli()}, new(int))
		return nil
	})
	if !due {
		return
	}
	expired := deletion("bin", ` WHERE until <= ? `, now.UnixMilli())
	_ = s.submitUntilDone(func(writer *writer) (done bool, err error) {
		done, err = writer.repeat(expired)
		writer.walHoldsErased = writer.walHoldsErased || done
		return done, err
	})
}

func (s *Store) sweepBinHourly() {
	hourly := time.NewTicker(time.Hour)
	defer hourly.Stop()
	for {
		select {
		case <-s.closing:
			return
		case now := <-hourly.C:
			s.sweepBin(now)
		}
	}
}
