// Package storage keeps records and their journal in one SQLite file. It knows
// no game: a record is any struct that JSON can hold.
package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"warpbot/lanes"
	"warpbot/storage/disk"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	file       disk.File
	lock       *flock.Flock
	readers    *readerPool
	writer     *writer
	writerPool *sql.DB
	jobs       chan *job
	closing    chan struct{}
	running    sync.WaitGroup
	reading    *lanes.Lanes[GuildID]
	writing    *lanes.Lanes[GuildID]
	faults     faultState
	lockouts   atomic.Int64 // how often another program has kept the writer out
}

// Open creates or migrates the file, for its owner's eyes only.
func Open(ctx context.Context, path string) (*Store, error) {
	return openWith(ctx, path, disk.File.OpenWriter)
}

// OpenUnsynced is Open for a test's file. Its commits don't wait for the disk, so a power cut may damage it.
func OpenUnsynced(ctx context.Context, path string) (*Store, error) {
	return openWith(ctx, path, disk.File.OpenUnsyncedWriter)
}

func openWith(ctx context.Context, path string, openWriter func(disk.File) (*sql.DB, error)) (*Store, error) {
	s := &Store{
		file:    disk.At(path),
		jobs:    make(chan *job),
		closing: make(chan struct{}),
		reading: lanes.New[GuildID](readsAtOnce),
		writing: lanes.New[GuildID](1),
		faults:  faultState{log: slog.New(slog.DiscardHandler)},
	}
	if err := s.open(ctx, openWriter); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the database %s: %w", path, disk.WithFault(err)), s.release())
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, openWriter func(disk.File) (*sql.DB, error)) (err error) {
	s.lock, err = s.file.ShareLock()
	if err != nil {
		return err
	}
	if err := s.file.RollBackCrash(); err != nil {
		return err
	}
	if err := s.file.CreatePrivately(); err != nil {
		return err
	}
	if err := s.bringUpToDate(ctx); err != nil {
		return err
	}
	reading, err := s.file.OpenReaders()
	if err != nil {
		return err
	}
	s.readers = newReaderPool(reading)
	s.writerPool, err = openWriter(s.file)
	if err != nil {
		return err
	}
	writing, err := connect(ctx, s.writerPool)
	if err != nil {
		return err
	}
	s.writer = &writer{link: writing}
	s.running.Go(s.writeJobs)
	s.sweepBin(time.Now())
	s.running.Go(s.sweepBinHourly)
	return nil
}

// Close finishes the commit and the reads under way, and releases the file.
func (s *Store) Close() error {
	close(s.closing)
	s.running.Wait()
	return s.release()
}

// release closes the writer last, so that it folds the WAL back into the file.
func (s *Store) release() error {
	var errs []error
	if s.readers != nil {
		errs = append(errs, s.readers.close())
	}
	if s.writer != nil {
		errs = append(errs, s.writer.close())
	}
	if s.writerPool != nil {
		errs = append(errs, s.writerPool.Close())
	}
	if s.lock != nil {
		errs = append(errs, s.lock.Close())
	}
	return errors.Join(errs...)
}
