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
	Style    battlemap.Style
	View     grid.Rect
	Backdrop image.Image // covers the whole grid; nil for a bare floor
}

// Picture is a subject, drawn.
type Picture struct {
	File  []byte
	Name  string // of that file
	Text  string
	Marks []string // what stands on each of the scene's figures
	Zones []string // the label of each of the scene's zones
}

// Draw gives the same bytes for the same subject.
func Draw(s Subject) (Picture, error) {
	font, err := loadFont()
	if err != nil {
		return Picture{}, err
	}
	c := newCanvas(s, font)
	defer spareImages.Put(c.image)
	drawn := Picture{Marks: marksOf(s.Figures, c.canWrite), Zones: zoneNames(s.Zones, c.canWrite)}
	c.drawGround()
	c.drawGridLines()
	c.drawZones()
	c.drawFeatures()
	c.drawFog()
	c.drawWalls()
	c.drawRulers()
	c.drawZoneLabels(drawn.Zones)
	c.drawFigures(drawn.Marks)
	drawn.Text = sketch(c.board, s, drawn.Marks)
	drawn.File, drawn.Name, err = c.encode()
	return drawn, err
}
