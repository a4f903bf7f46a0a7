package picture

import (
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

const (
	waterTint = 0x2f8fe0
	zoneText  = 19
	// mostLabels is for one zone that lies in many patches.
	mostLabels = 3
)

var plainTints = []int{0x8e6fd8, 0x1fa598, 0xc764a8, 0xb79a1e, 0x5f7f9e}

// tintOf goes by the zone alone, so that no colour tells of another zone.
func (c *canvas) tintOf(zone grid.Zone) color.NRGBA {
	for _, tag := range zone.Tags {
		if tint, has := c.Style.Tints[tag]; has {
			return rgb(tint)
		}
		if tag == battlemap.Water {
			return rgb(waterTint)
		}
	}
	return rgb(plainTints[crc32.ChecksumIEEE([]byte(battlemap.Title(zone)))%uint32(len(plainTints))])
}

// drawZones tints and outlines them. A raised one has a heavier outline.
func (c *canvas) drawZones() {
	for _, zone := range c.Zones {
		cells, tint := c.SetOf(zone.Cells.Cells), c.tintOf(zone)
		width := max(c.side()/16, 1.5)
		if zone.Height > 0 {
			width *= 2
		}
		var sides []*image.Alpha
		for _, side := range edges(c.cellOutline(), width) {
			sides = append(sides, maskOf(side))
		}
		for cell := range c.View.Cells {
			if !cells.Has(cell) {
				continue
			}
			c.fillCell(cell, faded(tint, 85))
			for edge, side := range sides {
				if !cells.Has(c.Across(cell, edge)) {
					c.stamp(cell, side, tint)
				}
			}
		}
	}
}

// zoneNames numbers the zones whose names can't be written.
func zoneNames(zones []grid.Zone, canWrite func(string) bool) (names []string) {
	for i, zone := range zones {
		name := battlemap.Title(zone)
		if !canWrite(name) {
			name = fmt.Sprint("Zone ", i+1)
		}
		names = append(names, name)
	}
	return names
}

func (c *canvas) drawZoneLabels(names []string) {
	var taken []image.Rectangle
	for _, f := range c.Figures {
		for _, cell := range c.Footprint(f.Body()) {
			taken = append(taken, c.boxOf(cell))
		}
	}
	for i, zone := range c.Zones {
		lines := []string{names[i]}
		if about := c.describe(zone); c.canWrite(about) {
			lines = append(lines, about)
		}
		patches := c.patchesOf(zone)
		for _, patch := range patches[:min(len(patches), mostLabels)] {
			taken = append(taken, c.drawLabel(lines, patch, taken))
		}
	}
}

// describe is the second line of a label, which has room for one tag.
func (c *canvas) describe(zone grid.Zone) string {
	var parts []string
	if zone.Name != "" && len(zone.Tags) > 0 {
		parts = append(parts, string(zone.Tags[0]))
	}
	if len(zone.Tags) > 1 {
		parts = append(parts, fmt.Sprint("+", len(zone.Tags)-1))
	}
	if zone.Height > 0 {
		parts = append(parts, "↑"+c.Style.Length(zone.Height))
	}
	return strings.Join(parts, " ")
}

// patchesOf parts a zone's cells in view into those that touch, the largest first.
func (c *canvas) patchesOf(zone grid.Zone) (patches [][]grid.Cell) {
	left := c.SetOf(zone.Cells.Cells)
	for start := range c.View.Cells {
		if !left.Has(start) {
			continue
		}
		left.Put(start, false)
		patch := []grid.Cell{start}
		for i := 0; i < len(patch); i++ {
			for next := range c.Neighbours(patch[i]) {
				if left.Has(next) && c.View.Has(next) {
					left.Put(next, false)
					patch = append(patch, next)
				}
			}
		}
		patches = append(patches, patch)
	}
	slices.SortStableFunc(patches, func(a, b []grid.Cell) int { return len(b) - len(a) })
	return patches
}

// drawLabel puts it near the middle of a patch, where it hides the least, and returns the room that it took.
func (c *canvas) drawLabel(lines []string, patch []grid.Cell, taken []image.Rectangle) image.Rectangle {
	const lineHeight, padding, mostTried = zoneText + 2, 5, 200
	size := image.Pt(0, lineHeight*len(lines)+padding)
	for _, line := range lines {
		size.X = max(size.X, int(c.widthOf(line, zoneText))+2*padding)
	}
	span := grid.Span(patch[0], patch...)
	middle := c.centreOf(span.From).toward(c.centreOf(span.To), 0.5)
	var best image.Rectangle
	least := math.Inf(1)
	try := func(at spot) {
		box := c.keptInField(image.Rectangle{Max: size}.Add(at.pixel().Sub(size.Div(2))))
		badness := math.Hypot(at.x-middle.x, at.y-middle.y)
		for _, other := range taken {
			hidden := box.Intersect(other)
			badness += float64(hidden.Dx() * hidden.Dy())
		}
		if badness < least {
			best, least = box, badness
		}
	}
	if len(patch) == span.Columns()*span.Rows() {
		try(middle)
	}
	for i := 0; i < len(patch); i += 1 + len(patch)/mostTried {
		try(c.centreOf(patch[i]))
	}
	half := spot{float64(size.X) / 2, float64(size.Y) / 2}
	centre := half.plus(float64(best.Min.X), float64(best.Min.Y))
	c.fill(faded(paper, 200), rounded(centre, half.x, half.y, padding))
	for i, line := range lines {
		c.write(line, centre.plus(0, lineHeight*(float64(i)-float64(len(lines)-1)/2)), zoneText, ink)
	}
	return best
}

func (c *canvas) keptInField(box image.Rectangle) image.Rectangle {
	box = box.Add(image.Pt(min(c.field.Max.X-box.Max.X, 0), min(c.field.Max.Y-box.Max.Y, 0)))
	return box.Add(image.Pt(max(c.field.Min.X-box.Min.X, 0), max(c.field.Min.Y-box.Min.Y, 0)))
}
