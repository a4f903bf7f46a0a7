package warpfield

import (
	"slices"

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
	o, onMap := g.Locate(c)
	if !onMap || o.Aloft > 0 {
		return listed
	}
	return g.zoneUnder(footing{o.Body(), listed})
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
