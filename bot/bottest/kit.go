// Package bottest plays the real router on a real SQLite file, for the tests of any game.
package bottest

import (
	"context"
	"flag"
	"log/slog"
	"os"
	"runtime/debug"
	"sync"
	"testing"
	"time"

	"warpbot/bot"
	"warpbot/rules/dice"
	"warpbot/storage"
)

// T is what *testing.T, *testing.B and *rapid.T share.
type T interface {
	Helper()
	Context() context.Context
	Cleanup(func())
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// Kit is what the tables of a package's tests have in common.
type Kit struct {
	// Menu has the games that can be played, and the commands of any game.
	Menu bot.Menu
	// SetUps is the folder that Table.SetUp reads. If it has a *, a set-up is called FOLDER/NAME, and FOLDER takes the place of the *.
	SetUps string
	// Shelve plays a set-up's line "shelve ENTRY". A kit whose set-ups have no such line can do without.
	Shelve func(tb *Table, entries ...string)

	mu       sync.Mutex
	spare    []*host
	openings sync.Map // an *opening for each list of set-ups that a table has begun with
}

// newRouter is the one place where tests wire a router.
func newRouter(store *storage.Store, menu bot.Menu, source dice.Source, log *slog.Logger) *bot.Router {
	router := bot.New(store, menu, source, log)
	router.TrialTime = unhurried
	return router
}

// unhurried keeps a slow machine from changing how a fight is scaled.
const unhurried = time.Hour

// Main runs a package's tests, and then removes the databases that they shared.
func (k *Kit) Main(m *testing.M) {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" { // a benchmark measures the bot as it is run
		debug.SetGCPercent(400) // little stays alive, so at the usual pace the collector would never rest
	}
	m.Run()
	if err := k.Close(); err != nil {
		panic(err)
	}
}

// Close removes the databases that ended tests have left.
func (k *Kit) Close() error {
	for h := k.takeSpare(); h != nil; h = k.takeSpare() {
		if err := h.remove(); err != nil {
			return err
		}
	}
	return nil
}

// Table returns a table at which nothing but these set-ups has been played. Opening a database
// costs more than most tests do, so it may take over that of a test that has ended.
func (k *Kit) Table(t T, setUps ...string) *Table {
	t.Helper()
	h := k.takeSpare()
	if h == nil {
		h = k.newHost(t, nil, storage.OpenUnsynced)
		h.shared = true
	}
	tb := k.seat(t, h)
	tb.leave = sync.OnceFunc(func() { tb.check(k.giveBack(h)) })
	t.Cleanup(tb.leave)
	tb.open(setUps)
	return tb
}

// TableOnNewFile returns a table whose database is new, and synced as a real bot's is.
// It is for benchmarks, and for tests that look at the file's bytes.
func (k *Kit) TableOnNewFile(t T) *Table {
	t.Helper()
	return k.TableOn(t, nil)
}

// TableOn returns a table on a copy of a database.
func (k *Kit) TableOn(t T, database []byte) *Table {
	t.Helper()
	h := k.newHost(t, database, storage.Open)
	tb := k.seat(t, h)
	t.Cleanup(func() { tb.check(h.remove()) })
	return tb
}

func (k *Kit) takeSpare() *host {
	k.mu.Lock()
	defer k.mu.Unlock()
	if len(k.spare) == 0 {
		return nil
	}
	last := len(k.spare) - 1
	h := k.spare[last]
	k.spare = k.spare[:last]
	return h
}

func (k *Kit) giveBack(h *host) error {
	if h.isLarge() {
		return h.remove()
	}
	h.router.Now, h.router.TrialTime = time.Now, unhurried
	if err := os.RemoveAll(h.files()); err != nil {
		return err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.spare = append(k.spare, h)
	return nil
}
