package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

// tasks are the goroutines that a shutdown waits for.
type tasks struct {
	ctx    context.Context // outlives Serve's own, until the drain is over
	cancel context.CancelFunc
	log    *slog.Logger

	mu       sync.Mutex
	draining bool
	running  sync.WaitGroup
}

func newTasks(ctx context.Context, log *slog.Logger) *tasks {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	return &tasks{ctx: ctx, cancel: cancel, log: log}
}

// start runs new work, unless the drain has begun.
func (t *tasks) start(task func(context.Context)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.draining {
		t.branch(task)
	}
}

// branch runs work that a running task gave rise to, during a drain too.
func (t *tasks) branch(task func(context.Context)) {
	t.running.Go(func() {
		defer survive(t.log, nil)
		task(t.ctx)
	})
}

// drain waits for the tasks, and cancels those that outlast the limit.
func (t *tasks) drain(limit time.Duration) {
	t.mu.Lock()
	t.draining = true
	t.mu.Unlock()

	done := make(chan struct{})
	go func() {
		t.running.Wait()
		close(done)
	}()
	if !closedWithin(done, limit) {
		t.log.Warn("stopping with work unfinished", "waited", limit)
	}
	t.cancel()
	closedWithin(done, limit/16) // lets cancelled work leave the database before it closes
}

var errPanicked = errors.New("panicked")

// survive, when deferred, logs a panic and turns it into *failure, if that is given.
func survive(log *slog.Logger, failure *error) {
	if cause := recover(); cause != nil {
		log.Error("recovered from a panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
		if failure != nil {
			*failure = errPanicked
		}
	}
}

func closedWithin(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}

func sleep(ctx context.Context, length time.Duration) error {
	if length <= 0 {
		return ctx.Err()
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(length):
		return nil
	}
}
