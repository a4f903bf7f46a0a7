package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"

	"golang.org/x/image/font/sfnt"

	"warpbot/rules/grid"
)

// A phone shows the picture at half its width, so its letters are large. Sizes are in pixels.
const (
	usualWidth = 800
	usualDepth = 1000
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
	board *grid.Board
	fog   grid.Set
	image *image.RGBA
	cell  image.Point       // the size of a cell's box
	bands []image.Rectangle // see cellBands
	field image.Rectangle   // where the cells go
}

func newCanvas(s Subject, font *sfnt.Font) *canvas {
	c := &canvas{Subject: s, lettering: newLettering(font), board: grid.NewBoard(s.Terrain, s.Walls), fog: s.SetOf(s.Unseen.Cells)}
	bounds := s.Bounds(s.View)
	across, down := bounds.Max.X-bounds.Min.X, bounds.Max.Y-bounds.Min.Y
	side := min(max(min((usualWidth-rulerLeft-rim)*grid.Unit/across, usualDepth*grid.Unit/down), leastCell), mostCell)
	c.cell = image.Pt(side, side)
	if s.Shape == grid.Hexes { // every corner falls on a whole pixel, so that one stamp fits each cell
		side -= side % 4
		c.cell = image.Pt(side, int(float64(side)/grid.HexWidth/2+0.5)*2)
	}
	c.bands = c.cellBands()
	size := image.Pt(across*c.cell.X/grid.Unit, down*c.cell.Y/grid.Unit)
	width := max(usualWidth, rulerLeft+size.X+rim)
	c.field = image.Rectangle{Max: size}.Add(image.Pt(rulerLeft+(width-rulerLeft-rim-size.X)/2, rulerTop))
	c.image = spareImage(image.Rect(0, 0, width, c.field.Max.Y+rim))
	c.fillRect(c.image.Rect, frameColour)
	return c
}

// place is where a point of the map is on the picture.
func (c *canvas) place(p grid.Point) spot {
	origin := c.Bounds(c.View).Min
	return spot{
		float64(c.field.Min.X) + float64((p.X-origin.X)*c.cell.X)/grid.Unit,
		float64(c.field.Min.Y) + float64((p.Y-origin.Y)*c.cell.Y)/grid.Unit,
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

// cellBands is a cell as rectangles, from the top. They fill faster than a mask, and leave no seam between neighbours.
func (c *canvas) cellBands() (bands []image.Rectangle) {
	if c.Shape == grid.Squares {
		return []image.Rectangle{{Max: c.cell}}
	}
	for y := range c.cell.Y {
		fromMiddle := math.Abs(float64(2*y+1-c.cell.Y)) / c.side()
		inset := int(math.Round(fromMiddle * float64(c.cell.X) / 4))
		bands = append(bands, image.Rect(inset, y, c.cell.X-inset, y+1))
	}
	return bands
}

func (c *canvas) fillCell(cell grid.Cell, colour color.NRGBA) {
	corner, paint := c.boxOf(cell).Min, image.NewUniform(colour)
	for _, band := range c.bands {
		draw.Draw(c.image, band.Add(corner), paint, image.Point{}, draw.Over)
	}
}

func (c *canvas) fillRect(r image.Rectangle, colour color.NRGBA) {
	draw.Draw(c.image, r, image.NewUniform(colour), image.Point{}, draw.Over)
}

func (c *canvas) fill(colour color.NRGBA, shapes ...outline) {
	c.stampAt(image.Point{}, maskOf(shapes...), colour)
}

// stamp puts a mask that was made for cellOutline on a cell.
func (c *canvas) stamp(cell grid.Cell, mask *image.Alpha, colour color.NRGBA) {
	c.stampAt(c.boxOf(cell).Min, mask, colour)
}

func (c *canvas) stampAt(offset image.Point, mask *image.Alpha, colour color.NRGBA) {
	draw.DrawMask(c.image, mask.Rect.Add(offset), image.NewUniform(colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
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
