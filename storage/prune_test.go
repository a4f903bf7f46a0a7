package storage

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestALongJournalShrinksToItsBoundsInStepsAndLeavesTheRecords(t *testing.T) {
	const span, excess = KeptEntries, 2 * pruneStep
	store := fresh(t)
	act(t, store, put("a", "a"))
	must(t, store.Write(t.Context(), "other", journaled(put("b", "b"))))
	// Copies of that entry stand at the start, and on both sides of where undo ends.
	execute(t, outsider(t, store.file), fmt.Sprintf(`WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < %[1]d + %[2]d)
		INSERT INTO journal (guild, campaign, number, request, part_of, at, actor, command, input, privileged, rolled, hushed, open_text, secret_text, status, touches)
		SELECT guild, campaign, n, n, '', 0, '', '', '', 0, 0, 0, '', '', status, touches FROM journal, copies
		WHERE guild = 'g' AND (n <= 4 * %[2]d OR n > %[1]d - %[3]d)`, span, excess, UndoableEntries))

	type extent struct{ Newest, Oldest, OldestUndoable, OldestImage int }
	after := func(writes int) (e extent) {
		must(t, store.Write(t.Context(), "g", func(tx *Tx) error {
			for range writes {
				tx.In("c").Journal(Entry{Request: fmt.Sprint("r", tx.In("c").Newest())})
			}
			tx.one(`SELECT max(number), min(number), min(number) FILTER (WHERE status = 'standing'), min(number) FILTER (WHERE touches <> 'null')
				FROM journal WHERE guild = 'g'`, nil, &e.Newest, &e.Oldest, &e.OldestUndoable, &e.OldestImage)
			return nil
		}))
		return e
	}
	const start, settled = span + excess, span + excess + 20*pruneEvery
	for _, step := range []struct {
		writes int
		want   extent
	}{
		{pruneEvery - 1, extent{start + pruneEvery - 1, 1, 1, 1}},
		{1, extent{start + pruneEvery, pruneStep + 1, pruneStep + 1, pruneStep + 1}},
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
		if len(tx.In("c").Standing(5)) != 1 {
			t.Error("another guild's journal was pruned")
		}
		return nil
	}))
}
