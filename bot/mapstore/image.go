package mapstore

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"image"
	"image/jpeg"
	"slices"
	"strings"

	"warpbot/rules/battlemap"
)

// The most that a stored image has.
const (
	MaxImageBytes  = 3 << 19
	MaxImagePixels = 7_000_000
)

// Image is the picture under a map, which covers its grid exactly.
type Image struct {
	JPEG []string `json:"jpeg"` // base64, cut into texts of a length that any record may have
}

// NewImage takes a JPEG file.
func NewImage(file []byte) *Image {
	const perText = 45_000 // a multiple of 3, so the texts join up
	stored := new(Image)
	for part := range slices.Chunk(file, perText) {
		stored.JPEG = append(stored.JPEG, base64.StdEncoding.EncodeToString(part))
	}
	return stored
}

func (i *Image) id() battlemap.ImageID {
	sum := sha256.Sum256([]byte(strings.Join(i.JPEG, "")))
	return battlemap.ImageID(hex.EncodeToString(sum[:16]))
}

// Decode returns nil for a nil Image.
func (i *Image) Decode() (image.Image, error) {
	if i == nil {
		return nil, nil
	}
	file, err := base64.StdEncoding.DecodeString(strings.Join(i.JPEG, ""))
	if err != nil {
		return nil, err
	}
	size, err := jpeg.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	if len(file) > MaxImageBytes || int64(size.Width)*int64(size.Height) > MaxImagePixels {
		return nil, errors.New("its picture is too large")
	}
	return jpeg.Decode(bytes.NewReader(file))
}

// Vet refuses what can't be drawn.
func (i *Image) Vet() error {
	_, err := i.Decode()
	return err
}
