package grid

import (
	"slices"

	"warpbot/rules"
)

// Feature is what fills a cell. It is stored.
type Feature string

// The features. A cell has one.
const (
	Floor              Feature = "Floor"
	Wall               Feature = "Wall"
	ClosedDoor         Feature = "Door"
	OpenDoor           Feature = "Open Door"
	HalfCover          Feature = "Half Cover"
	ThreeQuartersCover Feature = "Three-Quarters Cover"
)

// Features lists all but Floor, which is what a cell is otherwise.
var Features = []Feature{Wall, ClosedDoor, OpenDoor, HalfCover, ThreeQuartersCover}

// Solid reports whether it stops both steps and sight.
func (f Feature) Solid() bool { return f == Wall || f == ClosedDoor }

// Tag is a game's word for what a zone is like, such as Water. It is stored.
type Tag string

// Zone is a name and tags on some cells. Zones may overlap. One with no name has a single tag.
type Zone struct {
	Name   string `json:"name,omitzero"`
	Tags   []Tag  `json:"tags,omitempty"`
	Height int    `json:"height,omitzero"`
	Cells  Area   `json:"cells"`
}

// Door is a door in a wall of segments. One that fills a cell is a Feature.
type Door struct {
	Line Segment `json:"line"`
	Open bool    `json:"open,omitzero"`
}

// Terrain is a grid and all that is on it, but for its walls of segments, which may be many and never change.
type Terrain struct {
	Grid
	Painted map[Feature]Area `json:"painted,omitempty"`
	Zones   []Zone           `json:"zones,omitempty"`
	Doors   []Door           `json:"doors,omitempty"`
}

// Paint gives cells a feature in place of the one that they had.
func (t *Terrain) Paint(area Area, with Feature) {
	painted := map[Feature]Area{}
	for _, feature := range Features {
		cells := t.Without(t.Painted[feature], area)
		if feature == with {
			cells = t.Union(cells, area)
		}
		if cells != nil {
			painted[feature] = cells
		}
	}
	t.Painted = painted
}

// Unzone takes cells out of every zone, and drops a zone that has none left.
func (t *Terrain) Unzone(area Area) {
	var kept []Zone
	for _, zone := range t.Zones {
		zone.Cells = t.Without(zone.Cells, area)
		if zone.Cells != nil {
			kept = append(kept, zone)
		}
	}
	t.Zones = kept
}

// AddZone adds its cells and tags to the zone of its name, or else adds it whole. It returns the one that the terrain now has.
func (t *Terrain) AddZone(added Zone) *Zone {
	at := slices.IndexFunc(t.Zones, func(z Zone) bool {
		return rules.Fold(z.Name) == rules.Fold(added.Name) && (z.Name != "" || slices.Equal(z.Tags, added.Tags))
	})
	if at < 0 {
		at = len(t.Zones)
		t.Zones = append(t.Zones, Zone{Name: added.Name})
	}
	zone := &t.Zones[at]
	zone.Cells = t.Union(zone.Cells, added.Cells)
	for _, tag := range added.Tags {
		if !slices.Contains(zone.Tags, tag) {
			zone.Tags = append(zone.Tags, tag)
		}
	}
	return zone
}

// ZonesOf lists the zones that a body stands in with any of its cells.
func (t Terrain) ZonesOf(b Body) (zones []Zone) {
	cells := t.Footprint(b)
	for _, zone := range t.Zones {
		if slices.ContainsFunc(cells, zone.Cells.Has) {
			zones = append(zones, zone)
		}
	}
	return zones
}

// HeightOf is that of the highest zone that a body stands in.
func (t Terrain) HeightOf(b Body) (height int) {
	for _, zone := range t.ZonesOf(b) {
		height = max(height, zone.Height)
	}
	return height
}
