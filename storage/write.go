package storage

import (
	"context"
	"errors"

	"warpbot/storage/disk"
)

// Write runs work alone in its guild, and returns once all of it is on disk or none of it is.
// Records that work changed are saved by Scope.Journal. However long work takes, and however
// much it writes, other guilds' writes go on: it is planned on a reader, and the writer only carries out the plan.
func (s *Store) Write(ctx context.Context, guild GuildID, work func(*Tx) error) error {
	lockouts := s.lockouts.Load()
	return s.writing.Run(ctx, guild, func() error {
		if s.lockouts.Load() != lockouts { // waiting for the lock in turn would make the guild's queue late
			return disk.ErrLocked
		}
		for {
			w, err := s.planWrite(ctx, guild, work)
			if err == nil {
				return w.save(ctx)
			}
			if !errors.Is(err, errUnfinished) {
				return err
			}
			if err := s.settleLongWrite(guild); err != nil {
				return err
			}
		}
	})
}

// write is a plan on its way to the disk.
type write struct {
	store    *Store
	guild    GuildID
	premises premises
	steps    []step
	erases   bool  // what it deletes must leave the WAL too
	token    int64 // of its row in long_writes, if it is a long write
}

func (s *Store) planWrite(ctx context.Context, guild GuildID, work func(*Tx) error) (*write, error) {
	w := &write{store: s, guild: guild}
	outsideCommits := s.writer.outsideCommits.Load() // before the snapshot, so that no later one is missed
	err := s.readers.lend(ctx, func(reader *link) error {
		long, err := longWriteOf(reader, guild)
		if err != nil {
			return err
		}
		if long.exists {
			return errUnfinished
		}
		tx := newTx(reader, guild)
		if err := tx.run(work); err != nil {
			return err
		}
		w.steps, w.erases, w.premises = tx.plan.steps(guild), tx.plan.erases, tx.plan.premises(outsideCommits)
		if fitOneCommit(w.steps) {
			return nil
		}
		return tx.run((*Tx).checkNames) // a step must not fail once earlier ones are saved
	})
	return w, s.faults.note(err)
}

func (w *write) save(ctx context.Context) error {
	if w.steps == nil {
		return nil
	}
	if !fitOneCommit(w.steps) {
		return w.saveLong(ctx)
	}
	return w.store.submit(ctx, w.apply)
}

// apply carries out all the steps in the writer's open transaction.
func (w *write) apply(writer *writer) error {
	if err := w.premises.check(writer, w.guild); err != nil {
		return err
	}
	for _, step := range w.steps {
		for _, s := range step {
			if _, err := writer.change(s.query, s.args...); err != nil {
				return err
			}
		}
	}
	writer.walHoldsErased = writer.walHoldsErased || w.erases
	return nil
}
