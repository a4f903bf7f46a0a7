package storage

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"warpbot/storage/disk"
)

// groupLimit bounds how long the first job of a group waits for its commit.
const groupLimit = 64

// longestTurn is how long the writer stays with one job before it turns to other guilds'.
const longestTurn = 50 * time.Millisecond

var errClosed = errors.New("the database is closed")

// job is a moment's use of the writer, inside its transaction.
type job struct {
	// prepare, which is optional, comes before work. The writer waits for the function that it returns for longestTurn at most.
	prepare func(writer *link) (slow func())

	work  func(writer *link) error
	err   error
	wrote bool
	done  chan struct{}
}

// submit returns once all that work changed is on disk, or none of it is.
func (s *Store) submit(ctx context.Context, work func(writer *link) error) error {
	return s.submitJob(ctx, &job{work: work})
}

func (s *Store) submitJob(ctx context.Context, j *job) error {
	j.done = make(chan struct{})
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
func (s *Store) submitUntilDone(work func(writer *link) (done bool, err error)) error {
	for done := false; !done; {
		err := s.submit(context.Background(), func(writer *link) (err error) {
			done, err = work(writer)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) writeJobs(writer *link) {
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.jobs:
			group := s.gather([]*job{first}, groupLimit)
			err := s.save(writer, group)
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
func (s *Store) save(writer *link, group []*job) error {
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

func commit(writer *link, group []*job) (err error) {
	if err := writer.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			writer.rollBack()
		}
	}()

	writer.claimed, err = claimedGuilds(writer)
	if err != nil {
		return err
	}
	ended := make(chan error)
	go runJobs(writer, group, ended)
	if err := <-ended; err != nil {
		return err
	}
	return writer.exec("COMMIT")
}

// runJobs stays on one goroutine, since a handover for each job would cost a quarter of the writer's time.
// If a job outlasts its turn, it leaves that goroutine to the job, and goes on in the timer's.
func runJobs(writer *link, jobs []*job, ended chan<- error) {
	for i, j := range jobs {
		if j.prepare != nil {
			slow := j.prepare(writer)
			j.prepare = nil
			overdue := time.AfterFunc(longestTurn, func() { runJobs(writer, jobs[i:], ended) })
			slow()
			if !overdue.Stop() {
				return
			}
		}
		if err := j.run(writer); err != nil {
			ended <- err
			return
		}
	}
	ended <- nil
}

// run keeps the job's own failure in the job. It returns only a Fault,
// after which SQLite may have dropped the whole transaction.
func (j *job) run(writer *link) error {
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
