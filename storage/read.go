package storage

import (
	"context"
	"errors"
)

// A guild takes readsAtOnce of the readers at most, and one more for a long write.
const (
	readerCount = 8
	readsAtOnce = 2
)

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
	reader, err := s.takeReader(ctx)
	if err != nil {
		return s.faults.note(err)
	}
	defer s.returnReader(reader)
	long, err := longWriteOf(reader, guild)
	if err != nil {
		return s.faults.note(err)
	}
	if long.decided {
		return errUnfinished
	}
	tx := newTx(reader, guild)
	if err := tx.run(work); err != nil {
		return s.faults.note(err)
	}
	if !tx.plan.empty() {
		return errWriteInRead
	}
	return nil
}

func (s *Store) takeReader(ctx context.Context) (*link, error) {
	select {
	case <-s.readers.tickets:
		reader := s.readers.take()
		if err := reader.exec("BEGIN"); err != nil {
			s.readers.put(reader)
			return nil, err
		}
		return reader, nil
	case <-s.closing:
		return nil, errClosed
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *Store) returnReader(reader *link) {
	reader.rollBack()
	s.readers.put(reader)
}
