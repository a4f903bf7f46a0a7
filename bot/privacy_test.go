package bot_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/chat"
)

// onDisk looks at the bytes of the database and its WAL.
func (tb *table) onDisk(text string) bool {
	file, _ := os.ReadFile(tb.path)
	wal, _ := os.ReadFile(tb.path + "-wal")
	return bytes.Contains(bytes.ToLower(append(file, wal...)), []byte(text))
}

func TestAForgottenMemberLeavesTheFile(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.setUp("party")
	tb.must("/campaign gm @zebedee", ":as Zebedee", "/sheet create name:Nia str:2", "/sheet set notes value:quagmire", "/roll 1d6 xylophone secret:true",
		"/npc create Moth", ":as gm", "/undo", ":press Undo", "/sheet give @zebedee character:Rook",
		":as Zebedee", "/initiative start", "/initiative join Nia", "/initiative join Ivy", "/initiative add Sentry", "/initiative next",
		":as gm", ":in moor", "/campaign create Moor game:WARPS", ":as Zebedee", "/warps create name:Wren str:2", "/sheet set notes value:quagmire", ":in general")
	tb.says("/privacy show", `Log: 11 entries.*Nia.*GM of 1 campaign.*30 days.*7 days`)
	tb.says(":press Privacy policy", "its host, holds that copy's data.*What is kept")

	tb.must("/privacy forget", "/sheet set hp value:1 character:Rook")
	tb.says(":press Forget", "refused: Your characters have changed")
	sheets := saved.FindAllStringSubmatch(tb.must("/privacy forget").Private, -1)
	if len(sheets) != 3 || !tb.onDisk("quagmire") {
		t.Fatalf("before it is confirmed, the sheets are %v", sheets)
	}
	tb.says(":press Forget", "is deleted")
	tb.says("/privacy show", "Log: 0 entries")

	tb.must(":as gm")
	tb.says("/undo", "nothing for you to undo")
	tb.says("/initiative show", "Stand-in 1")
	tb.must("/initiative next", "/initiative next", "/initiative next", "/initiative end")
	for _, word := range []string{"zebedee", "quagmire", "xylophone", "npc create · moth"} {
		if tb.onDisk(word) {
			t.Errorf("%s is still on disk", word)
		}
	}
	for _, sheet := range sheets {
		if strings.HasSuffix(sheet[1], "Nia.yaml") || strings.HasSuffix(sheet[1], "Nia-2.yaml") {
			tb.says("/sheet import "+sheet[1], "Nia")
			return
		}
	}
	t.Errorf("Nia's sheet is not among %v", sheets)
}

func TestNoUndoBringsBackAForgottenMember(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		b := newBrawl(t, rapid.Uint64().Draw(t, "seed"))
		for range rapid.IntRange(0, 30).Draw(t, "moves") {
			b.checked(b.draw())
		}
		b.must(":as rook", "/privacy forget", ":press Forget", ":as gm")
		for _, line := range []string{"/initiative show", "/initiative settle", "/initiative next", "/sheet list", "/undo 2", "/undo", "/undo", "/undo", "/undo"} {
			b.do(line) // a reference to a character that is gone would be logged as a fault
		}
		if strings.Contains(b.state()+b.query(`SELECT concat(group_concat(touches)) FROM journal`), `"rook"`) || b.onDisk("<@rook>") {
			t.Fatalf("they are still in\n%s", b.state())
		}
		b.moved()
	})
}

func TestForgettingLeavesOthersAlone(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.setUp("party")
	direct := func(request chat.Request) chat.Reply {
		request.ID, request.Member = chat.RequestID(fmt.Sprint(request)), chat.Member{ID: "ivy", Name: "Ivy"}
		return tb.Handle(t.Context(), request)
	}
	direct(chat.Request{Path: "roll", Options: []chat.Value{{Name: "expr", Text: "1d6 xylophone"}}})
	before := tb.state()
	tb.must(":as passerby", "/roll 1d6", "/macro save luck expr:1d6", "/privacy forget", ":press Forget", ":as gm")
	if tb.state() != before || !tb.onDisk("xylophone") {
		t.Error("someone else's data has changed")
	}
	tb.says("/undo", "undid 1 action")

	direct(chat.Request{Kind: chat.Press, Control: direct(chat.Request{Path: "privacy forget"}).Messages[0].Rows[0].Buttons[0].ID})
	if tb.onDisk("xylophone") || tb.onDisk("dm:ivy") {
		t.Error("the direct messages are still on disk")
	}
	tb.says("/sheet list", "Ivy")
}

func TestManySheetsComeAsOneFile(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	for i := range 11 {
		tb.must(fmt.Sprint("/sheet create str:2 name:Nia ", i))
	}
	tb.says("/privacy forget", `\nSaved to \S*sheets.zip\n\[`)
}

func TestACharactersMacrosGoWithIt(t *testing.T) {
	t.Parallel()
	tb := newTable(t)
	tb.setUp("party")
	tb.setUp("fight")
	tb.must(":as ivy", "/macro save quagmire expr:1d4 character:Ivy",
		"/sheet create Spare str:2", "/macro save marzipan expr:1d4 character:Spare",
		"/sheet create Gone str:2", "/macro save nougat expr:1d4 character:Gone", "/sheet delete character:Gone", "/undo")
	tb.says("/macro list character:Gone", "nougat")
	tb.must("/sheet delete character:Gone", "/privacy forget", ":press Forget")
	for _, word := range []string{"quagmire", "marzipan", "nougat"} {
		if tb.onDisk(word) {
			t.Errorf("%s is still on disk", word)
		}
	}
}

// busyLog has a roll of Zebedee's many times over, with a line of the GM's about him as every third entry.
func busyLog(t *testing.T, copies int) *table {
	tb := newTable(t)
	tb.must(":as zebedee", "/sheet create name:Nia str:2", "/roll 1d6 xylophone")
	tb.exec(`PRAGMA secure_delete = ON; WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < ?)
		INSERT INTO journal SELECT guild, campaign, number + n, request || 'x' || n, part_of, at, iif(n % 3, actor, 'gm'), command, '', privileged, rolled, hushed,
			iif(n % 3, open_text, 'Ask <@zebedee>'), secret_text, status, touches, about, iif(n % 3, highlights, '')
		FROM (SELECT * FROM journal ORDER BY number DESC LIMIT 1), copies`, copies)
	return tb
}

func TestForgettingLeavesNoCopyAmongOthersEntries(t *testing.T) {
	t.Parallel()
	tb := busyLog(t, 900)
	tb.must("/privacy forget", ":press Forget")
	if tb.onDisk("zebedee") || tb.onDisk("xylophone") {
		t.Error("they are still on disk")
	}
}

func TestForgettingGoesThroughALongLog(t *testing.T) {
	t.Parallel()
	tb := busyLog(t, 3000)
	tb.must(":as gm", "/undo 1", ":as zebedee")
	tb.says("/privacy show", "Log: 2002 entries")
	tb.must("/privacy forget", ":press Forget")
	left := tb.query(`SELECT concat(count(*), ' ', sum(open_text = 'Ask someone'), ' ', sum(instr(open_text, '~~') > 0)) FROM journal`)
	if left != "1001 1000 0" {
		t.Errorf("of entries, the GM's lines and undos that quote there are %s", left)
	}
}
