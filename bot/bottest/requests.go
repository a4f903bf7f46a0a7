package bottest

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// Guild is the server that the terminal plays in.
const Guild = "terminal"

// Member is the one whom ":as NAME" acts as. Only gm manages the server.
func Member(name chat.UserID) chat.Member {
	return chat.Member{ID: name, Name: string(name), ManagesGuild: name == "gm"}
}

// Request is a slash command in the terminal's first channel. It takes options as name, value, name, value.
func Request(who chat.UserID, path string, options ...string) chat.Request {
	r := chat.Request{ID: chat.RequestID(uuid.NewString()), Guild: Guild, Member: Member(who), Path: path}
	r.Place.Channel = "general"
	for pair := range slices.Chunk(options, 2) {
		r.Options = append(r.Options, chat.Value{Name: pair[0], Text: pair[1]})
	}
	return r
}

// Pressing is a press of a button.
func Pressing(who chat.UserID, button chat.Button) chat.Request {
	r := Request(who, "")
	r.Kind, r.Control = chat.Press, button.ID
	return r
}

// Completing turns a command into a request for one option's suggestions.
func Completing(r chat.Request, option string) chat.Request {
	r.Kind, r.Focused = chat.Complete, option
	return r
}

// Expect sends a request, whose first message has to contain a text.
func (tb *Table) Expect(r chat.Request, want string) chat.Reply {
	tb.T.Helper()
	reply := tb.Handle(tb.T.Context(), r)
	if len(reply.Messages) == 0 || !strings.Contains(reply.Messages[0].Text, want) {
		tb.T.Fatalf("/%s: got %+v, want %q", r.Path, reply, want)
	}
	return reply
}

// Button finds one in the last reply, or on the live card. An entry of a menu that stands for a button counts as one.
func (tb *Table) Button(label string) chat.Button {
	tb.T.Helper()
	var rows []chat.Row
	for _, message := range tb.Last.Messages {
		rows = append(rows, message.Rows...)
	}
	if tb.Card != nil {
		rows = append(rows, tb.Card.Controls()...)
	}
	for _, row := range rows {
		for _, button := range buttonsIn(row) {
			if button.Label == label {
				return button
			}
		}
	}
	tb.T.Fatalf("no %s button in %+v", label, tb.Last)
	return chat.Button{}
}

// ButtonsOn lists a message's buttons, and the entries of its menus that stand for one.
func ButtonsOn(message chat.Message) (buttons []chat.Button) {
	for _, row := range message.Controls() {
		buttons = append(buttons, buttonsIn(row)...)
	}
	return buttons
}

func buttonsIn(row chat.Row) []chat.Button {
	if row.Menu == nil {
		return row.Buttons
	}
	var buttons []chat.Button
	for _, choice := range row.Menu.Choices {
		if press := view.AsPressed(chat.Request{Kind: chat.Press, Picked: []string{choice.Value}}); press.Picked == nil {
			buttons = append(buttons, chat.Button{ID: press.Control, Label: choice.Label})
		}
	}
	return buttons
}
