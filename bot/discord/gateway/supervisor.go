package gateway

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/tasks"
)

// fatalCloses are the gateway's close codes that no reconnection mends. 4011, too few
// shards, is not one: every sign-in begins by asking for their count.
var fatalCloses = map[int]error{
	4004: rest.ErrTokenRefused,
	4010: errors.New("the gateway refused the bot's shard (close code 4010)"),
	4012: errors.New("the gateway no longer speaks this version of the API: upgrade the bot (close code 4012)"),
	4013: errors.New("the gateway does not know the bot's intents: upgrade the bot (close code 4013)"),
	4014: errors.New("the gateway does not allow the bot's intents (close code 4014)"),
}

// shard is the part of the guilds that one session serves.
type shard struct {
	number, count int
	concurrency   int // how many shards may sign in at once
}

// supervisor keeps a gateway session up for each shard.
type supervisor struct {
	api      *rest.Client
	signIns  *signIns
	log      *slog.Logger
	tune     Tuning
	onEvent  EventHandler
	onChange func(connected bool)
}

// shardCounter returns a function that counts shards going up and down, and tells onChange whether all are up.
func (s supervisor) shardCounter(shards int) func(change int) {
	var mu sync.Mutex
	up := 0
	return func(change int) {
		mu.Lock()
		defer mu.Unlock()
		up += change
		s.onChange(up == shards)
	}
}

// retry repeats an attempt, at growing intervals, until it succeeds, its error is final or ctx ends.
func (s supervisor) retry(ctx context.Context, final func(error) bool, attempt func(context.Context) error) error {
	waits := tasks.GrowingWaits(s.tune.FirstReconnect, s.tune.LastReconnect)
	for {
		began := time.Now()
		err := attempt(ctx)
		if err == nil || ctx.Err() != nil || final(err) {
			return err
		}
		if time.Since(began) >= s.tune.StableRun {
			waits.Reset()
		}
		wait := waits.NextBackOff()
		s.log.Warn("not connected to Discord", "err", err, "retry_in", wait.Round(time.Millisecond))
		if err := tasks.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func isFatal(err error) bool { return fatalCause(err) != nil }

func fatalCause(err error) error {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return fatalCloses[closed.Code]
	}
	if rest.RefusalIn(err).Status == http.StatusUnauthorized {
		return rest.ErrTokenRefused
	}
	return nil
}

// keepShards runs as many as Discord recommends. It stops them all when one meets a fatal error or a new count.
func (s supervisor) keepShards(ctx context.Context) error {
	advice, err := FetchAdvice(ctx, s.api)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	final := func(err error) bool { return isFatal(err) || errors.Is(err, errShardCountChanged) }
	count := s.shardCounter(advice.Shards)
	var running sync.WaitGroup
	for number := range advice.Shards {
		part := shard{number: number, count: advice.Shards, concurrency: advice.SessionStartLimit.MaxConcurrency}
		own := s
		own.log = s.log.With("shard", part.number, "shards", part.count)
		running.Go(func() {
			stop(own.retry(ctx, final, func(ctx context.Context) error { return own.keepSession(ctx, part, count) }))
		})
	}
	running.Wait()
	return context.Cause(ctx)
}

// keepSession signs in, and resumes after each lost connection for as long as that works.
func (s supervisor) keepSession(ctx context.Context, part shard, count func(change int)) error {
	current := &session{token: s.api.Token, log: s.log, tune: s.tune, onEvent: s.onEvent}
	err := s.signIns.admit(ctx, part, func(address string) error { return current.signIn(ctx, address, part) })
	for resumed := false; err == nil; resumed = true {
		count(+1)
		s.log.Info("connected to Discord", "resumed", resumed)
		began := time.Now()
		lost := current.listen()
		count(-1)
		if ctx.Err() != nil || !isResumable(lost) || resumed && time.Since(began) < s.tune.SoundResume {
			return lost
		}
		s.log.Info("resuming the session", "cause", lost)
		err = current.resume(ctx)
	}
	return fmt.Errorf("opening the gateway: %w", err)
}
