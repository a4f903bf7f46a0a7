package interaction

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/wire"
)

// sourceMessage is the message whose control was pressed, or opened the form that was sent.
type sourceMessage struct {
	ID    chat.MessageID         `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
	Rows  json.RawMessage        `json:"components"`

	parts wire.Outline // of Rows; nil until outline has read them
}

func (m *sourceMessage) private() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

func (m *sourceMessage) isLayout() bool { return m.Flags&wire.LayoutFlag != 0 }

// outline reads the message once, since a press asks about it several times.
func (m *sourceMessage) outline() wire.Outline {
	if m.parts == nil {
		m.parts = wire.ReadOutline(m.Rows)
	}
	return m.parts
}

func (m *sourceMessage) hasMenu() bool { return m.outline().Has(discordgo.SelectMenuComponent) }

// Source describes the source message, if there is one.
func (in *Event) Source() chat.Source {
	if in.Message == nil {
		return chat.Source{}
	}
	return chat.Source{Public: !in.Message.private(), Private: in.Message.private(), Card: in.Message.outline().LiveCard()}
}

// canReplaceWith reports whether the view may take the source message's place.
func (in *Event) canReplaceWith(view chat.Message) bool {
	return in.Message != nil && (in.Message.private() || !view.Private)
}

// LeavesPick reports whether a menu of the source message may be showing a pick. One
// that opened a form still is when the form comes back, since a form allows no edit.
func (in *Event) LeavesPick() bool {
	return in.Message != nil && in.Data.ControlType != discordgo.ButtonComponent && in.Message.hasMenu()
}

// answersQuestion reports whether the source message is a private line with nothing to it but a menu.
func (in *Event) answersQuestion() bool {
	m := in.Message
	return m != nil && m.private() && !m.isLayout() && len(m.outline()) == 1 && m.hasMenu()
}
