// Package tasks runs the adapter's goroutines: it makes them wait, recovers their panics, and drains them at a shutdown.
package tasks

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

// Group is the goroutines that a shutdown waits for.
type Group struct {
	ctx    context.Context // outlives Serve's own, until the drain is over
	cancel context.CancelFunc
	log    *slog.Logger

	mu       sync.Mutex
	draining bool
	running  sync.WaitGroup

	waiting chan func(context.Context) // read by the goroutines that have no task
}

// idleLimit is how long a goroutine waits for another task. Under load, that spares each task growing a stack of its own.
const idleLimit = 50 * time.Millisecond

// NewGroup returns a Group whose tasks get ctx's values, but end only when they are drained.
func NewGroup(ctx context.Context, log *slog.Logger) *Group {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	return &Group{ctx: ctx, cancel: cancel, log: log, waiting: make(chan func(context.Context))}
}

// Start runs new work, unless the drain has begun.
func (t *Group) Start(task func(context.Context)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.draining {
		return
	}
	t.running.Add(1)
	select {
	case t.waiting <- task:
	default:
		go t.work(task)
	}
}

func (t *Group) work(task func(context.Context)) {
	idle := time.NewTimer(idleLimit)
	for {
		t.run(task)
		idle.Reset(idleLimit)
		select {
		case task = <-t.waiting:
		case <-idle.C:
			return
		}
	}
}

func (t *Group) run(task func(context.Context)) {
	defer t.running.Done()
	defer RecoverPanic(t.log, nil)
	task(t.ctx)
}

// Wait returns once no task is running.
func (t *Group) Wait() { t.running.Wait() }

// Drain waits for the tasks, and cancels those that outlast the limit.
func (t *Group) Drain(limit time.Duration) {
	t.mu.Lock()
	t.draining = true
	t.mu.Unlock()

	done := make(chan struct{})
	go func() {
		t.Wait()
		close(done)
	}()
	if !closedWithin(done, limit) {
		t.log.Warn("stopping with work unfinished", "waited", limit)
	}
	t.cancel()
	closedWithin(done, limit/16) // lets cancelled work leave the database before it closes
}

var errPanicked = errors.New("panicked")

// RecoverPanic, when deferred, logs a panic and turns it into *failure, if that is given.
func RecoverPanic(log *slog.Logger, failure *error) {
	if cause := recover(); cause != nil {
		log.Error("recovered from a panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
		if failure != nil {
			*failure = errPanicked
		}
	}
}
