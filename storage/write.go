package storage

import (
	"context"
	"errors"
	"slices"

	"warpbot/storage/disk"
)

// Write runs work alone in its guild, and returns once all of it is on disk or none of it is.
// Records that work changed are saved by Scope.Journal. However long work takes, and
// however much it writes, other guilds' writes go on: it then becomes a long write.
func (s *Store) Write(ctx context.Context, guild GuildID, work func(*Tx) error) error {
	return s.writeInTurn(ctx, guild, work, false)
}

// WriteLong is Write for work whose single queries may be slow. It reads nothing through the writer.
func (s *Store) WriteLong(ctx context.Context, guild GuildID, work func(*Tx) error) error {
	return s.writeInTurn(ctx, guild, work, true)
}

func (s *Store) writeInTurn(ctx context.Context, guild GuildID, work func(*Tx) error, long bool) error {
	lockouts := s.lockouts.Load()
	return s.writing.Run(ctx, guild, func() error {
		if s.lockouts.Load() != lockouts { // waiting for the lock in turn would make the guild's queue late
			return disk.ErrLocked
		}
		for {
			w := &write{store: s, tx: newTx(nil, guild), work: work, long: long}
			err := w.do(ctx)
			if !errors.Is(err, errUnfinished) {
				return err
			}
			if err := s.settleLongWrite(guild); err != nil {
				return err
			}
		}
	})
}

// write is one piece of work on its way to the disk.
type write struct {
	store *Store
	tx    *Tx
	work  func(*Tx) error
	long  bool  // it goes on without the writer
	token int64 // of its row in long_writes

	planned chan struct{} // closed once the work has ended; nil until it begins
	steps   []step
	err     error // the work's
}

func (w *write) do(ctx context.Context) error {
	w.tx.borrow = func() (*link, error) { return w.store.takeReader(context.Background()) }
	err := w.store.submitJob(ctx, &job{prepare: w.begin, work: w.conclude})
	if !w.long || w.planned == nil {
		return err
	}
	<-w.planned
	if w.isTooLargeForOneCommit() {
		w.err = w.tx.run((*Tx).checkNames) // a step must not fail once earlier ones are saved
	}
	if reader := w.tx.giveUpLink(); reader != nil {
		w.store.returnReader(reader)
	}
	if err != nil {
		return err
	}
	return w.finishLong()
}

// begin returns the planning, which reads through the writer for as long as that waits.
func (w *write) begin(writer *link) (planning func()) {
	if slices.Contains(writer.claimed, w.tx.guild) {
		w.err = errUnfinished
		return func() {}
	}
	w.planned = make(chan struct{})
	if w.long {
		return func() { go w.plan() }
	}
	w.tx.link = writer
	return w.plan
}

// conclude saves a write that is planned by now and fits one commit, as nearly all do. Any other becomes a long write.
func (w *write) conclude(writer *link) error {
	if w.planned == nil {
		return w.err
	}
	if !w.long {
		w.long = !w.isPlanned() || w.isTooLargeForOneCommit()
		w.tx.giveUpLink()
	}
	switch {
	case w.long:
		return w.claim(writer)
	case w.err != nil:
		return w.err
	}
	return w.apply(writer)
}

func (w *write) plan() {
	defer close(w.planned)
	w.err = w.tx.run(w.work)
	if w.err == nil {
		w.steps = w.tx.plan.steps(w.tx.guild)
	}
}

// isTooLargeForOneCommit may be asked only once the write is planned.
func (w *write) isTooLargeForOneCommit() bool { return w.err == nil && !fitOneCommit(w.steps) }

func (w *write) isPlanned() bool {
	select {
	case <-w.planned:
		return true
	default:
		return false
	}
}

// apply carries out all the steps in the writer's open transaction.
func (w *write) apply(writer *link) error {
	for _, step := range w.steps {
		for _, s := range step {
			if _, err := writer.change(s.query, s.args...); err != nil {
				return err
			}
		}
	}
	writer.walHoldsErased = writer.walHoldsErased || w.tx.plan.erases
	return nil
}
