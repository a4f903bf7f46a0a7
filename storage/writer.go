package storage

import (
	"context"
	"errors"

	sqlite3 "modernc.org/sqlite/lib"
)

// groupLimit bounds how long the first job of a group waits for its commit.
const groupLimit = 64

var errClosed = errors.New("the database is closed")

type job struct {
	guild GuildID
	work  func(*Tx) error
	err   error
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
	writer.memory = new(memory)
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.jobs:
			group := s.gather(first)
			err := commit(writer, group)
			writer.scrub()
			for _, j := range group {
				if err != nil {
					j.err = err
				}
				close(j.done)
			}
		}
	}
}

// gather takes the jobs that are already waiting, so that they share one sync.
func (s *Store) gather(first *job) []*job {
	group := []*job{first}
	for len(group) < groupLimit {
		select {
		case j := <-s.jobs:
			group = append(group, j)
		default:
			return group
		}
	}
	return group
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

// run keeps the job's own failure in the job. It returns only trouble with the
// database, after which SQLite may have dropped the whole transaction.
func (j *job) run(writer *link) error {
	tx := newTx(writer, j.guild)
	j.err = tx.run(j.work)
	switch code := sqliteCode(j.err); {
	case code == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
		j.err = ErrNameTaken
	case code != sqlite3.SQLITE_OK && code&0xff != sqlite3.SQLITE_CONSTRAINT:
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
