package storage

import (
	"context"
	"database/sql"
	"errors"
	"sync"
	"time"
)

const (
	// readersAtOnce keeps the cores busy. More would only take memory.
	readersAtOnce = 4
	// mostReaders counts those too whose work has outlasted its turn.
	mostReaders = 64
)

// readerPool lends the connections on which reads run and writes are planned.
type readerPool struct {
	pool  *sql.DB
	turns chan struct{} // has a value for each that is taken
	lent  sync.WaitGroup

	mu     sync.Mutex
	idle   []*link // the last goes out first, since it has its statements prepared
	closed bool
}

func newReaderPool(pool *sql.DB) *readerPool {
	pool.SetMaxOpenConns(mostReaders)
	pool.SetMaxIdleConns(0) // those that are worth keeping are in idle
	return &readerPool{pool: pool, turns: make(chan struct{}, readersAtOnce)}
}

// lend runs work on a snapshot. Work that outlasts its turn keeps its connection, and the next in line opens another.
func (p *readerPool) lend(ctx context.Context, work func(reader *link) error) error {
	select {
	case p.turns <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	endTurn := sync.OnceFunc(func() { <-p.turns })
	defer endTurn()
	overdue := time.AfterFunc(longestTurn, endTurn)
	defer overdue.Stop()

	reader, err := p.take(ctx)
	if err != nil {
		return err
	}
	defer p.giveBack(reader)
	if err := reader.exec("BEGIN"); err != nil {
		return err
	}
	defer reader.rollBack()
	return work(reader)
}

func (p *readerPool) take(ctx context.Context) (*link, error) {
	reader, err := p.takeIdle()
	if err != nil || reader != nil {
		return reader, err
	}
	reader, err = connect(ctx, p.pool)
	if err != nil {
		p.lent.Done()
	}
	return reader, err
}

// takeIdle counts a loan, even if it has no connection for it.
func (p *readerPool) takeIdle() (*link, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, errClosed
	}
	p.lent.Add(1)
	if len(p.idle) == 0 {
		return nil, nil
	}
	last := len(p.idle) - 1
	reader := p.idle[last]
	p.idle = p.idle[:last]
	return reader, nil
}

func (p *readerPool) giveBack(reader *link) {
	defer p.lent.Done()
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) < readersAtOnce {
		p.idle = append(p.idle, reader)
		return
	}
	_ = reader.close() // it has changed nothing, so nothing can be lost
}

// close waits for the work under way.
func (p *readerPool) close() error {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.lent.Wait()
	var errs []error
	for _, reader := range p.idle {
		errs = append(errs, reader.close())
	}
	return errors.Join(append(errs, p.pool.Close())...)
}
