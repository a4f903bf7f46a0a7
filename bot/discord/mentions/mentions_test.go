package mentions_test

import (
	"strings"
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/servetest"
	"warpbot/bot/discord/wire"
)

func TestAMemberIsNamedWhereAMentionWouldNotPing(t *testing.T) {
	tb := servetest.New(t)
	tb.ReplyWith(servetest.Messages(chat.Message{
		Text: "<@11> <@12> <@13> <@14> <@&7> <:axe:5> `<@11>`", Pings: []chat.UserID{"12"},
		Card: &chat.Card{Title: "<@11> <:big_axe:5>", Body: "<@12>", Footer: "<@11> <@14>"},
		Rows: []chat.Row{
			{Buttons: []chat.Button{{ID: "b", Label: "Hit <a:spin:6> in <#300>"}}},
			{Menu: &chat.Menu{ID: "m", Choices: []chat.Choice{{Label: "<@&7> <:axe:5>", Value: "<:axe:5>"}}}},
		},
	}))
	tb.Start()
	stranger := discordtest.Member("14", "stranger")
	stranger.Guild, stranger.Channel = "101", "301"
	tb.Run(stranger, "roll").Await()

	caller := servetest.Ayla
	caller.Nick = "*Ayla*"
	got := tb.Run(caller, "roll", discordtest.User("a", "12", false), discordtest.User("b", "13", false)).Await().Message
	discordtest.Expect(t, "text", got.Content, "@\\*Ayla\\* <@12> @Member 13 <@14> <@&7> <:axe:5> `<@11>`")
	discordtest.Expect(t, "pings", got.Pings, []string{"12"})
	discordtest.Expect(t, "card", got.Layout.Texts, []string{
		"### @\u200b\\*Ayla\\* :big\\_axe:", "@Member 12", "-# @\u200b\\*Ayla\\* @\u200bsomeone",
	})
	discordtest.Expect(t, "button", got.Rows[0].Components[0].Label, "Hit :spin: in #channel")
	discordtest.Expect(t, "menu", got.Rows[1].Components[0].Options, []discordtest.Entry{{Label: "@role :axe:", Value: "<:axe:5>"}})
}

func TestNamesNeverMakeAMessageTooLong(t *testing.T) {
	const maxButtonLabel = 80
	tb := servetest.New(t)
	text := strings.Repeat("<@11>", wire.MaxContent/len("<@11>"))
	label := strings.Repeat("<@11>", maxButtonLabel/len("<@11>"))
	tb.ReplyWith(servetest.Messages(chat.Message{Text: text, Rows: []chat.Row{{Buttons: []chat.Button{{ID: "b", Label: label}}}}}))
	tb.Start()
	caller := servetest.Ayla
	caller.Nick = "Ayla the Swift"
	discordtest.Expect(t, "text", tb.Run(caller, "roll").Await().Message.Content, text)
}
