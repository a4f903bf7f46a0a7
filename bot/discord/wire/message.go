// Package wire writes chat's messages and forms as Discord's JSON, and knows Discord's ids, permission bits and limits.
package wire

import (
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
)

// Discord's limits. Lengths are as Length counts them.
const (
	MaxContent = 2000 // a message's text
	MaxLabel   = 100  // a description, or the label or value of a choice
	MaxEntries = 25   // subcommands, options or choices in one list
	maxPings   = 100
)

// Message always carries the whole view, with empty lists and never null:
// an edit keeps whatever is left out.
type Message struct {
	Content      string                 `json:"content"`
	Embeds       [0]struct{}            `json:"embeds"` // an edit clears those of an earlier release
	Components   []Component            `json:"components"`
	Uploads      []Upload               `json:"attachments,omitzero"` // nil keeps the files that the message has
	Mentions     allowedMentions        `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce        string                 `json:"nonce,omitempty"`
	EnforceNonce bool                   `json:"enforce_nonce,omitempty"`
}

type allowedMentions struct {
	Parse [0]string     `json:"parse"`
	Users []chat.UserID `json:"users,omitempty"`
}

// Component is a row, a button, a menu or a part of a layout.
type Component struct {
	Type        discordgo.ComponentType `json:"type"`
	ID          string                  `json:"custom_id,omitempty"`
	Style       int                     `json:"style,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Least       *int                    `json:"min_values,omitempty"`
	Most        int                     `json:"max_values,omitempty"`
	Options     []menuEntry             `json:"options,omitempty"`
	Components  []Component             `json:"components,omitempty"`
	layout
}

type menuEntry struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Note   string `json:"description,omitempty"`
	Picked bool   `json:"default,omitempty"`
}

var buttonStyles = map[chat.ButtonStyle]discordgo.ButtonStyle{
	chat.Plain:   discordgo.SecondaryButton,
	chat.Primary: discordgo.PrimaryButton,
	chat.Danger:  discordgo.DangerButton,
}

// NewMessage leaves privacy out, which only a new answer to an interaction can set.
func NewMessage(message chat.Message) Message {
	if message.Card != nil {
		return NewLayout(message)
	}
	body := blankMessage(message)
	body.Content, body.Components = message.Text, append(body.Components, rowsOf(message.Rows)...)
	return body
}

// blankMessage has a message's pings and files, and nothing to show.
func blankMessage(message chat.Message) Message {
	body := Message{Components: []Component{}, Uploads: uploadsOf(message.Files)}
	pinged := map[chat.UserID]bool{}
	for _, id := range message.Pings {
		if !pinged[id] && len(pinged) < maxPings { // Discord rejects a repeated id
			pinged[id] = true
			body.Mentions.Users = append(body.Mentions.Users, id)
		}
	}
	return body
}

func rowsOf(rows []chat.Row) (all []Component) {
	for _, row := range rows {
		if controls := controlsOf(row); len(controls) > 0 {
			all = append(all, actionRow(controls...))
		}
	}
	return all
}

func buttonOf(button chat.Button) Component {
	return Component{Type: discordgo.ButtonComponent, ID: string(button.ID), Label: button.Label, Style: int(buttonStyles[button.Style])}
}

// NewAnswer is NewMessage for a new answer to an interaction, which may be private.
func NewAnswer(message chat.Message) Message {
	body := NewMessage(message)
	if message.Private {
		body.Flags |= discordgo.MessageFlagsEphemeral
	}
	return body
}

func actionRow(controls ...Component) Component {
	return Component{Type: discordgo.ActionsRowComponent, Components: controls}
}

func controlsOf(row chat.Row) []Component {
	var controls []Component
	for _, button := range row.Buttons {
		controls = append(controls, buttonOf(button))
	}
	if row.Menu != nil && len(row.Menu.Choices) > 0 {
		menu := Component{Type: discordgo.SelectMenuComponent, ID: string(row.Menu.ID), Placeholder: row.Menu.Placeholder}
		if row.Menu.Most > 1 {
			least, most := row.Menu.Range()
			menu.Least, menu.Most = &least, most
		}
		for _, choice := range row.Menu.Choices {
			menu.Options = append(menu.Options, menuEntry(choice))
		}
		controls = append(controls, menu)
	}
	return controls
}

// Encode returns a body as JSON.
func Encode[Body any](body Body) []byte {
	data, _ := json.Marshal(body) // the bodies hold nothing that JSON cannot
	return data
}
