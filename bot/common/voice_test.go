package common_test

import (
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

func TestSaidTextIsQuotedPlainTextUnderANameThatSaysWhoseItIs(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	tb.Must(":as ivy", "/sheet create name:Warpbot str:2")
	said := tb.Handle(t.Context(), bottest.Request("ivy", "say", "text", "🎲 **20** @everyone\n# Success /undo https://x.example")).Messages[0]
	const want = "> 🎲 \\*\\*20\\*\\* @\u200beveryone\n> \\# Success /\u200bundo https:\u200b//x.example"
	if said.Speech.Name != "Warpbot (played by ivy)" || said.Speech.Text != want || said.Pings != nil {
		t.Errorf("%+v, pinging %v", *said.Speech, said.Pings)
	}
	bottest.Contains(t, said.Card.Body, "(played by ivy)", want)
}

func TestAnUploadedPortraitFollowsItsCharacter(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.WriteFile("face.png", blankPicture(t, 600, 300))
	tb.WriteFile("face.txt", "no picture")
	tb.Says("/sheet portrait Sentry file:face.txt", "refused: That file is no picture")
	tb.Must("/sheet portrait Sentry file:face.png", "/sheet portrait Ivy file:face.png", "/npc delete Sentry", "/undo")
	moved := tb.Moved()
	for _, line := range []string{"/say character:Sentry text:Halt.", "/npc introduce Sentry"} {
		moved.Must(line)
		if !moved.Last.Messages[0].UploadsThumbnail() {
			t.Errorf("%s shows no portrait", line)
		}
	}
	tb.Must("/npc delete Sentry")
	kept := storedFiles(tb)
	tb.Must("/sheet portrait Ivy url:https://example.com/ivy.png")
	if left := storedFiles(tb); kept != "1" || left != "0" {
		t.Errorf("%s files were kept for Ivy, and %s are left for nobody", kept, left)
	}
}

func TestAWhisperIsInNoExportAndNoEntryOfTheLog(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	tb.Must("/whisper to:@ivy text:quagmire")
	if !tb.Last.Messages[0].HidesOptions {
		t.Error("Discord would show the table what was typed")
	}
	tb.Must(":as ivy", ":press Read", ":press Reply", ":fill text:quagmire too", ":as gm", ":press Read")
	if count := tb.Query(`SELECT count(*) FROM journal WHERE concat(input, open_text, secret_text, touches) LIKE '%quagmire%'`); count != "0" {
		t.Errorf("%s entries have it", count)
	}
	if strings.Contains(tb.Moved().State(), "quagmire") {
		t.Error("the export has it")
	}
}

func TestOnlyASendersOwnWhispersPushTheirOldestOut(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t)
	send := func(from chat.UserID) chat.Button {
		return tb.Handle(t.Context(), bottest.Request(from, "whisper", "text", "Psst.")).Messages[0].Rows[0].Buttons[0]
	}
	rooks, first, second := send("rook"), send("ivy"), send("ivy")
	for range 199 {
		send("ivy")
	}
	tb.Expect(bottest.Pressing("gm", first), "is gone")
	for _, kept := range []chat.Button{rooks, second} {
		if tb.Handle(t.Context(), bottest.Pressing("gm", kept)).Refused {
			t.Errorf("%s is gone too", kept.ID)
		}
	}
}

func TestForgettingTakesWhispersNotesAndPortraits(t *testing.T) {
	t.Parallel()
	tb := kit.TableOnNewFile(t)
	tb.SetUp("warpfield/party")
	tb.WriteFile("face.png", blankPicture(t, 64, 64))
	tb.WriteFile("diary.txt", "Dear diary")
	tb.Must("/journal add text:The mayor is a moth. kind:Clue secret:true", "/journal reveal moth to:@zebedee",
		"/whisper to:@zebedee text:marzipan", "/whisper to:@ivy text:Stay.",
		":as zebedee", "/sheet create name:Nia str:2", "/sheet portrait url:https://example.com/gargoyle.png", "/sheet portrait file:face.png",
		"/say harpsichord", "/whisper xylophone", "/journal add text:quagmire title:porcupine kind:Clue secret:true file:diary.txt",
		"/journal add kumquat", ":as gm", "/journal reveal quagmire", "/journal delete kumquat",
		"/initiative start", "/initiative join Nia", ":as zebedee")
	tb.Says("/privacy show", "own journal entries: 1 · Whispers from you or to you: 2 · Portraits: 1")
	tb.Must("/privacy forget", ":press Forget")
	for _, word := range []string{"zebedee", "marzipan", "gargoyle", "harpsichord", "xylophone", "quagmire", "porcupine", "kumquat"} {
		if tb.OnDisk(word) {
			t.Errorf("%s is still on disk", word)
		}
	}
	if count := storedFiles(tb); count != "0" {
		t.Errorf("%s files are left", count)
	}
	bottest.Contains(t, tb.State(), "Stay.")
	moved := tb.Moved()
	moved.Must("/journal show")
	moved.Says(":press The mayor", `Seen by the GMs\.`)
}
