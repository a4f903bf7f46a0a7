package common_test

import (
	"fmt"
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

func TestAForgottenMemberLeavesTheFile(t *testing.T) {
	t.Parallel()
	tb := kit.TableOnNewFile(t)
	tb.SetUp("warpfield/party")
	tb.Must("/campaign gm @zebedee", ":as Zebedee", "/sheet create name:Nia str:2", "/sheet set notes value:quagmire",
		"/roll 1d6 xylophone secret:true",
		"/npc create Moth", ":as gm", "/undo", ":press Undo", "/sheet give @zebedee character:Rook",
		":as Zebedee", "/initiative start", "/initiative join Nia", "/initiative join Ivy", "/initiative add Sentry", "/initiative next",
		":as gm", ":in moor", "/campaign create Moor game:WARPS", ":as Zebedee", "/warps create name:Wren str:2",
		"/sheet set notes value:quagmire", ":in general")
	tb.Says("/privacy show", `Log: 11 entries.*Nia.*GM of 1 campaign.*30 days.*7 days`)
	tb.Says(":press Privacy policy", "its host, holds that copy's data.*What is kept")

	tb.Must("/privacy forget", "/sheet set hp value:1 character:Rook")
	tb.Says(":press Forget", "refused: Your characters have changed")
	sheets := bottest.SavedFiles(tb.Must("/privacy forget"))
	if len(sheets) != 3 || !tb.OnDisk("quagmire") {
		t.Fatalf("before it is confirmed, the sheets are %v", sheets)
	}
	tb.Says(":press Forget", "is deleted")
	tb.Says("/privacy show", "Log: 0 entries")

	tb.Must(":as gm")
	tb.Says("/undo", "nothing for you to undo")
	tb.Says("/initiative show", "Stand-in 1")
	tb.Must("/initiative next", "/initiative next", "/initiative next", "/initiative end")
	for _, word := range []string{"zebedee", "quagmire", "xylophone", "npc create · moth"} {
		if tb.OnDisk(word) {
			t.Errorf("%s is still on disk", word)
		}
	}
	for _, sheet := range sheets {
		if strings.HasSuffix(sheet, "Nia.yaml") || strings.HasSuffix(sheet, "Nia-2.yaml") {
			tb.Says("/sheet import "+sheet, "Nia")
			return
		}
	}
	t.Errorf("Nia's sheet is not among %v", sheets)
}

func TestForgettingLeavesOthersAlone(t *testing.T) {
	t.Parallel()
	tb := kit.TableOnNewFile(t)
	tb.SetUp("warpfield/party")
	direct := func(request chat.Request) chat.Reply {
		request.ID, request.Member = chat.RequestID(request.Path+request.Control.Name()), chat.Member{ID: "ivy", Name: "Ivy"}
		return tb.Handle(t.Context(), request)
	}
	direct(chat.Request{Path: "roll", Options: []chat.Value{{Name: "expr", Text: "1d6 xylophone"}}})
	before := tb.State()
	tb.Must(":as passerby", "/roll 1d6", "/macro save luck expr:1d6", "/privacy forget", ":press Forget", ":as gm")
	if tb.State() != before || !tb.OnDisk("xylophone") {
		t.Error("someone else's data has changed")
	}
	tb.Says("/undo", "undid 1 action")

	direct(chat.Request{Kind: chat.Press, Control: direct(chat.Request{Path: "privacy forget"}).Messages[0].Rows[0].Buttons[0].ID})
	if tb.OnDisk("xylophone") || tb.OnDisk("dm:ivy") {
		t.Error("the direct messages are still on disk")
	}
	tb.Says("/sheet list", "Ivy")
}

func TestManySheetsComeAsOneFile(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	for i := range 11 {
		tb.Must(fmt.Sprint("/sheet create str:2 name:Nia ", i))
	}
	tb.Says("/privacy forget", `\nSaved to \S*sheets.zip\n\[`)
}

func TestACharactersMacrosGoWithIt(t *testing.T) {
	t.Parallel()
	tb := kit.TableOnNewFile(t)
	tb.SetUp("warpfield/party", "warpfield/fight")
	tb.Must(":as ivy", "/macro save quagmire expr:1d4 character:Ivy",
		"/sheet create Spare str:2", "/macro save marzipan expr:1d4 character:Spare",
		"/sheet create Gone str:2", "/macro save nougat expr:1d4 character:Gone", "/sheet delete character:Gone", "/undo")
	tb.Says("/macro list character:Gone", "nougat")
	tb.Must("/sheet delete character:Gone", "/privacy forget", ":press Forget")
	for _, word := range []string{"quagmire", "marzipan", "nougat"} {
		if tb.OnDisk(word) {
			t.Errorf("%s is still on disk", word)
		}
	}
}

// busyLog has a roll of Zebedee's many times over, with a line of the GM's about him as every third entry.
func busyLog(t *testing.T, copies int) *bottest.Table {
	tb := kit.TableOnNewFile(t)
	tb.Must(":as zebedee", "/sheet create name:Nia str:2", "/roll 1d6 xylophone")
	tb.Exec(`PRAGMA secure_delete = ON; WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
		INSERT INTO journal SELECT guild, campaign, number + n, request || 'x' || n, part_of, at, iif(n % 3, actor, 'gm'), command, '',
		privileged, rolled, hushed,
			iif(n % 3, open_text, 'Ask <@zebedee>'), secret_text, status, touches, about, iif(n % 3, highlights, '')
		FROM (SELECT * FROM journal ORDER BY number DESC LIMIT 1), copies`, copies)
	return tb
}

func TestForgettingLeavesNoCopyAmongOthersEntries(t *testing.T) {
	t.Parallel()
	tb := busyLog(t, 900)
	tb.Must("/privacy forget", ":press Forget")
	if tb.OnDisk("zebedee") || tb.OnDisk("xylophone") {
		t.Error("they are still on disk")
	}
}

func TestForgettingGoesThroughALongLog(t *testing.T) {
	t.Parallel()
	tb := busyLog(t, 3000)
	tb.Must(":as gm", "/undo 1", ":as zebedee")
	tb.Says("/privacy show", "Log: 2002 entries")
	tb.Must("/privacy forget", ":press Forget")
	left := tb.Query(`SELECT concat(count(*), ' ', sum(open_text = 'Ask someone'), ' ', sum(instr(open_text, '~~') > 0)) FROM journal`)
	if left != "1001 1000 0" {
		t.Errorf("of entries, the GM's lines and undos that quote there are %s", left)
	}
}
