package storage

import (
	"context"
	"errors"
	"math"
	"slices"

	sqlite3 "modernc.org/sqlite/lib"
)

// groupLimit bounds how long the first job of a group waits for its commit.
const groupLimit = 64

var errClosed = errors.New("the database is closed")

type job struct {
	guild GuildID
	work  func(*Tx) error
	err   error
	wrote bool
	done  chan struct{}
}

// Write runs work alone, and returns once all of it is on disk or none of it is.
// Records that work changed are saved by Tx.Journal.
func (s *Store) Write(ctx context.Context, guild GuildID, work func(*Tx) error) error {
	j := &job{guild: guild, work: work, done: make(chan struct{})}
	select {
	case s.jobs <- j:
		<-j.done
		return j.err
	case <-s.closing:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *Store) writeJobs(writer *link) {
	defer close(s.stopped)
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.jobs:
			group := s.gather([]*job{first}, groupLimit)
			err := s.save(writer, group)
			if errors.Is(err, ErrLocked) {
				group = s.gather(group, math.MaxInt) // waiting for the lock in turn would make them late
			}
			for _, j := range group {
				if err != nil {
					j.err = err
				}
				close(j.done)
			}
		}
	}
}

// gather adds the jobs that are already waiting, so that they share one sync.
func (s *Store) gather(group []*job, limit int) []*job {
	for len(group) < limit {
		select {
		case j := <-s.jobs:
			group = append(group, j)
		default:
			return group
		}
	}
	return group
}

// save commits a group, and keeps the Store's condition current.
func (s *Store) save(writer *link, group []*job) error {
	fault := s.Fault()
	if errors.Is(fault, ErrDamaged) {
		return fault
	}
	if err := commit(writer, group); err != nil {
		return s.condition.note(err)
	}
	if fault != nil && slices.ContainsFunc(group, func(j *job) bool { return j.wrote }) {
		s.condition.become("", nil)
	}
	writer.scrub()
	return nil
}

func commit(writer *link, group []*job) (err error) {
	if err := writer.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			writer.rollBack()
		}
	}()
	if err := writer.memory.checkVersion(writer); err != nil {
		return err
	}
	for _, j := range group {
		if err := j.run(writer); err != nil {
			return err
		}
	}
	return writer.exec("COMMIT")
}

// run keeps the job's own failure in the job. It returns only a Fault,
// after which SQLite may have dropped the whole transaction.
func (j *job) run(writer *link) error {
	tx := newTx(writer, j.guild)
	j.err = tx.run(j.work)
	j.wrote = tx.writing && j.err == nil
	switch {
	case sqliteCode(j.err) == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
		j.err = ErrNameTaken
	case faultIn(j.err) != "":
		return j.err
	}
	if !tx.writing {
		return nil
	}
	if j.err != nil {
		writer.memory.clear()
		if err := writer.exec("ROLLBACK TO work"); err != nil {
			return err
		}
	}
	return writer.exec("RELEASE work")
}
