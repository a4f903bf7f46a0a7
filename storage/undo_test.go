package storage

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"warpbot/proptest"
	"warpbot/storage/storagetest"
)

func undoLatest(t *testing.T, store *Store) error {
	return store.Write(t.Context(), "g", journaled(func(s Scope) { s.Revert(s.StandingEntries(1)) }))
}

func bodyOf(t *testing.T, store *Store, id string) (body string) {
	must(t, storagetest.Outsider(t, store.file).QueryRow(`SELECT coalesce(max(body), 'none') FROM records WHERE id = ?`, id).Scan(&body))
	return body
}

func TestAnEntryKeepsOnlyWhatChangedAndUndoesToTheOldShape(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	old := fmt.Sprintf(`{"Edition":1, "Retired":true,"Text":%q,"Name":"p"}`, strings.Repeat("long, ", 5000))
	act(t, store, func(s Scope) { s.Overwrite(Record{"page", "p", Label{Name: "p", Key: "p"}, []byte(old)}) })
	act(t, store, func(s Scope) { pages.Get(s, "p").Edition++ })
	act(t, store, func(s Scope) { pages.Get(s, "p").Name = "q" })
	if large := count(t, store, "journal WHERE length(touches) > 400"); large != 0 {
		t.Errorf("%d entries hold more than the change", large)
	}
	must(t, undoLatest(t, store))
	must(t, undoLatest(t, store))
	if got := bodyOf(t, store, "p"); got != old || count(t, store, "records WHERE name = 'p'") != 1 {
		t.Errorf("it is %.80s", got)
	}
}

func TestNoUndoPatchesARecordThatChangedOutsideTheJournal(t *testing.T) {
	t.Parallel()
	store := fresh(t)
	act(t, store, put("a", "a"))
	act(t, store, func(s Scope) { notes.Get(s, "a").Count = 5 })
	act(t, store, func(s Scope) { notes.SaveOutsideJournal(s, "a", &note{Name: "another", Count: 5}) })
	if err := undoLatest(t, store); !errors.Is(err, ErrDiverged) || bodyOf(t, store, "a") != `{"Name":"another","Count":5}` {
		t.Errorf("got %v, and %s", err, bodyOf(t, store, "a"))
	}
}

func TestAnUpgradeShrinksTheJournalAndEachEntryStillUndoes(t *testing.T) {
	t.Parallel()
	file := storagetest.FirstSchema(t)
	db := storagetest.Outsider(t, file)
	version := func(number int) string {
		return fmt.Sprintf(`{"Name":"p","Text":%q,"Edition":%d}`, strings.Repeat("long, ", 5000), number)
	}
	touches := []string{`"created"`, `"updated","before":{"body":` + version(1) + `}`, `"updated","before":{"body":` + version(2) + `}`}
	for i, touch := range touches {
		_, err := db.Exec(`INSERT INTO journal VALUES ('g', 'c', ?1, ?1, '', 0, '', '', '', 0, 0, 0, '', '', 'standing', ?2)`,
			i+1, `[{"campaign":"c","kind":"page","id":"p","effect":`+touch+`}]`)
		must(t, err)
	}
	_, err := db.Exec(`INSERT INTO records VALUES ('g', 'c', 'page', 'p', '', '', '', 0, ?)`, version(3))
	must(t, errors.Join(err, db.Close()))

	store := open(t, string(file))
	defer store.Close()
	if large := count(t, store, "journal WHERE length(touches) > 200"); large != 0 {
		t.Errorf("%d entries still hold a whole record", large)
	}
	for _, want := range []string{version(2), version(1), "none"} {
		must(t, undoLatest(t, store))
		if got := bodyOf(t, store, "p"); got != want {
			t.Errorf("it ends %s", got[max(0, len(got)-30):])
		}
	}
}

func TestUndoKeepsToItsBytesAndTrimsNothingElse(t *testing.T) {
	t.Parallel()
	const size, rewrites = 3 << 20, 10
	store := fresh(t)
	for number := range rewrites {
		act(t, store, func(s Scope) { pages.Put(s, "p", &page{Name: "p", Text: strings.Repeat(fmt.Sprint(number), size)}) })
	}
	var bytes int
	must(t, storagetest.Outsider(t, store.file).QueryRow(`SELECT sum(octet_length(touches)) FROM journal`).Scan(&bytes))
	standing := count(t, store, "journal WHERE status = 'standing'")
	if bytes > UndoableBytes || standing != largeBudget/size || count(t, store, "journal") != rewrites {
		t.Errorf("%d entries stand, in %d bytes", standing, bytes)
	}
	for range standing {
		must(t, undoLatest(t, store))
	}
	if want := fmt.Sprint(rewrites - 1 - standing); !strings.Contains(bodyOf(t, store, "p"), strings.Repeat(want, size)) {
		t.Errorf("undoing them all did not lead to version %s", want)
	}
}

func TestTheFootprintIsWhatGrowthForetold(t *testing.T) { proptest.EachSeed(t, growAtRandom) }

func growAtRandom(t *testing.T, seed uint64) {
	store, random := fresh(t), rand.New(rand.NewPCG(seed, 0))
	drafts := Kind[string, page]{Name: DraftPrefix + "page"}
	want := 0
	for range 100 {
		must(t, store.Write(t.Context(), "g", func(tx *Tx) error {
			s, id := tx.In("c"), fmt.Sprint(random.IntN(3))
			if got := s.Footprint(); got != want {
				t.Errorf("it is %d, not %d", got, want)
			}
			value := &page{Name: id, Text: strings.Repeat("é", random.IntN(900))}
			if random.IntN(4) == 0 {
				value = nil
			}
			pages.Put(s, id, value)
			drafts.Put(s, id, value)
			s.Journal(Entry{Request: fmt.Sprint(random.Uint64())})
			want += s.Growth().Footprint
			return nil
		}))
	}
}

func TestTheBinIsSweptInEveryGuild(t *testing.T) {
	t.Parallel()
	store, now := open(t, filepath.Join(t.TempDir(), "test.db")), time.Now()
	for _, guild := range []GuildID{"g", "idle"} {
		must(t, store.Write(t.Context(), guild, func(tx *Tx) error {
			tx.In("c").PutInBin(Binned{Kind: "note", ID: "old", Until: now.Add(-time.Minute)}, []byte("marzipan"))
			tx.In("c").PutInBin(Binned{Kind: "note", ID: "new", Until: now.Add(time.Hour)}, []byte("nougat"))
			return nil
		}))
	}
	must(t, store.Close())
	again := open(t, string(store.file))
	defer again.Close()
	got := []int{count(t, again, "bin WHERE id = 'old'"), count(t, again, "bin WHERE id = 'new'")}
	if !cmp.Equal(got, []int{0, 2}) || strings.Contains(string(storagetest.Contents(t, again.file)), "marzipan") {
		t.Errorf("of the old and the new there are %v, or the old are still on disk", got)
	}
}
