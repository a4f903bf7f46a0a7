package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"

	"warpbot/rules/grid"
)

// A phone shows the picture at half its width, so its letters are large. Sizes are in pixels.
const (
	usualWidth = 800
	usualDepth = 620
	mostDepth  = 1000 // to keep a cell of the usual size
	usualCell  = 40
	leastCell  = 12
	mostCell   = 96
	rulerText  = 19
	rulerLeft  = 36
	rulerTop   = 30
	rim        = 4
)

func rgb(hex int) color.NRGBA { return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }

func faded(c color.NRGBA, opacity uint8) color.NRGBA {
	c.A = opacity
	return c
}

// mixed is a share of the way from one colour to another.
func mixed(from, to color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.NRGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 255}
}

var (
	frameColour = rgb(0x23262d)
	ink         = rgb(0x14161a)
	paper       = rgb(0xffffff)
	rulerColour = rgb(0xd5d9e0)
)

// canvas is a picture that is being drawn.
type canvas struct {
	Subject
	lettering
	backdrop *image.YCbCr
	scenery  scenery
	board    *grid.Board // of the painted cells
	whole    *image.RGBA
	image    *image.RGBA     // the part of that which is being drawn on
	cell     image.Point     // the size of a cell's box
	field    image.Rectangle // where the cells go
	origin   grid.Point      // the point of the map at its top left
}

func newCanvas(s Subject, backdrop *image.YCbCr) *canvas {
	c := &canvas{Subject: s, lettering: lettering{}, backdrop: backdrop, scenery: sceneryOf(s.Look), board: grid.NewBoard(s.Terrain, nil)}
	bounds := s.Bounds(s.View)
	c.origin = bounds.Min
	across, down := bounds.Max.X-bounds.Min.X, bounds.Max.Y-bounds.Min.Y
	side := cellSide(s.Shape, across, down)
	c.cell = image.Pt(side, side)
	if s.Shape == grid.Hexes { // every corner falls on a whole pixel, so that one stamp fits each cell
		side -= side % 4
		c.cell = image.Pt(side, int(float64(side)/grid.HexWidth/2+0.5)*2)
	}

	size := image.Pt(across*c.cell.X/grid.Unit, down*c.cell.Y/grid.Unit)
	width := max(usualWidth, rulerLeft+size.X+rim)
	c.field = image.Rectangle{Max: size}.Add(image.Pt(rulerLeft+(width-rulerLeft-rim-size.X)/2, rulerTop))
	c.whole = spareImage(image.Rect(0, 0, width, c.field.Max.Y+rim))
	draw.Draw(c.whole, c.whole.Rect, image.NewUniform(frameColour), image.Point{}, draw.Src)
	c.image = c.whole.SubImage(c.field).(*image.RGBA)
	return c
}

// cellSide is how wide a cell is drawn in a view of some extent. A small view is kept from filling a phone's screen.
func cellSide(shape grid.Shape, across, down int) int {
	if shape == grid.Hexes {
		down = int(float64(down) / grid.HexWidth * 0.95) // a little deeper, since their sides are rounded down
	}
	byDepth := max(usualDepth*grid.Unit/down, min(mostDepth*grid.Unit/down, usualCell))
	return min(max(min((usualWidth-rulerLeft-rim)*grid.Unit/across, byDepth), leastCell), mostCell)
}

// place is where a point of the map is on the picture.
func (c *canvas) place(p grid.Point) spot {
	return spot{
		float64(c.field.Min.X) + float64((p.X-c.origin.X)*c.cell.X)/grid.Unit,
		float64(c.field.Min.Y) + float64((p.Y-c.origin.Y)*c.cell.Y)/grid.Unit,
	}
}

func (c *canvas) centreOf(cell grid.Cell) spot { return c.place(c.Centre(cell)) }

func (c *canvas) boxOf(cell grid.Cell) image.Rectangle {
	return image.Rectangle{Max: c.cell}.Add(c.place(c.BoxOf(cell).Min).pixel())
}

// side is how large a thing in a cell can be.
func (c *canvas) side() float64 { return float64(c.cell.Y) }

// cellOutline is the edge of a cell whose box is at the picture's corner.
func (c *canvas) cellOutline() (edge outline) {
	for _, corner := range c.Corners() {
		edge = append(edge, spot{float64(c.cell.X*(corner.X+grid.Unit/2)) / grid.Unit, float64(c.cell.Y*(corner.Y+grid.Unit/2)) / grid.Unit})
	}
	return edge
}

// inCell is a spot in that cell, by shares of a side from its centre.
func (c *canvas) inCell(x, y float64) spot {
	return spot{float64(c.cell.X)/2 + x*c.side(), c.side()/2 + y*c.side()}
}

func (c *canvas) middleOf(body grid.Body) spot {
	cells := c.Footprint(body)
	return c.centreOf(cells[0]).toward(c.centreOf(cells[len(cells)-1]), 0.5)
}

func (c *canvas) fillRect(r image.Rectangle, colour color.NRGBA) {
	op := draw.Over
	if colour.A == math.MaxUint8 {
		op = draw.Src
	}
	draw.Draw(c.image, r, image.NewUniform(colour), image.Point{}, op)
}

func (c *canvas) fill(colour color.NRGBA, shapes ...outline) {
	c.stampAt(image.Point{}, c.maskInField(shapes...), colour)
}

// maskInField leaves out what is too far off the picture even to cast a shadow on it.
func (c *canvas) maskInField(shapes ...outline) *image.Alpha {
	return maskWithin(boundsOf(shapes).Intersect(c.image.Rect.Inset(-c.cell.Y/3)), shapes)
}

// stamp puts a mask that was made for cellOutline on a cell.
func (c *canvas) stamp(cell grid.Cell, mask *image.Alpha, colour color.NRGBA) {
	c.stampAt(c.boxOf(cell).Min, mask, colour)
}

// stampAt is draw.DrawMask for an opaque picture. Most of a large mask is clear or solid, and those pixels need no blending.
func (c *canvas) stampAt(offset image.Point, mask *image.Alpha, colour color.NRGBA) {
	const opaque = math.MaxUint8
	r := mask.Rect.Add(offset).Intersect(c.image.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := c.image.Pix[c.image.PixOffset(r.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(r.Min.X-offset.X, y-offset.Y):][:r.Dx()] {
			if cover == 0 {
				continue
			}
			pixel := row[4*x:][:3]
			if cover == opaque && colour.A == opaque {
				pixel[0], pixel[1], pixel[2] = colour.R, colour.G, colour.B
				continue
			}
			share := uint32(cover) * uint32(colour.A) / opaque
			blend := func(under, over uint8) uint8 {
				return uint8((uint32(under)*(opaque-share) + uint32(over)*share) / opaque)
			}
			pixel[0], pixel[1], pixel[2] = blend(pixel[0], colour.R), blend(pixel[1], colour.G), blend(pixel[2], colour.B)
		}
	}
}

// drawRulers names as many of the columns and rows as there is room for.
func (c *canvas) drawRulers() {
	pitch := c.centreOf(grid.Cell{Column: 1}).x - c.centreOf(grid.Cell{}).x
	widest := rulerText * 0.85 * float64(len(grid.ColumnName(c.View.To.Column)))
	for column := c.View.From.Column; column <= c.View.To.Column; column += 1 + int(widest/pitch) {
		at := spot{c.centreOf(grid.Cell{Column: column}).x, rulerTop / 2}
		c.write(grid.ColumnName(column), at, rulerText, rulerColour)
	}
	for row := c.View.From.Row; row <= c.View.To.Row; row += 1 + int(rulerText/c.side()) {
		at := spot{float64(c.field.Min.X) - rulerLeft/2, c.centreOf(grid.Cell{Column: c.View.From.Column, Row: row}).y}
		c.write(strconv.Itoa(row+1), at, rulerText, rulerColour)
	}
}
