package discord

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"warpbot/bot/chat"
)

func TestRedactHidesTokensAnywhereInARecord(t *testing.T) {
	var out bytes.Buffer
	log := slog.New(Redact(slog.NewJSONHandler(&out, nil), "Bot hush.1\n"))
	log.With("early", "hush.1").WithGroup("g").Info("has hush.1",
		"err", errors.New(`Post "/api/v10/interactions/12/hush2/callback": EOF`),
		slog.Group("inner", "path", "/webhooks/9/hush3?wait=true"),
		"config", &Config{Token: "hush.1"}, "bare", "aW50ZXJhY3Rpb246hush4", "count", 3)
	if strings.Contains(out.String(), "hush") {
		t.Errorf("a token got through: %s", &out)
	}
	expectIn(t, out.String(), "/interactions/12/[token]/callback")
	expectIn(t, out.String(), `"count":3`)
}

func TestServeLogsNoToken(t *testing.T) {
	tb := newTable(t)
	tb.script = func(context.Context, chat.Request) chat.Reply { panic("with " + tb.Token) }
	tb.start()
	it := tb.Run(ayla, "roll")
	it.Await()
	tb.stop()
	log := tb.log.String()
	expectIn(t, log, "with [token]")
	if strings.Contains(log, tb.Token) || strings.Contains(log, it.Token) {
		t.Errorf("a token got through: %s", log)
	}
}

func TestANetworkErrorDoesNotNameItsRoute(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer server.Close()
	base, _ := url.Parse(server.URL)
	_, err := newClient(base, "token", standardTuning).once(t.Context(), call{method: http.MethodPost, path: "/hush", byInteraction: true})
	if err == nil || strings.Contains(err.Error(), "hush") {
		t.Errorf("got %v", err)
	}
}
