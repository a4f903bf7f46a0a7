// Package mapfile reads a member's file as a map: a Universal VTT file, or a picture with a grid laid over it.
// It checks every limit before it decodes a picture.
package mapfile

import (
	"bytes"
	"errors"
	"math"

	"warpbot/bot/imagefile"
	"warpbot/bot/mapstore"
	"warpbot/rules"
	"warpbot/rules/grid"
)

// Overlay is the grid for a picture. A Universal VTT file has its own.
type Overlay struct {
	Shape   grid.Shape
	Columns int // 0 if it was not given
}

var errNoMap = rules.Refuse("That file is no map. Use a Universal VTT file (.dd2vtt, .uvtt or .df2vtt), or a PNG, JPEG or WebP.")

// Read goes by what the file holds, whatever its name.
func Read(file []byte, overlay Overlay) (mapstore.Plan, error) {
	text := bytes.TrimSpace(bytes.TrimPrefix(file, []byte("\ufeff")))
	if bytes.HasPrefix(text, []byte("{")) {
		return readUniversalVTT(text)
	}
	source, err := imagefile.Inspect(file)
	if errors.Is(err, imagefile.ErrNoPicture) {
		return mapstore.Plan{}, errNoMap
	}
	if err != nil {
		return mapstore.Plan{}, err
	}
	if overlay.Columns == 0 {
		return mapstore.Plan{}, rules.Refuse("A picture needs the columns option: how many cells it is across.")
	}
	g := grid.Grid{Shape: overlay.Shape, Columns: overlay.Columns, Rows: 1}
	firstRow := g.Bounds(g.Whole()).Max
	height := float64(firstRow.X) * float64(source.Height) / float64(source.Width)
	if g.Shape == grid.Hexes {
		height *= grid.HexWidth
	}
	g.Rows = max(1+cellsFor((height-float64(firstRow.Y))/grid.Unit), 1)
	if err := g.Vet(); err != nil {
		return mapstore.Plan{}, err
	}
	image, err := scaled(source, g, grid.Point{X: firstRow.X, Y: max(int(math.Round(height)), 1)})
	return mapstore.Plan{Terrain: grid.Terrain{Grid: g}, Image: image}, err
}

// cellsFor gives a part of a cell one of its own, unless it is a sliver.
func cellsFor(length float64) int {
	const sliver = 0.1
	return int(math.Ceil(length - sliver))
}
