package main

import (
	"context"
	"sync/atomic"
	"time"

	"warpbot/bot/chat"
)

const (
	calmGC, rushGC = 100, 400 // percents by which the heap may grow between collections
	rushRate       = 800      // requests a second
	rushSample     = time.Second / 4
)

// rushWatch trades memory for CPU for as long as a rush lasts. The heap is so small
// that a rush has it collected dozens of times a second, which takes a tenth of the CPU.
type rushWatch struct {
	chat.Bot
	requests atomic.Int64
}

func (w *rushWatch) Handle(ctx context.Context, request chat.Request) chat.Reply {
	w.requests.Add(1)
	return w.Bot.Handle(ctx, request)
}

func (w *rushWatch) run(ctx context.Context, setGC func(percent int) int) {
	samples := time.NewTicker(rushSample)
	defer samples.Stop()
	for percent := calmGC; ; {
		select {
		case <-ctx.Done():
			return
		case <-samples.C:
		}
		wanted := calmGC
		if w.requests.Swap(0)*int64(time.Second/rushSample) >= rushRate {
			wanted = rushGC
		}
		if wanted != percent { // setting it stops the world
			percent = wanted
			setGC(percent)
		}
	}
}
