// Package imagefile reads a picture that a member has uploaded. It checks every limit before it decodes one.
package imagefile

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"sync"

	"golang.org/x/image/webp"

	"warpbot/rules"
)

// The most that a picture has. The pixels bound the memory of its decoding, to about 270 MB.
const (
	maxSide   = 16_000
	maxPixels = 8192 * 8192
)

// format is a kind of picture. Only these are read, whatever else the program has registered with package image.
type format struct {
	size   func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// heavy reports whether this file takes several times the usual memory for each pixel.
	heavy func(file []byte, c image.Config) bool
}

var formats = []format{
	{png.DecodeConfig, png.Decode, func(file []byte, _ image.Config) bool {
		const depth, interlacing = 24, 28 // where the header has them
		return file[depth] > 8 || file[interlacing] != 0
	}},
	{jpeg.DecodeConfig, jpeg.Decode, func(file []byte, c image.Config) bool {
		const progressive = "\xff\xc2"
		return c.ColorModel == color.CMYKModel || bytes.Contains(file, []byte(progressive))
	}},
	{webp.DecodeConfig, webp.Decode, func(file []byte, _ image.Config) bool { return bytes.Contains(file, []byte("VP8L")) }},
}

// Source is a picture of which only the header has been read.
type Source struct {
	file          []byte
	format        format
	turn          turn
	Width, Height int // when it is upright
}

var (
	// ErrNoPicture refuses a file of another kind.
	ErrNoPicture = rules.Refuse("That file is no picture that Warpbot can read. Use a PNG, JPEG or WebP.")
	errDamaged   = rules.Refuse("That picture is cut off or damaged, or of a sort that Warpbot can't read. Save it again, as a JPEG.")
)

// Inspect refuses a picture that is too large to decode, and with ErrNoPicture any other file.
func Inspect(file []byte) (Source, error) {
	for _, f := range formats {
		size, err := f.size(bytes.NewReader(file))
		if err != nil {
			continue
		}
		pixels := int64(size.Width) * int64(size.Height)
		switch {
		case pixels == 0:
			return Source{}, errDamaged
		case max(size.Width, size.Height) > maxSide || pixels > maxPixels:
			return Source{}, rules.Refuse("That picture is %d×%d pixels, more than 8192×8192 or %d a side. Save it smaller.",
				size.Width, size.Height, maxSide)
		case pixels > maxPixels/4 && f.heavy(file, size):
			return Source{}, rules.Refuse("That picture is %d×%d pixels. Past 4096×4096, Warpbot takes none that is "+
				"progressive, interlaced, 16-bit, CMYK or a lossless WebP. Save it smaller, or as a plain JPEG.", size.Width, size.Height)
		}
		turn := turnOf(file)
		shown := turn.swapped(image.Pt(size.Width, size.Height))
		return Source{file, f, turn, shown.X, shown.Y}, nil
	}
	return Source{}, ErrNoPicture
}

// decoding lets the process hold only one picture at its full size.
var decoding sync.Mutex

// longestTurned bounds the copy that a turn takes. No stored picture is as large.
const longestTurned = 4096

// Decode hands the whole picture to use, which must not keep it. One that had to be set upright may be smaller than the Source says.
func (s Source) Decode(use func(image.Image)) error {
	decoding.Lock()
	defer decoding.Unlock()
	original, err := s.format.decode(bytes.NewReader(s.file))
	if err != nil {
		return errDamaged
	}
	if s.turn != (turn{}) {
		original = s.turn.upright(fit(original, longestTurned))
	}
	use(original)
	return nil
}
