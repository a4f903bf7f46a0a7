package storage

import "fmt"

// How much of its journal a campaign keeps. Records are never pruned.
const (
	KeptEntries     = 100_000
	UndoableEntries = 2_000 // older ones lose how things were before them
)

const (
	pruneEvery = 50             // entries; the other writes pay nothing
	pruneStep  = 4 * pruneEvery // so a longer journal shrinks, without holding up the writer
)

// standing finds the entries whose changes can be undone, which prune keeps among the newest.
var standing = fmt.Sprintf(`%sAND status = 'standing' AND number > %s - %d `, ofCampaign, lastNumber, UndoableEntries+pruneEvery)

// prune goes from the oldest on, so what can be undone is always an unbroken run up to the newest.
func (s Scope) prune(newest int) {
	if newest%pruneEvery != 0 || newest <= UndoableEntries {
		return
	}
	s.tx.write(sealing+`AND number <= ?3`, s.tx.guild, s.campaign, newest-UndoableEntries)
	s.tx.write(`DELETE FROM journal WHERE rowid IN (SELECT rowid FROM journal`+ofCampaign+`AND number <= ?3 ORDER BY number LIMIT ?4)`,
		s.tx.guild, s.campaign, newest-KeptEntries, pruneStep)
}
