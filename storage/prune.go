package storage

// How much of its journal a campaign keeps. Records are never pruned.
const (
	KeptEntries     = 100_000
	UndoableEntries = 2_000 // older ones lose how things were before them
)

const (
	pruneEvery = 50             // entries; the other writes pay nothing
	pruneStep  = 4 * pruneEvery // so a longer journal shrinks, without holding up the writer
)

// prune goes from the oldest on, so what can be undone is always an unbroken run up to the newest.
func (s Scope) prune(newest int) {
	if newest%pruneEvery != 0 || newest <= UndoableEntries {
		return
	}
	const oldest = `AND number <= ?3 ORDER BY number LIMIT ?4)`
	s.tx.write(`UPDATE journal SET status = 'noted', touches = 'null' WHERE rowid IN
		(SELECT rowid FROM journal INDEXED BY journal_standing`+ofCampaign+`AND status = 'standing' `+oldest,
		s.tx.guild, s.campaign, newest-UndoableEntries, pruneStep)
	s.tx.write(`DELETE FROM journal WHERE rowid IN (SELECT rowid FROM journal`+ofCampaign+oldest,
		s.tx.guild, s.campaign, newest-KeptEntries, pruneStep)
}
