package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"iter"
	"slices"
)

// encode gives a picture with a backdrop as a JPEG. A bare one has few colours, and as a PNG it is sharper, smaller and quicker to make.
func (c *canvas) encode() (Picture, error) {
	var out bytes.Buffer
	if c.backdrop != nil {
		err := jpeg.Encode(&out, c.whole, &jpeg.Options{Quality: 75})
		return Picture{"map.jpg", out.Bytes()}, err
	}
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &spareEncoders}
	err := encoder.Encode(&out, paletted(c.whole))
	return Picture{"map.png", out.Bytes()}, err
}

// run is pixels of one colour, one after another.
type run struct {
	colour color.RGBA
	pixels int
}

func runsOf(full *image.RGBA) iter.Seq[run] {
	const bytesPerPixel = 4
	return func(yield func(run) bool) {
		for rest := full.Pix; len(rest) > 0; {
			first, end := [bytesPerPixel]uint8(rest), bytesPerPixel
			for end < len(rest) && [bytesPerPixel]uint8(rest[end:]) == first {
				end += bytesPerPixel
			}
			if !yield(run{color.RGBA{first[0], first[1], first[2], first[3]}, end / bytesPerPixel}) {
				return
			}
			rest = rest[end:]
		}
	}
}

// shade sums the pixels whose colours agree in the upper four bits of each channel.
type shade struct{ pixels, red, green, blue int }

const shades = 1 << 12

func shadeOf(c color.RGBA) int { return int(c.R>>4)<<8 | int(c.G>>4)<<4 | int(c.B>>4) }

func (s *shade) add(r run) {
	s.pixels += r.pixels
	s.red += r.pixels * int(r.colour.R)
	s.green += r.pixels * int(r.colour.G)
	s.blue += r.pixels * int(r.colour.B)
}

func (s shade) mean() color.RGBA {
	return color.RGBA{uint8(s.red / s.pixels), uint8(s.green / s.pixels), uint8(s.blue / s.pixels), 255}
}

// paletted keeps the commonest shades. The others, which only smooth edges, take the nearest of those.
func paletted(full *image.RGBA) *image.Paletted {
	const mostColours = 256
	counted := make([]shade, shades)
	for r := range runsOf(full) {
		counted[shadeOf(r.colour)].add(r)
	}
	var used []int
	for key, s := range counted {
		if s.pixels > 0 {
			used = append(used, key)
		}
	}
	slices.SortStableFunc(used, func(a, b int) int { return counted[b].pixels - counted[a].pixels })
	small := image.NewPaletted(full.Rect, nil)
	var entries [shades]uint8
	for rank, key := range used {
		if rank < mostColours {
			small.Palette, entries[key] = append(small.Palette, counted[key].mean()), uint8(rank)
		} else {
			entries[key] = uint8(small.Palette.Index(counted[key].mean()))
		}
	}
	rest := small.Pix
	for r := range runsOf(full) {
		entry := entries[shadeOf(r.colour)]
		for i := range rest[:r.pixels] {
			rest[i] = entry
		}
		rest = rest[r.pixels:]
	}
	return small
}
