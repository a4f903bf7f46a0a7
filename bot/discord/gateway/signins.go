package gateway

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

	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/tasks"
	"warpbot/lanes"
)

// SignInReserve is how many of the day's sign-ins are left unused. Discord
// resets the token of a bot that passes its allowance.
const SignInReserve = 10

var errShardCountChanged = errors.New("the number of shards that Discord recommends has changed")

// signIns keeps the sign-ins of all the shards inside Discord's limits.
type signIns struct {
	api  *rest.Client
	log  *slog.Logger
	tune Tuning

	// Shards whose numbers are equal modulo Discord's max_concurrency take turns.
	turns *lanes.Lanes[int]

	asking   sync.Mutex
	underWay atomic.Int64 // allowed, but perhaps not yet in Discord's count
}

func newSignIns(api *rest.Client, log *slog.Logger, tune Tuning) *signIns {
	return &signIns{api: api, log: log, tune: tune, turns: lanes.New[int](1)}
}

// FetchAdvice returns what Discord says about connecting, at this moment.
func FetchAdvice(ctx context.Context, api *rest.Client) (discordgo.GatewayBotResponse, error) {
	advice, err := rest.Fetch[discordgo.GatewayBotResponse](ctx, api, rest.Call{Method: http.MethodGet, Path: "/gateway/bot"})
	if err != nil {
		return advice, fmt.Errorf("asking for the gateway: %w", err)
	}
	advice.Shards = max(1, advice.Shards)
	advice.SessionStartLimit.MaxConcurrency = max(1, advice.SessionStartLimit.MaxConcurrency)
	return advice, nil
}

// admit calls signIn, with the gateway's address, as soon as the shard may.
func (g *signIns) admit(ctx context.Context, part shard, signIn func(address string) error) error {
	leave, err := g.turns.Enter(ctx, part.number%part.concurrency)
	if err != nil {
		return err
	}
	address, err := g.reserve(ctx, part)
	if err != nil {
		leave()
		return err
	}
	defer g.underWay.Add(-1)
	defer func() { time.AfterFunc(g.tune.IdentifyGap, leave) }()
	return signIn(address)
}

func (g *signIns) reserve(ctx context.Context, part shard) (address string, err error) {
	g.asking.Lock()
	defer g.asking.Unlock()
	for {
		uncounted := int(g.underWay.Load())
		advice, err := FetchAdvice(ctx, g.api)
		allowance := advice.SessionStartLimit
		switch {
		case err != nil:
			return "", err
		case advice.Shards != part.count:
			return "", errShardCountChanged
		case allowance.Remaining-uncounted > SignInReserve:
			g.underWay.Add(1)
			return advice.URL, nil
		}
		wait := g.tune.FirstReconnect
		if uncounted == 0 {
			wait = max(wait, time.Duration(allowance.ResetAfter)*time.Millisecond)
			g.log.Error("the day's sign-ins to Discord are nearly spent; waiting for more", "remaining", allowance.Remaining, "wait", wait)
		}
		if err := tasks.Sleep(ctx, wait); err != nil {
			return "", err
		}
	}
}
