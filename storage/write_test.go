package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpbot/storage/disk"
	"warpbot/storage/storagetest"
)

type page struct {
	Name, Text string
	Edition    int
}

var pages = Kind[string, page]{Name: "page", Label: func(p *page) Label { return Label{Name: p.Name, Key: p.Name} }}

const pageCount = 8

// edition writes more than fits in one commit.
func edition(number int) func(*Tx) error {
	return journaled(func(s Scope) {
		for i := range pageCount {
			pages.Put(s, fmt.Sprint(i), &page{fmt.Sprint("page ", i), strings.Repeat("x", briefWeight/6), number})
		}
	})
}

// editions counts the pages of each edition.
func editions(t *testing.T, store *Store) map[int]int {
	t.Helper()
	found := map[int]int{}
	err := store.Read(t.Context(), "g", func(tx *Tx) error {
		for _, p := range pages.All(tx.In("c")) {
			found[p.Edition]++
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
	return found
}

func count(t *testing.T, store *Store, from string) (rows int) {
	t.Helper()
	must(t, storagetest.Outsider(t, store.file).QueryRow(`SELECT count(*) FROM `+from).Scan(&rows))
	return rows
}

// stall starts a write that reads a note, waits until it is released, and then raises the note's count.
func stall(t *testing.T, store *Store, refusal error) (release func() error) {
	began, released, ended := make(chan struct{}), make(chan struct{}), make(chan error, 1)
	go func() {
		ended <- store.Write(t.Context(), "g", func(tx *Tx) error {
			counter := notes.Get(tx.In("c"), "a")
			close(began)
			<-released
			counter.Count += notes.Count(tx.In("c"))
			tx.In("c").Journal(Entry{Request: "stalled"})
			return refusal
		})
	}()
	<-began
	return func() error {
		close(released)
		return <-ended
	}
}

func countOfNote(t *testing.T, store *Store) (count int) {
	must(t, store.Read(t.Context(), "g", func(tx *Tx) error {
		count = notes.Get(tx.In("c"), "a").Count
		return nil
	}))
	return count
}

func TestSlowWorkHoldsUpOnlyItsOwnGuildsWrites(t *testing.T) {
	t.Parallel()
	for refusal, want := range map[error]int{nil: 10, errors.New("no"): 0} {
		store := fresh(t)
		act(t, store, put("a", "a"))
		release := stall(t, store, refusal)
		var next sync.WaitGroup
		next.Go(func() { act(t, store, func(s Scope) { notes.Get(s, "a").Count *= 10 }) })

		must(t, store.Write(t.Context(), "other", journaled(put("b", "b"))))
		if got := names(t, store, "g"); !cmp.Equal(got, []string{"a"}) {
			t.Errorf("meanwhile its own guild reads %v", got)
		}
		if err := release(); !errors.Is(err, refusal) {
			t.Errorf("it ended with %v", err)
		}
		next.Wait()
		if got := countOfNote(t, store); got != want || count(t, store, "long_writes") != 0 {
			t.Errorf("the count is %d, not %d, or the claim is left", got, want)
		}
	}
}

func TestSlowWorkInManyGuildsLeavesAReaderForAnother(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	began, released := make(chan struct{}), make(chan struct{})
	var stalled sync.WaitGroup
	for i := range 2 * readersAtOnce {
		stalled.Go(func() {
			_ = store.Write(t.Context(), GuildID(fmt.Sprint(i)), func(*Tx) error {
				began <- struct{}{}
				<-released
				return nil
			})
		})
		<-began
	}
	act(t, store, put("a", "a"))
	close(released)
	stalled.Wait()
	if kept := len(store.readers.idle); kept != readersAtOnce {
		t.Errorf("%d readers are kept", kept)
	}
}

func TestWorkGivesWayOnlyToAnotherProcessInItsGuild(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		guild GuildID
		work  func(*Tx) error
		want  error
	}{
		"the same record":  {"g", journaled(func(s Scope) { notes.Get(s, "a").Count = 7 }), ErrOvertaken},
		"another record":   {"g", journaled(put("b", "b")), ErrOvertaken},
		"past the journal": {"g", func(tx *Tx) error { notes.SaveOutsideJournal(tx.In("c"), "a", &note{Count: 7}); return nil }, ErrOvertaken},
		"an erasure":       {"g", func(tx *Tx) error { tx.In("c").Erase(); return nil }, ErrOvertaken},
		"another guild":    {"other", journaled(put("a", "a")), nil},
	} {
		store := fresh(t)
		other := open(t, string(store.file))
		act(t, store, put("a", "a"))
		release := stall(t, store, nil)
		must(t, other.Write(t.Context(), c.guild, c.work))
		err := release()
		saved := count(t, store, "journal WHERE request = 'stalled'") == 1
		if !errors.Is(err, c.want) || saved != (c.want == nil) {
			t.Errorf("after %s it ended with %v, and saved is %v", name, err, saved)
		}
		must(t, other.Close())
	}
}

func TestNoReaderSeesAPartOfALongWrite(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	must(t, store.Write(t.Context(), "g", edition(1)))
	var writing sync.WaitGroup
	writing.Go(func() {
		if err := store.Write(t.Context(), "g", edition(2)); err != nil {
			t.Error(err)
		}
	})
	for !t.Failed() {
		seen := editions(t, store)
		if len(seen) != 1 {
			t.Errorf("a reader saw %v", seen)
		}
		if seen[2] == pageCount {
			break
		}
	}
	writing.Wait()
}

// cutShort takes a long write through so many of its commits. It reports whether that decided it, and whether it finished it.
func cutShort(t *testing.T, store *Store, work func(*Tx) error, commits int) (decided, finished bool) {
	w, err := store.planWrite(t.Context(), "g", work)
	must(t, err)
	must(t, store.submit(t.Context(), w.claim))
	for number := range commits {
		if number < len(w.steps) {
			must(t, w.storeStep(number))
			continue
		}
		must(t, store.submit(t.Context(), func(writer *writer) (err error) {
			finished, err = store.settleStep(writer, "g")
			return err
		}))
	}
	return commits >= len(w.steps), finished
}

func TestALongWriteIsWholeOrAbsentAfterACrashAtAnyCommit(t *testing.T) {
	t.Parallel()
	first := open(t, filepath.Join(t.TempDir(), "first.db"))
	must(t, first.Write(t.Context(), "g", edition(1)))
	must(t, first.Close())
	firstEdition := storagetest.Contents(t, first.file)
	for name, c := range map[string]struct {
		work func(*Tx) error
		want map[int]int
	}{
		"rewriting": {edition(2), map[int]int{2: pageCount}},
		"erasing":   {func(tx *Tx) error { tx.In("c").Erase(); return nil }, map[int]int{}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for commits, finished := 0, false; !finished; commits++ {
				path := filepath.Join(t.TempDir(), "test.db")
				must(t, os.WriteFile(path, firstEdition, 0o600))
				store := open(t, path)
				var decided bool
				decided, finished = cutShort(t, store, c.work, commits)
				if commits%2 == 0 { // otherwise it is as after a full disk, when the process goes on
					must(t, store.Close())
					store = open(t, path)
				}
				want := map[int]int{1: pageCount}
				if decided {
					want = c.want
				}
				if got := editions(t, store); !cmp.Equal(got, want) {
					t.Errorf("after %d commits there is %v, not %v", commits, got, want)
				}
				act(t, store, put("a", "a"))
				if left := count(t, store, "long_writes") + count(t, store, "long_write_steps"); left != 0 {
					t.Errorf("after %d commits and another write, %d rows of it are left", commits, left)
				}
				must(t, store.Close())
			}
		})
	}
}

func TestALongWriteChecksNamesBeforeItSavesAnything(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	act(t, store, func(s Scope) { put("a", "a")(s); put("b", "b")(s) })
	with := func(number int, change func(Scope)) error {
		return store.Write(t.Context(), "g", func(tx *Tx) error {
			change(tx.In("c"))
			return edition(number)(tx)
		})
	}
	must(t, with(1, func(s Scope) { put("a", "b")(s); put("b", "a")(s) }))
	for _, clash := range []func(Scope){put("c", "a"), func(s Scope) { put("c", "c")(s); put("d", "c")(s) }} {
		if err := with(2, clash); !errors.Is(err, ErrNameTaken) {
			t.Errorf("a clash gave %v", err)
		}
	}
	if got := editions(t, store); !cmp.Equal(got, map[int]int{1: pageCount}) || len(names(t, store, "g")) != 2 {
		t.Errorf("there is %v, and %v", got, names(t, store, "g"))
	}
}

func TestOneGuildsReadsLeaveReadersForOthers(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	began, released := make(chan struct{}, 2*readersAtOnce), make(chan struct{})
	var reading sync.WaitGroup
	for range 2 * readersAtOnce {
		reading.Go(func() {
			_ = store.Read(t.Context(), "greedy", func(*Tx) error {
				began <- struct{}{}
				<-released
				return nil
			})
		})
	}
	for range readsAtOnce {
		<-began
	}
	names(t, store, "g")
	if len(began) != 0 {
		t.Errorf("%d more of its reads have begun", len(began))
	}
	close(released)
	reading.Wait()
}

func TestAnUpgradeWaitsForAnOlderBotThatTakesNoLockOfOurs(t *testing.T) {
	t.Parallel()
	file := storagetest.FirstSchema(t)
	older := storagetest.Outsider(t, file)
	storagetest.Execute(t, older, `PRAGMA journal_mode = WAL; SELECT count(*) FROM records`)
	if _, err := Open(t.Context(), string(file)); !errors.Is(err, disk.ErrInUse) {
		t.Errorf("beside it: %v", err)
	}
	if schema, err := file.Check(t.Context()); schema != 1 || file.NewestBackup().Path != "" {
		t.Errorf("the schema is %d (%v), and the newest backup is %v", schema, err, file.NewestBackup())
	}
	must(t, older.Close())
	must(t, open(t, string(file)).Close())
}
