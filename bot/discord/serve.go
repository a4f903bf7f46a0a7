// Package discord serves a chat.Bot on Discord: it joins the packages below it, and sees each interaction from the
// gateway through the bot to its answer.
package discord

import (
	"cmp"
	"context"
	"io"
	"log/slog"

	"warpbot/bot/chat"
	"warpbot/bot/discord/gateway"
	"warpbot/bot/discord/install"
	"warpbot/bot/discord/rest"
)

// Config is what Serve needs.
type Config struct {
	Token  string
	APIURL string // replaces https://discord.com; empty means that
	Bot    chat.Bot

	Guilds chat.Guilds    // nil keeps every guild's data
	Alarms chat.Alarms    // nil lets no deadline pass
	Posts  chat.CardPosts // nil has a restart forget where the live cards are
	Log    *slog.Logger   // nil logs nothing
	Out    io.Writer      // receives the invite link; may be nil

	Connected func(bool) // hears whether every shard is connected; may be nil
	Tuning    *Tuning    // nil means StandardTuning
}

// Serve runs the bot until ctx ends, finishes what is in flight and returns
// nil. It outlasts outages, and returns an error only when retrying cannot help.
func Serve(ctx context.Context, config Config) error {
	tune := *cmp.Or(config.Tuning, &StandardTuning)
	token, err := rest.CleanToken(config.Token)
	if err != nil {
		return err
	}
	base, err := rest.ParseAddress(config.APIURL)
	if err != nil {
		return err
	}
	log := slog.New(slog.DiscardHandler)
	if config.Log != nil {
		log = slog.New(rest.Redact(config.Log.Handler(), token))
	}
	api := rest.NewClient(base, token, tune.REST)
	defer api.HTTP.CloseIdleConnections()
	dispatch := newDispatcher(ctx, config, api, log, tune)
	stopGuilds := dispatch.guilds.Start(ctx)
	defer stopGuilds()

	alarms := &alarmKeeper{
		alarms: config.Alarms, cards: dispatch.cards, names: dispatch.names, api: api.InBackground(), log: log,
		work: dispatch.work, ringing: map[chat.GuildID]chan struct{}{},
	}
	serving, stopRinging := context.WithCancel(ctx)
	dispatch.work.Start(func(ctx context.Context) { alarms.run(ctx, serving, tune.AlarmSweep) })
	dispatch.work.Start(func(context.Context) { dispatch.cards.KeepSaving(serving, tune.SaveCardsEvery) })

	err = gateway.Run(ctx, gateway.Config{
		API:    api,
		Log:    log,
		Tuning: tune.Gateway,
		Prepare: func(ctx context.Context) error {
			ids, err := install.Register(ctx, api, config.Bot.Commands(), log, cmp.Or(config.Out, io.Discard))
			dispatch.names.LearnCommands(config.Bot.Commands(), ids)
			return err
		},
		OnEvent: dispatch.receive,
		OnChange: func(connected bool) {
			alarms.connected.Store(connected)
			if config.Connected != nil {
				config.Connected(connected)
			}
		},
	})
	stopRinging()
	dispatch.work.Drain(tune.DrainLimit)
	saving, stopSaving := context.WithTimeout(context.WithoutCancel(ctx), tune.SaveCardsLimit)
	defer stopSaving()
	dispatch.cards.Save(saving)
	return rest.RedactError(err, token)
}
