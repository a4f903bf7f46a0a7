// Package terrain says what the tags of a map's zones mean in WARPS.
package terrain

import (
	"strconv"
	"strings"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// Terrain is what the zones of a map make of one place. Where they overlap, the worst of each kind counts.
type Terrain struct {
	Slow, Obstacle        int // how much less movement
	Difficult             int // the Spaces of it after which a walker may fall
	Current               int // the Spaces that it carries a swimmer in a round
	Visibility            int // the Spaces that one sees in it, or 0 for no limit
	Narrow, Hazard, Water bool
	Height                int
}

// Gait is how a character gets about now, beyond walking.
type Gait struct {
	Flies, Swims bool
	Floats       bool // they fly by a Float Pace, which goes up and down as it goes across
	Clings       bool // they walk on cliffs
}

// Over is what is left of some Terrain for one who goes this way.
func (g Gait) Over(t Terrain) Terrain {
	switch {
	case g.Flies:
		return Terrain{Height: t.Height, Visibility: t.Visibility, Narrow: t.Narrow}
	case g.Swims:
		t.Water, t.Current = false, 0
	}
	return t
}

// TerrainTags lists what a GM can paint, beside Water. A tag is a kind of Terrain, and then its amount.
func TerrainTags() []string {
	return []string{
		"Slow 1", "Slow 2", "Difficult 1", "Difficult 2", "Obstacle 1", "Obstacle 2", "Narrow", "Hazard", "Current 1", "Current 2",
		"Visibility 1", "Visibility 2", "Visibility 3",
	}
}

// TerrainAt reads the zones that a body stands in.
func TerrainAt(layout *battlemap.Layout, body grid.Body) (t Terrain) {
	for _, zone := range layout.ZonesOf(body) {
		t.Height = max(t.Height, zone.Height)
		for _, tag := range zone.Tags {
			t.add(tag)
		}
	}
	return t
}

// TerrainOf is what one zone is like.
func TerrainOf(zone grid.Zone) (t Terrain) {
	for _, tag := range zone.Tags {
		t.add(tag)
	}
	return t
}

func (t *Terrain) add(tag grid.Tag) {
	const mostAmount = 9
	kind, figure, _ := strings.Cut(string(tag), " ")
	amount, _ := strconv.Atoi(figure) // a tag with no amount counts as 1
	amount = max(1, min(mostAmount, amount))
	switch kind {
	case "Slow":
		t.Slow = max(t.Slow, amount)
	case "Obstacle":
		t.Obstacle = max(t.Obstacle, amount)
	case "Difficult":
		t.Difficult = tighter(t.Difficult, amount)
	case "Visibility":
		t.Visibility = tighter(t.Visibility, amount)
	case "Current":
		t.Current, t.Water = max(t.Current, amount), true
	case "Narrow":
		t.Narrow = true
	case "Hazard":
		t.Hazard = true
	case string(battlemap.Water):
		t.Water = true
	}
}

// tighter is the lesser of two limits, of which the first may be none.
func tighter(limit, other int) int {
	if limit == 0 {
		return other
	}
	return min(limit, other)
}
