package mapstore

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"strings"

	"warpbot/bot/records"
	"warpbot/rules/battlemap"
	"warpbot/storage"
)

// The most that a stored image has. A new one is held to less, so that ten leave a campaign room for the rest.
const (
	MaxNewImageBytes = 1 << 20
	MaxImageBytes    = 3 << 19
	MaxImagePixels   = 7_000_000
)

// Image is the picture under a map, which covers its grid exactly.
type Image struct {
	JPEG records.Blob `json:"jpeg"`
}

// NewImage takes a JPEG file.
func NewImage(file []byte) *Image { return &Image{records.BlobOf(file)} }

func (i *Image) id() battlemap.ImageID {
	sum := sha256.Sum256([]byte(strings.Join(i.JPEG, "")))
	return battlemap.ImageID(hex.EncodeToString(sum[:16]))
}

// File is the JPEG.
func (i *Image) File() ([]byte, error) { return i.JPEG.Bytes() }

// Decode returns the picture with its colours at half the resolution each way, as package picture takes it.
func (i *Image) Decode() (*image.YCbCr, error) {
	file, err := i.File()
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
	decoded, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	if decoded.Bounds().Empty() {
		return nil, errors.New("its picture is empty")
	}
	return asUsual(decoded), nil
}

// asUsual converts a JPEG that Warpbot did not make.
func asUsual(decoded image.Image) *image.YCbCr {
	if usual, is := decoded.(*image.YCbCr); is && usual.SubsampleRatio == image.YCbCrSubsampleRatio420 {
		return usual
	}
	usual := image.NewYCbCr(decoded.Bounds(), image.YCbCrSubsampleRatio420)
	for y := range usual.Rect.Dy() {
		for x := range usual.Rect.Dx() {
			pixel := color.YCbCrModel.Convert(decoded.At(x, y)).(color.YCbCr)
			usual.Y[usual.YOffset(x, y)], usual.Cb[usual.COffset(x, y)], usual.Cr[usual.COffset(x, y)] = pixel.Y, pixel.Cb, pixel.Cr
		}
	}
	return usual
}

// Vet refuses what can't be drawn.
func (i *Image) Vet() error {
	_, err := i.Decode()
	return err
}

// KeepImage stores an image once, however many maps have it. It stays for as long as some record has its id.
func KeepImage(scope storage.Scope, kept *Image) battlemap.ImageID {
	id := kept.id()
	images.Put(scope, id, kept)
	return id
}

// ImageOf returns nil if the campaign has no such image.
func ImageOf(scope storage.Scope, id battlemap.ImageID) *Image { return images.Peek(scope, id) }

// DropUnusedImages follows whatever may have taken the last mention of an image out of the campaign's records.
func DropUnusedImages(scope storage.Scope) {
	for _, id := range images.Unmentioned(scope) {
		images.Put(scope, id, nil)
	}
}
