package storage

import (
	"bytes"
	"database/sql"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, file File) []byte {
	t.Helper()
	data, err := os.ReadFile(string(file))
	must(t, err)
	return data
}

// outsider is another program's connection.
func outsider(t *testing.T, file File) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", string(file))
	must(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { db.Close() })
	return db
}

func execute(t *testing.T, db *sql.DB, statement string) {
	t.Helper()
	_, err := db.Exec(statement)
	must(t, err)
}

// closedWith makes a database that holds one note.
func closedWith(t *testing.T, name string) File {
	t.Helper()
	store := open(t, filepath.Join(t.TempDir(), "test.db"))
	act(t, store, put(name, name))
	must(t, store.Close())
	return store.file
}

// damage spoils the page of the records.
func damage(t *testing.T, file File) {
	t.Helper()
	var offset int64
	db := outsider(t, file)
	must(t, db.QueryRow(`SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'records'`).Scan(&offset))
	must(t, db.Close())
	data := contents(t, file)
	copy(data[offset:], bytes.Repeat([]byte{0xff}, 64))
	must(t, os.WriteFile(string(file), data, 0o600))
}

func TestAFaultSavesNothingIsLoggedOnceAndPassesWithItsCause(t *testing.T) {
	onWriter := func(_ *testing.T, s *Store) func(string) error {
		return func(statement string) error { return s.links[readerCount].exec(statement) }
	}
	onOutsider := func(t *testing.T, s *Store) func(string) error {
		db := outsider(t, s.file)
		return func(statement string) error { _, err := db.Exec(statement); return err }
	}
	for name, c := range map[string]struct {
		want        Fault
		on          func(*testing.T, *Store) func(string) error
		cause, cure string
	}{
		"full":      {ErrFull, onWriter, `PRAGMA max_page_count = 1`, `PRAGMA max_page_count = 1000000`},
		"read-only": {ErrReadOnly, onWriter, `PRAGMA query_only = 1`, `PRAGMA query_only = 0`},
		"locked":    {ErrLocked, onOutsider, `BEGIN IMMEDIATE`, `ROLLBACK`},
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

func TestAFileThatMayNotBeWrittenIsRefusedUntilItMay(t *testing.T) {
	if os.Geteuid() == 0 || runtime.GOOS == "windows" {
		t.Skip("file modes do not bind this user")
	}
	file := closedWith(t, "kept")
	for _, path := range []string{string(file), filepath.Dir(string(file))} {
		must(t, os.Chmod(path, 0o500))
		_, opening := Open(t.Context(), string(file))
		_, checking := file.Check(t.Context())
		if !errors.Is(opening, ErrReadOnly) || !errors.Is(checking, ErrReadOnly) {
			t.Errorf("with %s read-only, Open gave %v and Check gave %v", path, opening, checking)
		}
		must(t, os.Chmod(path, 0o700))
		store := open(t, string(file))
		act(t, store, put("2", path))
		must(t, store.Close())
	}
}

func TestADamagedFileIsRefusedUntouched(t *testing.T) {
	for name, spoil := range map[string]func(*testing.T, File){
		"overwritten": damage,
		"cut short":   func(t *testing.T, file File) { must(t, os.Truncate(string(file), 10_000)) },
	} {
		file := closedWith(t, "kept")
		spoil(t, file)
		before := contents(t, file)
		_, opening := Open(t.Context(), string(file))
		_, checking := file.Check(t.Context())
		if !errors.Is(opening, ErrDamaged) || !errors.Is(checking, ErrDamaged) || !bytes.Equal(before, contents(t, file)) {
			t.Errorf("%s: Open gave %v and Check gave %v, or the file changed", name, opening, checking)
		}
	}
}

func TestDamageFoundInPlayEndsAllWriting(t *testing.T) {
	store := open(t, string(closedWith(t, "kept")))
	defer store.Close()
	damage(t, store.file)
	for _, work := range []func(Scope){put("2", "lost"), func(Scope) { /* the journal is sound */ }} {
		if err := store.Write(t.Context(), "g", journaled(work)); !errors.Is(err, ErrDamaged) {
			t.Errorf("a write gave %v", err)
		}
	}
}

func TestOneBotClaimsAFileByAnyPath(t *testing.T) {
	file := closedWith(t, "kept")
	claim, err := file.Claim()
	must(t, err)
	alias := filepath.Join(t.TempDir(), "alias.db")
	if os.Symlink(string(file), alias) != nil {
		alias = string(file)
	}
	if _, err := At(alias).Claim(); !errors.Is(err, ErrServed) {
		t.Errorf("a second claim gave %v", err)
	}
	must(t, claim.Close())
	claim, err = At(alias).Claim()
	must(t, err)
	must(t, claim.Close())
}
