package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// identifyReserve is how many of the day's sign-ins are left unused. Discord
// resets the token of a bot that passes its allowance.
const identifyReserve = 10

// fatalCloses are the gateway's close codes that no reconnection mends.
var fatalCloses = map[int]error{
	4004: ErrTokenRefused,
	4010: errors.New("the gateway refused the bot's shard (close code 4010)"),
	4011: errors.New("the bot is in too many servers for one gateway connection (close code 4011)"),
	4012: errors.New("the gateway no longer speaks this version of the API: upgrade the bot (close code 4012)"),
	4013: errors.New("the gateway does not know the bot's intents: upgrade the bot (close code 4013)"),
	4014: errors.New("the gateway does not allow the bot's intents (close code 4014)"),
}

// supervisor keeps one gateway connection up. discordgo's own reconnection
// retries fatal errors for ever, and can race itself into a storm of sign-ins.
type supervisor struct {
	api     *client
	log     *slog.Logger
	tune    tuning
	onEvent func(*discordgo.Event) // called in order, so it must not block
}

// run calls prepare until that succeeds, then stays connected until ctx ends.
func (s supervisor) run(ctx context.Context, prepare func(context.Context) error) error {
	waits := growingWaits(s.tune.firstReconnect, s.tune.lastReconnect)
	prepared := false
	attempt := func() (lasted time.Duration, err error) {
		if !prepared {
			if err := prepare(ctx); err != nil {
				return 0, err
			}
			prepared = true
		}
		return s.connect(ctx)
	}
	for ctx.Err() == nil {
		lasted, err := attempt()
		if ctx.Err() != nil {
			continue
		}
		if fatal := fatalCause(err, prepared); fatal != nil {
			return fatal
		}
		if lasted >= s.tune.stableRun {
			waits.Reset()
		}
		wait := waits.NextBackOff()
		s.log.Warn("not connected to Discord", "err", err, "retry_in", wait.Round(time.Millisecond))
		_ = sleep(ctx, wait) // the loop's condition sees an early end
	}
	s.log.Info("stopping")
	return nil
}

func fatalCause(err error, prepared bool) error {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return fatalCloses[closed.Code]
	}
	switch {
	case refusalIn(err).status == http.StatusUnauthorized:
		return ErrTokenRefused
	case !prepared && !isTransient(err):
		return err
	}
	return nil
}

// connect holds one connection until it is lost, and says how long it was ready.
func (s supervisor) connect(ctx context.Context) (time.Duration, error) {
	if err := s.awaitAllowance(ctx); err != nil {
		return 0, err
	}
	link := newConnection(ctx, s.api, s.log, s.tune, s.onEvent)
	defer link.close()
	if err := link.open(); err != nil {
		return 0, fmt.Errorf("opening the gateway: %w", err)
	}
	s.log.Info("connected to Discord")
	began := time.Now()
	<-link.alive.Done()
	return time.Since(began), context.Cause(link.alive)
}

func (s supervisor) awaitAllowance(ctx context.Context) error {
	for {
		gateway, err := fetch[discordgo.GatewayBotResponse](ctx, s.api, call{method: http.MethodGet, path: "/gateway/bot"})
		if err != nil {
			return fmt.Errorf("asking for the gateway: %w", err)
		}
		allowance := gateway.SessionStartLimit
		if allowance.Remaining > identifyReserve {
			return nil
		}
		wait := max(time.Duration(allowance.ResetAfter)*time.Millisecond, s.tune.firstReconnect)
		s.log.Error("the day's sign-ins to Discord are nearly spent; waiting for more",
			"remaining", allowance.Remaining, "wait", wait)
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}
