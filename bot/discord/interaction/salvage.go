package interaction

import (
	"errors"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/wire"
)

// salvage is what can be saved of a message that Discord rejected.
func salvage(message chat.Message, rejection error) chat.Message {
	switch {
	case errors.Is(rejection, errUploadFailed):
		return withoutFiles(message, "the upload to Discord failed")
	case rest.IsTooLarge(rejection) && (len(message.Files) > 0 || message.UploadsThumbnail()):
		return withoutFiles(message, "it is too large for Discord")
	}
	lines := []string{"-# This reply could not be shown in full, which is a fault in the bot.", message.Text}
	if card := message.Card; card != nil {
		lines = append(lines, card.Texts()...)
	}
	nonEmpty := strings.FieldsFunc(strings.Join(lines, "\n"), func(r rune) bool { return r == '\n' })
	text := strings.Join(nonEmpty, "\n")
	return chat.Message{Private: message.Private, Text: wire.Clip(text, wire.MaxContent), Pings: message.Pings}
}

func slowToUpload(message chat.Message) bool {
	const maxPromptUpload = 256 << 10 // any more might miss the deadline for a first response
	size := 0
	for _, file := range message.Files {
		size += len(file.Data)
	}
	if picture := message.Picture(); picture != nil {
		size += len(picture.File.Data)
	}
	return size > maxPromptUpload
}

// withoutFiles is the rest of a message whose files cannot go, for that reason.
func withoutFiles(message chat.Message, reason string) chat.Message {
	message.Text = wire.Clip("-# The file could not be sent: "+reason+".\n"+message.Text, wire.MaxContent)
	if message.Card != nil && message.Length() > wire.MaxLayoutText {
		card := *message.Card
		card.Body = wire.Clip(card.Body, max(wire.Length(card.Body)-message.Length()+wire.MaxLayoutText, 1))
		message.Card = &card
	}
	if message.UploadsThumbnail() {
		card := *message.Card
		card.Thumbnail, message.Card = nil, &card
	}
	message = message.InWords(wire.MaxLayoutText)
	message.Files = nil
	message.Rows = message.HarmlessRows()
	return message
}
