package discord

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/interaction"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/wire"
)

// rollEvent has the fields that Discord sends. Its id, token, guild and channel are filled in.
const rollEvent = `{"id":"%[1]d","application_id":"900","token":"aW50ZXJhY3Rpb246%0180[1]d","type":2,"version":1,
"guild_id":"%[1]d","guild":{"id":"%[1]d","locale":"en-US","features":[]},"guild_locale":"en-US","locale":"en-GB",
"channel_id":"%[1]d","channel":{"id":"%[1]d","type":0,"guild_id":"%[1]d","name":"general","parent_id":"200","position":0,
"flags":0,"nsfw":false,"topic":null,"rate_limit_per_user":0,"last_message_id":"1","permissions":"2248473465835073"},
"member":{"user":{"id":"11","username":"ayla","global_name":"Ayla","avatar":null,"discriminator":"0","public_flags":0},
"nick":null,"roles":["7"],"permissions":"2248473465835073","joined_at":"2024-01-01T00:00:00.000000+00:00","deaf":false,
"mute":false,"pending":false,"flags":0,"avatar":null,"premium_since":null,"communication_disabled_until":null},
"app_permissions":"274877959168","context":0,"entitlements":[],"authorizing_integration_owners":{"0":"%[1]d"},
"attachment_size_limit":10485760,"data":{"id":"5","name":"roll","type":1,"options":[{"name":"expr","type":3,"value":"2d6+3"}]}}`

// idler is a bot that does nothing, and a Discord that takes every call.
type idler struct{}

func (idler) Commands() []chat.Command { return nil }

func (idler) Handle(_ context.Context, request chat.Request) chat.Reply {
	card := chat.Message{Text: "card", Card: &chat.Card{Body: "body"}, Rows: []chat.Row{{Buttons: []chat.Button{{ID: "go", Label: "Go"}}}}}
	return chat.Reply{Live: &chat.Live{Table: chat.TableID{Guild: request.Guild}, Card: &card}}
}

func (idler) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody}, nil
}

// idleDispatcher returns a function that sees an interaction through, each from a new guild.
func idleDispatcher(ctx context.Context, event string) func() {
	api := rest.NewClient(&url.URL{Scheme: "http", Host: "discord.invalid"}, "token", rest.StandardTuning)
	api.HTTP.Transport = idler{}
	tune := StandardTuning
	tune.MaxNames, tune.MaxFights = 10, 10
	dispatch := newDispatcher(ctx, Config{Bot: idler{}}, api, slog.New(slog.DiscardHandler), tune)
	id := 0
	return func() {
		id++
		dispatch.receive(&discordgo.Event{Type: interaction.EventType, RawData: fmt.Appendf(nil, event, id)}, false)
		dispatch.work.Wait()
	}
}

// It is not parallel, so that the heap is its own.
func TestInteractionsLeaveNothingInMemory(t *testing.T) {
	const count = 5000
	interact := idleDispatcher(t.Context(), rollEvent)
	heapAfter := func(interactions int) int {
		for range interactions {
			interact()
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := heapAfter(100)
	if kept := (heapAfter(count) - before) / count; kept >= 25 {
		t.Errorf("%d bytes are kept for each interaction", kept)
	}
	runtime.KeepAlive(interact)
}

// BenchmarkInteraction is the adapter's own cost, from the gateway's event to the reply.
func BenchmarkInteraction(b *testing.B) {
	interact := idleDispatcher(b.Context(), rollEvent)
	b.ReportAllocs()
	for b.Loop() {
		interact()
	}
}

// BenchmarkPress is BenchmarkInteraction for a button of a live card, which Discord sends back whole with the press.
func BenchmarkPress(b *testing.B) {
	menu := &chat.Menu{ID: "targets", Placeholder: "Target"}
	for i := range wire.MaxEntries {
		menu.Choices = append(menu.Choices, chat.Choice{Label: fmt.Sprint("Drone ", i), Value: fmt.Sprint("aim:", i), Note: "Unhurt · 30 ft"})
	}
	rows := []chat.Row{{Buttons: slices.Repeat([]chat.Button{{ID: "attack", Label: "Attack"}}, 5)}, {Menu: menu}}
	card := &chat.Card{ID: chat.LeastCardID, Title: "Ayla's turn", Body: strings.Repeat("Ayla hits Drone. ", 40)}
	shown := wire.Encode(wire.NewMessage(chat.Message{Card: card, Rows: rows}).Components)
	common, _, _ := strings.Cut(strings.Replace(rollEvent, `"type":2,`, `"type":3,`, 1), `"data":`)
	interact := idleDispatcher(b.Context(), common+`"data":{"custom_id":"attack","component_type":2},
		"message":{"id":"7","flags":32768,"components":`+string(shown)+`}}`)
	b.ReportAllocs()
	for b.Loop() {
		interact()
	}
}
