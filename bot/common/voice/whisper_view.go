package voice

import (
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// The controls of a whisper.
type (
	// ReadWhisper shows it to its reader, or to its sender.
	ReadWhisper struct{ Whisper whisperID }
	// Reply asks for a whisper to its sender, and is that form.
	Reply struct{ Whisper whisperID }
	// TakeBack deletes it.
	TakeBack struct{ Whisper whisperID }
)

func (ReadWhisper) ControlName() string { return "whisper" }
func (Reply) ControlName() string       { return "whisper-reply" }
func (TakeBack) ControlName() string    { return "whisper-back" }

func (w whisper) heading() string {
	to := "the GMs"
	if w.To != "" {
		to = view.Mention(w.To)
	}
	return "🤫 " + view.Mention(w.From) + " whispers to " + to
}

// whisperNotice is all that the table learns. It pings the reader, or those GMs who are named one by one.
func whisperNotice(w whisper, gms []chat.UserID) chat.Message {
	message := chat.Message{Text: w.heading() + ".", Rows: view.Rows(view.Button("Read", ReadWhisper{w.ID})), HidesOptions: true}
	if w.To != "" {
		message.Pings = []chat.UserID{w.To}
		return message
	}
	message.Pings = slices.DeleteFunc(slices.Clone(gms), func(gm chat.UserID) bool { return gm == w.From })
	var mentions []string
	for _, gm := range message.Pings {
		mentions = append(mentions, view.Mention(gm))
	}
	message.Text = view.Joined(" ", []string{message.Text, strings.Join(mentions, " ")})
	return message
}

func whisperPage(w whisper, reader chat.UserID) chat.Message {
	button := view.Button("Reply", Reply{w.ID})
	if reader == w.From {
		button = view.Styled(chat.Danger, view.Button("Take back", TakeBack{w.ID}))
	}
	card := &chat.Card{Body: view.Stacked(view.Small(w.heading()), view.EscapeLines(w.Text)), Colour: view.PlainColour}
	return chat.Message{Card: card, Rows: view.Rows(button)}
}

var takenBack = chat.Message{Card: &chat.Card{Body: "The whisper is deleted. They may have read it already.", Colour: view.PlainColour}}
