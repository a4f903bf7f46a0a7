package mission

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/grid"
)

// Map is a scene's. It is painted by hand, generated, or a picture with walls.
type Map struct {
	Size    string     `json:"size" doc:"size,required" max:"20" help:"Columns by rows, such as 20x15"`
	Grid    grid.Shape `json:"grid,omitzero" doc:"grid" help:"Its cells, if not the game's own"`
	Kind    string     `json:"template,omitzero" doc:"template" max:"40" help:"Generates it, such as Ruins; paint goes on top"`
	Seed    int        `json:"seed,omitzero" doc:"seed" min:"0" help:"Which map of that template"`
	Look    string     `json:"look,omitzero" doc:"look" max:"20" help:"The scenery that it is drawn in, such as forest, cave or city"`
	Paint   Paint      `json:"paint,omitempty" doc:"paint" help:"Cells and what is there, such as C1-C4: Wall"`
	Party   string     `json:"party,omitzero" doc:"party" help:"The cells that the party starts in"`
	Fog     bool       `json:"fog,omitzero" doc:"fog" help:"Players get only what their characters have seen"`
	Picture string     `json:"picture,omitzero" doc:"picture" max:"80" help:"A picture of the library, which covers the grid"`
	Image   string     `json:"image,omitzero" doc:"image" max:"64" help:"In place of a picture, the id of an image that this campaign keeps"`
	Walls   []string   `json:"walls,omitempty" doc:"walls" max:"10000" help:"Each is x y x y, in thousandths of a cell"`
	Doors   []string   `json:"doors,omitempty" doc:"doors" max:"1000" help:"Doors in those walls, written the same way"`

	OpenDoors []string `json:"openDoors,omitempty" doc:"open-doors" max:"1000" help:"Those of its doors that stand open"`
}

// Paint has a feature or one of the game's tags for each area.
type Paint map[string]string

// Areas lists them in the order of painting: the largest first, so that a door can be put in a wall.
func (p Paint) Areas() []string {
	cells := map[string]int{}
	for typed := range p {
		area, _ := grid.ParseArea(typed) // one that can't be read is refused when it is painted
		cells[typed] = area.Count()
	}
	return slices.SortedFunc(maps.Keys(p), func(a, b string) int {
		return cmp.Or(cmp.Compare(cells[b], cells[a]), cmp.Compare(a, b))
	})
}

// Zone is a named part of a scene.
type Zone struct {
	Name   string   `json:"name" doc:"name,required" max:"32"`
	At     string   `json:"at,omitzero" doc:"at" max:"4000" help:"Its cells, if the scene has a map"`
	Tags   []string `json:"tags,omitempty" doc:"tags" max:"10" help:"What it is like, in the game's words for terrain"`
	Height int      `json:"height,omitzero" doc:"height" min:"0" max:"1000" help:"How far it is raised, in the game's unit"`
}

// Terrain is a change to a scene's place.
type Terrain struct {
	Paint Paint  `json:"paint,omitempty" doc:"paint" help:"Painted over the map"`
	Zones []Zone `json:"zones,omitempty" doc:"zones" max:"10" help:"New zones, or new tags and cells for those of these names"`
}

var sizeForm = regexp.MustCompile(`^(?i)(\d{1,6}) *(?:x|×|\*|by) *(\d{1,6})$`)

// Cells is the map's grid, given the shape that the game uses unless it is told.
func (m *Map) Cells(usual grid.Shape) (grid.Grid, error) {
	size := sizeForm.FindStringSubmatch(m.Size)
	if size == nil {
		return grid.Grid{}, rules.Refuse("“%s” is no size. Give columns by rows, such as 20x15.", m.Size)
	}
	g := grid.Grid{Shape: cmp.Or(m.Grid, usual, grid.Squares)}
	g.Columns, _ = strconv.Atoi(size[1]) // both are a few digits
	g.Rows, _ = strconv.Atoi(size[2])
	return g, g.Vet()
}

var segmentForm = regexp.MustCompile(`^(-?\d{1,7}) (-?\d{1,7}) (-?\d{1,7}) (-?\d{1,7})$`)

// ParseSegment reads one of a map's walls or doors.
func ParseSegment(typed string) (segment grid.Segment, err error) {
	parts := segmentForm.FindStringSubmatch(typed)
	if parts == nil {
		return segment, rules.Refuse("“%s” is no wall. Give x and y of one end and of the other, as in 0 1000 4000 1000.", typed)
	}
	for i, digits := range parts[1:] {
		segment[i], _ = strconv.Atoi(digits) // it is seven digits at most
	}
	return segment, nil
}
