package places

import (
	"math"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/terrain"
)

// How far one sees through a visor.
const (
	visorDown = 1
	visorUp   = 3
)

// SightOf is how many Spaces a character sees from one place toward another.
func SightOf(g *warps.Game, c *warps.Character, from, to battlemap.Occupant) int {
	layout, sight := g.Ground().Layout(), math.MaxInt
	for _, place := range []battlemap.Occupant{from, to} {
		if limit := terrain.TerrainAt(layout, place.Body()).Visibility; limit > 0 {
			sight = min(sight, max(limit, sightInTheDark(c)))
		}
	}
	for _, gear := range c.Gear {
		switch {
		case gear.Place != warps.Worn || gear.VisorOpen == 0:
		case slices.Contains(c.Combat.Raised, gear.Name):
			sight = min(sight, visorUp)
		default:
			sight = min(sight, visorDown)
		}
	}
	return sight
}

func sightInTheDark(c *warps.Character) (spaces int) {
	for _, source := range c.PerkSources() {
		spaces = max(spaces, source.Sight)
	}
	return spaces
}

// ways lists the Spaces between two places, once for each side of a line that runs along an edge.
func ways(g *warps.Game, from, to battlemap.Occupant) (one, other []grid.Cell) {
	layout := g.Ground().Layout()
	between := func(a, b grid.Cell) []grid.Cell {
		course := layout.Course(a, b, layout.Distance(a, b))
		if end := slices.Index(course, b); end >= 0 {
			return course[:end]
		}
		return course
	}
	one, other = between(from.At, to.At), between(to.At, from.At)
	slices.Reverse(other)
	return one, other
}

// InTheWay is who makes a Line call for Friendly Fire, or "": the first on the way, or else an ally in the target's Space.
// Those who are down, or whom the table does not know of, are in nobody's way.
func InTheWay(g *warps.Game, line Line, r Reach) table.CharacterID {
	ground := g.Ground()
	others := slices.DeleteFunc(ground.Everyone(), func(o battlemap.Occupant) bool {
		return o.Who == line.From.Who || o.Who == line.To.Who || o.Down || o.Hiding
	})
	if height := ground.Height(line.From); !r.Arcs && height == ground.Height(line.To) {
		one, other := ways(g, line.From, line.To)
		if first := firstOn(ground, one, others, height); first != "" && firstOn(ground, other, others, height) != "" {
			return first
		}
	}
	for _, o := range others {
		if o.Side == line.From.Side && ground.Layout().Gap(o.Body(), line.To.Body()) == 0 {
			return o.Who
		}
	}
	return ""
}

func firstOn(ground *battlemap.Ground, way []grid.Cell, among []battlemap.Occupant, height int) table.CharacterID {
	layout := ground.Layout()
	for _, cell := range way {
		for _, o := range among {
			if layout.Gap(grid.Body{At: cell}, o.Body()) == 0 && ground.Height(o) == height {
				return o.Who
			}
		}
	}
	return ""
}

// What the two kinds of cover add to the Cover Action.
var (
	lightCover = terms.Notation("1D")
	hardCover  = terms.Notation("1S")
)

// Cover is the bonus that a target has from a Space of cover that it stands in, or that is next to it on the line. It may be nil.
func Cover(g *warps.Game, from, target grid.Body) terms.Check {
	board := g.Ground().Board()
	underfoot, between := board.FeatureAt(target.At), board.Cover(from, target)
	switch {
	case underfoot == grid.ThreeQuartersCover || between == grid.ThreeQuarters:
		return hardCover
	case underfoot == grid.HalfCover || between == grid.Half:
		return lightCover
	}
	return nil
}

// IsConcealed reports whether a wall, cover or the dark keeps a character from a watcher's plain sight. Both are on the map.
func IsConcealed(g *warps.Game, c, watcher *warps.Character) bool {
	from, _ := g.Spot(watcher)
	to, _ := g.Spot(c)
	_, seen := Try(g, watcher, from, to, Reach{Spaces: 2 * grid.MaxSide})
	return !seen || Cover(g, from.Body(), to.Body()) != nil
}
