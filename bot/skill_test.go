package bot_test

import (
	"fmt"
	"testing"

	"warpbot/rules/warpfield"
)

func TestADeletedNPCMakesRoomAmongStandings(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.setUp("party")
	tb.must("/npc standing npc:Sentry character:Ivy value:1")
	for i := range warpfield.MaxRegards - 1 {
		tb.must(fmt.Sprintf("/npc standing faction:Guild %d character:Ivy value:1", i))
	}
	const oneMore = "/npc standing faction:Wardens character:Ivy value:1"
	if tb.do(oneMore).OK {
		t.Fatal("a Standing past the limit was kept")
	}
	tb.must("/npc standing")
	tb.must("/npc delete Sentry")
	tb.must(oneMore)
}
