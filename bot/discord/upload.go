package discord

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"strconv"

	"warpbot/bot/chat"
)

const (
	maxFileDescription = 1024
	// A card can only point at a file whose name is plain ASCII.
	cardPicture = "picture.png"
	// Any more might not be uploaded by the deadline for a first response.
	maxPromptUpload = 256 << 10
)

// upload is an entry of a message's attachments, and the file that goes with it.
type upload struct {
	ID          int    `json:"id"`
	Name        string `json:"filename"`
	Description string `json:"description,omitempty"`

	mediaType string
	data      []byte
}

// attach adds files to a body, and shows the first PNG inside its card.
func (b *messageBody) attach(files []chat.File) {
	for id, file := range files {
		entry := upload{
			ID: id, Name: file.SafeName(), Description: clip(file.Description, maxFileDescription),
			mediaType: http.DetectContentType(file.Data), data: file.Data,
		}
		if entry.mediaType == "image/png" && len(b.Embeds) > 0 && b.Embeds[0].Image.URL == "" {
			entry.Name, b.Embeds[0].Image.URL = cardPicture, "attachment://"+cardPicture
		}
		b.Uploads = append(b.Uploads, entry)
	}
}

// content is a call's body as it is sent: JSON, or a form that holds the JSON and the files.
func (c call) content() (mediaType string, data []byte) {
	if len(c.uploads) == 0 {
		return "application/json", c.body
	}
	var buffer bytes.Buffer // writing to it cannot fail
	form := multipart.NewWriter(&buffer)
	add := func(disposition, mediaType string, data []byte) {
		part, _ := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {mediaType}})
		_, _ = part.Write(data)
	}
	add(`form-data; name="payload_json"`, "application/json", c.body)
	for _, file := range c.uploads {
		add(multipart.FileContentDisposition("files["+strconv.Itoa(file.ID)+"]", file.Name), file.mediaType, file.data)
	}
	_ = form.Close()
	return form.FormDataContentType(), buffer.Bytes()
}

func slowToUpload(message chat.Message) bool {
	size := 0
	for _, file := range message.Files {
		size += len(file.Data)
	}
	return size > maxPromptUpload
}

// withoutFiles is the rest of a message whose files cannot go, for that reason.
func withoutFiles(message chat.Message, reason string) chat.Message {
	message.Text = clip("-# The file could not be sent: "+reason+".\n"+message.Text, maxContent)
	message.Files, message.Rows = nil, message.HarmlessRows()
	return message
}
