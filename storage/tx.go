package storage

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

type (
	// GuildID scopes every query.
	GuildID string
	// CampaignID scopes records and the journal within a guild.
	CampaignID string
)

// ErrNameTaken is returned by a write that would give two records one name.
var ErrNameTaken = errors.New("the name is taken")

// Tx is one guild's view of the database for the length of one request.
//
// Its methods return no errors. A failed query ends the work on the spot and
// comes out of Read or Write, so no rule ever runs on data that did not load.
type Tx struct {
	link    *link
	guild   GuildID
	loaded  map[address]*loaded
	order   []*loaded // as first used, which keeps the journal the same from run to run
	writing bool      // a savepoint is open
}

// failure carries an error up from a Tx method to run.
type failure struct{ err error }

func (tx *Tx) must(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func (tx *Tx) each(query string, args, into []any, visit func()) {
	tx.must(tx.link.each(query, args, into, visit))
}

// one reports whether there was a row.
func (tx *Tx) one(query string, args []any, into ...any) (found bool) {
	tx.each(query, args, into, func() { found = true })
	return found
}

// exec is for a write that takes no care to keep the writer's memory true.
func (tx *Tx) exec(query string, args ...any) {
	if strings.Contains(query, "records") || strings.Contains(query, "DELETE FROM journal") {
		tx.link.memory.clear()
	}
	tx.write(query, args...)
}

// write goes inside a savepoint, so that this work can fail alone in a shared commit.
func (tx *Tx) write(query string, args ...any) {
	if !tx.writing {
		tx.must(tx.link.exec("SAVEPOINT work"))
		tx.writing = true
	}
	tx.must(tx.link.exec(query, args...))
}

// run turns every way in which work can fail, a panic included, into an error.
func (tx *Tx) run(work func(*Tx) error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			err = cause.err
		default:
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(tx)
}

func newTx(l *link, guild GuildID) *Tx {
	return &Tx{link: l, guild: guild, loaded: map[address]*loaded{}}
}

// Read runs work on a snapshot, beside the writer and never in its way.
func (s *Store) Read(ctx context.Context, guild GuildID, work func(*Tx) error) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case reader := <-s.readers:
		defer func() { s.readers <- reader }()
		if err := reader.exec("BEGIN"); err != nil {
			return s.condition.note(err)
		}
		defer reader.rollBack()
		return s.condition.note(newTx(reader, guild).run(work))
	}
}

func sqliteCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code()
	}
	return sqlite3.SQLITE_OK
}
