package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/rest"
)

// host runs `warpbot serve` on one database, against a fake Discord.
type host struct {
	*discordtest.Server
	t        *testing.T
	env      map[string]string
	out, log bytes.Buffer // to be read only while it is stopped
	starts   int
	channel  string // the one that it watches
}

func newHost(t *testing.T) *host {
	server := discordtest.New(t)
	return &host{Server: server, t: t, channel: discordtest.Channel, env: map[string]string{
		"DISCORD_API_URL": server.URL, tokenVariable: server.Token, "WARPBOT_DB": filepath.Join(t.TempDir(), "table.db"),
	}}
}

func (h *host) getenv(name string) string { return h.env[name] }

func (h *host) serve(ctx context.Context) error {
	return run(ctx, []string{"serve"}, process{getenv: h.getenv, in: strings.NewReader(""), out: &h.out, err: &h.log})
}

func (h *host) start() (stop func()) {
	h.t.Helper()
	ctx, cancel := context.WithCancel(h.t.Context())
	ended := make(chan error, 1)
	go func() { ended <- h.serve(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			h.t.Errorf("serve ended with %v", err)
		}
	})
	h.t.Cleanup(stop)
	h.starts++
	h.AwaitSession(h.starts)
	return stop
}

// expect waits for a new answer, first or follow-up, that shows the text.
func (h *host) expect(act func() *discordtest.Interaction, want string) (found discordtest.Message) {
	h.t.Helper()
	before := h.Messages(h.channel)
	first := act().Await().Message
	h.Await("an answer with "+want+" after "+first.Text(), func() bool {
		for _, found = range h.Messages(h.channel) {
			isOld := slices.ContainsFunc(before, func(old discordtest.Message) bool { return old.ID == found.ID })
			if found.Answer && !isOld && strings.Contains(found.Text(), want) {
				return true
			}
		}
		return false
	})
	return found
}

func (h *host) command(want string, actor discordtest.Actor, path string, options ...discordtest.Option) discordtest.Message {
	h.t.Helper()
	return h.expect(func() *discordtest.Interaction { return h.Run(actor, path, options...) }, want)
}

func (h *host) press(want string, actor discordtest.Actor, message discordtest.Message, label string) discordtest.Message {
	h.t.Helper()
	return h.expect(func() *discordtest.Interaction { return h.Press(actor, message, message.Button(label)) }, want)
}

func isLiveCard(m discordtest.Message) bool {
	lastMenu, _ := m.Entry("Nudge")
	return !m.Private && m.HasControls() && (lastMenu != "" || strings.Contains(m.Text(), "Flow "))
}

// card waits until the channel has one live card, and that shows the text.
func (h *host) card(want string) (card discordtest.Message) {
	h.t.Helper()
	h.Await("a live card with "+want, func() bool {
		live := slices.DeleteFunc(h.Messages(h.channel), func(m discordtest.Message) bool { return !isLiveCard(m) })
		if len(live) == 1 {
			card = live[0]
		}
		return len(live) == 1 && strings.Contains(card.Text(), want)
	})
	return card
}

func TestAFightInDiscordOutlivesARestart(t *testing.T) {
	gm, ayla := discordtest.Member("1", "gm"), discordtest.Member("2", "ayla")
	gm.Permissions = discordtest.ManageServer
	text, integer := discordtest.Text, discordtest.Integer
	h := newHost(t)
	stop := h.start()

	// Ayla is too fast for any roll to put the drone first.
	h.command("Ayla", ayla, "sheet create", text("name", "Ayla"), integer("spd", 12), integer("cha", 2), integer("hp", 30))
	if npc := h.command("HP 37/37", gm, "npc create", text("name", "Drone"), integer("spd", 1), integer("hp", 37)); !npc.Private {
		t.Error("the table saw an NPC's numbers")
	}
	h.command("initiative", gm, "initiative start")
	h.command("Drone", gm, "initiative join", text("character", "Drone"))
	h.command("Ayla", ayla, "initiative join")
	turn := h.command("Ayla's turn", gm, "initiative next")
	if !slices.Equal(turn.Pings, []string{ayla.ID}) {
		t.Errorf("Ayla's turn pings %v", turn.Pings)
	}
	h.card("Ayla's turn")

	stop()
	stop = h.start()
	h.press("Drone's turn", ayla, turn, "End turn")
	after := h.card("Drone's turn")
	if strings.Contains(after.Text(), "37") {
		t.Errorf("the card shows an NPC's HP: %s", after.Text())
	}
	if again := h.press("", ayla, turn, "End turn"); !again.Private {
		t.Errorf("a spent button gave the table %s", again.Text())
	}
	h.command("Flow 1/100", ayla, "flow show")
	h.command("over", gm, "initiative end")
	h.Await("the last card to shrink", func() bool { return !slices.ContainsFunc(h.Messages(h.channel), isLiveCard) })

	stop()
	if log := h.log.String(); strings.Contains(log, h.Token) || strings.Contains(log, "level=ERROR") || strings.Contains(log, "level=WARN") {
		t.Errorf("the log has a token or a complaint: %s", log)
	}
}

func TestServeRegistersTheManifestOnceAndPrintsTheInvite(t *testing.T) {
	h := newHost(t)
	for range 2 {
		h.start()()
	}
	if want, err := os.ReadFile("../../commands.json"); err != nil || !bytes.Equal(h.Commands(), want) {
		t.Error("what is registered differs from commands.json", err)
	}
	if count := h.Calls("PUT"); count != 1 {
		t.Errorf("registered %d times", count)
	}
	if !strings.Contains(h.out.String(), "oauth2/authorize?client_id="+discordtest.Application) {
		t.Errorf("no invite link in %q", &h.out)
	}
}

func TestServeGivesUpOnABadToken(t *testing.T) {
	h := newHost(t)
	h.env[tokenVariable] = "mistyped"
	err := h.serve(t.Context())
	if !errors.Is(err, rest.ErrTokenRefused) || strings.Contains(err.Error()+h.log.String(), "mistyped") {
		t.Errorf("got %v, and the log %s", err, &h.log)
	}
}

func TestServeWithoutATokenSaysWhereItGoes(t *testing.T) {
	h := newHost(t)
	delete(h.env, tokenVariable)
	if err := h.serve(t.Context()); err == nil || !strings.Contains(err.Error(), tokenVariable) {
		t.Errorf("got %v", err)
	}
	if count := h.Calls(""); count != 0 {
		t.Errorf("it made %d calls", count)
	}
}
