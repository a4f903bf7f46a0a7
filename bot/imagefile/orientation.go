package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
)

// A camera stores its pixels the same way however it is held, and notes in the JPEG's Exif data how to show them.

// turn is what sets a picture upright: its columns and rows change places first, and then it is flipped.
type turn struct{ swap, flipAcross, flipDown bool }

// turns is by Exif's number for an orientation. Any other number needs none.
var turns = map[uint16]turn{
	2: {flipAcross: true},
	3: {flipAcross: true, flipDown: true},
	4: {flipDown: true},
	5: {swap: true},
	6: {swap: true, flipAcross: true},
	7: {swap: true, flipAcross: true, flipDown: true},
	8: {swap: true, flipDown: true},
}

// turnOf is the zero turn for a file that names no orientation, or whose Exif data is damaged.
func turnOf(file []byte) turn {
	const headerSize, countSize, entrySize, valueAt, orientationTag = 8, 2, 12, 8, 0x0112
	exif := exifOf(file)
	if len(exif) < headerSize {
		return turn{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	start := order.Uint32(exif[4:])
	if start > uint32(len(exif)-countSize) {
		return turn{}
	}
	count, entries := int(order.Uint16(exif[start:])), exif[start+countSize:]
	for entry := range slices.Chunk(entries[:min(len(entries), count*entrySize)], entrySize) {
		if len(entry) == entrySize && order.Uint16(entry) == orientationTag {
			return turns[order.Uint16(entry[valueAt:])]
		}
	}
	return turn{}
}

// exifOf looks through the segments before a JPEG's pixels. Each begins with 0xff, its kind, and two bytes of length.
func exifOf(file []byte) []byte {
	const headSize, exifKind, pixelsKind = 4, 0xe1, 0xda
	rest, isJPEG := bytes.CutPrefix(file, []byte("\xff\xd8"))
	for isJPEG && len(rest) >= headSize && rest[0] == 0xff && rest[1] != pixelsKind {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if end < headSize || end > len(rest) {
			return nil
		}
		if exif, named := bytes.CutPrefix(rest[headSize:end], []byte("Exif\x00\x00")); named && rest[1] == exifKind {
			return exif
		}
		rest = rest[end:]
	}
	return nil
}

func (t turn) swapped(p image.Point) image.Point {
	if t.swap {
		return image.Pt(p.Y, p.X)
	}
	return p
}

// upright returns a copy of a picture whose bounds begin at 0.
func (t turn) upright(stored *image.RGBA) *image.RGBA {
	size := t.swapped(stored.Rect.Size())
	shown := image.NewRGBA(image.Rectangle{Max: size})
	for y := range stored.Rect.Dy() {
		for x := range stored.Rect.Dx() {
			to := t.swapped(image.Pt(x, y))
			if t.flipAcross {
				to.X = size.X - 1 - to.X
			}
			if t.flipDown {
				to.Y = size.Y - 1 - to.Y
			}
			shown.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return shown
}
