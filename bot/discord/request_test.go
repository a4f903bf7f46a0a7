package discord

import (
	"context"
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
)

// startRecording returns a function that tells what the bot was handed for an interaction.
func startRecording(tb *table, reply chat.Reply) func(*discordtest.Interaction) chat.Request {
	requests := make(chan chat.Request, 1)
	tb.script = func(_ context.Context, request chat.Request) chat.Reply {
		request.Progress = nil // functions cannot be compared
		requests <- request
		return reply
	}
	tb.start()
	return func(it *discordtest.Interaction) chat.Request {
		it.Await()
		return <-requests
	}
}

func TestACommandBecomesARequest(t *testing.T) {
	tb := newTable(t)
	requestOf := startRecording(tb, say("pong"))
	actor := ayla
	actor.Nick, actor.Roles = "Ayla the Swift", []string{"7"}
	it := tb.Run(actor, "campaign gm add", discordtest.Text("note", `"雪"`), discordtest.Integer("big", -9007199254740991),
		discordtest.Boolean("quiet", false), discordtest.User("who", "12", true), discordtest.User("else", "13", false))
	expect(t, "request", requestOf(it), chat.Request{
		ID: chat.RequestID(it.ID), Kind: chat.Run, Guild: "100", Place: chat.Place{Channel: "300", Category: "200"},
		Member: chat.Member{ID: "11", Name: "Ayla the Swift", Roles: []chat.RoleID{"7", "100"}},
		Path:   "campaign gm add",
		Options: []chat.Value{
			{Name: "note", Text: `"雪"`}, {Name: "big", Text: "-9007199254740991"}, {Name: "quiet", Text: "false"},
			{Name: "who", Text: "12", Bot: true}, {Name: "else", Text: "13"},
		},
	})
}

func TestADirectMessageHasNoGuild(t *testing.T) {
	tb := newTable(t)
	requestOf := startRecording(tb, say("pong"))
	it := tb.Run(discordtest.Actor{ID: "11", Name: "ayla", Channel: "5"}, "roll")
	expect(t, "request", requestOf(it), chat.Request{
		ID: chat.RequestID(it.ID), Place: chat.Place{Channel: "5"}, Member: chat.Member{ID: "11", Name: "ayla"}, Path: "roll",
	})
}

func TestWhoManagesTheGuild(t *testing.T) {
	tb := newTable(t)
	requestOf := startRecording(tb, say("pong"))
	for held, want := range map[int64]bool{discordtest.ManageServer: true, discordtest.Administrator: true, discordtest.SendMessages: false} {
		actor := ayla
		actor.Permissions = held
		expect(t, "ManagesGuild", requestOf(tb.Run(actor, "roll")).Member.ManagesGuild, want)
	}
}

func TestAThreadFollowsItsChannelBetweenCategories(t *testing.T) {
	tb := newTable(t)
	requestOf := startRecording(tb, say("pong"))
	actor := ayla
	actor.Channel, actor.Parent, actor.InThread = "400", "300", true
	expectCategory := func(when string, want chat.ChannelID) {
		t.Helper()
		expect(t, when, requestOf(tb.Run(actor, "roll")).Place, chat.Place{Channel: "400", Parent: "300", Category: want})
	}
	filed := func(category string) discordtest.Object {
		return discordtest.Object{"id": "300", "guild_id": "100", "parent_id": category}
	}

	expectCategory("before the guild is described", discordtest.Category)
	tb.Dispatch("GUILD_CREATE", discordtest.Object{"id": "100", "channels": []discordtest.Object{filed("201")}})
	expectCategory("once it is", "201")
	tb.Dispatch("CHANNEL_UPDATE", filed("202"))
	expectCategory("after a move", "202")
	tb.Dispatch("GUILD_DELETE", discordtest.Object{"id": "100", "unavailable": true})
	expectCategory("in an outage", "202")
	tb.Dispatch("CHANNEL_DELETE", filed("202"))
	expectCategory("after a deletion", "")
	tb.Dispatch("CHANNEL_CREATE", filed("203"))
	expectCategory("after a creation", "203")
	expect(t, "look-ups", tb.Calls("GET /channels"), 1)
	tb.Dispatch("GUILD_DELETE", discordtest.Object{"id": "100"})
	expectCategory("after a removal", discordtest.Category)
}

func TestSuggestionsHaveTheTypeOfTheirOption(t *testing.T) {
	tb := newTable(t)
	requestOf := startRecording(tb, chat.Reply{Choices: []chat.Choice{{Label: "Ten", Value: "10"}, {Label: "All", Value: "all"}}})

	text := tb.Run(ayla, "roll", discordtest.Text("expr", "").Typing("2d"))
	request := requestOf(text)
	expect(t, "kind", request.Kind, chat.Complete)
	expect(t, "typed", request.Option(request.Focused), "2d")
	expect(t, "text", text.Response().Choices, []discordtest.Choice{{Name: "Ten", Value: "10"}, {Name: "All", Value: "all"}})

	number := tb.Run(ayla, "roll", discordtest.Integer("mod", 0).Typing("-"))
	expect(t, "typed", requestOf(number).Option("mod"), "-")
	expect(t, "numbers", number.Response().Choices, []discordtest.Choice{{Name: "Ten", Value: 10.0}})
}

func TestAMenuSendsWhatWasPicked(t *testing.T) {
	tb := newTable(t)
	requestOf := startRecording(tb, say("pong"))
	first := tb.Run(ayla, "roll")
	requestOf(first)
	request := requestOf(tb.Press(ayla, first.Response().Message, "target:1", "drone"))
	expect(t, "kind", request.Kind, chat.Press)
	expect(t, "control", request.Control, "target:1")
	expect(t, "picked", request.Picked, []string{"drone"})
}

func TestAFormGoesOutAndComesBack(t *testing.T) {
	tb := newTable(t)
	tb.script = func(_ context.Context, request chat.Request) chat.Reply {
		if request.Kind == chat.Submit {
			return say(string(request.Control) + " " + request.Option("name") + " " + request.Option("notes"))
		}
		return chat.Reply{Form: &chat.Form{ID: "edit:1", Title: "Edit", Fields: []chat.Field{
			{Name: "name", Label: "Name", Value: "Ayla", MaxLength: 32, Required: true},
			{Name: "notes", Label: "Notes", Placeholder: "Anything", Multiline: true},
		}}}
	}
	tb.start()
	form := tb.Run(ayla, "roll").Await().Form
	expect(t, "form", form, discordtest.Form{ID: "edit:1", Title: "Edit", Components: []discordtest.Component{
		{Type: 1, Components: []discordtest.Component{{Type: 4, ID: "name", Style: 1, Label: "Name", Value: "Ayla", MaxLength: 32, Required: new(true)}}},
		{Type: 1, Components: []discordtest.Component{{Type: 4, ID: "notes", Style: 2, Label: "Notes", Placeholder: "Anything", Required: new(false)}}},
	}})
	tb.Submit(ayla, form, "Mira", "tall")
	tb.finish("edit:1 Mira tall")
}

func TestStrangeEventsAreSurvived(t *testing.T) {
	tb := newTable(t)
	tb.start()
	tb.Dispatch("INTERACTION_CREATE", discordtest.Object{"id": "1", "type": 99})
	tb.Dispatch("INTERACTION_CREATE", discordtest.Object{"id": 1, "type": 2, "data": "none"})
	tb.Dispatch("CHANNEL_UPDATE", discordtest.Object{})
	tb.Run(ayla, "roll")
	tb.finish("pong")
	expectIn(t, tb.log.String(), "unknown form")
}
