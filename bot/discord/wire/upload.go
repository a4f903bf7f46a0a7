package wire

import (
	"fmt"
	"net/http"
	"path"
	"regexp"
	"slices"

	"warpbot/bot/chat"
)

const maxFileDescription = 1024

// Upload is an entry of a message's attachments, and the file that goes with it.
type Upload struct {
	ID          int    `json:"id"`
	Name        string `json:"filename"`
	Description string `json:"description,omitempty"`

	MediaType string `json:"-"`
	Data      []byte `json:"-"`
}

func uploadsOf(files []chat.File) []Upload {
	uploads := []Upload{}
	for id, file := range files {
		uploads = append(uploads, Upload{
			ID: id, Name: file.SafeName(), Description: Clip(file.Description, maxFileDescription),
			MediaType: http.DetectContentType(file.Data), Data: file.Data,
		})
	}
	return uploads
}

var plainName = regexp.MustCompile(`^[\w.-]+$`)

// plainlyNamed renames the uploads that a layout could not point at: it takes only plain ASCII, and each name once.
func plainlyNamed(uploads []Upload) []Upload {
	for i, upload := range uploads {
		taken := slices.ContainsFunc(uploads[:i], func(earlier Upload) bool { return earlier.Name == upload.Name })
		if plainName.MatchString(upload.Name) && !taken {
			continue
		}
		uploads[i].Name = fmt.Sprint("file_", i+1) // no SafeName has an underscore
		if extension := path.Ext(upload.Name); plainName.MatchString(extension) {
			uploads[i].Name += extension
		}
	}
	return uploads
}
