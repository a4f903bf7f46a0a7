package interaction_test

import (
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/servetest"
)

func TestAMessageThatHidesOptionsIsNoPublicFirstAnswer(t *testing.T) {
	tb := servetest.New(t)
	tb.ReplyWith(servetest.Messages(chat.Message{Text: "A whisper.", Pings: []chat.UserID{"7"}, HidesOptions: true}))
	tb.Start()
	first := tb.Run(servetest.Ayla, "whisper").Await()
	tb.Finish("A whisper.")
	discordtest.Expect(t, "the first answer is private", first.Message.Private, true)
	discordtest.Expect(t, "pings", tb.Messages(servetest.Ayla.Channel)[0].Pings, []string{"7"})
}
