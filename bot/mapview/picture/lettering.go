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

// theFont waits for the first picture, so a bot whose tables have no map never pays for it.
var theFont = sync.OnceValue(func() *sfnt.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // it is a part of the program
	return parsed
})

// canWrite reports whether the font has every letter. It has Latin, Greek and Cyrillic.
func canWrite(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool {
		glyph, err := theFont().GlyphIndex(nil, r)
		return err != nil || glyph == 0
	})
}

// lettering has the faces of one picture by their sizes, since a face can't be shared.
type lettering map[int]font.Face

func (l lettering) face(size int) font.Face {
	if l[size] == nil {
		l[size], _ = opentype.NewFace(theFont(), &opentype.FaceOptions{Size: float64(size), DPI: 72}) // it never fails
	}
	return l[size]
}

func (l lettering) widthOf(text string, size int) float64 {
	return float64(font.MeasureString(l.face(size), text)) / 64
}

// writerOf centres a text's capitals on a spot.
func (l lettering) writerOf(text string, centre spot, size int) font.Drawer {
	const capitalHeight = 0.72
	start := centre.plus(-l.widthOf(text, size)/2, capitalHeight*float64(size)/2).pixel()
	return font.Drawer{Face: l.face(size), Dot: fixed.P(start.X, start.Y)}
}

// maskOf is for a few letters that are written many times.
func (l lettering) maskOf(text string, centre spot, size int) *image.Alpha {
	mask := image.NewAlpha(image.Rect(-size, -size, size, size).Add(centre.pixel()))
	writer := l.writerOf(text, centre, size)
	writer.Dst, writer.Src = mask, image.Opaque
	writer.DrawString(text)
	return mask
}

func (c *canvas) write(text string, centre spot, size int, colour color.NRGBA) {
	writer := c.writerOf(text, centre, size)
	writer.Dst, writer.Src = c.image, image.NewUniform(colour)
	writer.DrawString(text)
}
