package bot_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/rules/warpfield/tasks"
)

var secretsOfAField = secretScene{
	beforeFight: []string{"/field generate anomaly:WORDS", "/npc create UNMET spd:NUMBER"},
	gmMoves: []string{
		"/field generate anomaly:{WORDS|NUMBER}{| timer:true| ahead:true}", "/field edit anomaly:{WORDS|NUMBER}{| terrain:3| hours:1}",
		"/field {show|reveal anomaly:false|enter|leave|disturb|resolve how:Destroy}", "/campaign time hours:2",
		"/call Insight dr:NUMBER blind:true", "/undo", ":press {Reroll|Enter|Tell|Disturb|Leave|Show GM|Undo}",
	},
	playerMoves: []string{"/field {show|show|edit|reveal anomaly:true}", "/undo{| 5| 12| 14}", ":press {Roll|Roll|Show GM|Reveal}", "/sheet show page:skills"},
	completions: []string{"/field {edit|generate} anomaly:", "/undo entry:"},
}

func TestNoAnomalyOrBlindRollReachesAPlayer(t *testing.T) {
	t.Parallel()
	rapid.Check(t, secretsOfAField.play)
}

func TestACallTakesRollsUntilItIsTheOldestTooMany(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.setUp("party")
	tb.must("/call Lore")
	tb.must(":in elsewhere") // which keeps the first card the newest in its channel
	for range tasks.OpenCalls - 1 {
		tb.must("/call Stealth")
	}
	press := func(member string) string {
		tb.must(":in general")
		tb.must(":as " + member)
		outcome := tb.do(":press Roll")
		tb.must(":in elsewhere")
		tb.must(":as gm")
		return outcome.Public + outcome.Private
	}
	if got := press("ivy"); !strings.Contains(got, "+0 Lore") {
		t.Errorf("the oldest open call gave:\n%s", got)
	}
	tb.must("/call Stealth")
	if got := press("rook"); !strings.Contains(got, "older than the latest 25") {
		t.Errorf("a call that has made way gave:\n%s", got)
	}
}
