package discord_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/servetest"
)

func TestServeLogsNoToken(t *testing.T) {
	tb := servetest.New(t)
	tb.Script = func(context.Context, chat.Request) chat.Reply { panic("with " + tb.Token) }
	tb.Start()
	it := tb.Run(servetest.Ayla, "roll")
	it.Await()
	tb.Stop()
	log := tb.Log.String()
	discordtest.ExpectIn(t, log, "with [token]")
	if strings.Contains(log, tb.Token) || strings.Contains(log, it.Token) {
		t.Errorf("a token got through: %s", log)
	}
}

func TestStrangeEventsAreSurvived(t *testing.T) {
	tb := servetest.New(t)
	tb.Start()
	tb.Dispatch("INTERACTION_CREATE", discordtest.Object{"id": "1", "type": 99})
	tb.Dispatch("INTERACTION_CREATE", discordtest.Object{"id": 1, "type": 2, "data": "none"})
	tb.Dispatch("CHANNEL_UPDATE", discordtest.Object{})
	tb.Run(servetest.Ayla, "roll")
	tb.Finish("pong")
	discordtest.ExpectIn(t, tb.Log.String(), "unknown form")
}

func TestBadSettingsEndServeWithTheirCause(t *testing.T) {
	for want, spoil := range map[string]func(*servetest.Table){
		"no bot token":    func(tb *servetest.Table) { tb.GivenToken = " \n" },
		"was refused":     func(tb *servetest.Table) { tb.GivenToken = "wrong" },
		"stray character": func(tb *servetest.Table) { tb.GivenToken = "two\nlines" },
		"must look like":  func(tb *servetest.Table) { tb.URL = strings.TrimPrefix(tb.URL, "http://") },
		"registering the commands: HTTP 400": func(tb *servetest.Table) {
			tb.Fail(discordtest.Failure{Call: "PUT", Status: http.StatusBadRequest, Code: 50035})
		},
	} {
		t.Run(want, func(t *testing.T) {
			tb := servetest.New(t)
			spoil(tb)
			tb.Launch()
			discordtest.ExpectIn(t, tb.Wait().Error(), want)
		})
	}
}

func TestAPastedTokenIsTidied(t *testing.T) {
	tb := servetest.New(t)
	tb.GivenToken = "Bot " + tb.Token + "\r\n"
	tb.Start()
	tb.Run(servetest.Ayla, "roll")
	tb.Finish("pong")
}

func TestStoppingFinishesWhatIsInFlight(t *testing.T) {
	tb := servetest.New(t)
	entered, release := make(chan struct{}), make(chan struct{})
	tb.Script = func(ctx context.Context, _ chat.Request) chat.Reply {
		close(entered)
		<-release
		if ctx.Err() != nil {
			return servetest.Say("cancelled")
		}
		return chat.Reply{Messages: []chat.Message{{Text: "done"}, {Text: "and more"}}}
	}
	tb.Start()
	tb.Run(servetest.Ayla, "roll")
	<-entered
	tb.Cancel()
	tb.Await("the gateway to close", func() bool { return tb.Connections() == 0 })
	close(release)
	tb.Stop()
	discordtest.Expect(t, "the channel", tb.Transcript(servetest.Ayla.Channel), []string{"done", "and more"})
}

func TestStoppingCancelsWhatNeverFinishes(t *testing.T) {
	tb := servetest.New(t)
	tb.Tune.DrainLimit = 10 * time.Millisecond
	entered, cause := make(chan struct{}), make(chan error, 1)
	tb.Script = func(ctx context.Context, _ chat.Request) chat.Reply {
		close(entered)
		<-ctx.Done()
		cause <- ctx.Err()
		return chat.Reply{Repeat: true}
	}
	tb.Start()
	tb.Run(servetest.Ayla, "roll")
	<-entered
	tb.Stop()
	if err := <-cause; !errors.Is(err, context.Canceled) {
		t.Errorf("the handler ended with %v", err)
	}
	discordtest.ExpectIn(t, tb.Log.String(), "work unfinished")
}
