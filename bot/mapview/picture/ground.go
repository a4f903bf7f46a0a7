package picture

import (
	"image"
	"image/color"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

var (
	fogColour    = rgb(0x101217)
	shadowColour = faded(ink, 80)
)

func (c *canvas) drawGround() {
	if c.backdrop != nil {
		c.drawBackdrop()
		return
	}
	floor := rgb(c.scenery.floor)
	c.fillRect(c.field, floor)
	if !c.isScenic() {
		return
	}
	size := c.side() * 0.035
	flecks := maskOf(circle(c.inCell(-.2, .12), size), circle(c.inCell(.05, -.2), size), circle(c.inCell(.2, .2), size*1.3))
	for cell := range c.View.Cells {
		if chanceOf(cell)%4 == 0 {
			c.stamp(cell, flecks, mixed(floor, ink, 0.16))
		}
	}
}

// drawZones goes from the lowest. A raised one casts a shadow.
func (c *canvas) drawZones() {
	for _, zone := range slices.SortedStableFunc(slices.Values(c.Zones), func(a, b grid.Zone) int { return a.Height - b.Height }) {
		cells := c.SetOf(zone.Cells.Cells)
		loops := c.outlinesOf(c.regionOf(cells.Has), c.softness())
		if loops == nil {
			continue
		}
		tint, grain := c.surfaceOf(zone)
		mask, rim, width := c.maskInField(loops...), mixed(tint, ink, 0.25), max(c.side()/24, 1)
		if zone.Height > 0 {
			rim, width = mixed(tint, ink, 0.6), max(c.side()/14, 1.5)
			c.drawRise(mask, zone.Height)
		}
		c.stampAt(image.Point{}, mask, faded(tint, c.opacityOf(zone)))
		c.drawGrain(cells, grain, tint)
		c.fill(rim, rimOf(loops, width)...)
	}
}

// opacityOf lets an image show through, and a zone that a GM has painted over another.
func (c *canvas) opacityOf(zone grid.Zone) uint8 {
	switch {
	case c.backdrop != nil:
		return 85
	case !c.isScenic():
		return 120
	case zone.Name == "":
		return 200
	}
	return 255
}

func (c *canvas) drawRise(mask *image.Alpha, height int) {
	if c.backdrop != nil {
		return
	}
	reach := c.side() * (0.08 + 0.06*float64(min(height, 3)))
	c.stampAt(spot{reach / 2, reach}.pixel(), mask, shadowColour)
	if !c.isScenic() {
		c.stampAt(image.Point{}, mask, rgb(c.scenery.floor))
	}
}

func (c *canvas) drawGrain(cells grid.Set, grain battlemap.Grain, tint color.NRGBA) {
	stamps := c.grainStamps(grain)
	if stamps == nil {
		return
	}
	mark := mixed(tint, ink, 0.28)
	switch {
	case grain == battlemap.Flames:
		mark = rgb(0xffd75e)
	case !c.isScenic():
		mark = faded(mark, 170)
	case grain == haze, grain == battlemap.Frost, grain == waves && tint.B > tint.R:
		mark = mixed(tint, paper, 0.5)
	}
	for cell := range c.View.Cells {
		if cells.Has(cell) {
			c.stamp(cell, stamps[chanceOf(cell)%len(stamps)], mark)
		}
	}
}

// drawGridLines draws the upper and right sides of each hex. Its neighbours draw the rest.
func (c *canvas) drawGridLines() {
	colour := faded(ink, 60)
	if c.isScenic() {
		colour = faded(ink, 48)
	}
	if c.Shape == grid.Squares {
		c.drawSquareLines(colour)
		return
	}
	sides := edges(c.cellOutline(), 1)
	lines := maskOf(sides[:len(sides)/2]...)
	for cell := range c.pastView().Cells {
		c.stamp(cell, lines, colour)
	}
}

// drawSquareLines runs each line across the whole field, which is much quicker than a side at a time.
func (c *canvas) drawSquareLines(colour color.NRGBA) {
	for x := c.field.Min.X; x < c.field.Max.X; x += c.cell.X {
		c.fillRect(image.Rect(x, c.field.Min.Y, x+1, c.field.Max.Y), colour)
	}
	for y := c.field.Min.Y; y < c.field.Max.Y; y += c.cell.Y {
		c.fillRect(image.Rect(c.field.Min.X, y, c.field.Max.X, y+1), colour)
	}
}

// drawFog blacks out the unseen cells for players, where no backdrop has done so. For a GM it shades them. Both get them hatched.
func (c *canvas) drawFog() {
	if c.Unseen == nil {
		return
	}
	fog := c.SetOf(c.Unseen.Cells)
	switch {
	case c.ForGM:
		c.fill(faded(fogColour, 110), c.outlinesOf(c.regionOf(fog.Has), 0)...)
	case c.backdrop == nil:
		c.fill(fogColour, c.outlinesOf(c.regionOf(fog.Has), 0)...)
	}
	hatch := maskOf(stroke(c.inCell(-.1, .1), c.inCell(.1, -.1), 2))
	for cell := range c.View.Cells {
		if fog.Has(cell) {
			c.stamp(cell, hatch, faded(paper, 40))
		}
	}
}
