package discord

import (
	"context"
	"sync/atomic"
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
)

func TestAFloodHoldsUpOnlyItsOwnSource(t *testing.T) {
	for name, pair := range map[string][2]discordtest.Actor{
		"a guild":         {ayla, memberOf("101")},
		"direct messages": {{ID: "11", Channel: "5"}, {ID: "12", Channel: "6"}},
	} {
		t.Run(name, func(t *testing.T) {
			tb, flooder, neighbour := newTable(t), pair[0], pair[1]
			var handled atomic.Int32
			release := make(chan struct{})
			tb.script = func(_ context.Context, request chat.Request) chat.Reply {
				if request.Path == "flood" {
					handled.Add(1)
					<-release
				}
				return say("pong")
			}
			tb.start()
			var waiting []*discordtest.Interaction
			for range 64 {
				waiting = append(waiting, tb.Run(flooder, "flood"))
			}
			refusal := tb.Run(flooder, "flood").Await().Message
			expectIn(t, refusal.Text(), "Too many commands from here")
			expect(t, "private", refusal.Private, true)
			expect(t, "the neighbour's answer", tb.Run(neighbour, "roll").Await().Message.Text(), "pong")
			tb.Await("the first few", func() bool { return int(handled.Load()) >= tb.tune.maxAtWork })
			expect(t, "ahead of the neighbour", int(handled.Load()), tb.tune.maxAtWork)

			close(release)
			for _, it := range waiting {
				expect(t, "an answer that waited", it.Await().Message.Text(), "pong")
			}
			tb.stop()
			expect(t, "handled", handled.Load(), 64)
		})
	}
}

func TestALaneIsForgottenOnceNobodyUsesIt(t *testing.T) {
	turns := newLanes[string](1)
	leave, _ := turns.enter(t.Context(), "a")
	impatient, giveUp := context.WithCancel(t.Context())
	giveUp()
	_, err := turns.enter(impatient, "a")
	expect(t, "turned back", err != nil, true)
	leave()
	expect(t, "lanes", len(turns.byKey), 0)
}
