package discord

import (
	"context"
	"testing"
	"time"

	"warpbot/bot/chat"
)

func TestProgressShowsInPrivateUntilTheAnswerTakesItsPlace(t *testing.T) {
	tb := newTable(t)
	tb.tune.deferAfter, tb.tune.progressEvery = 0, time.Millisecond
	seen := make(chan struct{})
	tb.script = func(_ context.Context, request chat.Request) chat.Reply {
		request.Progress("half way")
		<-seen
		return notice("done")
	}
	tb.start()
	tb.Run(ayla, "roll").Await()
	tb.awaitChannel("private: half way")
	close(seen)
	tb.finish("private: done")
}
