package mapfile

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"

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

// source is a picture of which only the header has been read.
type source struct {
	file          []byte
	format        format
	width, height int
}

var (
	errNoMap   = rules.Refuse("That file is no map. Use a Universal VTT file (.dd2vtt, .uvtt or .df2vtt), or a PNG, JPEG or WebP.")
	errDamaged = rules.Refuse("That picture is cut off or damaged, or of a sort that Warpbot can't read. Save it again, as a JPEG.")
)

func inspect(file []byte) (source, error) {
	for _, f := range formats {
		size, err := f.size(bytes.NewReader(file))
		if err != nil {
			continue
		}
		pixels := int64(size.Width) * int64(size.Height)
		switch {
		case pixels == 0:
			return source{}, errDamaged
		case max(size.Width, size.Height) > maxSide || pixels > maxPixels:
			return source{}, rules.Refuse("That picture is %d×%d pixels, more than 8192×8192 or %d a side. Save it smaller.",
				size.Width, size.Height, maxSide)
		case pixels > maxPixels/4 && f.heavy(file, size):
			return source{}, rules.Refuse("That picture is %d×%d pixels. Past 4096×4096, Warpbot takes none that is "+
				"progressive, interlaced, 16-bit, CMYK or a lossless WebP. Save it smaller, or as a plain JPEG.", size.Width, size.Height)
		}
		return source{file, f, size.Width, size.Height}, nil
	}
	return source{}, errNoMap
}
