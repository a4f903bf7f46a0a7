package main

import (
	"strings"
	"testing"

	"warpbot/bot/discord/discordtest"
)

const commandsOnlyGuild = "101"

func newCommandsOnlyHost(t *testing.T) (h *host, gm discordtest.Actor) {
	h, gm = newHost(t), discordtest.Member("1", "gm")
	gm.Guild, gm.Permissions = commandsOnlyGuild, discordtest.ManageServer
	h.SetCommandsOnly(commandsOnlyGuild)
	return h, gm
}

// answerTo is the first response to a command.
func (h *host) answerTo(actor discordtest.Actor, path string, options ...discordtest.Option) discordtest.Message {
	h.t.Helper()
	return h.Run(actor, path, options...).Await().Message
}

func inThreadOf(actor discordtest.Actor, channel string) discordtest.Actor {
	actor.Channel, actor.Parent, actor.InThread = "9"+channel, channel, true
	return actor
}

func TestAThreadFindsItsCampaignWhereOnlyTheCommandsAreInstalled(t *testing.T) {
	h, gm := newCommandsOnlyHost(t)
	expectCampaign := func(actor discordtest.Actor, want string) {
		t.Helper()
		if got := h.answerTo(actor, "campaign show").Text(); !strings.Contains(got, want) {
			t.Errorf("in %s got %q, want %q", actor.Channel, got, want)
		}
	}
	stop := h.start()
	expectCampaign(inThreadOf(gm, "301"), "Main table") // no category has a campaign yet
	h.answerTo(gm, "campaign create", discordtest.Text("name", "Sideshow"), discordtest.Boolean("category", true))
	stop()
	h.start()
	expectCampaign(inThreadOf(gm, gm.Channel), "Sideshow")

	expectCampaign(inThreadOf(gm, "301"), "nothing was done. Use any command once in <#301>")
	neighbour := gm
	neighbour.Channel = "301"
	expectCampaign(neighbour, "Sideshow")
	expectCampaign(inThreadOf(gm, "301"), "Sideshow")

	neighbour.Parent = ""
	expectCampaign(neighbour, "Main table")
	expectCampaign(inThreadOf(gm, "301"), "Main table")
}

func TestAFightWhereOnlyTheCommandsAreInstalledHasItsLiveCard(t *testing.T) {
	h, gm := newCommandsOnlyHost(t)
	h.start()
	if card := h.command("Rolling initiative", gm, "initiative start"); card.Private || card.Button("Begin") == "" {
		t.Errorf("got %+v", card)
	}
	question := h.command("", gm, "privacy forget")
	h.press("is deleted", gm, question, question.Rows[0].Components[0].Label)
}
