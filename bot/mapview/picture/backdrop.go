package picture

import (
	"image"
	"image/color"
	"slices"

	"warpbot/rules/grid"
)

// A JPEG mixes the brightness of all the pixels in a block, and the colours of all those in a square of four blocks.
// So under fog a block is shown only if all of it has been seen, and has its own colours only if its whole square has.
const blockSide = 8

// blocks is which of a backdrop's the audience may see.
type blocks struct {
	within image.Rectangle
	clear  []bool // for each block, whether all four are shown that meet at its top left corner
}

// blocksOf covers some pixels of the backdrop, and a few blocks more all round. Past the backdrop's edge there is nothing to hide.
func (c *canvas) blocksOf(pixels image.Rectangle) *blocks {
	b := &blocks{within: image.Rectangle{Min: pixels.Min.Div(blockSide), Max: pixels.Max.Div(blockSide)}.Inset(-4)}
	veil, size, extent := c.Veil(), c.backdrop.Rect.Size(), c.Bounds(c.Whole()).Max
	width := b.within.Dx()
	shown := make([]bool, 0, width*b.within.Dy())
	for y := b.within.Min.Y; y < b.within.Max.Y; y++ {
		for x := b.within.Min.X; x < b.within.Max.X; x++ {
			block := image.Rect(x, y, x+1, y+1)
			block = image.Rectangle{Min: block.Min.Mul(blockSide), Max: block.Max.Mul(blockSide)}.Intersect(c.backdrop.Rect)
			shown = append(shown, block.Empty() || veil.Shows(grid.Box{
				Min: grid.Point{X: block.Min.X * extent.X / size.X, Y: block.Min.Y * extent.Y / size.Y},
				Max: grid.Point{X: (block.Max.X*extent.X + size.X - 1) / size.X, Y: (block.Max.Y*extent.Y + size.Y - 1) / size.Y},
			}))
		}
	}
	b.clear = make([]bool, len(shown))
	for at := width + 1; at < len(shown); at++ { // the first row and column are margin, and are never asked about
		b.clear[at] = shown[at-width-1] && shown[at-width] && shown[at-1] && shown[at]
	}
	return b
}

func (b *blocks) showsAround(x, y int) bool {
	return b.clear[(y-b.within.Min.Y)*b.within.Dx()+x-b.within.Min.X]
}

// tap is where a column or a row of the picture falls in the backdrop: between a pixel and the next, by so many 256ths.
type tap struct{ pixel, next, past int }

// tapsOf spreads a count of the picture's columns or rows over a stretch of the backdrop, which is size pixels long in all.
func tapsOf(count int, from, to float64, size int) []tap {
	taps := make([]tap, count)
	for i := range taps {
		at := min(max(from+(to-from)*(float64(i)+0.5)/float64(count)-0.5, 0), float64(size-1))
		taps[i] = tap{int(at), min(int(at)+1, size-1), int(at*256) % 256}
	}
	return taps
}

// stretch is the picture's columns or rows that fall in one block.
type stretch struct {
	block, first int
	taps         []tap
}

func stretchesOf(taps []tap) (all []stretch) {
	for first := 0; first < len(taps); {
		block, end := taps[first].pixel/blockSide, first
		for end < len(taps) && taps[end].pixel/blockSide == block {
			end++
		}
		all = append(all, stretch{block, first, taps[first:end]})
		first = end
	}
	return all
}

// drawBackdrop scales it a block at a time, and reads nothing of one that is under fog.
func (c *canvas) drawBackdrop() {
	size, extent, view := c.backdrop.Rect.Size(), c.Bounds(c.Whole()).Max, c.Bounds(c.View)
	scale := spot{float64(size.X) / float64(extent.X), float64(size.Y) / float64(extent.Y)}
	across := tapsOf(c.field.Dx(), float64(view.Min.X)*scale.x, float64(view.Max.X)*scale.x, size.X)
	down := tapsOf(c.field.Dy(), float64(view.Min.Y)*scale.y, float64(view.Max.Y)*scale.y, size.Y)
	b := c.blocksOf(image.Rect(across[0].pixel, down[0].pixel, across[len(across)-1].pixel, down[len(down)-1].pixel))
	c.fillRect(c.field, fogColour)
	allColumns := stretchesOf(across)
	for _, rows := range stretchesOf(down) {
		for _, columns := range allColumns {
			x, y := columns.block, rows.block
			corners := [4]bool{b.showsAround(x, y), b.showsAround(x+1, y), b.showsAround(x, y+1), b.showsAround(x+1, y+1)}
			if !slices.Contains(corners[:], false) {
				c.drawBlock(columns, rows)
			} else if slices.Contains(corners[:], true) {
				c.drawFadingBlock(columns, rows, corners, c.coloursFor(b, x, y))
			}
		}
	}
}

// drawBlock is for one whose neighbours are all shown, so it may blend their pixels in.
func (c *canvas) drawBlock(columns, rows stretch) {
	source := c.backdrop
	for j, row := range rows.taps {
		upper, lower := source.Y[row.pixel*source.YStride:], source.Y[row.next*source.YStride:]
		blues, reds := source.Cb[row.pixel/2*source.CStride:], source.Cr[row.pixel/2*source.CStride:]
		out := c.image.Pix[c.image.PixOffset(c.field.Min.X+columns.first, c.field.Min.Y+rows.first+j):]
		for i, column := range columns.taps {
			above := int(upper[column.pixel])*(256-column.past) + int(upper[column.next])*column.past
			below := int(lower[column.pixel])*(256-column.past) + int(lower[column.next])*column.past
			brightness := uint8((above*(256-row.past) + below*row.past) >> 16)
			out[4*i], out[4*i+1], out[4*i+2] = color.YCbCrToRGB(brightness, blues[column.pixel/2], reds[column.pixel/2])
		}
	}
}

// coloursFor is those of a block, or of a square beside its own that is all shown, or else grey.
func (c *canvas) coloursFor(b *blocks, x, y int) color.YCbCr {
	for _, step := range []image.Point{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		block := image.Pt(x, y).Add(step)
		at := block.Mul(blockSide).Add(image.Pt(blockSide/2, blockSide/2))
		if at.In(c.backdrop.Rect) && b.showsAround(block.X|1, block.Y|1) {
			return c.backdrop.YCbCrAt(at.X, at.Y)
		}
	}
	return color.YCbCr{Cb: 128, Cr: 128}
}

// drawFadingBlock is for one at the edge of the fog. It fades toward the corners that touch that.
func (c *canvas) drawFadingBlock(columns, rows stretch, corners [4]bool, colours color.YCbCr) {
	const steepness = 1.5
	var light [4]float64
	for i, lit := range corners {
		if lit {
			light[i] = steepness
		}
	}
	within := func(t tap) float64 { return (float64(t.pixel%blockSide) + float64(t.past)/256) / blockSide }
	for j, row := range rows.taps {
		for i, column := range columns.taps {
			x, y := within(column), within(row)
			lit := (light[0]*(1-x)+light[1]*x)*(1-y) + (light[2]*(1-x)+light[3]*x)*y
			r, g, b := color.YCbCrToRGB(c.backdrop.Y[c.backdrop.YOffset(column.pixel, row.pixel)], colours.Cb, colours.Cr)
			shade := mixed(fogColour, color.NRGBA{r, g, b, 255}, min(lit, 1))
			c.image.SetRGBA(c.field.Min.X+columns.first+i, c.field.Min.Y+rows.first+j, color.RGBA(shade))
		}
	}
}
