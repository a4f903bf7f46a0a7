package storage

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpbot/storage/storagetest"
)

func TestALongJournalShrinksToItsBoundsInStepsAndLeavesTheRecords(t *testing.T) {
	t.Parallel()
	const span, excess = KeptEntries, 2 * pruneStep
	store := fresh(t)
	act(t, store, put("a", "a"))
	must(t, store.Write(t.Context(), "other", journaled(put("b", "b"))))
	// Copies of that entry lie at the start, and on both sides of where undo ends.
	const addCopies = `WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < %[1]d + %[2]d)
		INSERT INTO journal (guild, campaign, number, request, part_of, at, actor, command, input,
			privileged, rolled, hushed, open_text, secret_text, status, touches)
		SELECT guild, campaign, n, n, '', 0, '', '', '', 0, 0, 0, '', '', status, touches FROM journal, copies
		WHERE guild = 'g' AND (n <= 4 * %[2]d OR n > %[1]d - %[3]d)`
	const sealOldest = `UPDATE journal SET status = 'noted', touches = 'null' WHERE guild = 'g' AND number <= %d`
	db := storagetest.Outsider(t, store.file)
	storagetest.Execute(t, db, fmt.Sprintf(addCopies, span, excess, UndoableEntries))
	storagetest.Execute(t, db, fmt.Sprintf(sealOldest, span+excess-UndoableEntries))

	type extent struct{ Newest, Oldest, OldestUndoable, OldestImage int }
	after := func(writes int) (e extent) {
		must(t, store.Write(t.Context(), "g", func(tx *Tx) error {
			for range writes {
				tx.In("c").Journal(Entry{Request: fmt.Sprint("r", tx.In("c").NewestNumber())})
			}
			return nil
		}))
		must(t, store.Read(t.Context(), "g", func(tx *Tx) error {
			tx.one(`SELECT max(number), min(number), min(number) FILTER (WHERE status = 'standing'),
				min(number) FILTER (WHERE length(touches) > 4)
				FROM journal WHERE guild = 'g'`, nil, &e.Newest, &e.Oldest, &e.OldestUndoable, &e.OldestImage)
			return nil
		}))
		return e
	}
	const start, undoable, settled = span + excess, span + excess - UndoableEntries + 1, span + excess + 20*pruneEvery
	for _, step := range []struct {
		writes int
		want   extent
	}{
		{pruneEvery - 1, extent{start + pruneEvery - 1, 1, undoable, undoable}},
		{1, extent{start + pruneEvery, pruneStep + 1, undoable + pruneEvery, undoable + pruneEvery}},
		{19 * pruneEvery, extent{settled, settled - KeptEntries + 1, settled - UndoableEntries + 1, settled - UndoableEntries + 1}},
	} {
		if diff := cmp.Diff(step.want, after(step.writes)); diff != "" {
			t.Error(diff)
		}
	}
	if got := names(t, store, "g"); !cmp.Equal(got, []string{"a"}) {
		t.Errorf("the records are %v", got)
	}
	must(t, store.Read(t.Context(), "other", func(tx *Tx) error {
		if len(tx.In("c").StandingEntries(5)) != 1 {
			t.Error("another guild's journal was pruned")
		}
		return nil
	}))
}

func TestAnUpgradeKeepsALongJournalWholeAndItsNewestEntriesUndoable(t *testing.T) {
	t.Parallel()
	const length = UndoableEntries + 510
	file := storagetest.FirstSchema(t)
	const addEntries = `WITH RECURSIVE entries(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM entries WHERE n < %d)
		INSERT INTO journal SELECT 'g', campaign, n, campaign || n, '', 0, '', '', '', 0, 0, 0, 'told', '', 'standing', '[]'
		FROM entries, (SELECT 'long' AS campaign UNION SELECT 'short') WHERE campaign = 'long' OR n <= 3`
	storagetest.Execute(t, storagetest.Outsider(t, file), fmt.Sprintf(addEntries, length))
	must(t, open(t, string(file)).Read(t.Context(), "g", func(tx *Tx) error {
		var told, images int
		tx.one(`SELECT count(*), count(*) FILTER (WHERE touches <> 'null') FROM journal WHERE open_text = 'told'`, nil, &told, &images)
		got := []int{told, images, len(tx.In("long").StandingEntries(length)), len(tx.In("short").StandingEntries(length))}
		if diff := cmp.Diff([]int{length + 3, UndoableEntries + 3, UndoableEntries, 3}, got); diff != "" {
			t.Error(diff)
		}
		return nil
	}))
}
