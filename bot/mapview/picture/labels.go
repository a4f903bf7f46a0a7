package picture

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// A label is a zone's name, over what it is like. Sizes are in pixels.
const (
	nameText, aboutText = 21, 18
	labelPadding        = 5
	// mostLabels is for a tag with no name, which may lie in many patches.
	mostLabels = 3
	smallZone  = 2 // cells
)

// ZoneNames is the label of each of a scene's zones. One whose name can't be written has a number.
func ZoneNames(s battlemap.Scene) (names []string) {
	for i, zone := range s.Zones {
		name := battlemap.Title(zone)
		if !canWrite(name) {
			name = fmt.Sprint("Zone ", i+1)
		}
		names = append(names, name)
	}
	return names
}

// label is one, and the room that it needs.
type label struct {
	name, about string
	size        image.Point
}

func (c *canvas) labelOf(name, about string) label {
	l := label{name: name, size: image.Pt(int(c.widthOf(name, nameText)), nameText)}
	if canWrite(about) {
		l.about, l.size = about, image.Pt(max(l.size.X, int(c.widthOf(about, aboutText))), nameText+aboutText)
	}
	l.size = l.size.Add(image.Pt(2*labelPadding, labelPadding))
	return l
}

// drawZoneLabels begins with the smallest zone, which has the fewest places for one.
func (c *canvas) drawZoneLabels() {
	names := ZoneNames(c.Scene)
	order := make([]int, len(names))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return c.Zones[a].Cells.Count() - c.Zones[b].Cells.Count() })
	busy := c.busyCells()
	var taken []image.Rectangle
	for _, i := range order {
		zone, count := c.Zones[i], 1
		if zone.Name == "" {
			count = mostLabels
		}
		l, patches := c.labelOf(names[i], c.describe(zone)), c.patchesOf(zone)
		for _, patch := range patches[:min(len(patches), count)] {
			if c.isGlimpse(zone, patch) {
				continue
			}
			box := c.placeFor(l, patch, busy, taken)
			c.drawLabel(l, box)
			taken = append(taken, box)
		}
	}
}

// isGlimpse reports whether a patch is a scrap of a zone that lies mostly out of view, and not worth the room of a label.
func (c *canvas) isGlimpse(zone grid.Zone, patch []grid.Cell) bool {
	const scrap = 3
	return len(patch) <= scrap && slices.ContainsFunc(zone.Cells, func(r grid.Rect) bool { return !c.View.Has(r.From) || !c.View.Has(r.To) })
}

// busyCells has how bad it is to cover each cell that is not bare.
func (c *canvas) busyCells() map[grid.Cell]float64 {
	busy := map[grid.Cell]float64{}
	for cell := range c.View.Cells {
		switch c.board.FeatureAt(cell) {
		case grid.Floor:
		case grid.Wall:
			busy[cell] = 0.6
		default:
			busy[cell] = 4
		}
	}
	for _, cell := range slices.Concat(c.Trail.Cells, c.Marking.Cells, c.Marking.Path) {
		busy[cell]++
	}
	for _, side := range c.sidesToCome() {
		for cell := range c.Starts[side].Cells {
			busy[cell] += 2
		}
	}
	for _, zone := range c.Zones {
		if zone.Cells.Count() <= smallZone { // a label would hide all of it
			for cell := range zone.Cells.Cells {
				busy[cell] += 2
			}
		}
	}
	for _, f := range c.Figures {
		for _, cell := range c.Footprint(f.Body()) {
			busy[cell] = 12
		}
	}
	return busy
}

// describe is the second line of a label, which has room for one tag. The first word of a long one stands for it.
func (c *canvas) describe(zone grid.Zone) string {
	const longestTag = 13
	var parts []string
	if zone.Name != "" && len(zone.Tags) > 0 {
		tag := string(zone.Tags[0])
		if len(tag) > longestTag {
			tag, _, _ = strings.Cut(tag, " ")
		}
		if len(zone.Tags) > 1 {
			tag += "…"
		}
		parts = append(parts, tag)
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

// placeFor is near the middle of a patch, where a label hides the least and strays the least from it.
func (c *canvas) placeFor(l label, patch []grid.Cell, busy map[grid.Cell]float64, taken []image.Rectangle) (best image.Rectangle) {
	const mostTried, astray, offCentre, overLabel = 40, 0.5, 4, 12
	span, own := grid.Span(patch[0], patch...), c.SetOf(slices.Values(patch))
	middle := c.centreOf(span.From).toward(c.centreOf(span.To), 0.5)

	least := math.Inf(1)
	for i := 0; i < len(patch); i += 1 + len(patch)/mostTried {
		for _, nudge := range []spot{{0, 0}, {.5, 0}, {-.5, 0}, {0, .5}, {0, -.5}, {0, .9}, {0, -.9}} {
			at := c.centreOf(patch[i]).plus(nudge.x*c.side(), nudge.y*c.side())
			box := c.keptInField(image.Rectangle{Max: l.size}.Add(at.pixel().Sub(l.size.Div(2))))
			badness := offCentre * math.Hypot(at.x-middle.x, at.y-middle.y)
			for _, other := range taken {
				badness += overLabel * areaOf(box.Intersect(other.Inset(-2)))
			}
			for cell := range c.cellsUnder(box).Cells {
				covered := areaOf(box.Intersect(c.boxOf(cell)))
				badness += covered * busy[cell]
				if !own.Has(cell) {
					badness += covered * astray
				}
			}
			if badness < least {
				best, least = box, badness
			}
		}
	}
	return best
}

func (c *canvas) cellsUnder(box image.Rectangle) grid.Rect {
	onMap := func(p image.Point) grid.Point {
		p = p.Sub(c.field.Min)
		return grid.Point{X: c.origin.X + p.X*grid.Unit/c.cell.X, Y: c.origin.Y + p.Y*grid.Unit/c.cell.Y}
	}
	return c.Near(grid.Box{Min: onMap(box.Min), Max: onMap(box.Max)})
}

func areaOf(r image.Rectangle) float64 { return float64(r.Dx() * r.Dy()) }

func (c *canvas) keptInField(box image.Rectangle) image.Rectangle {
	box = box.Add(image.Pt(min(c.field.Max.X-box.Max.X, 0), min(c.field.Max.Y-box.Max.Y, 0)))
	return box.Add(image.Pt(max(c.field.Min.X-box.Min.X, 0), max(c.field.Min.Y-box.Min.Y, 0)))
}

func (c *canvas) drawLabel(l label, box image.Rectangle) {
	half := spot{float64(l.size.X) / 2, float64(l.size.Y) / 2}
	top := spot{float64(box.Min.X) + half.x, float64(box.Min.Y)}
	c.fill(faded(ink, 150), rounded(top.plus(0, half.y), half.x, half.y, labelPadding+2))
	c.write(l.name, top.plus(0, (nameText+labelPadding)/2), nameText, paper)
	if l.about != "" {
		c.write(l.about, top.plus(0, nameText+(aboutText+labelPadding)/2-1), aboutText, rgb(0xffe9a8))
	}
}
