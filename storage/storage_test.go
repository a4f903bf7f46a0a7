package storage

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/uuid"

	"warpbot/storage/disk"
	"warpbot/storage/storagetest"
)

type note struct {
	Name  string
	Count int
}

var notes = Kind[string, note]{Name: "note", Label: func(n *note) Label { return Label{Name: n.Name, Key: n.Name} }}

func open(t *testing.T, path string) *Store {
	t.Helper()
	store, err := OpenUnsynced(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func fresh(t *testing.T) *Store {
	t.Helper()
	store := open(t, filepath.Join(t.TempDir(), "test.db"))
	t.Cleanup(func() { store.Close() })
	return store
}

func journaled(work func(Scope)) func(*Tx) error {
	return func(tx *Tx) error {
		work(tx.In("c"))
		tx.In("c").Journal(Entry{Request: uuid.NewString()})
		return nil
	}
}

func put(id, name string) func(Scope) { return func(s Scope) { notes.Put(s, id, &note{Name: name}) } }

func act(t *testing.T, store *Store, work func(Scope)) {
	t.Helper()
	if err := store.Write(t.Context(), "g", journaled(work)); err != nil {
		t.Fatal(err)
	}
}

func names(t *testing.T, store *Store, guild GuildID) (all []string) {
	t.Helper()
	if err := store.Read(t.Context(), guild, func(tx *Tx) error {
		for _, found := range notes.Containing(tx.In("c"), "") {
			all = append(all, found.Name)
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return all
}

func TestRecordsOutliveTheProcessInAFileOnlyItsOwnerReads(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "new folder", "odd #name 100%.db")
	store := open(t, path)
	act(t, store, put("1", "kept"))
	files, _ := os.ReadDir(filepath.Dir(path))
	if len(files) != 4 {
		t.Errorf("want the database, its two WAL files and its lock, got %v", files)
	}
	for _, file := range files {
		if info, _ := file.Info(); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%s has mode %v", file.Name(), info.Mode())
		}
	}
	if err := store.Close(); err != nil {
		t.Fatal(err)
	}
	files, _ = os.ReadDir(filepath.Dir(path))
	if len(files) != 2 {
		t.Errorf("a closed database should be one file and its lock, got %v", files)
	}
	store = open(t, path)
	defer store.Close()
	if got := names(t, store, "g"); !cmp.Equal(got, []string{"kept"}) {
		t.Errorf("after reopening: %v", got)
	}
	if got := names(t, store, "another"); got != nil {
		t.Errorf("another guild sees %v", got)
	}
}

func TestCommitsAreSynced(t *testing.T) {
	t.Parallel()
	store, err := Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	must(t, err)
	defer store.Close()
	want := map[string]string{"journal_mode": "wal", "synchronous": "2", "secure_delete": "1", "busy_timeout": "1000",
		"fullfsync": "1", "checkpoint_fullfsync": "1"}
	got := map[string]string{}
	err = store.submit(t.Context(), func(writer *writer) error {
		for pragma := range want {
			var value string
			if err := writer.each("PRAGMA "+pragma, nil, []any{&value}, func() {}); err != nil {
				return err
			}
			got[pragma] = value
		}
		return nil
	})
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestAFileThatIsNotOursToChangeIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	for want, prepare := range map[string]func(*testing.T, string){
		"newer Warpbot": func(t *testing.T, path string) {
			open(t, path).Close()
			db := storagetest.Outsider(t, disk.File(path))
			storagetest.Execute(t, db, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
		},
		"not a Warpbot database": func(t *testing.T, path string) {
			storagetest.Execute(t, storagetest.Outsider(t, disk.File(path)), `CREATE TABLE recipes (name)`)
		},
		"not a database": func(_ *testing.T, path string) { _ = os.WriteFile(path, bytes.Repeat([]byte("text "), 999), 0o600) },
	} {
		t.Run(want, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "test.db")
			prepare(t, path)
			before, _ := os.ReadFile(path)
			if _, err := Open(t.Context(), path); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the file changed")
			}
		})
	}
}

func TestOneFailureInASharedCommitTouchesNoOther(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	refusal := errors.New("no")
	then := func(first func(*Tx) error, fail func() error) func(*Tx) error {
		return func(tx *Tx) error { return errors.Join(first(tx), fail()) }
	}
	var group []*job
	for i, work := range []func(*Tx) error{
		journaled(put("1", "first")),
		then(journaled(put("2", "refused")), func() error { return refusal }),
		then(journaled(put("3", "panicked")), func() error { panic("oops") }),
		journaled(func(s Scope) { put("4", "half")(s); put("5", "half")(s) }),
		journaled(put("6", "last")),
		journaled(func(s Scope) { s.SetDeadline(Deadline{Action: "half"}); s.tx.exec(`SELECT json('{')`) }),
	} {
		w, err := store.planWrite(t.Context(), GuildID(fmt.Sprint(i)), work)
		group = append(group, &job{work: func(writer *writer) error {
			if err != nil {
				return err
			}
			return w.apply(writer)
		}})
	}
	if err := commit(store.writer, group); err != nil {
		t.Fatal(err)
	}
	var got []string
	for i := range group {
		got = append(got, names(t, store, GuildID(fmt.Sprint(i)))...)
	}
	if !cmp.Equal(got, []string{"first", "last"}) || count(t, store, "deadlines") != 0 {
		t.Errorf("stored %v", got)
	}
	if group[0].err != nil || !errors.Is(group[1].err, refusal) || !strings.Contains(fmt.Sprint(group[2].err), "oops") ||
		!errors.Is(group[3].err, ErrNameTaken) || group[4].err != nil || group[5].err == nil {
		t.Errorf("errors: %v, %v, %v, %v, %v, %v", group[0].err, group[1].err, group[2].err, group[3].err, group[4].err, group[5].err)
	}
}

func TestAChainHoldsWhatBuildsOnAnEntry(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	raise := func(id string) func(Scope) { return func(s Scope) { notes.Get(s, id).Count++ } }
	act(t, store, put("a", "a"))                                         // 1
	act(t, store, put("b", "b"))                                         // 2
	act(t, store, raise("a"))                                            // 3
	act(t, store, func(s Scope) { notes.Get(s, "a"); put("c", "c")(s) }) // 4 only reads a
	act(t, store, raise("c"))                                            // 5
	act(t, store, func(s Scope) { notes.Put(s, "b", nil) })              // 6
	for target, want := range map[int][]int{1: {5, 4, 3, 1}, 2: {6, 2}, 3: {3}, 4: {5, 4}, 6: {6}} {
		var got []int
		err := store.Read(t.Context(), "g", func(tx *Tx) error {
			for _, e := range tx.In("c").UndoChain(*tx.In("c").Entry(target), 10) {
				got = append(got, e.Number)
			}
			return nil
		})
		if err != nil || !cmp.Equal(got, want) {
			t.Errorf("entry %d: got %v, %v; want %v", target, got, err, want)
		}
	}
	act(t, store, func(s Scope) {
		if s.UndoChain(*s.Entry(1), 4) != nil {
			t.Error("a chain reached past its limit")
		}
		s.Revert(s.UndoChain(*s.Entry(4), 10))
		s.Revert(s.UndoChain(*s.Entry(6), 10))
	})
	if got := names(t, store, "g"); !cmp.Equal(got, []string{"a", "b"}) {
		t.Errorf("after undoing 4 and 6: %v", got)
	}
}

func TestNoQueryScansATable(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	act(t, store, put("a", "a"))
	act(t, store, func(s Scope) {
		notes.Named(s, "a")
		notes.Containing(s, "a")
		notes.Owned(s, "a")
		notes.StartingWith(s, "a", 5)
		notes.Page(s, "a", 0, 5)
		notes.SimilarlyNamed(s, "a")
		notes.Count(s)
		notes.CountNamed(s)
		s.Usage()
		notes.Exists(s, "a")
		s.tx.HasEntryFor("r")
		s.EntryOf("r")
		s.LatestBy("a", 5)

		s.Footprint()
		s.trimUndo(0)
		s.InBin(time.Now())
		s.Revert(s.UndoChain(s.StandingEntries(1)[0], 5))
	})
	must(t, store.Read(t.Context(), "g", func(tx *Tx) error {
		s := tx.In("c")
		var selects []string
		for query := range tx.link.statements {
			if strings.HasPrefix(query, "SELECT") {
				selects = append(selects, query)
			}
		}
		for _, query := range selects {
			var id, parent, unused int
			var step string
			s.tx.each("EXPLAIN QUERY PLAN "+query, []any{"", "", "", "", 0, 0}, []any{&id, &parent, &unused, &step}, func() {
				if strings.HasPrefix(step, "SCAN") && !strings.Contains(query, "long_writes") { // that stops at the first row
					t.Errorf("%s: %s", query, step)
				}
			})
		}
		return nil
	}))
}

func TestReadingAheadChangesNothingThatIsRead(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	for _, id := range []string{"a", "b", "c"} {
		act(t, store, put(id, "old "+id))
	}
	act(t, store, func(s Scope) {
		notes.SaveOutsideJournal(s, "a", &note{Name: "new a"})
		notes.ReadAhead(s, []string{"missing", "c", "b", "a"})
		notes.SaveOutsideJournal(s, "b", nil)
		got := fmt.Sprint(notes.Peek(s, "a"), notes.Peek(s, "b"), notes.Peek(s, "c"), notes.Peek(s, "missing"), notes.Undecoded(s, "c").Name)
		if want := "&{new a 0} <nil> &{old c 0} <nil>old c"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if other := notes.Peek(s.tx.In("other"), "c"); other != nil {
			t.Errorf("another campaign has %v", other)
		}
	})
}

func TestAStoredStepKeepsItsArguments(t *testing.T) {
	t.Parallel()
	args := []any{"text", "", []byte("blob"), int64(0), int64(7), false, true, nil}
	encoded, err := step{{query: "query", args: args}}.encode()
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := decodeStep(encoded)
	if err != nil || !reflect.DeepEqual(decoded, step{{query: "query", args: args}}) {
		t.Errorf("got %#v, %v", decoded, err)
	}
}
