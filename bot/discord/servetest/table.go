// Package servetest runs discord.Serve between a fake Discord and a scripted bot, for the tests of the adapter's
// packages.
package servetest

import (
	"bytes"
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord"
	"warpbot/bot/discord/discordtest"
)

// Table is Serve between a fake Discord and a scripted bot.
type Table struct {
	*discordtest.Server
	T          *testing.T
	Tune       discord.Tuning
	GivenToken string
	Offered    []chat.Command
	Script     func(context.Context, chat.Request) chat.Reply

	Alarms    chat.Alarms
	Guilds    chat.Guilds
	Posts     chat.CardPosts
	Log, Out  syncBuffer
	Connected atomic.Bool

	Cancel context.CancelFunc
	Wait   func() error // waits for Serve to return
}

// New shrinks the waits, and puts the deadlines out of a slow machine's reach.
func New(t *testing.T) *Table {
	t.Parallel()
	tune := discord.StandardTuning
	tune.Gateway.FirstReconnect = time.Millisecond

	tune.Gateway.IdentifyGap = time.Millisecond
	tune.Gateway.HelloLimit = time.Minute
	tune.REST.FirstRetry = time.Millisecond
	tune.REST.CallsPerSecond = 10000

	tune.DeferAfter = time.Minute
	tune.AnswerWindow = time.Minute
	tune.DrainLimit = time.Minute
	tune.SaveCardsLimit = time.Minute
	server := discordtest.New(t)
	tb := &Table{Server: server, T: t, Tune: tune, GivenToken: server.Token, Offered: SampleCommands()}
	tb.ReplyWith(Say("pong"))
	return tb
}

// Commands makes the Table a chat.Bot.
func (tb *Table) Commands() []chat.Command { return tb.Offered }

// Handle answers by the Script.
func (tb *Table) Handle(ctx context.Context, request chat.Request) chat.Reply {
	return tb.Script(ctx, request)
}

// ReplyWith gives every request the same reply.
func (tb *Table) ReplyWith(reply chat.Reply) {
	tb.Script = func(context.Context, chat.Request) chat.Reply { return reply }
}

// Launch runs Serve in the background.
func (tb *Table) Launch() {
	ctx, cancel := context.WithCancel(tb.T.Context())
	config := discord.Config{
		Token: tb.GivenToken, APIURL: tb.URL, Bot: tb, Guilds: tb.Guilds, Alarms: tb.Alarms, Posts: tb.Posts,
		Log: slog.New(slog.NewTextHandler(&tb.Log, nil)), Out: &tb.Out, Connected: tb.Connected.Store,
	}
	config.Tuning = new(tb.Tune)
	result := make(chan error, 1)
	go func() { result <- discord.Serve(ctx, config) }()
	ended := sync.OnceValue(func() error { return <-result })
	tb.Cancel, tb.Wait = cancel, ended
	tb.T.Cleanup(func() { _ = ended() })
}

// Start runs Serve in the background, and waits until it is connected.
func (tb *Table) Start() {
	tb.T.Helper()
	sessions := tb.sessionsLogged()
	tb.Launch()
	tb.AwaitConnection(sessions + 1)
}

func (tb *Table) sessionsLogged() int {
	return strings.Count(tb.Log.String(), `msg="connected to Discord"`)
}

// AwaitConnection waits until that many connections have been made.
func (tb *Table) AwaitConnection(n int) {
	tb.T.Helper()
	tb.Await("a connection", func() bool { return tb.sessionsLogged() >= n })
}

// Stop returns once everything that the bot had begun is done.
func (tb *Table) Stop() {
	tb.T.Helper()
	tb.Cancel()
	if err := tb.Wait(); err != nil {
		tb.T.Fatalf("Serve returned %v", err)
	}
}

// Transcript has a line for each message in the channel.
func (tb *Table) Transcript(channel string) (lines []string) {
	for _, message := range tb.Messages(channel) {
		switch {
		case message.Private:
			lines = append(lines, "private: "+message.Text())
		case message.Speaker != "":
			lines = append(lines, message.Speaker+": "+message.Text())
		case message.Answer:
			lines = append(lines, message.Text())
		default:
			lines = append(lines, "posted: "+message.Text())
		}
	}
	return lines
}

// Finish waits for the channel to read so, and checks that it still does when the bot has stopped.
func (tb *Table) Finish(want ...string) {
	tb.T.Helper()
	defer func() {
		tb.T.Helper()
		discordtest.Expect(tb.T, "the channel", tb.Transcript(discordtest.Channel), want)
	}()
	tb.AwaitChannel(want...)
	tb.Stop()
}

// AwaitChannel waits until the channel's transcript reads so.
func (tb *Table) AwaitChannel(want ...string) {
	tb.T.Helper()
	tb.Await("the channel to read "+strings.Join(want, " | "), func() bool {
		return slices.Equal(tb.Transcript(discordtest.Channel), want)
	})
}

// AwaitCalls waits until Discord has had that many calls that begin with the prefix.
func (tb *Table) AwaitCalls(prefix string, count int) {
	tb.T.Helper()
	tb.Await(prefix, func() bool { return tb.Calls(prefix) >= count })
}

type syncBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *syncBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(data)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

// Restart stops the bot, and starts it with nothing in its memory.
func (tb *Table) Restart() {
	tb.T.Helper()
	tb.Stop()
	tb.Start()
}

// StartRecording returns a function that tells what the bot was handed for an interaction.
func (tb *Table) StartRecording(reply chat.Reply) func(*discordtest.Interaction) chat.Request {
	requests := make(chan chat.Request, 1)
	tb.Script = func(_ context.Context, request chat.Request) chat.Reply {
		request.Progress = nil // functions cannot be compared
		requests <- request
		return reply
	}
	tb.Start()
	return func(it *discordtest.Interaction) chat.Request {
		it.Await()
		return <-requests
	}
}
