// Package gateway keeps the bot signed in to Discord's gateway, on as many shards as it needs, and passes on the events.
package gateway

import (
	"context"
	"log/slog"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/discord/rest"
)

// EventHandler gets each shard's events in order, so it must not block. A
// replayed event is one that Discord kept while the shard was cut off.
// Only interactions and the events about guilds and channels have a Struct.
type EventHandler func(event *discordgo.Event, replayed bool)

// Config is what Run needs.
type Config struct {
	API    *rest.Client
	Log    *slog.Logger
	Tuning Tuning

	Prepare  func(context.Context) error // repeated until it succeeds, before the first sign-in
	OnEvent  EventHandler
	OnChange func(connected bool) // hears whether every shard is connected
}

// Run stays connected until ctx ends, and then returns nil. It returns an error only when retrying cannot help.
func Run(ctx context.Context, config Config) error {
	s := supervisor{
		api:      config.API,
		signIns:  newSignIns(config.API, config.Log, config.Tuning),
		log:      config.Log,
		tune:     config.Tuning,
		onEvent:  config.OnEvent,
		onChange: config.OnChange,
	}
	cannotBePrepared := func(err error) bool { return isFatal(err) || !rest.IsTransient(err) }
	err := s.retry(ctx, cannotBePrepared, config.Prepare)
	if err == nil {
		err = s.retry(ctx, isFatal, s.keepShards)
	}
	select {
	case <-ctx.Done():
		s.log.Info("stopping")
		return nil
	default:
	}
	if isFatal(err) {
		return fatalCause(err)
	}
	return err
}
