package terminal

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpbot/bot/chat"
)

func TestRequestsCarryTheMemberAndChannel(t *testing.T) {
	tb := newTable(t)
	ayla := func(roles ...chat.RoleID) chat.Member { return chat.Member{ID: "ayla", Name: "Ayla", Roles: roles} }
	gm := chat.Member{ID: "gm", Name: "gm", Roles: []chat.RoleID{"terminal"}, ManagesGuild: true}
	for _, step := range []struct {
		line    string
		member  chat.Member
		channel chat.ChannelID
	}{
		{"", gm, "general"},
		{":as @Ayla +Night Watch +players", ayla("terminal", "night watch", "players"), "general"},
		{":IN #Tavern", ayla("terminal", "night watch", "players"), "tavern"},
		{":as GM", gm, "tavern"},
		{":as ayla -night watch -everyone", ayla("terminal", "players"), "tavern"},
	} {
		got := tb.sent(step.line, "/roll")
		want := chat.Request{ID: got.ID, Guild: "terminal", Place: chat.Place{Channel: step.channel}, Member: step.member, Path: "roll"}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("after %q:\n%s", step.line, diff)
		}
	}
}

func TestSessionsShareNoRequestID(t *testing.T) {
	if first, second := newTable(t).sent("/roll").ID, newTable(t).sent("/roll").ID; first == second {
		t.Errorf("both sent %q", first)
	}
}

func TestFacesLastUntilUsedOrReplaced(t *testing.T) {
	tb := newTable(t, chat.Reply{FacesUsed: 2}, chat.Reply{}, chat.Reply{}, chat.Reply{FacesUsed: 9})
	for _, step := range []struct {
		line string
		want []int
	}{
		{":dice 7, −1 0 6", []int{7, -1, 0, 6}},
		{"", []int{0, 6}},
		{":dice", nil},
		{":dice 4", []int{4}},
		{"", nil},
	} {
		if got := tb.sent(step.line, "/roll").Faces; !slices.Equal(got, step.want) {
			t.Errorf("after %q sent %v; want %v", step.line, got, step.want)
		}
	}
}

func TestPressFindsTheNewestVisibleLabel(t *testing.T) {
	for _, test := range []struct {
		lines   string
		want    chat.ControlID
		channel chat.ChannelID
	}{
		{":press attack", "new/Attack", "general"},
		{":press att", "new/Attack twice", "general"},
		{":press END  T", "old/End turn", "general"},
		{":press [End turn]", "old/End turn", "general"},
		{":press roll", "old/🎲 Roll again", "general"},
		{":press Jump", "secret/Jump", "general"},
		{":as ayla;:press Jump", "old/Jump", "general"},
		{":press Hide", "away/Hide", "tavern"},
		{":in tavern;:press Jump", "away/Jump", "tavern"},
	} {
		tb := newTable(t,
			says(buttons("old", "Attack", "End turn", "Jump", "🎲 Roll again"), buttons("new", "Attack twice", "Attack")),
			says(private(buttons("secret", "Jump"))),
			says(buttons("away", "Jump", "Hide")))
		tb.play("/roll", "/roll", ":in tavern", "/roll", ":in general")
		got := tb.sent(strings.Split(test.lines, ";")...)
		if got.Kind != chat.Press || got.Control != test.want || got.Place.Channel != test.channel {
			t.Errorf("%q sent %+v; want %s in %s", test.lines, got, test.want, test.channel)
		}
	}
}

func TestAMenuEntryIsPicked(t *testing.T) {
	menu := chat.Menu{ID: "target", Choices: []chat.Choice{{Label: "Bram", Value: "b"}, {Label: "Drone", Value: "d"}}}
	got := newTable(t, says(chat.Message{Rows: []chat.Row{{Menu: &menu}}})).sent("/roll", ":press dro")
	if got.Control != "target" || !slices.Equal(got.Picked, []string{"d"}) {
		t.Errorf("sent %+v", got)
	}
}

func TestAnUpdateReplacesThePressedMessageAndKeepsItsPrivacy(t *testing.T) {
	tb := newTable(t,
		says(buttons("open", "Jump"), private(buttons("ask", "Delete", "Jump"))),
		chat.Reply{Update: new(buttons("sure", "Yes")), Messages: []chat.Message{{Text: "Hm."}}})
	if got, want := tb.play("/roll", ":press Delete"), (Outcome{true, "Hm.", "sure\n[Yes]"}); got != want {
		t.Errorf("got %+v; want %+v", got, want)
	}
	if got := tb.Controls(); !slices.Equal(got, []string{"Yes", "Jump"}) {
		t.Errorf("the controls are %q", got)
	}
	tb.play(":as ayla")
	tb.refuses(":press Yes", "starts with “Yes”. The newest: [Jump].")
}

func TestAPrivateUpdateLeavesAPublicMessageAsItIs(t *testing.T) {
	tb := newTable(t, says(buttons("open", "Look")), chat.Reply{Update: new(private(buttons("secret", "More")))})
	if got, want := tb.play("/roll", ":press Look"), (Outcome{OK: true, Private: "secret\n[More]"}); got != want {
		t.Errorf("got %+v; want %+v", got, want)
	}
	tb.play(":as ayla")
	tb.refuses(":press More", "The newest: [Look].")
}

func TestOnlyTheNewestPostsAreKept(t *testing.T) {
	var flood chat.Reply
	for n := range maxPosts + 1 {
		flood.Messages = append(flood.Messages, buttons("card", strconv.Itoa(n)))
	}
	tb := newTable(t, flood)
	tb.play("/roll")
	if got := tb.Controls(); len(got) != maxPosts || got[0] != strconv.Itoa(maxPosts) || slices.Contains(got, "0") {
		t.Errorf("kept %d posts, from %s to %s", len(got), got[0], got[len(got)-1])
	}
}

var sheetForm = chat.Form{ID: "sheet", Title: "Edit *Ayla*", Fields: []chat.Field{
	{Name: "name", Label: "Your name", Value: "Ayla", Required: true, MaxLength: 10},
	{Name: "text", Label: "Sheet", Value: "STR 3\nAGI 4", Multiline: true},
	{Name: "notes", Label: "Notes", Placeholder: "e.g. Owes Bram"},
}}

func TestFillSendsEveryField(t *testing.T) {
	for line, want := range map[string][3]string{
		":fill":      {"Ayla", "STR 3\nAGI 4", ""},
		":fill Cleo": {"Cleo", "STR 3\nAGI 4", ""},
		`:fill sheet:STR 5\nHP: 9 YOUR NAME: Cleo`: {"Cleo", "STR 5\nHP: 9", ""},
		`:fill text: notes:a\\n`:                   {"Ayla", "", `a\n`},
	} {
		got := newTable(t, chat.Reply{Form: &sheetForm}).sent("/roll", line)
		values := []chat.Value{{Name: "name", Text: want[0]}, {Name: "text", Text: want[1]}, {Name: "notes", Text: want[2]}}
		if got.Kind != chat.Submit || got.Control != "sheet" || !slices.Equal(got.Options, values) {
			t.Errorf("%q sent %+v", line, got)
		}
	}
}

func TestAFormStaysOpenForItsMemberUntilAccepted(t *testing.T) {
	tb := newTable(t,
		says(buttons("sheet", "Edit")),
		chat.Reply{Form: &sheetForm},
		chat.Reply{Refused: true, Messages: []chat.Message{{Private: true, Text: "Taken."}}},
		chat.Reply{Update: new(buttons("saved", "Show"))})
	tb.play("/roll", ":press Edit", ":as ayla")
	tb.refuses(":fill", "no form open")
	tb.play(":as gm")
	tb.refuses(":fill age:9", "no field “age”. It takes name, text, notes.")
	tb.refuses(":fill name:", "name cannot be empty")
	tb.refuses(":fill name:Bartholomew", "at most 10 characters")
	tb.refuses(`:fill notes:a\nb`, "holds one line")
	if got, want := tb.Do(t.Context(), ":fill name:Bram"), (Outcome{Private: "Taken."}); got != want {
		t.Errorf("got %+v; want %+v", got, want)
	}
	tb.play(":fill name:Cleo")
	tb.refuses(":fill", "no form open")
	if got := tb.Controls(); !slices.Equal(got, []string{"Show"}) {
		t.Errorf("the controls are %q", got)
	}
}

type failingAlarm struct{}

func (failingAlarm) DueAlarms(context.Context, chat.GuildID) ([]chat.Alarm, error) {
	return []chat.Alarm{{}}, nil
}

func (failingAlarm) Ring(context.Context, chat.Alarm) (chat.Reply, error) {
	return chat.Reply{}, errors.New("the disk is full")
}

func TestALineIsPlayedThoughADeadlineFails(t *testing.T) {
	tb := newTable(t, chat.Reply{Messages: []chat.Message{{Text: "7"}}})
	tb.Alarms = failingAlarm{}
	want := Outcome{OK: true, Public: "7", Private: "A deadline failed: the disk is full."}
	if diff := cmp.Diff(want, tb.play("/roll")); diff != "" {
		t.Error(diff)
	}
}
