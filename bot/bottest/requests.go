package bottest

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"warpbot/bot/chat"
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

// Button finds one in the last reply.
func (tb *Table) Button(label string) chat.Button {
	tb.T.Helper()
	for _, message := range tb.Last.Messages {
		for _, row := range message.Rows {
			for _, button := range row.Buttons {
				if button.Label == label {
					return button
				}
			}
		}
	}
	tb.T.Fatalf("no %s button in %+v", label, tb.Last)
	return chat.Button{}
}
