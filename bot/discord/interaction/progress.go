package interaction

import (
	"context"
	"sync/atomic"
	"time"

	"warpbot/bot/discord/tasks"
	"warpbot/bot/discord/wire"
)

// progress is the latest word from a slow command that has not been shown yet.
type progress struct{ latest atomic.Pointer[string] }

func (p *progress) note(text string) { p.latest.Store(&text) }

// show keeps a placeholder up to date, one edit in each interval at most, until the answer is ready.
func (p *progress) show(ctx context.Context, line *Line, interval time.Duration, ready <-chan struct{}) {
	for line.state == thinking {
		if text := p.latest.Swap(nil); text != nil {
			// It works on a copy, so that an edit which fails does not close the line to the answer.
			aside := *line
			if aside.editOriginal(ctx, wire.NewMessage(private(*text))) != nil {
				return
			}
		}
		select {
		case <-ready:
			return
		case <-time.After(interval):
		}
	}
}

// DeferIfSlow defers the answer once the delay has passed, and from then on shows what is given to noteProgress.
// Call stop when the answer is ready: the line is not free until it returns.
func (l *Line) DeferIfSlow(ctx context.Context, delay, progressEvery time.Duration) (noteProgress func(string), stop func()) {
	var slow progress
	ready := make(chan struct{})
	lineIsFree := make(chan struct{})
	timer := time.AfterFunc(delay, func() {
		defer close(lineIsFree)
		defer tasks.RecoverPanic(l.log, nil)
		if err := l.deferAnswer(ctx); err != nil {
			l.log.Warn("could not defer an answer", "ref", l.Event.ID, "err", err)
		}
		slow.show(ctx, l, progressEvery, ready)
	})
	return slow.note, func() {
		close(ready)
		if !timer.Stop() {
			<-lineIsFree
		}
	}
}
