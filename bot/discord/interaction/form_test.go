package interaction_test

import (
	"context"
	"testing"

	"warpbot/bot/chat"
	"warpbot/bot/discord/discordtest"
	"warpbot/bot/discord/interaction"
	"warpbot/bot/discord/servetest"
)

var letters = []chat.Choice{{Label: "A", Value: "a", Picked: true}, {Label: "B", Value: "b"}}

func TestEachPickComesBackAsAValue(t *testing.T) {
	tb := servetest.New(t)
	requestOf := tb.StartRecording(chat.Reply{Form: &chat.Form{ID: "f", Title: "Picks", Fields: []chat.Field{
		{Kind: chat.Select, Name: "menu", Label: "Menu", Help: "Any", Choices: letters, Most: 2},
		{Kind: chat.Radios, Name: "radio", Label: "Radio", Choices: letters, Required: true},
		{Kind: chat.Checkboxes, Name: "boxes", Label: "Boxes", Choices: letters},
		{Kind: chat.Checkbox, Name: "box", Label: "Box"},
		{Kind: chat.UserSelect, Name: "who", Label: "Who"},
	}}})
	opening := tb.Run(servetest.Ayla, "roll")
	requestOf(opening)
	tb.Stop()
	requestOf = tb.StartRecording(servetest.Say("sent"))
	got := requestOf(tb.Submit(servetest.Ayla, opening.Response().Form, "a,b", "b", "", "true", "12"))
	discordtest.Expect(t, "values", got.Options, []chat.Value{
		{Name: "menu", Text: "a", Picked: true}, {Name: "menu", Text: "b", Picked: true}, {Name: "radio", Text: "b", Picked: true},
		{Name: "box", Text: "true", Picked: true}, {Name: "who", Text: "12", Picked: true},
	})
}

func TestAFormsUploadIsFetched(t *testing.T) {
	tb := servetest.New(t)
	tb.Script = func(_ context.Context, request chat.Request) chat.Reply {
		if file := request.Value("sheet").File; file != nil {
			return servetest.Say(file.Name + " " + string(file.Data))
		}
		return chat.Reply{Form: &chat.Form{ID: "f", Title: "Upload", Fields: []chat.Field{
			{Kind: chat.Paragraph, Value: "Pick a file."}, {Kind: chat.Upload, Name: "sheet", Label: "Sheet", Required: true},
		}}}
	}
	tb.Start()
	tb.Submit(servetest.Ayla, tb.Run(servetest.Ayla, "roll").Await().Form, tb.Upload("any", []byte("STR 3")).URL)
	tb.Finish("sheet.txt STR 3")
}

func TestAFormOfAnEarlierReleaseIsRead(t *testing.T) {
	in, err := interaction.Decode([]byte(`{"type": 5, "data": {"components": [
		{"type": 1, "components": [{"type": 4, "custom_id": "name", "value": "Mira"}]}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	discordtest.Expect(t, "values", in.Request().Options, []chat.Value{{Name: "name", Text: "Mira"}})
}

func TestAContextMenuNamesItsMember(t *testing.T) {
	tb := servetest.New(t)
	tb.Offered = append(tb.Offered, chat.Command{Name: "Sheet", OnMember: true})
	requestOf := tb.StartRecording(servetest.Say("pong"))
	got := requestOf(tb.OpenMenu(servetest.Ayla, "Sheet", "12"))
	discordtest.Expect(t, "path", got.Path, "Sheet")
	discordtest.Expect(t, "member", got.Option(chat.MemberOption), "12")
}
