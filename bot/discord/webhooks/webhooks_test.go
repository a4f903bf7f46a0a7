package webhooks_test

import (
	"fmt"
	"strings"
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/servetest"
)

const (
	spoken = "Drone (NPC): Halt."
	asCard = "Drone says halt."
)

// saying is a table whose bot answers with a line of speech, and a member in whose channel it may use webhooks.
func saying(t *testing.T, name string, portrait *chat.Thumbnail) (*servetest.Table, discordtest.Actor) {
	tb := servetest.New(t)
	tb.ReplyWith(chat.Reply{Saved: true, Messages: []chat.Message{{
		Card: &chat.Card{Body: asCard, Thumbnail: portrait}, Speech: &chat.Speech{Name: name, Text: "Halt.", Portrait: portrait},
	}}})
	tb.Start()
	member := servetest.Ayla
	member.BotPermissions |= discordtest.ManageWebhooks
	return tb, member
}

func TestLinesSaidAtOnceShareOneWebhookWhichOutlastsARestart(t *testing.T) {
	tb, member := saying(t, "Drone (NPC)", &chat.Thumbnail{URL: "https://example.com/drone.png"})
	tb.AddWebhook(member.Channel)
	for range 3 {
		tb.Run(member, "say")
	}
	tb.AwaitChannel(spoken, spoken, spoken)
	discordtest.Expect(t, "listings", tb.Calls("GET /channels/300/webhooks"), 1)
	tb.Restart()
	tb.Run(member, "say")
	tb.Finish(spoken, spoken, spoken, spoken)
	discordtest.Expect(t, "webhooks, with the one that is not the bot's", len(tb.Webhooks(member.Channel)), 2)
	discordtest.Expect(t, "avatar", tb.Messages(member.Channel)[0].Avatar, "https://example.com/drone.png")
}

func TestAThreadUsesItsChannelsWebhook(t *testing.T) {
	tb, member := saying(t, "Drone (NPC)", nil)
	member.Parent, member.InThread = "250", true
	tb.Run(member, "say")
	tb.AwaitChannel(spoken)
	tb.MoveWebhook(tb.Webhooks("250")[0], "301")
	tb.Run(member, "say")
	tb.Finish(spoken, spoken)
	discordtest.Expect(t, "the channel's webhooks", len(tb.Webhooks("250")), 1)
}

func TestAnUploadedPortraitIsAThumbnailEitherWay(t *testing.T) {
	tb, member := saying(t, "Drone (NPC)", &chat.Thumbnail{File: chat.File{Name: "portrait.png", Data: []byte("picture")}})
	tb.Run(member, "say")
	tb.AwaitChannel(spoken)
	tb.Run(servetest.Ayla, "say")
	tb.Finish(spoken, asCard)
	for _, message := range tb.Messages(member.Channel) {
		discordtest.Expect(t, "pictures", message.Layout.Addresses, []string{"attachment://portrait.png"})
	}
}

func TestAWebhookThatIsDeletedOrMovedIsMadeAgain(t *testing.T) {
	for name, elsewhere := range map[string]string{"deleted": "", "moved": "301"} {
		t.Run(name, func(t *testing.T) {
			tb, member := saying(t, "Drone (NPC)", nil)
			tb.Run(member, "say")
			tb.AwaitChannel(spoken)
			tb.MoveWebhook(tb.Webhooks(member.Channel)[0], elsewhere)
			tb.Run(member, "say")
			tb.Run(member, "say")
			tb.Finish(spoken, spoken, spoken)
			discordtest.Expect(t, "left elsewhere", len(tb.Messages("301")), 0)
		})
	}
}

func TestWithoutThePermissionItIsACardAndNothingIsTried(t *testing.T) {
	tb, _ := saying(t, "Drone (NPC)", &chat.Thumbnail{URL: "https://example.com/drone.png"})
	tb.Run(servetest.Ayla, "say")
	tb.Finish(asCard)
	discordtest.Expect(t, "calls", tb.Calls("GET /channels/300/webhooks"), 0)
}

func TestANameThatDiscordForbidsGetsACard(t *testing.T) {
	tb, member := saying(t, "Old Clyde (NPC)", nil)
	tb.Run(member, "say")
	tb.Finish(asCard)
}

func TestAChannelWithNoRoomForAWebhookGetsCardsAndIsNotAskedAgain(t *testing.T) {
	tb, member := saying(t, "Drone (NPC)", nil)
	for range 15 {
		tb.AddWebhook(member.Channel)
	}
	tb.Run(member, "say")
	tb.Run(member, "say")
	tb.Finish(asCard, asCard)
	discordtest.Expect(t, "tries", tb.Calls("POST /channels/300/webhooks"), 1)
}

func TestAFailureNeitherDoublesALineNorLogsTheToken(t *testing.T) {
	for _, c := range []struct {
		failure discordtest.Failure
		want    []string
	}{
		{discordtest.Failure{Status: 429, Times: 1}, []string{spoken}},
		{discordtest.Failure{Status: 403, Code: 160005}, []string{asCard}},
		{discordtest.Failure{Status: 502, Landed: true}, []string{
			"private: Discord may have lost some of this reply. The command did run, and /log has what it changed.", spoken,
		}},
	} {
		t.Run(fmt.Sprint(c.failure.Status), func(t *testing.T) {
			tb, member := saying(t, "Drone (NPC)", nil)
			tb.Run(member, "say")
			tb.AwaitChannel(spoken)
			hook := tb.Webhooks(member.Channel)[0]
			c.failure.Call = "POST /webhooks/" + hook.ID
			tb.Fail(c.failure)
			tb.Run(member, "say")
			tb.Finish(append([]string{spoken}, c.want...)...)
			if strings.Contains(tb.Log.String(), hook.Token) {
				t.Errorf("the log has the token:\n%s", tb.Log.String())
			}
		})
	}
}
