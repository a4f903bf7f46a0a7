package main

import (
	"context"
	"errors"
	"log/slog"

	"warpbot/bot"
	"warpbot/bot/commands"
	"warpbot/bot/discord"
	"warpbot/rules/dice"
	"warpbot/storage"
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, p process) error {
	token, err := p.token()
	if err != nil {
		return err
	}
	store, err := storage.Open(ctx, p.databasePath())
	if err != nil {
		return err
	}
	log := slog.New(discord.Redact(slog.NewTextHandler(p.err, nil), token))
	log.Info("the database is open", "path", p.databasePath())
	router := bot.New(store, commands.All(), dice.NewRandom(), log)
	err = discord.Serve(ctx, discord.Config{
		Token: token, APIURL: p.getenv("DISCORD_API_URL"), Bot: router, Boards: router, Guilds: router, Alarms: router, Log: log, Out: p.out,
	})
	return errors.Join(err, store.Close())
}
