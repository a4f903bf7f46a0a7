package interaction_test

import (
	"net/http"
	"strings"
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/servetest"
)

var (
	export     = chat.File{Name: "../Ayla \"the\"\nSwift.json", Data: []byte("{}"), Description: "A sheet"}
	sentExport = []discordtest.File{{Name: "Ayla-the-Swift.json", Data: []byte("{}"), Description: "A sheet"}}
)

func carrying(message chat.Message, files ...chat.File) chat.Message {
	message.Files = files
	return message
}

func TestFilesGoByEveryRoute(t *testing.T) {
	reply := servetest.Messages(carrying(secret, export), carrying(open, export))
	for name, prepare := range map[string]func(*servetest.Table){
		"first response": func(*servetest.Table) {},
		"deferred":       func(tb *servetest.Table) { slowly(tb, 1, reply) },
		"retried": func(tb *servetest.Table) {
			tb.Fail(
				discordtest.Failure{Call: callbacks, Status: 502, Times: 2},
				discordtest.Failure{Call: "POST /webhooks", Status: 429, Times: 2},
			)
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := servetest.New(t)
			tb.ReplyWith(reply)
			prepare(tb)
			tb.Start()
			tb.Run(servetest.Ayla, "export")
			tb.Finish("private: secret", "open")
			for _, message := range tb.Messages(servetest.Ayla.Channel) {
				discordtest.Expect(t, message.Content, message.Files, sentExport)
			}
		})
	}
}

func TestAPictureShowsInItsCardUntilAnUpdateDropsIt(t *testing.T) {
	tb := servetest.New(t)
	chart := chat.File{Name: "Zoë's odds.png", Data: []byte("\x89PNG\r\n\x1a\n"), Description: strings.Repeat("x", 2000)}
	tb.ReplyWith(chat.Reply{Update: new(carrying(card, export, chart))})
	got := tb.Press(servetest.Ayla, startWithCard(tb, false), "go").Await().Message
	tb.Stop()
	discordtest.Expect(t, "picture", got.Layout.Addresses, []string{"attachment://Ayla-the-Swift.json", "attachment://file_2.png"})
	discordtest.Expect(t, "data", got.Files[1].Data, chart.Data)

	tb.ReplyWith(chat.Reply{Update: &open})
	tb.Start()
	discordtest.Expect(t, "files left", len(tb.Press(servetest.Ayla, got, "go").Await().Message.Files), 0)
}

func TestALargeFile(t *testing.T) {
	for name, test := range map[string]struct {
		size, status int
		want         string
		files        int
	}{
		"is deferred":   {chat.MaxFileSize, 0, "private: secret", 1},
		"is too large":  {11 << 20, 0, "private: -# The file could not be sent: it is too large for Discord.\nsecret", 0},
		"fails to load": {1 << 20, 502, "private: -# The file could not be sent: the upload to Discord failed.\nsecret", 0},
	} {
		t.Run(name, func(t *testing.T) {
			tb := servetest.New(t)
			tb.ReplyWith(servetest.Messages(carrying(secret, chat.File{Data: make([]byte, test.size)})))
			tb.Fail(discordtest.Failure{Call: "PATCH", Status: test.status, Times: rest.MaxTries})
			tb.Start()
			discordtest.Expect(t, "response", tb.Run(servetest.Ayla, "export").Await().Type, discordtest.DeferredReply)
			tb.Finish(test.want)
			discordtest.Expect(t, "files", len(tb.Messages(servetest.Ayla.Channel)[0].Files), test.files)
			discordtest.Expect(t, "rejected", len(tb.TakeRejections()) > 0, test.size > chat.MaxFileSize)
		})
	}
}

func TestOnlyAPublicFileReachesTheChannelWhenTheReplyIsLost(t *testing.T) {
	const excuse = "-# The file could not be sent: the bot lacks the Attach Files permission here."
	for name, test := range map[string]struct {
		lacking int64
		want    string
		files   []discordtest.File
	}{
		"allowed":   {0, "posted: open", sentExport},
		"forbidden": {discordtest.AttachFiles, "posted: " + excuse + "\nopen", nil},
	} {
		t.Run(name, func(t *testing.T) {
			tb := servetest.New(t)
			hidden := chat.File{Name: "npcs.json", Data: []byte("secrets")}
			tb.ReplyWith(chat.Reply{
				Update: new(carrying(open, hidden)), Messages: []chat.Message{carrying(secret, hidden), carrying(open, export)}, Saved: true,
			})
			source, member := startWithCard(tb, true), servetest.Ayla
			member.BotPermissions &^= test.lacking
			tb.Fail(discordtest.Failure{Call: callbacks, Status: http.StatusNotFound, Code: 10062})
			tb.Press(member, source, "go")
			tb.Finish("private: card\nbody", test.want)
			discordtest.Expect(t, "files", tb.Messages(servetest.Ayla.Channel)[1].Files, test.files)
		})
	}
}

func TestAMenuTakesNoMorePicksThanItHasEntries(t *testing.T) {
	tb := servetest.New(t)
	menu := chat.Menu{ID: "m", Most: 25, Choices: []chat.Choice{{Label: "A", Value: "a", Picked: true}, {Label: "B", Value: "b"}}}
	tb.ReplyWith(servetest.Messages(chat.Message{Rows: []chat.Row{{Menu: &menu}}}))
	tb.Start()
	entries := []discordtest.Entry{{Label: "A", Value: "a", Default: true}, {Label: "B", Value: "b"}}
	discordtest.Expect(t, "menu", tb.Run(servetest.Ayla, "roll").Await().Message.Rows[0].Components, []discordtest.Component{{
		Type: 3, ID: "m", Least: new(0), Most: new(2), Options: entries,
	}})
}

func TestALostFileTakesItsDangerButtonAlong(t *testing.T) {
	tb := servetest.New(t)
	question := carrying(secret, export)
	question.Rows = []chat.Row{{Buttons: []chat.Button{{ID: "delete", Label: "Delete", Style: chat.Danger}}}}
	tb.ReplyWith(servetest.Messages(question))
	tb.Fail(discordtest.Failure{Call: callbacks, Status: http.StatusRequestEntityTooLarge, Times: 1})
	tb.Start()
	got := tb.Run(servetest.Ayla, "export").Await().Message
	discordtest.Expect(t, "files and rows", len(got.Files)+len(got.Rows), 0)
}
