// Package picture draws a battlemap.Scene, as an image and as text. It takes plain data, and knows nothing that the scene leaves out.
package picture

import (
	"image"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// Subject is what to draw.
type Subject struct {
	battlemap.Scene
	Style   battlemap.Style `json:"-"`
	View    grid.Rect
	Marking battlemap.Marking
}

// Picture is a file.
type Picture struct {
	Name string
	Data []byte
}

// Draw gives the same bytes for the same subject. The backdrop covers the whole grid, with its colours
// at half the resolution each way, as a JPEG has them. It is nil for a map that has no image.
func Draw(s Subject, backdrop *image.YCbCr) (Picture, error) {
	easels <- struct{}{}
	defer func() { <-easels }()
	c := newCanvas(s, backdrop)
	defer spareImages.Put(c.whole)
	c.drawGround()
	c.drawZones()
	c.drawGridLines()
	c.drawFeatures()
	c.drawFog()
	c.drawWalls()
	c.drawStarts()
	c.drawMarking()
	c.drawZoneLabels()
	c.drawTrail()
	c.image = c.whole // what follows may reach past the cells
	c.drawRulers()
	c.drawFigures()
	return c.encode()
}
