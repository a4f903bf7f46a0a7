package mentions_test

import (
	"strings"
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/mentions"
	"warpbot/bot/discord/servetest"
	"warpbot/bot/discord/wire"
)

func writerOfCommands() mentions.Writer {
	names := mentions.NewNames(1)
	names.LearnCommands([]chat.Command{{Name: "roll"}, {Name: "sheet", Subcommands: []chat.Command{{Name: "show"}}}},
		map[string]string{"roll": "1", "sheet": "2"})
	return names.In("100")
}

func TestACommandBecomesAMention(t *testing.T) {
	for text, want := range map[string]string{
		"/sheet show has it, or /roll.":  "</sheet show:2> has it, or </roll:1>.",
		"**/roll** (/roll)\n/roll /roll": "**</roll:1>** (</roll:1>)\n</roll:1> </roll:1>",
	} {
		discordtest.Expect(t, text, writerOfCommands().Message(chat.Message{Text: text}).Text, want)
	}
}

func TestNothingElseBecomesOne(t *testing.T) {
	for _, text := range []string{
		"/sheet has no such page", "/sheet shows", "/rolled", "HP 3/4 and/roll", "https://example.org/roll", "see /roll/old or /roll.html",
		"`/roll`", "```\n/roll\n```", "“try /roll”", "/roll 2d6", "/sheet show page:gear", "/roll Stealth",
		chat.Markup.Replace("/roll now, (/roll) */roll\n/sheet show \u202e/roll /\u202eroll"),
	} {
		discordtest.Expect(t, text, writerOfCommands().Message(chat.Message{Text: text}).Text, text)
	}
}

func TestMentionsStopWhereTheRoomEnds(t *testing.T) {
	filler := strings.Repeat(".", wire.MaxContent-len("</roll:1> /roll"))
	got := writerOfCommands().Message(chat.Message{Text: "/roll /roll" + filler})
	discordtest.Expect(t, "text", got.Text, "</roll:1> /roll"+filler)
}

func TestTheIDsAreKnownWithAndWithoutAnOverwrite(t *testing.T) {
	tb := servetest.New(t)
	tb.Offered = []chat.Command{{Name: "roll", Help: "Roll"}}
	tb.ReplyWith(servetest.Say("Try /roll."))
	tb.Start()
	discordtest.Expect(t, "at first", tb.Run(servetest.Ayla, "roll").Await().Message.Content, "Try </roll:1>.")
	tb.Restart()
	discordtest.Expect(t, "overwrites", tb.Calls("PUT"), 1)
	discordtest.Expect(t, "after a restart", tb.Run(servetest.Ayla, "roll").Await().Message.Content, "Try </roll:1>.")
}
