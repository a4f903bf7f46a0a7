package scene

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// This file changes the terrain tags that are painted on the map.

// CellsNear lists the cells within so many feet of a character on the map, with no wall between, its own included.
func CellsNear(g wf.Reader, c *wf.Character, feet int) []grid.Cell {
	body, _ := g.BodyOf(c)
	return CellsAround(g.Ground().Board(), body, feet/wf.Step)
}

// Tagged is those of some cells of the map that have a tag.
func Tagged(g wf.Reader, cells []grid.Cell, tag wf.EffectID) []grid.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return g.ZoneAt(grid.Body{At: c}).StacksOf(tag) == 0 })
}

// Retag takes one tag off cells of the map and gives them another. Either may be empty.
// It reports false if there are no cells, or the map has no room for another zone.
func Retag(g *wf.Game, cells []grid.Cell, from, to wf.EffectID) bool {
	return repaint(g, cells, func(terrain *grid.Terrain, area grid.Area) {
		if from != "" {
			untag(terrain, area, grid.Tag(from.Name()))
		}
		if to != "" {
			terrain.AddZone(grid.Zone{Tags: []grid.Tag{grid.Tag(to.Name())}, Cells: area})
		}
	})
}

// repaint changes some cells, and has those who stand there meet what is new.
func repaint(g *wf.Game, cells []grid.Cell, change func(*grid.Terrain, grid.Area)) bool {
	if len(cells) == 0 {
		return false
	}
	standing := g.StandingIn(cells)
	var before []*wf.Zone
	for _, c := range standing {
		before = append(before, g.ZoneOf(c))
	}
	area := areaOf(g, cells)
	err := battlemap.Repaint(g, func(layout *battlemap.Layout) { change(&layout.Terrain, area) })
	if err != nil {
		return false
	}
	for i, c := range standing {
		g.Discreetly(c, func() {
			g.Reshape(c, func() {})
			meetTags(g, c, before[i], nil)
		})
	}
	return true
}

func areaOf(g wf.Reader, cells []grid.Cell) grid.Area {
	return g.Ground().Layout().SetOf(slices.Values(cells)).Area()
}

// untag lets a named zone keep its cells, its height and its other tags. Where it keeps the tag, each stack becomes a zone with no name.
func untag(terrain *grid.Terrain, area grid.Area, tag grid.Tag) {
	var kept []grid.Zone
	for _, zone := range terrain.Zones {
		rest := terrain.Without(zone.Cells, area)
		if !slices.Contains(zone.Tags, tag) || rest.Count() == zone.Cells.Count() {
			kept = append(kept, zone)
			continue
		}
		others := slices.DeleteFunc(slices.Clone(zone.Tags), func(t grid.Tag) bool { return t == tag })
		if rest != nil {
			for range len(zone.Tags) - len(others) {
				kept = append(kept, grid.Zone{Tags: []grid.Tag{tag}, Cells: rest})
			}
		}
		if zone.Name != "" {
			zone.Tags = others
			kept = append(kept, zone)
		}
	}
	terrain.Zones = kept
}

// addStack gives cells one more of a tag. Zones add up where they overlap, so they join one that has none of them yet.
func addStack(terrain *grid.Terrain, area grid.Area, tag grid.Tag) {
	for i, zone := range terrain.Zones {
		if zone.Name == "" && slices.Contains(zone.Tags, tag) && terrain.Without(area, zone.Cells).Count() == area.Count() {
			terrain.Zones[i].Cells = terrain.Union(zone.Cells, area)
			return
		}
	}
	terrain.Zones = append(terrain.Zones, grid.Zone{Tags: []grid.Tag{tag}, Cells: area})
}

// furtherStacks has those of some cells that have a second stack of a tag, then those with a third, and so on.
func furtherStacks(g wf.Reader, cells []grid.Cell, tag wf.EffectID) (areas []grid.Area) {
	for stack := 2; ; stack++ {
		cells = slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return g.ZoneAt(grid.Body{At: c}).StacksOf(tag) < stack })
		if len(cells) == 0 {
			return areas
		}
		areas = append(areas, areaOf(g, cells))
	}
}

// Scar is a change to the map's tags that will be taken back.
type Scar struct {
	Map     table.Token       `json:"map"`
	Source  wf.EffectID       `json:"source"`
	Maker   table.CharacterID `json:"maker,omitzero"`
	Round   int               `json:"round,omitzero"` // in which it was made
	Tag     wf.EffectID       `json:"tag"`
	Removed bool              `json:"removed,omitzero"` // the cells have lost the tag, and not gained it
	Cells   grid.Area         `json:"cells"`
	Further []grid.Area       `json:"further,omitempty"` // each has lost one more stack of it
}

// takeOver moves an earlier scar's share of an area to this one.
func (s *Scar) takeOver(earlier *Scar, terrain *grid.Terrain, area grid.Area) {
	kept := terrain.Without(earlier.Cells, area)
	s.Cells = terrain.Union(s.Cells, terrain.Without(earlier.Cells, kept))
	further := earlier.Further
	earlier.Cells, earlier.Further = kept, nil
	for _, cells := range further {
		if taken := terrain.Without(cells, kept); taken != nil {
			s.Further = append(s.Further, taken)
		}
		if left := terrain.Without(cells, area); left != nil {
			earlier.Further = append(earlier.Further, left)
		}
	}
}

// maxScars bounds the record. Past it, the oldest stays on the map for good.
const maxScars = 100

var scars = table.Record[[]Scar]{Kind: "map scars"}

// liveScars leaves out those of a map that is gone.
func liveScars(g wf.Reader) []Scar {
	ground := g.Ground()
	if ground == nil || scars.In(g) == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(*scars.In(g)), func(s Scar) bool { return s.Map != ground.Layout().Map })
}

func keepScars(g *wf.Game, all []Scar) {
	if len(all) == 0 {
		scars.Set(g, nil)
		return
	}
	scars.Set(g, new(all[max(0, len(all)-maxScars):]))
}

// Mark makes a Scar on some cells, and reports whether the map could take it. It takes over from earlier ones like it.
func Mark(g *wf.Game, scar Scar, cells []grid.Cell) bool {
	layout, all, whole := g.Ground().Layout(), liveScars(g), areaOf(g, cells)
	changed := areaOf(g, Tagged(g, cells, scar.Tag))
	from, to := scar.Tag, wf.EffectID("")
	if scar.Removed {
		scar.Further = furtherStacks(g, cells, scar.Tag)
	} else {
		changed, from, to = layout.Without(whole, changed), to, from
	}
	if changed != nil && !Retag(g, slices.Collect(changed.Cells), from, to) {
		return false
	}
	scar.Map, scar.Cells = layout.Map, changed
	for i, earlier := range all {
		if earlier.Tag == scar.Tag && earlier.Removed == scar.Removed {
			scar.takeOver(&all[i], &layout.Terrain, whole)
		}
	}
	keepScars(g, slices.DeleteFunc(append(all, scar), func(s Scar) bool { return s.Cells == nil }))
	return true
}

// Heal takes back the scars that are over, and reports whether there were any.
func Heal(g *wf.Game, over func(Scar) bool) bool {
	all := liveScars(g)
	if !slices.ContainsFunc(all, over) {
		return false
	}
	keepScars(g, slices.DeleteFunc(slices.Clone(all), over))
	onMap := func(area grid.Area) []grid.Cell { return slices.Collect(g.Ground().Layout().Without(area, nil).Cells) }
	for _, scar := range all {
		cells := onMap(scar.Cells)
		switch {
		case !over(scar):
		case scar.Removed:
			Retag(g, cells, "", scar.Tag)
			for _, further := range scar.Further {
				repaint(g, onMap(further), func(terrain *grid.Terrain, area grid.Area) { addStack(terrain, area, grid.Tag(scar.Tag.Name())) })
			}
		default:
			Retag(g, cells, scar.Tag, "")
		}
	}
	return true
}
