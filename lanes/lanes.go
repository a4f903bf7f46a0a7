// Package lanes makes those who share a key, such as a guild, take turns. In front of something that all guilds
// share, that keeps one from taking all of it, or from filling its queue.
package lanes

import (
	"context"
	"sync"
)

// Lanes lets only a few with the same key go at once, in the order that they
// came. It remembers a key only while someone uses it.
type Lanes[Key comparable] struct {
	width int

	mu    sync.Mutex
	byKey map[Key]*lane
}

type lane struct {
	going chan struct{}
	users int // going or waiting
}

// New returns Lanes that let width go at once for each key.
func New[Key comparable](width int) *Lanes[Key] {
	return &Lanes[Key]{width: width, byKey: map[Key]*lane{}}
}

// Enter waits for a turn, which lasts until leave is called.
func (l *Lanes[Key]) Enter(ctx context.Context, key Key) (leave func(), err error) {
	l.mu.Lock()
	own := l.byKey[key]
	if own == nil {
		own = &lane{going: make(chan struct{}, l.width)}
		l.byKey[key] = own
	}
	own.users++
	l.mu.Unlock()

	select {
	case own.going <- struct{}{}:
		return func() {
			<-own.going
			l.forget(key, own)
		}, nil
	case <-ctx.Done():
		l.forget(key, own)
		return nil, ctx.Err()
	}
}

// Run does work in its turn.
func (l *Lanes[Key]) Run(ctx context.Context, key Key, work func() error) error {
	leave, err := l.Enter(ctx, key)
	if err != nil {
		return err
	}
	defer leave()
	return work()
}

func (l *Lanes[Key]) forget(key Key, own *lane) {
	l.mu.Lock()
	defer l.mu.Unlock()
	own.users--
	if own.users == 0 {
		delete(l.byKey, key)
	}
}
