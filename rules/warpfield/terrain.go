package warpfield

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// The limits of terrain.
const (
	MaxZones     = 20
	MaxTagStacks = 9
)

// Terrain is the zones of the present scene.
type Terrain struct {
	Zones []*Zone `json:"zones"`
}

// Zone is a named part of the scene, and who stands in it.
type Zone struct {
	Name      string              `json:"name"`
	Tags      []Tag               `json:"tags,omitempty"`
	Occupants []table.CharacterID `json:"occupants,omitempty"`

	Secret table.Token `json:"secret,omitzero"` // while it is the GM's: what the button that reveals it carries
	Field  table.Token `json:"field,omitzero"`  // the Warp Field that it ends with, if any

	Cells grid.Area `json:"-"` // of one that is painted on the map
}

// Tag is a terrain effect on a zone.
type Tag struct {
	ID     EffectID `json:"id"`
	Stacks int      `json:"stacks"`
}

// Zones lists them in the order in which they were made.
func (g *Game) Zones() []*Zone {
	if terrain := g.Terrain(); terrain != nil {
		return terrain.Zones
	}
	return nil
}

// ZoneOf is where a character stands, or nil. On a map that is all the zones under them as one.
func (g *Game) ZoneOf(c *Character) *Zone {
	listed := g.ListedZoneOf(c)
	body, aloft, onMap := g.placeOf(c)
	if !onMap || aloft > 0 {
		return listed
	}
	return g.zoneUnder(footing{body, listed})
}

// ListedZoneOf is the zone that has a character among its Occupants, or nil.
func (g *Game) ListedZoneOf(c *Character) *Zone {
	for _, zone := range g.Zones() {
		if slices.Contains(zone.Occupants, c.ID) {
			return zone
		}
	}
	return nil
}

// TagHooks is a zone's tags as they act on a character. Outside every zone there are none.
func (g *Game) TagHooks(c *Character, zone *Zone) (hooks []View) {
	if zone == nil {
		return nil
	}
	for _, tag := range zone.Tags {
		hooks = append(hooks, View{Reader: g, Holder: c, Effect: g.Book.Effect(tag.ID), Stacks: tag.Stacks, Zone: zone})
	}
	return hooks
}

// tagsAhead is the stacks of tags that a zone has beyond those where the character stands.
func (g *Game) tagsAhead(c *Character, zone *Zone) (hooks []View) {
	for _, h := range g.TagHooks(c, zone) {
		h.Stacks -= g.ZoneOf(c).StacksOf(h.Effect.ID)
		if h.Stacks > 0 {
			hooks = append(hooks, h)
		}
	}
	return hooks
}

// tagsOnRoute is tagsAhead for all that a move comes to, with each tag once.
func (g *Game) tagsOnRoute(c *Character, route Route) []View {
	if route.Path == nil {
		return g.tagsAhead(c, route.Zone)
	}
	var met []Tag
	for _, cell := range route.Path {
		if zone := g.ZoneAt(grid.Body{At: cell, Size: c.Size.Cells()}); zone != nil {
			met = mostOfTags(met, zone.Tags...)
		}
	}
	return g.tagsAhead(c, &Zone{Tags: met})
}

// StacksOf is how often a zone has a tag. A nil Zone has none.
func (z *Zone) StacksOf(id EffectID) int {
	if z == nil {
		return 0
	}
	return stacksAmong(z.Tags, id)
}

func stacksAmong(tags []Tag, id EffectID) int {
	for _, tag := range tags {
		if tag.ID == id {
			return tag.Stacks
		}
	}
	return 0
}

// The rest of this file reads the zones that are painted on the map. Whoever stands on their cells is in them, so they store no Occupants.

// survey is the zones that have been worked out for one layout. Equal ones are the same pointer.
type survey struct {
	layout *battlemap.Layout
	under  map[footing]*Zone
	zones  []*Zone
}

// footing is a place on the map, with the zone that has no cells and that a character there is in too.
type footing struct {
	body   grid.Body
	listed *Zone
}

// Resurvey follows a change to the tags of a zone that is not painted.
func (g *Game) Resurvey() { g.survey = survey{} }

// Painted reports whether it is cells of the map. A nil Zone is not.
func (z *Zone) Painted() bool { return z != nil && z.Cells != nil }

// PaintedZones lists the map's zones. One that shares its name with one of the scene's has the tags of both.
func (g *Game) PaintedZones() (zones []*Zone) {
	ground := g.Ground()
	if ground == nil {
		return nil
	}
	for _, painted := range ground.Layout().Zones {
		zones = append(zones, &Zone{Name: battlemap.Title(painted), Tags: g.tagsOf(painted), Cells: painted.Cells})
	}
	return zones
}

// tagsOf passes over a word that is no tag of this game's.
func (g *Game) tagsOf(painted grid.Zone) (tags []Tag) {
	for _, word := range painted.Tags {
		if id := TerrainKind.ID(string(word)); g.Book.Effect(id) != nil {
			tags = g.addTags(tags, Tag{ID: id, Stacks: 1})
		}
	}
	for _, twin := range g.Zones() {
		if painted.Name != "" && rules.SameName(twin.Name, painted.Name) {
			tags = mostOfTags(tags, twin.Tags...)
		}
	}
	return tags
}

// addTags adds up the stacks of each tag, as far as it stacks.
func (g *Game) addTags(tags []Tag, added ...Tag) []Tag {
	for _, tag := range added {
		tag.Stacks = min(tag.Stacks+stacksAmong(tags, tag.ID), max(g.Book.Effect(tag.ID).MaxStacks, 1))
		tags = mostOfTags(tags, tag)
	}
	return tags
}

// mostOfTags keeps the greater stacks of each tag.
func mostOfTags(tags []Tag, others ...Tag) []Tag {
	for _, other := range others {
		if at := slices.IndexFunc(tags, func(tag Tag) bool { return tag.ID == other.ID }); at >= 0 {
			tags[at].Stacks = max(tags[at].Stacks, other.Stacks)
		} else {
			tags = append(tags, other)
		}
	}
	return tags
}

// ZoneAt is all the painted zones under a body as one, or nil. There must be a map.
func (g *Game) ZoneAt(body grid.Body) *Zone { return g.zoneUnder(footing{body: body}) }

func (g *Game) zoneUnder(at footing) *Zone {
	if layout := battlemap.LayoutRecord.In(g); g.survey.layout != layout {
		g.survey = survey{layout: layout, under: map[footing]*Zone{}}
	}
	zone, known := g.survey.under[at]
	if !known {
		zone = g.joinZones(at)
		g.survey.under[at] = zone
	}
	return zone
}

// joinZones adds up the stacks of zones that overlap. A large body has the most that any of its cells has.
func (g *Game) joinZones(at footing) *Zone {
	layout := g.survey.layout
	if at.listed != nil && slices.ContainsFunc(layout.Zones, func(z grid.Zone) bool { return rules.SameName(z.Name, at.listed.Name) }) {
		at.listed = nil // it has cells, so they decide who is in it
	}
	painted := layout.ZonesOf(at.body)
	if painted == nil {
		return at.listed
	}
	var tags []Tag
	for _, cell := range layout.Footprint(at.body) {
		tags = mostOfTags(tags, g.tagsOn(cell, painted)...)
	}
	if at.listed != nil {
		tags = g.addTags(tags, at.listed.Tags...)
	}
	name := nameOfZones(painted, at.listed)
	if i := slices.IndexFunc(g.survey.zones, func(z *Zone) bool { return z.Name == name && slices.Equal(z.Tags, tags) }); i >= 0 {
		return g.survey.zones[i]
	}
	joined := &Zone{Name: name, Tags: tags, Cells: painted[0].Cells}
	g.survey.zones = append(g.survey.zones, joined)
	return joined
}

func (g *Game) tagsOn(cell grid.Cell, painted []grid.Zone) (tags []Tag) {
	for _, zone := range painted {
		if zone.Cells.Has(cell) {
			tags = g.addTags(tags, g.tagsOf(zone)...)
		}
	}
	return tags
}

func nameOfZones(painted []grid.Zone, listed *Zone) string {
	var names []string
	if listed != nil {
		names = append(names, listed.Name)
	}
	for _, zone := range painted {
		names = rules.AppendNew(names, battlemap.Title(zone))
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}
