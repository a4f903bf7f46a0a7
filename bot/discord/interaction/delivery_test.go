package interaction_test

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/servetest"
	"warpbot/bot/discord/tasks"
)

const callbacks = "POST /interactions"

var (
	secret = chat.Message{Private: true, Text: "secret"}
	open   = chat.Message{Text: "open"}
	card   = chat.Message{Text: "card", Card: &chat.Card{Body: "body"}, Rows: []chat.Row{{Buttons: []chat.Button{{ID: "go", Label: "Go"}}}}}
)

// startWithCard posts a card, and leaves everything after that to the script.
func startWithCard(tb *servetest.Table, isPrivate bool) discordtest.Message {
	script, first := tb.Script, card
	first.Private = isPrivate
	tb.Script = func(ctx context.Context, request chat.Request) chat.Reply {
		if request.Path == "card" {
			return servetest.Messages(first)
		}
		return script(ctx, request)
	}
	tb.Start()
	tb.Run(servetest.Ayla, "card")
	shown := "card\nbody"
	if isPrivate {
		shown = "private: " + shown
	}
	tb.AwaitChannel(shown)
	return tb.Messages(servetest.Ayla.Channel)[0]
}

func TestAReplyIsOneRoundTrip(t *testing.T) {
	tb := servetest.New(t)
	tb.ReplyWith(servetest.Messages(chat.Message{
		Text: "<@11> @everyone", Pings: []chat.UserID{"11", "11"},
		Card: &chat.Card{Title: "Attack", Body: "**Hit**", Footer: "a_b", Colour: 0xC0FFEE},
		Rows: []chat.Row{
			{Buttons: []chat.Button{{ID: "a", Label: "A"}, {ID: "b", Label: "B", Style: chat.Primary}, {ID: "c", Label: "C", Style: chat.Danger}}},
			{Menu: &chat.Menu{ID: "empty"}},
			{Menu: &chat.Menu{ID: "m", Placeholder: "Target", Choices: []chat.Choice{{Label: "Drone", Value: "1"}}}},
		},
	}))
	tb.Start()
	got := tb.Run(servetest.Ayla, "roll").Await().Message
	tb.Stop()
	discordtest.Expect(t, "calls", tb.Calls("POST"), 1)
	discordtest.Expect(t, "pings", got.Pings, []string{"11"})
	discordtest.Expect(t, "card", got.Layout.Texts, []string{"### Attack", "**Hit**", `-# a\_b`})
	discordtest.Expect(t, "colour", got.Layout.Colour, 0xC0FFEE)
	menu := discordtest.Component{Type: 3, ID: "m", Placeholder: "Target", Options: []discordtest.Entry{{Label: "Drone", Value: "1"}}}
	discordtest.Expect(t, "rows", got.Rows, []discordtest.Component{
		{Type: 1, Components: []discordtest.Component{
			{Type: 2, ID: "a", Label: "A", Style: 2}, {Type: 2, ID: "b", Label: "B", Style: 1}, {Type: 2, ID: "c", Label: "C", Style: 4},
		}},
		{Type: 1, Components: []discordtest.Component{menu}},
	})
}

func TestAnUpdateReplacesTheWholeView(t *testing.T) {
	tb := servetest.New(t)
	tb.ReplyWith(chat.Reply{Update: &chat.Message{Text: "spent"}, Messages: []chat.Message{secret, open}})
	it := tb.Press(servetest.Ayla, startWithCard(tb, false), "go")
	tb.Finish("spent", "private: secret", "open")
	discordtest.Expect(t, "response", it.Response().Type, discordtest.Updated)
	discordtest.Expect(t, "rows left", len(it.Response().Message.Rows), 0)
}

func TestAPrivateViewNeverReplacesAPublicMessage(t *testing.T) {
	tb := servetest.New(t)
	tb.ReplyWith(chat.Reply{Update: &secret})
	tb.Press(servetest.Ayla, startWithCard(tb, false), "go")
	tb.Finish("card\nbody", "private: secret")
}

func TestAnUpdateOfADeletedMessageIsPostedWithItsPrivacy(t *testing.T) {
	tb := servetest.New(t)
	tb.ReplyWith(chat.Reply{Update: &chat.Message{Text: "for the GM"}})
	source := startWithCard(tb, true)
	tb.Delete(source)
	tb.Press(servetest.Ayla, source, "go")
	tb.Finish("private: for the GM")
}

func TestAnEmptyReplyIsStillAcknowledged(t *testing.T) {
	tb := servetest.New(t)
	tb.ReplyWith(chat.Reply{})
	discordtest.Expect(t, "press", tb.Press(servetest.Ayla, startWithCard(tb, false), "go").Await().Type, discordtest.DeferredUpdate)
	discordtest.Expect(t, "command", tb.Run(servetest.Ayla, "roll").Await().Message.Text(), "Done.")
	discordtest.Expect(t, "choices", suggestionsForRoll(tb), []discordtest.Choice{})
}

// slowly holds the reply back until Discord has had that many first responses.
func slowly(tb *servetest.Table, responses int, reply chat.Reply) {
	tb.Tune.DeferAfter = time.Millisecond
	tb.Script = func(ctx context.Context, _ chat.Request) chat.Reply {
		for tb.Calls(callbacks) < responses && tasks.Sleep(ctx, time.Millisecond) == nil {
		}
		return reply
	}
}

func TestASlowCommandKeepsEachPartsAudience(t *testing.T) {
	for name, test := range map[string]struct {
		reply chat.Reply
		want  []string
	}{
		"refusal":       {servetest.Messages(secret), []string{"private: secret"}},
		"public":        {servetest.Messages(open), []string{"open"}},
		"private first": {servetest.Messages(secret, open), []string{"private: secret", "open"}},
		"public first":  {servetest.Messages(open, secret), []string{"open", "private: secret"}},
		"form":          {chat.Reply{Form: &chat.Form{}}, []string{"private: The form took too long to open. Please try again."}},
		"repeat":        {chat.Reply{Repeat: true}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			tb := servetest.New(t)
			slowly(tb, 1, test.reply)
			tb.Start()
			discordtest.Expect(t, "response", tb.Run(servetest.Ayla, "roll").Await().Type, discordtest.DeferredReply)
			tb.Finish(test.want...)
		})
	}
}

func TestASlowPressStillUpdatesItsMessage(t *testing.T) {
	tb := servetest.New(t)
	slowly(tb, 2, chat.Reply{Update: &chat.Message{Text: "spent"}, Messages: []chat.Message{secret, open}})
	discordtest.Expect(t, "response", tb.Press(servetest.Ayla, startWithCard(tb, false), "go").Await().Type, discordtest.DeferredUpdate)
	tb.Finish("spent", "private: secret", "open")
}

func TestAFailedCallback(t *testing.T) {
	throttled := discordtest.Failure{Status: 429, RetryAfter: 30 * time.Millisecond, Times: 1}
	for name, test := range map[string]struct {
		failure   discordtest.Failure
		saved     bool
		callbacks int
		want      []string
	}{
		"throttled":            {throttled, true, 2, []string{"private: secret", "open"}},
		"a passing fault":      {discordtest.Failure{Status: 502, Times: 2}, true, 3, []string{"private: secret", "open"}},
		"landed all the same":  {discordtest.Failure{Status: 500, Times: 1, Landed: true}, true, 2, []string{"private: secret", "open"}},
		"a lasting fault":      {discordtest.Failure{Status: 500}, true, rest.MaxTries, []string{"posted: open"}},
		"throttled too long":   {discordtest.Failure{Status: 429, RetryAfter: time.Hour}, true, 1, []string{"posted: open"}},
		"too late":             {discordtest.Failure{Status: 404, Code: 10062}, true, 1, []string{"posted: open"}},
		"too late and unsaved": {discordtest.Failure{Status: 404, Code: 10062}, false, 1, nil},
		"answered before":      {discordtest.Failure{Status: 400, Code: 40060}, true, 1, nil},
	} {
		t.Run(name, func(t *testing.T) {
			tb := servetest.New(t)
			tb.ReplyWith(chat.Reply{Messages: []chat.Message{secret, open}, Saved: test.saved})
			test.failure.Call = callbacks
			tb.Fail(test.failure)
			tb.Start()
			tb.Run(servetest.Ayla, "roll")
			tb.AwaitCalls(callbacks, 1)
			tb.Finish(test.want...)
			discordtest.Expect(t, "callbacks", tb.Calls(callbacks), test.callbacks)
		})
	}
}

func TestAFailedFollowUpIsNeverPostedTwice(t *testing.T) {
	const doubt = "private: Discord may have lost some of this reply. The command did run, and /log has what it changed."
	for name, test := range map[string]struct {
		failure discordtest.Failure
		want    []string
	}{
		"throttled":           {discordtest.Failure{Status: 429, RetryAfter: 30 * time.Millisecond, Times: 1}, []string{"open"}},
		"landed all the same": {discordtest.Failure{Status: 502, Times: 1, Landed: true}, []string{"open", doubt}},
		"lost":                {discordtest.Failure{Status: 502, Times: 1}, []string{doubt}},
		"a lasting fault":     {discordtest.Failure{Status: 500}, []string{"posted: open"}},
	} {
		t.Run(name, func(t *testing.T) {
			tb := servetest.New(t)
			tb.ReplyWith(chat.Reply{Messages: []chat.Message{secret, open}, Saved: true})
			test.failure.Call = "POST /webhooks"
			tb.Fail(test.failure)
			tb.Start()
			tb.Run(servetest.Ayla, "roll")
			tb.Finish(append([]string{"private: secret"}, test.want...)...)
		})
	}
}

func TestALostUpdateReachesTheChannelOnlyIfItWasPublic(t *testing.T) {
	for name, want := range map[string][]string{"public": {"card\nbody", "posted: spent"}, "private": {"private: card\nbody"}} {
		t.Run(name, func(t *testing.T) {
			tb := servetest.New(t)
			tb.ReplyWith(chat.Reply{Update: &chat.Message{Text: "spent"}, Saved: true})
			source := startWithCard(tb, name == "private")
			tb.Fail(discordtest.Failure{Call: callbacks, Status: http.StatusNotFound, Code: 10062})
			tb.Press(servetest.Ayla, source, "go")
			tb.AwaitCalls(callbacks, 2)
			tb.Finish(want...)
		})
	}
}

func TestARejectedMessageIsSentAsPlainText(t *testing.T) {
	tb := servetest.New(t)
	tb.ReplyWith(servetest.Messages(
		chat.Message{Private: true, Text: strings.Repeat("🎲", 1001)},
		chat.Message{Card: &chat.Card{Body: "= 11"}, Rows: []chat.Row{{Buttons: []chat.Button{{Label: "No id"}}}}},
	))
	tb.Start()
	tb.Run(servetest.Ayla, "roll").Await()
	tb.Stop()
	discordtest.Expect(t, "rejections", len(tb.TakeRejections()), 2)
	got := tb.Messages(servetest.Ayla.Channel)
	discordtest.Expect(t, "privacy", []bool{got[0].Private, got[1].Private}, []bool{true, false})
	discordtest.ExpectIn(t, got[0].Content, "🎲…")
	discordtest.ExpectIn(t, got[1].Content, "in full, which is a fault in the bot.\n= 11")
	discordtest.ExpectIn(t, tb.Log.String(), "length of a custom_id")
}

func TestARejectedFormOrSuggestionIsStillAnswered(t *testing.T) {
	tb := servetest.New(t)
	tb.ReplyWith(chat.Reply{Form: &chat.Form{ID: "no title"}, Choices: []chat.Choice{{Value: "no label"}}})
	tb.Start()
	discordtest.ExpectIn(t, tb.Run(servetest.Ayla, "roll").Await().Message.Text(), "could not be opened")
	discordtest.Expect(t, "choices", suggestionsForRoll(tb), []discordtest.Choice{})
	discordtest.Expect(t, "rejections", len(tb.TakeRejections()), 2)
}

func TestAFilteredReplyIsExplained(t *testing.T) {
	tb := servetest.New(t)
	tb.Fail(discordtest.Failure{Call: callbacks, Status: http.StatusBadRequest, Code: 200000, Times: 1})
	tb.Start()
	got := tb.Run(servetest.Ayla, "roll").Await().Message
	discordtest.ExpectIn(t, got.Text(), "filter blocked")
	discordtest.Expect(t, "private", got.Private, true)
}

func TestAPanicCostsOneReply(t *testing.T) {
	tb := servetest.New(t)
	tb.Script = func(_ context.Context, request chat.Request) chat.Reply {
		if request.Path == "bad" {
			panic("boom")
		}
		return servetest.Say("pong")
	}
	tb.Start()
	it := tb.Run(servetest.Ayla, "bad")
	it.Await()
	tb.Run(servetest.Ayla, "roll")
	tb.Finish("private: Something broke on our side. Please report reference "+it.ID+".", "pong")
	discordtest.ExpectIn(t, tb.Log.String(), "boom")
}

func TestARepeatGetsNoAnswer(t *testing.T) {
	tb := servetest.New(t)
	handled := make(chan struct{})
	tb.Script = func(context.Context, chat.Request) chat.Reply {
		close(handled)
		return chat.Reply{Repeat: true, Messages: []chat.Message{open}}
	}
	tb.Start()
	tb.Run(servetest.Ayla, "roll")
	<-handled
	tb.Stop()
	discordtest.Expect(t, "calls", tb.Calls("POST"), 0)
}

func TestAFullBotSaysSoAndHandlesNothingTwice(t *testing.T) {
	tb := servetest.New(t)
	tb.Tune.MaxHandling = 2
	var handled atomic.Int32
	release := make(chan struct{})
	tb.Script = func(context.Context, chat.Request) chat.Reply {
		handled.Add(1)
		<-release
		return servetest.Say("pong")
	}
	tb.Start()
	tb.Run(servetest.Ayla, "roll").Deliver()
	tb.Run(servetest.Ayla, "roll")
	tb.Await("two at work", func() bool { return handled.Load() == 2 })
	busy := tb.Run(servetest.Ayla, "roll").Await().Message.Text()
	close(release)
	discordtest.ExpectIn(t, busy, "very busy")
	tb.Finish("private: "+busy, "pong", "pong")
	discordtest.Expect(t, "handled", handled.Load(), 2)
}

func suggestionsForRoll(tb *servetest.Table) []discordtest.Choice {
	return tb.Run(servetest.Ayla, "roll", discordtest.Text("expr", "").Typing("")).Await().Choices
}
