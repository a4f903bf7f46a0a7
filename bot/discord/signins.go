package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
)

// identifyReserve is how many of the day's sign-ins are left unused. Discord
// resets the token of a bot that passes its allowance.
const identifyReserve = 10

var errShardCountChanged = errors.New("the number of shards that Discord recommends has changed")

// signIns keeps the sign-ins of all the shards inside Discord's limits.
type signIns struct {
	api  *client
	log  *slog.Logger
	tune tuning

	// Shards whose numbers are equal modulo Discord's max_concurrency take turns.
	turns *lanes[int]

	asking   sync.Mutex
	underWay atomic.Int64 // allowed, but perhaps not yet in Discord's count
}

func newSignIns(api *client, log *slog.Logger, tune tuning) *signIns {
	return &signIns{api: api, log: log, tune: tune, turns: newLanes[int](1)}
}

// advice is what Discord says about connecting, at this moment.
func (g *signIns) advice(ctx context.Context) (discordgo.GatewayBotResponse, error) {
	advice, err := fetch[discordgo.GatewayBotResponse](ctx, g.api, call{method: http.MethodGet, path: "/gateway/bot"})
	if err != nil {
		return advice, fmt.Errorf("asking for the gateway: %w", err)
	}
	advice.Shards, advice.SessionStartLimit.MaxConcurrency = max(1, advice.Shards), max(1, advice.SessionStartLimit.MaxConcurrency)
	return advice, nil
}

// admit calls signIn, with the gateway's address, as soon as the shard may.
func (g *signIns) admit(ctx context.Context, part shard, signIn func(address string) error) error {
	leave, err := g.turns.enter(ctx, part.number%part.concurrency)
	if err != nil {
		return err
	}
	address, err := g.reserve(ctx, part)
	if err != nil {
		leave()
		return err
	}
	defer g.underWay.Add(-1)
	defer func() { time.AfterFunc(g.tune.identifyGap, leave) }()
	return signIn(address)
}

func (g *signIns) reserve(ctx context.Context, part shard) (address string, err error) {
	g.asking.Lock()
	defer g.asking.Unlock()
	for {
		uncounted := int(g.underWay.Load())
		advice, err := g.advice(ctx)
		allowance := advice.SessionStartLimit
		switch {
		case err != nil:
			return "", err
		case advice.Shards != part.count:
			return "", errShardCountChanged
		case allowance.Remaining-uncounted > identifyReserve:
			g.underWay.Add(1)
			return advice.URL, nil
		}
		wait := g.tune.firstReconnect
		if uncounted == 0 {
			wait = max(wait, time.Duration(allowance.ResetAfter)*time.Millisecond)
			g.log.Error("the day's sign-ins to Discord are nearly spent; waiting for more", "remaining", allowance.Remaining, "wait", wait)
		}
		if err := sleep(ctx, wait); err != nil {
			return "", err
		}
	}
}
