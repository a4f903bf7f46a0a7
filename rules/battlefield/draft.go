package battlefield

import (
	"math"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/dice"
	"warpbot/rules/grid"
)

// draft is a battlefield that is being laid out. A pattern works in x, from the party's end to their foes', and y, across that.
// The draft turns and mirrors those onto the grid.
type draft struct {
	grid.Grid
	battlemap.Template
	dice             dice.Source
	length, width    int
	turned, mirrored bool

	features map[grid.Cell]grid.Feature // Floor is left out
	zones    []*grid.Zone               // with no cells yet
	zoneAt   map[grid.Cell]*grid.Zone   // no two overlap
	entries  [2]int                     // y of each end's place to start
}

// end is one of the two where a side starts.
type end int

const (
	partyEnd end = iota
	foesEnd
)

func newDraft(t battlemap.Template, g grid.Grid, seed int) *draft {
	d := &draft{
		Grid: g, Template: t, dice: dice.NewSeeded(uint64(seed)),
		length: max(g.Columns, g.Rows), width: min(g.Columns, g.Rows), turned: g.Rows > g.Columns,
		features: map[grid.Cell]grid.Feature{}, zoneAt: map[grid.Cell]*grid.Zone{},
	}
	d.mirrored = d.oneIn(2)
	d.entries = [2]int{d.y(d.about(0.5, 0.12)), d.y(d.about(0.5, 0.12))}
	return d
}

func (d *draft) oneIn(chances int) bool { return d.dice.Between(1, chances) == 1 }

// about is a number that is no further than the spread from the usual one.
func (d *draft) about(usual, spread float64) float64 {
	const steps = 100
	return usual + spread*float64(d.dice.Between(-steps, steps))/steps
}

func shuffled[T any](d *draft, all []T) []T {
	all = slices.Clone(all)
	for i := range all {
		other := d.dice.Between(0, i)
		all[i], all[other] = all[other], all[i]
	}
	return all
}

func (d *draft) paint(cells []grid.Cell, feature grid.Feature) {
	for _, c := range cells {
		d.features[c] = feature
		if feature == grid.Floor {
			delete(d.features, c)
		}
	}
}

func (d *draft) isWall(c grid.Cell) bool { return d.features[c] == grid.Wall }

// zone gives cells to a new zone of a part, or when its names have run out to its last one. It returns the cells.
func (d *draft) zone(part battlemap.Part, height int, cells []grid.Cell) []grid.Cell {
	if len(part.Names) == 0 {
		return cells
	}
	var zone *grid.Zone
	unused := shuffled(d, part.Names)
	for _, earlier := range d.zones {
		if at := slices.Index(unused, earlier.Name); at >= 0 {
			zone, unused = earlier, slices.Delete(unused, at, at+1)
		}
	}
	if len(unused) > 0 {
		zone = &grid.Zone{Name: unused[0], Tags: slices.Clone(part.Tags), Height: height}
		d.zones = append(d.zones, zone)
	}
	for _, c := range cells {
		d.zoneAt[c] = zone
	}
	return cells
}

// bare keeps the cells that have nothing on them yet.
func (d *draft) bare(cells []grid.Cell) []grid.Cell {
	return slices.DeleteFunc(d.unzoned(cells), func(c grid.Cell) bool { return d.features[c] != "" })
}

func (d *draft) unzoned(cells []grid.Cell) []grid.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return d.zoneAt[c] != nil })
}

// scatter stands things of a length on some of the cells, with room to walk around each, and none where a side starts.
// The count is for a map of the usual size.
func (d *draft) scatter(cells []grid.Cell, feature grid.Feature, count, length int) {
	left := int(math.Ceil(float64(count) * d.stretch().x * d.stretch().y))
	starts := slices.Concat(d.start(partyEnd), d.start(foesEnd))
	among := d.SetOf(slices.Values(cells))
	isUnfit := func(c grid.Cell) bool { return !among.Has(c) || slices.Contains(starts, c) || d.isCrowded(c) }
	for _, c := range shuffled(d, cells) {
		thing, way := []grid.Cell{c}, d.dice.Between(0, len(d.Corners())-1)
		for len(thing) < length {
			thing = append(thing, d.Across(thing[len(thing)-1], way))
		}
		if left > 0 && !slices.ContainsFunc(thing, isUnfit) {
			d.paint(thing, feature)
			left--
		}
	}
}

func (d *draft) isCrowded(c grid.Cell) bool {
	for near := range d.Around(grid.Span(c), 1).Cells {
		if d.features[near] != "" {
			return true
		}
	}
	return false
}

// footing keeps the cells in which one might stop: all but the road, the heart and the peril.
func (d *draft) footing(cells []grid.Cell) []grid.Cell {
	avoided := slices.Concat(d.Way.Names, d.Heart.Names, d.Peril.Names)
	return slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool {
		return d.zoneAt[c] != nil && slices.Contains(avoided, d.zoneAt[c].Name)
	})
}

// strew gives both sides their share of cover: something just ahead of where they start, and more toward the middle.
func (d *draft) strew(low, high int) {
	for _, e := range []end{partyEnd, foesEnd} {
		near, reach := d.startDepth()+1, d.y(0.25)
		ahead, half := d.box(near, 0, near+1, d.width), d.box(near+2, d.width/2-reach, d.length/2, d.width/2+reach)
		if e == foesEnd {
			far := d.length - 1 - near
			ahead, half = d.box(far-1, 0, far, d.width), d.box(d.length/2, d.width/2-reach, far-2, d.width/2+reach)
		}
		ahead = common(ahead, d.box(0, d.entries[e]-3, d.length-1, d.entries[e]+3))
		d.scatter(d.footing(ahead), grid.HalfCover, 1, 2)
		d.scatter(d.footing(half), grid.ThreeQuartersCover, high, 1)
		d.scatter(d.footing(half), grid.HalfCover, low, 1)
	}
}

func (d *draft) startDepth() int { return min(max(d.length/8, 2), 4) }

// startReach is how far a side's places go to either side of its entry.
func (d *draft) startReach() int { return min(max(d.width/6, 1), 3) }

// start is where a side is put.
func (d *draft) start(e end) []grid.Cell {
	x, reach := 0, d.startReach()
	if e == foesEnd {
		x = d.length - d.startDepth()
	}
	return d.box(x, d.entries[e]-reach, x+d.startDepth()-1, d.entries[e]+reach)
}

// clear makes cells safe to stand on.
func (d *draft) clear(cells []grid.Cell) {
	d.paint(cells, grid.Floor)
	for _, c := range cells {
		if zone := d.zoneAt[c]; zone != nil && !slices.Contains(d.Way.Names, zone.Name) {
			delete(d.zoneAt, c)
		}
	}
}

func (d *draft) areaOf(cells []grid.Cell) grid.Area { return d.SetOf(slices.Values(cells)).Area() }

// terrain leaves out a zone that later strokes have covered.
func (d *draft) terrain() grid.Terrain {
	terrain := grid.Terrain{Grid: d.Grid}
	painted, zoned := map[grid.Feature][]grid.Cell{}, map[*grid.Zone][]grid.Cell{}
	for c := range d.Whole().Cells {
		painted[d.features[c]] = append(painted[d.features[c]], c)
		if !d.isWall(c) {
			zoned[d.zoneAt[c]] = append(zoned[d.zoneAt[c]], c)
		}
	}
	for _, feature := range grid.Features {
		terrain.Paint(d.areaOf(painted[feature]), feature)
	}
	for _, zone := range d.zones {
		zone.Cells = d.areaOf(zoned[zone])
		if zone.Cells != nil {
			terrain.Zones = append(terrain.Zones, *zone)
		}
	}
	return terrain
}
