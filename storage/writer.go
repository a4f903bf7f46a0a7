package storage

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"warpbot/storage/disk"
)

// groupLimit bounds how long the first job of a group waits for its commit.
const groupLimit = 64

// longestTurn is how long one guild's work keeps the writer, or a place among the readers, before others get theirs.
const longestTurn = 50 * time.Millisecond

var errClosed = errors.New("the database is closed")

// writer is the one connection that changes the file.
type writer struct {
	*link
	walHoldsErased bool // the WAL may hold what was erased
	inSavepoint    bool // the job under way has opened its savepoint

	dataVersion    int64        // SQLite's, which moves when another connection commits
	outsideCommits atomic.Int64 // how often it has been seen to move
}

// job is a moment's use of the writer, inside its transaction.
type job struct {
	work  func(*writer) error
	err   error
	wrote bool
	done  chan struct{}
}

// submit returns once all that work changed is on disk, or none of it is.
func (s *Store) submit(ctx context.Context, work func(*writer) error) error {
	j := &job{work: work, done: make(chan struct{})}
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

// submitUntilDone goes to the back of the queue after each commit.
func (s *Store) submitUntilDone(work func(writer *writer) (done bool, err error)) error {
	for done := false; !done; {
		err := s.submit(context.Background(), func(writer *writer) (err error) {
			done, err = work(writer)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) writeJobs() {
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.jobs:
			group := s.gather([]*job{first}, groupLimit)
			err := s.save(s.writer, group)
			if errors.Is(err, disk.ErrLocked) {
				s.lockouts.Add(1)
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

// save commits a group, and keeps the Store's Fault current.
func (s *Store) save(writer *writer, group []*job) error {
	fault := s.Fault()
	if errors.Is(fault, disk.ErrDamaged) {
		return fault
	}
	if err := commit(writer, group); err != nil {
		return s.faults.note(err)
	}
	if fault != nil && slices.ContainsFunc(group, func(j *job) bool { return j.wrote }) {
		s.faults.set("", nil)
	}
	writer.emptyWALIfErased()
	return nil
}

func commit(writer *writer, group []*job) (err error) {
	if err := writer.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			writer.rollBack()
		}
	}()

	if err := writer.noticeOutsideCommits(); err != nil {
		return err
	}
	for _, j := range group {
		if err := j.run(writer); err != nil {
			return err
		}
	}
	return writer.exec("COMMIT")
}

func (w *writer) noticeOutsideCommits() error {
	earlier := w.dataVersion
	if err := w.each(`PRAGMA data_version`, nil, []any{&w.dataVersion}, func() {}); err != nil {
		return err
	}
	if w.dataVersion != earlier {
		w.outsideCommits.Add(1)
	}
	return nil
}

// change goes inside a savepoint, so that one job can fail alone in a shared commit. It returns how many rows it changed.
func (w *writer) change(query string, args ...any) (int64, error) {
	if !w.inSavepoint {
		if err := w.exec("SAVEPOINT work"); err != nil {
			return 0, err
		}
		w.inSavepoint = true
	}
	statement, err := w.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// run keeps the job's own failure in the job. It returns only a Fault,
// after which SQLite may have dropped the whole transaction.
func (j *job) run(writer *writer) error {
	writer.inSavepoint = false
	j.err = j.work(writer)
	j.wrote = writer.inSavepoint && j.err == nil
	switch {
	case disk.SQLiteCode(j.err) == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
		j.err = ErrNameTaken
	case disk.FaultIn(j.err) != "":
		return j.err
	}
	if !writer.inSavepoint {
		return nil
	}
	if j.err != nil {
		if err := writer.exec("ROLLBACK TO work"); err != nil {
			return err
		}
	}
	return writer.exec("RELEASE work")
}
