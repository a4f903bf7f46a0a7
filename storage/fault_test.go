package storage

import (
	"bytes"
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpbot/storage/disk"
	"warpbot/storage/storagetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// closedWith makes a database that holds one note.
func closedWith(t *testing.T, name string) disk.File {
	t.Helper()
	store := open(t, filepath.Join(t.TempDir(), "test.db"))
	act(t, store, put(name, name))
	must(t, store.Close())
	return store.file
}

func TestAFaultSavesNothingIsLoggedOnceAndPassesWithItsCause(t *testing.T) {
	t.Parallel()
	onWriter := func(_ *testing.T, s *Store) func(string) error {
		return func(statement string) error { return s.writer.exec(statement) }
	}
	onOutsider := func(t *testing.T, s *Store) func(string) error {
		db := storagetest.Outsider(t, s.file)
		return func(statement string) error { _, err := db.Exec(statement); return err }
	}
	for name, c := range map[string]struct {
		want        disk.Fault
		on          func(*testing.T, *Store) func(string) error
		cause, cure string
	}{
		"full":      {disk.ErrFull, onWriter, `PRAGMA max_page_count = 1`, `PRAGMA max_page_count = 1000000`},
		"read-only": {disk.ErrReadOnly, onWriter, `PRAGMA query_only = 1`, `PRAGMA query_only = 0`},
		"locked":    {disk.ErrLocked, onOutsider, `BEGIN IMMEDIATE`, `ROLLBACK`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var log bytes.Buffer
			store := fresh(t)
			store.LogTo(slog.New(slog.NewTextHandler(&log, nil)))
			act(t, store, put("1", "before"))
			run := c.on(t, store)
			must(t, run(c.cause))
			var writers sync.WaitGroup
			for range 3 * groupLimit {
				writers.Go(func() {
					if err := store.Write(t.Context(), "g", journaled(put("2", strings.Repeat("lost", 5000)))); !errors.Is(err, c.want) {
						t.Errorf("a write gave %v", err)
					}
				})
			}
			writers.Wait()
			if got := names(t, store, "g"); !cmp.Equal(got, []string{"before"}) || !errors.Is(store.Fault(), c.want) {
				t.Errorf("meanwhile it holds %.20q, and its fault is %v", got, store.Fault())
			}
			must(t, run(c.cure))
			act(t, store, put("3", "later"))
			if got := names(t, store, "g"); !cmp.Equal(got, []string{"before", "later"}) || store.Fault() != nil {
				t.Errorf("afterwards it holds %.20q, and its fault is %v", got, store.Fault())
			}
			lines := strings.Split(strings.TrimSpace(log.String()), "\n")
			if len(lines) != 2 || !strings.Contains(lines[0], string(c.want)) || !strings.Contains(lines[1], "saving again") {
				t.Errorf("the log is:\n%s", &log)
			}
		})
	}
}

func TestDamageFoundInPlayEndsAllWriting(t *testing.T) {
	t.Parallel()
	store := open(t, string(closedWith(t, "kept")))
	defer store.Close()
	storagetest.Damage(t, store.file)
	for _, work := range []func(Scope){put("2", "lost"), func(Scope) { /* the journal is sound */ }} {
		if err := store.Write(t.Context(), "g", journaled(work)); !errors.Is(err, disk.ErrDamaged) {
			t.Errorf("a write gave %v", err)
		}
	}
}
