package warpfield_test

import (
	"testing"
	"time"

	"warpbot/bot/bottest"
)

func TestWithNoGMASecondNudgeHasTheBotPlayForWhoeverIsMissing(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "party", "trials").Timed()
	tb.Must("/mission start name:Trials gm:False", ":as ivy", ":press Nest", ":as rook", ":dice 10 10 1 2", ":press Nest", "/initiative nudge")
	tb.Now = tb.Now.Add(9 * time.Minute)
	bottest.Contains(t, tb.Try("/initiative nudge").Private, "They have had a nudge")
	tb.Now = tb.Now.Add(time.Minute)
	bottest.Contains(t, tb.Must("/initiative nudge").Public, "the bot plays for")
}
