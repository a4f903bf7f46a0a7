package common_test

import (
	"strings"
	"testing"
	"time"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/bot/common/panel"
)

func TestFilesAreUploadedFromThePanel(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	tb.WriteFile("wren.yaml", "{name: Wren, str: 3, agi: 4, end: 2, int: 4, spd: 4, cha: 4}")
	tb.WriteFile("items.yaml", "items: [{name: Chalk}]")
	tb.Must(":as wren", "/play", ":press Upload a file")
	tb.Says(":fill file:lost.yaml", "refused: Could not read")
	tb.Shows(":fill file:wren.yaml", "Wren joins the party", "Roll a check")
	tb.Must(":as gm", "/play", ":press NPCs", ":press Upload a library")
	tb.Shows(":fill file:items.yaml", "Chalk")
	tb.Must(":press Import", "/library show Chalk")
}

func TestAFormThatAClientMadeUpGetsNoFurtherThanATypedCommand(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	send := func(who chat.UserID, control chat.Control, want string, fields ...string) {
		t.Helper()
		request := bottest.Request(who, "", fields...)
		request.Kind, request.Control = chat.Submit, chat.Pack(control)
		tb.Expect(request, want)
	}
	send("ivy", panel.Upload{Path: "library import"}, "Only a GM")
	send("ivy", panel.UseTool{Place: "rewards", Path: "gear money"}, "Only a GM", "character", "Ivy", "amount", "9")
	send("gm", panel.UseTool{Place: "rewards", Path: "campaign delete"}, "another version")
	send("gm", panel.UseTool{Place: "rewards", Path: "flow add"}, "100", "amount", "101")
	send("gm", panel.PlanFight{}, "no longer here", "npcs", "npc:nobody")
}

func TestACallLeavesThePanelAfterADayAndItsCardStillTakesRolls(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party").Timed()
	tb.Must("/call skill:Stealth dr:6")
	tb.Must(":as ivy")
	tb.Wait(24 * time.Hour)
	bottest.Contains(t, tb.Must("/play").Private, "waits for your roll")
	tb.Wait(time.Second)
	shown := tb.Must(":press Refresh").Private
	bottest.Contains(t, shown, "Roll a check")
	if strings.Contains(shown, "waits for your roll") {
		t.Errorf("the panel still has the call:\n%s", shown)
	}
	bottest.Contains(t, tb.Must(":press Roll").Public, "Ivy")
}
