package gateway_test

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/gateway"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/servetest"
)

func TestOneSignInIsEnoughHoweverReadyComes(t *testing.T) {
	const helloLimit = 500 * time.Millisecond
	for name, greeting := range map[string]discordtest.Greeting{
		"after a heartbeat": {AskHeartbeat: true},
		"late":              {ReadyDelay: 2 * helloLimit},
	} {
		t.Run(name, func(t *testing.T) {
			tb := servetest.New(t)
			tb.Tune.Gateway.HelloLimit = helloLimit
			tb.GreetNext(greeting)
			tb.Start()
			tb.Run(servetest.Ayla, "roll")
			tb.Finish("pong")
			discordtest.Expect(t, "sign-ins", tb.Identifies(), 1)
		})
	}
}

func TestAnOutageAtTheStartIsWaitedOut(t *testing.T) {
	tb := servetest.New(t)
	tb.Fail(discordtest.Failure{Call: "GET /applications", Status: http.StatusBadGateway, Times: 2 * rest.MaxTries})
	tb.Start()
	tb.Run(servetest.Ayla, "roll")
	tb.Finish("pong")
}

func TestTheBotComesBackAfterEachMishap(t *testing.T) {
	greeted := func(greeting discordtest.Greeting) func(*discordtest.Server) {
		return func(s *discordtest.Server) {
			s.GreetNext(greeting)
			s.DropConnections()
		}
	}
	for name, test := range map[string]struct {
		strike     func(*discordtest.Server)
		identifies int
	}{
		"dropped socket":      {(*discordtest.Server).DropConnections, 1},
		"asked to reconnect":  {(*discordtest.Server).AskToReconnect, 1},
		"invalid session":     {(*discordtest.Server).InvalidateSessions, 2},
		"closed":              {func(s *discordtest.Server) { s.CloseConnections(4000) }, 1},
		"timed out":           {func(s *discordtest.Server) { s.CloseConnections(4009) }, 2},
		"closed on resuming":  {greeted(discordtest.Greeting{CloseCode: 4009}), 2},
		"refused on resuming": {greeted(discordtest.Greeting{InvalidSession: true}), 2},
	} {
		t.Run(name, func(t *testing.T) {
			tb := servetest.New(t)
			tb.Start()
			test.strike(tb.Server)
			tb.AwaitConnection(2)
			tb.Run(servetest.Ayla, "roll")
			tb.Finish("pong")
			discordtest.Expect(t, "sign-ins", tb.Identifies(), test.identifies)
			tb.Await("every socket to close", func() bool { return tb.Connections() == 0 })
		})
	}
}

func TestAReconnectionLosesNoCommandAndRunsNoneThatHasExpired(t *testing.T) {
	tb := servetest.New(t)
	tb.Script = func(_ context.Context, request chat.Request) chat.Reply { return servetest.Say(request.Path) }
	tb.Start()
	late := servetest.Ayla
	late.Lag = 2 * tb.Tune.AnswerWindow
	tb.Run(servetest.Ayla, "before").Await()
	tb.DropConnections()
	tb.Run(late, "expired")
	tb.Run(servetest.Ayla, "during").Await()
	tb.Run(late, "after") // as with a clock that runs fast
	tb.Finish("before", "during", "after")
	discordtest.Expect(t, "sign-ins", tb.Identifies(), 1)
}

func TestASessionThatKeepsDroppingIsGivenUp(t *testing.T) {
	tb := servetest.New(t)
	tb.Tune.Gateway.SoundResume = time.Hour
	tb.Start()
	for drops := range 2 {
		tb.DropConnections()
		tb.AwaitConnection(drops + 2)
	}
	discordtest.Expect(t, "sign-ins", tb.Identifies(), 2)
}

func TestARefusedSessionIsNotRetriedInALoop(t *testing.T) {
	tb := servetest.New(t)
	tb.GreetNext(discordtest.Greeting{InvalidSession: true})
	tb.Start()
	discordtest.Expect(t, "sign-ins", tb.Identifies(), 2)
}

func TestTheLastSignInsAreNotSpent(t *testing.T) {
	tb := servetest.New(t)
	tb.SetAllowance(gateway.SignInReserve)
	tb.Launch()
	tb.AwaitCalls("GET /gateway/bot", 3)
	discordtest.Expect(t, "sign-ins", tb.Identifies(), 0)
	tb.SetAllowance(1000)
	tb.AwaitConnection(1)
}

func TestFatalCloseCodesEndServe(t *testing.T) {
	for _, code := range []int{4004, 4010, 4012, 4013, 4014} {
		t.Run(gateway.FatalCloses[code].Error()[:20], func(t *testing.T) {
			tb := servetest.New(t)
			tb.GreetNext(discordtest.Greeting{CloseCode: code})
			tb.Launch()
			discordtest.Expect(t, "error", tb.Wait().Error(), gateway.FatalCloses[code].Error())
			discordtest.Expect(t, "sign-ins", tb.Identifies(), 1)
		})
	}
}

func TestARevokedTokenEndsServe(t *testing.T) {
	tb := servetest.New(t)
	tb.Start()
	tb.RevokeToken()
	if err := tb.Wait(); !errors.Is(err, rest.ErrTokenRefused) {
		t.Errorf("got %v", err)
	}
}

func TestAHandshakeThatGoesWrongIsAbandoned(t *testing.T) {
	for logged, greeting := range map[string]discordtest.Greeting{
		"and no hello":                    {ReconnectFirst: true},
		"waiting for the gateway's hello": {Mute: true},
		"no READY in time":                {ReadyDelay: time.Hour},
	} {
		t.Run(logged, func(t *testing.T) {
			tb := servetest.New(t)
			tb.Tune.Gateway.HelloLimit = 500 * time.Millisecond
			tb.Tune.Gateway.ReadyLimit = 500 * time.Millisecond
			tb.GreetNext(greeting)
			tb.Start()
			tb.Await("the first socket to close", func() bool { return tb.Connections() == 1 })
			discordtest.ExpectIn(t, tb.Log.String(), logged)
		})
	}
}

func TestHeartbeatsGoOnUntilTheGatewayFallsSilent(t *testing.T) {
	tb := servetest.New(t)
	tb.GreetNext(discordtest.Greeting{HeartbeatMillis: 250})
	tb.Start()
	tb.Await("three heartbeats", func() bool { return tb.Heartbeats() >= 3 })
	tb.FallSilent()
	tb.AwaitConnection(2)
	discordtest.ExpectIn(t, tb.Log.String(), "did not answer a heartbeat")
	discordtest.Expect(t, "sign-ins", tb.Identifies(), 1)
}

func TestAShutdownEndsTheSession(t *testing.T) {
	tb := servetest.New(t)
	tb.Start()
	tb.Finish()
	tb.Await("the goodbye", func() bool { return tb.Sessions() == 0 })
}
