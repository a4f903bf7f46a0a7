package storage

import (
	"errors"
	"fmt"
	"runtime/debug"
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
//
// What it writes is only planned until the work has ended. It reads its own records
// back, but other queries, such as those of the journal, see what the work began with.
type Tx struct {
	link   *link
	guild  GuildID
	loaded map[address]*loaded
	order  []*loaded // as first used, which keeps the journal the same from run to run
	plan   plan

	readAhead map[address]*row        // nil for a record that is not there
	soleKinds map[CampaignID][]string // of the stored records that have no id
}

func newTx(l *link, guild GuildID) *Tx {
	return &Tx{link: l, guild: guild, loaded: map[address]*loaded{}, soleKinds: map[CampaignID][]string{}}
}

// failure carries an error up from a Tx method to run.
type failure struct{ err error }

func (tx *Tx) must(err error) {
	if err != nil {
		panic(failure{err})
	}
}

// each calls visit after each row. That must make no query.
func (tx *Tx) each(query string, args, into []any, visit func()) {
	tx.must(tx.link.each(query, args, into, visit))
}

// one reports whether there was a row.
func (tx *Tx) one(query string, args []any, into ...any) (found bool) {
	tx.each(query, args, into, func() { found = true })
	return found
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
