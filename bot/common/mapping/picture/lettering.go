package picture

import (
	"image"
	"image/color"

	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// loadFont waits for the first picture, so a bot whose tables have no map never pays for it.
var loadFont = sync.OnceValues(func() (*sfnt.Font, error) { return opentype.Parse(gobold.TTF) })

// lettering writes on one picture, since a face can't be shared.
type lettering struct {
	font  *sfnt.Font
	faces map[int]font.Face // by size
}

func newLettering(f *sfnt.Font) lettering { return lettering{f, map[int]font.Face{}} }

func (l lettering) face(size int) font.Face {
	if l.faces[size] == nil {
		l.faces[size], _ = opentype.NewFace(l.font, &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it never fails
	}
	return l.faces[size]
}

// canWrite reports whether the font has every letter. It has Latin, Greek and Cyrillic.
func (l lettering) canWrite(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		glyph, err := l.font.GlyphIndex(nil, r)
		return err != nil || glyph == 0
	})
}

func (l lettering) widthOf(text string, size int) float64 {
	return float64(font.MeasureString(l.face(size), text)) / 64
}

// write centres its capitals on a spot.
func (c *canvas) write(text string, centre spot, size int, colour color.NRGBA) {
	const capitalHeight = 0.72
	start := centre.plus(-c.widthOf(text, size)/2, capitalHeight*float64(size)/2).pixel()
	writer := font.Drawer{Dst: c.image, Src: image.NewUniform(colour), Face: c.face(size), Dot: fixed.P(start.X, start.Y)}
	writer.DrawString(text)
}
