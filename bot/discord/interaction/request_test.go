package interaction_test

import (
	"context"
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/servetest"
)

func TestACommandBecomesARequest(t *testing.T) {
	tb := servetest.New(t)
	requestOf := tb.StartRecording(servetest.Say("pong"))
	actor := servetest.Ayla
	actor.Nick, actor.Roles = "Ayla the Swift", []string{"7"}
	it := tb.Run(actor, "campaign gm add", discordtest.Text("note", `"雪"`), discordtest.Integer("big", -9007199254740991),
		discordtest.Boolean("quiet", false), discordtest.User("who", "12", true), discordtest.User("else", "13", false))
	discordtest.Expect(t, "request", requestOf(it), chat.Request{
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
	tb := servetest.New(t)
	requestOf := tb.StartRecording(servetest.Say("pong"))
	it := tb.Run(discordtest.Actor{ID: "11", Name: "ayla", Channel: "5"}, "roll")
	discordtest.Expect(t, "request", requestOf(it), chat.Request{
		ID: chat.RequestID(it.ID), Place: chat.Place{Channel: "5"}, Member: chat.Member{ID: "11", Name: "ayla"}, Path: "roll",
	})
}

func TestWhoManagesTheGuild(t *testing.T) {
	tb := servetest.New(t)
	requestOf := tb.StartRecording(servetest.Say("pong"))
	for held, want := range map[int64]bool{discordtest.ManageServer: true, discordtest.Administrator: true, discordtest.SendMessages: false} {
		actor := servetest.Ayla
		actor.Permissions = held
		discordtest.Expect(t, "ManagesGuild", requestOf(tb.Run(actor, "roll")).Member.ManagesGuild, want)
	}
}

func TestSuggestionsHaveTheTypeOfTheirOption(t *testing.T) {
	tb := servetest.New(t)
	requestOf := tb.StartRecording(chat.Reply{Choices: []chat.Choice{{Label: "Ten", Value: "10"}, {Label: "All", Value: "all"}}})

	text := tb.Run(servetest.Ayla, "roll", discordtest.Text("expr", "").Typing("2d"))
	request := requestOf(text)
	discordtest.Expect(t, "kind", request.Kind, chat.Complete)
	discordtest.Expect(t, "typed", request.Option(request.Focused), "2d")
	discordtest.Expect(t, "text", text.Response().Choices, []discordtest.Choice{{Name: "Ten", Value: "10"}, {Name: "All", Value: "all"}})

	number := tb.Run(servetest.Ayla, "roll", discordtest.Integer("mod", 0).Typing("-"))
	discordtest.Expect(t, "typed", requestOf(number).Option("mod"), "-")
	discordtest.Expect(t, "numbers", number.Response().Choices, []discordtest.Choice{{Name: "Ten", Value: 10.0}})
}

func TestAMenuSendsWhatWasPicked(t *testing.T) {
	tb := servetest.New(t)
	requestOf := tb.StartRecording(servetest.Say("pong"))
	first := tb.Run(servetest.Ayla, "roll")
	requestOf(first)
	request := requestOf(tb.Press(servetest.Ayla, first.Response().Message, "target:1", "drone"))
	discordtest.Expect(t, "kind", request.Kind, chat.Press)
	discordtest.Expect(t, "control", request.Control, "target:1")
	discordtest.Expect(t, "picked", request.Picked, []string{"drone"})
}

func TestAFormGoesOutAndComesBack(t *testing.T) {
	tb := servetest.New(t)
	tb.Script = func(_ context.Context, request chat.Request) chat.Reply {
		if request.Kind == chat.Submit {
			return servetest.Say(string(request.Control) + " " + request.Option("name") + " " + request.Option("notes"))
		}
		return chat.Reply{Form: &chat.Form{ID: "edit:1", Title: "Edit", Fields: []chat.Field{
			{Name: "name", Label: "Name", Value: "Ayla", MaxLength: 32, Required: true},
			{Name: "notes", Label: "Notes", Placeholder: "Anything", Multiline: true},
		}}}
	}
	tb.Start()
	form := tb.Run(servetest.Ayla, "roll").Await().Form
	name := discordtest.Component{Type: 4, ID: "name", Style: 1, Value: "Ayla", MaxLength: 32, Required: new(true)}
	notes := discordtest.Component{Type: 4, ID: "notes", Style: 2, Placeholder: "Anything", Required: new(false)}
	discordtest.Expect(t, "form", form, discordtest.Form{ID: "edit:1", Title: "Edit", Parts: []discordtest.FormPart{
		{Type: 18, Label: "Name", Input: name},
		{Type: 18, Label: "Notes", Input: notes},
	}})
	tb.Submit(servetest.Ayla, form, "Mira", "tall")
	tb.Finish("edit:1 Mira tall")
}
