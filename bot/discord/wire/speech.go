package wire

import (
	"strings"

	"warpbot/bot/chat"
)

const maxUsername = 80

// Speech is the body of a webhook's message.
type Speech struct {
	Message
	Username string `json:"username"`
	Avatar   string `json:"avatar_url,omitempty"`
}

// NewSpeech shows an uploaded portrait as a thumbnail, since Discord takes an avatar only as an address.
func NewSpeech(speech chat.Speech) Speech {
	body := Speech{Message: NewMessage(chat.Message{Text: speech.Text}), Username: Clip(speech.Name, maxUsername)}
	switch portrait := speech.Portrait; {
	case portrait == nil:
	case portrait.URL != "":
		body.Avatar = portrait.URL
	default:
		body.Message = NewLayout(chat.Message{Card: &chat.Card{Body: speech.Text, Thumbnail: portrait}})
		body.Components = body.Components[0].Components // without the card's frame
	}
	return body
}

// TakesUsername reports whether Discord lets a webhook post under a name.
func TakesUsername(name string) bool {
	name = strings.ToLower(name)
	return !strings.Contains(name, "clyde") && !strings.Contains(name, "discord")
}
