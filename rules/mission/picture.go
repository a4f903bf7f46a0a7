package mission

import (
	"encoding/base64"
	"slices"
	"strings"
)

// MaxPictureBytes is the most that a Picture's file has.
const MaxPictureBytes = 1_500_000

// NewPicture takes a JPEG file.
func NewPicture(name, alt string, jpeg []byte) Picture {
	const perLine = 150 // a multiple of 3, so the lines join up
	picture := Picture{Name: name, Alt: alt}
	for part := range slices.Chunk(jpeg, perLine) {
		picture.JPEG = append(picture.JPEG, base64.StdEncoding.EncodeToString(part))
	}
	return picture
}

// File decodes it.
func (p Picture) File() ([]byte, error) {
	return base64.StdEncoding.DecodeString(strings.Join(p.JPEG, ""))
}
