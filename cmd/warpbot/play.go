package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"warpbot/bot"
	"warpbot/bot/terminal"
	"warpbot/rules/dice"
	"warpbot/storage"
)

type playOptions struct {
	Demo, Sandbox, JSON bool
	Files, Game         string
	Seed                *uint64
}

func (p process) playCommand() *cobra.Command {
	var o playOptions
	command := subcommand("play", "Play at this terminal", func(ctx context.Context) error { return p.play(ctx, o) })
	flags := command.Flags()
	flags.BoolVar(&o.Demo, "demo", false, "Play a sample mission at a throwaway table, with no GM")
	flags.BoolVar(&o.Sandbox, "sandbox", false, "Be the GM of a throwaway table, with a party and two NPCs")
	flags.StringVar(&o.Files, "files", "", "Save and look for files in the folder `DIR`, not the working directory")
	flags.StringVar(&o.Game, "game", usualDemo, "Which game the demo or the sandbox plays: warp-field or warps")
	flags.BoolVar(&o.JSON, "json", false, "Answer each line with one line of JSON")
	flags.Func("seed", "Make the dice fall the same way each time, by a number `N`", func(typed string) error {
		seed, err := strconv.ParseUint(typed, 10, 64)
		if err != nil {
			return errors.New("give a whole number from 0 up")
		}
		o.Seed = &seed
		return nil
	})
	return command
}

const usualDemo = "warp-field"

const greeting = "Warpbot. /help gets a table going, :help explains this prompt, and :quit leaves."

// demo is the throwaway table that the flags ask for, or nil for the real one.
func (o playOptions) demo() (*demo, error) {
	chosen, known := missionDemos[o.Game]
	switch {
	case !known:
		return nil, fmt.Errorf("--game is warp-field or warps, not %q", o.Game)
	case o.Sandbox:
		return new(sandboxes[o.Game]), nil
	case o.Demo:
		return &chosen, nil
	case o.Game != usualDemo:
		return nil, errors.New("--game goes with --demo or --sandbox; at a real table, type /campaign create name:Ours game:WARPS")
	}
	return nil, nil
}

func (p process) play(ctx context.Context, o playOptions) (err error) {
	throwaway, err := o.demo()
	if err != nil {
		return err
	}
	path := string(p.database())
	config := terminal.Config{In: p.in, Out: p.out, JSON: o.JSON, Greeting: greeting, HistoryFile: path + ".history"}
	if throwaway != nil {
		folder, err := os.MkdirTemp("", "warpbot-demo")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		path, config.HistoryFile = filepath.Join(folder, "demo.db"), ""
		config.Greeting, config.Opening, config.Guide = throwaway.greeting, throwaway.opening, throwaway.guide
	}
	store, err := storage.Open(ctx, path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	source := dice.NewRandom()
	if o.Seed != nil {
		source = dice.NewSeeded(*o.Seed)
	}
	router := bot.New(store, menu(), source, slog.New(slog.NewTextHandler(p.err, nil)))
	if throwaway != nil {
		if err := throwaway.setUp(ctx, terminal.NewSession(router)); err != nil {
			return err
		}
	}
	session := terminal.NewSession(router)
	session.Alarms = router
	session.Folder = o.Files
	return terminal.Play(ctx, session, config)
}
