package discord

import (
	"context"
	"sync/atomic"
	"time"
)

// progress is the latest word from a slow command that has not been shown yet.
type progress struct{ latest atomic.Pointer[string] }

func (p *progress) note(text string) { p.latest.Store(&text) }

// show keeps a placeholder up to date, one edit in each interval at most, until the answer is ready.
func (p *progress) show(ctx context.Context, line *replyLine, interval time.Duration, ready <-chan struct{}) {
	for line.state == thinking {
		if text := p.latest.Swap(nil); text != nil {
			// It works on a copy, so that an edit which fails does not close the line to the answer.
			if aside := *line; aside.editOriginal(ctx, private(*text)) != nil {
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
