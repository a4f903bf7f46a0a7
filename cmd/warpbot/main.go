// Warpbot is an unofficial Discord bot for the tabletop games Warp Field and WARPS.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"warpbot/bot"
	"warpbot/bot/commands"
	"warpbot/bot/discord"
)

const description = `An unofficial Discord bot for Warp Field and WARPS.

With no command it serves if a token is set, and plays at the terminal if not.

Environment:

  DISCORD_TOKEN       the bot's token
  DISCORD_TOKEN_FILE  a file that holds it instead
  WARPBOT_DB          the SQLite file; by default in your data directory
  WARPBOT_BACKUPS     off stops the daily backups
  WARPBOT_MONITOR     a host:port on which to serve /healthz and /metrics
  DISCORD_API_URL     replaces https://discord.com, for a proxy or a test server`

type commandLine struct {
	Serve    serveCommand    `cmd:"" help:"Connect to Discord."`
	Play     playCommand     `cmd:"" help:"Play at this terminal."`
	Doctor   doctorCommand   `cmd:"" help:"Check the token, the portal's settings and the database."`
	Backup   backupCommand   `cmd:"" help:"Copy the database, even while the bot runs."`
	Restore  restoreCommand  `cmd:"" help:"Put a backup in the database's place, and keep what was there."`
	Health   healthCommand   `cmd:"" help:"Ask the running bot whether it is well."`
	Version  versionCommand  `cmd:"" help:"Print the version."`
	Commands commandsCommand `cmd:"" help:"Print the slash commands as Discord's JSON."`
}

// process is what a command gets from outside, so that tests can stand in for it.
type process struct {
	getenv   func(string) string
	in       io.Reader
	out, err io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if err := run(ctx, os.Args[1:], process{os.Getenv, os.Stdin, os.Stdout, os.Stderr}); err != nil {
		fmt.Fprintln(os.Stderr, "warpbot:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, p process) error {
	if len(args) == 0 {
		if p.getenv(tokenVariable) != "" || p.getenv(tokenFileVariable) != "" {
			return serveCommand{}.Run(ctx, p)
		}
		fmt.Fprintln(p.err, "Playing at the terminal. To connect to Discord, set DISCORD_TOKEN and run `warpbot serve`.")
		return playCommand{}.Run(ctx, p)
	}
	parser, err := kong.New(&commandLine{}, kong.Name("warpbot"), kong.Description(description),
		kong.Writers(p.out, p.err), kong.BindFor(ctx), kong.Bind(p))
	if err != nil {
		return err
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see warpbot --help)", err)
	}
	return parsed.Run()
}

type commandsCommand struct{}

func (commandsCommand) Run(p process) error {
	_, err := p.out.Write(discord.Manifest(bot.Describe(commands.All())))
	return err
}
