package storage

import (
	"context"
	"errors"
)

// readsAtOnce is how many readers one guild's reads take at most.
const readsAtOnce = 2

var errWriteInRead = errors.New("a read has tried to write")

// Read runs work on a snapshot, beside the writer and never in its way. It waits for a long write that has changed the guild in part.
func (s *Store) Read(ctx context.Context, guild GuildID, work func(*Tx) error) error {
	for {
		err := s.reading.Run(ctx, guild, func() error { return s.readOnce(ctx, guild, work) })
		if !errors.Is(err, errUnfinished) {
			return err
		}
		if err := s.Write(ctx, guild, func(*Tx) error { return nil }); err != nil {
			return err
		}
	}
}

func (s *Store) readOnce(ctx context.Context, guild GuildID, work func(*Tx) error) error {
	err := s.readers.lend(ctx, func(reader *link) error {
		long, err := longWriteOf(reader, guild)
		if err != nil {
			return err
		}
		if long.decided {
			return errUnfinished
		}
		tx := newTx(reader, guild)
		if err := tx.run(work); err != nil {
			return err
		}
		if !tx.plan.empty() {
			return errWriteInRead
		}
		return nil
	})
	return s.faults.note(err)
}
