package storage

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// This file finds one person in a campaign, and takes them out of its journal.

// RecordsNaming finds the records that have an id as their owner, within their own id, or as a whole text in their body.
func (s Scope) RecordsNaming(id string) []Record {
	return s.records(`AND (owner = ?3 OR instr(id, ?3) OR instr(body, ?4))`, id, s.tx.toJSON(id))
}

// PutBeyondUndoFor keeps an undo from bringing back someone who has just been taken out of the records. It puts beyond undo:
//   - their own entries;
//   - those that would bring back their id, or one of the others;
//   - those that changed a record which this transaction has changed too;
//   - the earlier ones that any of these depend on.
func (s Scope) PutBeyondUndoFor(actor string, others ...string) {
	ids := append([]string{actor}, others...)
	tainted := func(t touch) bool {
		return t.Effect != read && s.tx.plan.changes[t.address] != nil || slices.ContainsFunc(ids, t.wouldRestoreID)
	}
	sealed := effectsByRecord{}
	carriedOn := map[string]bool{}
	for _, e := range s.StandingEntries(math.MaxInt32) {
		touches := s.touchesOf(e)
		if e.Actor == actor || carriedOn[e.Request] || sealed.dependsOnAny(touches) || slices.ContainsFunc(touches, tainted) {
			s.seal(e)
			sealed.add(touches)
			carriedOn[e.PartOf] = true
		}
	}
}

// JournalPart is as much of a campaign's journal as one statement can go through without holding up the writer.
type JournalPart struct {
	Scope
	first, last int
}

const (
	inPart     = ofCampaign + `AND number BETWEEN ?3 AND ?4 `
	partLength = 500
)

// JournalParts divides the journal, oldest first.
func (s Scope) JournalParts() (all []JournalPart) {
	var oldest, newest int
	s.tx.one(`SELECT coalesce((SELECT min(number) FROM journal`+ofCampaign+`), 1), `+lastNumber,
		[]any{s.tx.guild, s.campaign}, &oldest, &newest)
	for from := oldest; from <= newest; from += partLength {
		all = append(all, JournalPart{s, from, min(from+partLength-1, newest)})
	}
	return all
}

// CountBy counts someone's entries, and those of them that were undone.
func (part JournalPart) CountBy(actor string) (count, undone int) {
	part.tx.one(`SELECT count(*), count(*) FILTER (WHERE status = 'undone') FROM journal`+inPart+`AND actor = ?5`,
		[]any{part.tx.guild, part.campaign, part.first, part.last, actor}, &count, &undone)
	return count, undone
}

// Reword replaces the texts of the entries that hold a phrase, and of every undo. It passes over one actor's.
func (part JournalPart) Reword(phrase, except string, reword func(e Entry, text string) string) {
	const holding = `AND (status = 'undo' OR instr(open_text, ?5) OR instr(secret_text, ?5)) AND actor <> ?6`
	for _, e := range part.entries(entries+inPart+holding, part.first, part.last, phrase, except) {
		open, secret := reword(e, e.OpenText), reword(e, e.SecretText)
		if open != e.OpenText || secret != e.SecretText {
			part.tx.erase(e.undoSize, `UPDATE journal SET open_text = ?4, secret_text = ?5`+ofCampaign+`AND number = ?3`,
				part.tx.guild, part.campaign, e.Number, open, secret)
		}
	}
}

// EraseActor deletes someone's entries, which must be beyond undo by now. It first blanks them at the same length, which
// SQLite does in place: a deletion moves the rows around it, and secure_delete leaves copies of those in the page.
func (part JournalPart) EraseActor(actor string, count int) {
	var blanks []string
	for _, column := range []string{"actor", "command", "input", "open_text", "secret_text", "highlights"} {
		blanks = append(blanks, fmt.Sprintf(`%s = format('%%*s', octet_length(%[1]s), '')`, column))
	}
	const theirs = inPart + `AND actor = ?5`
	weight := count * statementWeight
	blank := strings.Repeat(" ", len(actor))
	part.tx.erase(weight, `UPDATE journal SET `+strings.Join(blanks, ", ")+theirs, part.tx.guild, part.campaign, part.first, part.last, actor)
	part.tx.erase(weight, `DELETE FROM journal`+theirs, part.tx.guild, part.campaign, part.first, part.last, blank)
}
