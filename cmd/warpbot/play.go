package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"

	"warpbot/bot"
	"warpbot/bot/commands"
	"warpbot/bot/terminal"
	"warpbot/rules/dice"
	"warpbot/storage"
)

type playCommand struct {
	Demo  bool    `help:"Open a throwaway table with a party and two NPCs."`
	Files string  `help:"Save and look for files in this folder, not the working directory." placeholder:"DIR" type:"path"`
	Game  string  `help:"Which game the demo plays: ${enum}." enum:"warp-field,warps" default:"warp-field"`
	JSON  bool    `help:"Answer each line with one line of JSON."`
	Seed  *uint64 `help:"Make the dice fall the same way each time." placeholder:"N"`
}

const greeting = "Warpbot. /help gets a table going, :help explains this prompt, and :quit leaves."

func (c playCommand) Run(ctx context.Context, p process) (err error) {
	if c.Game == "warps" && !c.Demo {
		return errors.New("--game goes with --demo; at a real table, type /campaign create game:WARPS")
	}
	path := string(p.database())
	config := terminal.Config{In: p.in, Out: p.out, JSON: c.JSON, Greeting: greeting, HistoryFile: path + ".history"}
	if c.Demo {
		folder, err := os.MkdirTemp("", "warpbot-demo")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		path, config.HistoryFile = filepath.Join(folder, "demo.db"), ""
		config.Greeting, config.Guide = demos[c.Game].greeting, demos[c.Game].guide
	}
	store, err := storage.Open(ctx, path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	source := dice.NewRandom()
	if c.Seed != nil {
		source = dice.NewSeeded(*c.Seed)
	}
	router := bot.New(store, commands.All(), source, slog.New(slog.NewTextHandler(p.err, nil)))
	if c.Demo {
		if err := demos[c.Game].setUp(ctx, terminal.NewSession(router)); err != nil {
			return err
		}
	}
	session := terminal.NewSession(router)
	session.Alarms = router
	session.Folder = c.Files
	return terminal.Play(ctx, session, config)
}
