package warpfield

import (
	"slices"

	"warpbot/rules"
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
	Name      string        `json:"name"`
	Tags      []Tag         `json:"tags,omitempty"`
	Occupants []CharacterID `json:"occupants,omitempty"`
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

// ZoneOf is where a character stands, or nil.
func (g *Game) ZoneOf(c *Character) *Zone {
	for _, zone := range g.Zones() {
		if slices.Contains(zone.Occupants, c.ID) {
			return zone
		}
	}
	return nil
}

// ZoneNamed returns the zone with exactly this name, or nil.
func (g *Game) ZoneNamed(name string) *Zone {
	for _, zone := range g.Zones() {
		if rules.Fold(zone.Name) == rules.Fold(name) {
			return zone
		}
	}
	return nil
}

// SetZone makes a zone, or gives one new tags. A tag listed twice has two stacks.
func (g *Game) SetZone(name string, tags []EffectID) error {
	name, err := CleanName(name)
	if err != nil {
		return err
	}
	zone := g.ZoneNamed(name)
	if zone == nil {
		if len(g.Zones()) >= MaxZones {
			return rules.Refuse("A scene has %d zones at most. /terrain clear makes room.", MaxZones)
		}
		zone = &Zone{Name: name}
		g.SetTerrain(&Terrain{Zones: append(g.Zones(), zone)})
	}
	g.withOccupantsOut(zone, func() {
		zone.Tags = nil
		for _, id := range tags {
			at := slices.IndexFunc(zone.Tags, func(tag Tag) bool { return tag.ID == id })
			if at < 0 {
				at, zone.Tags = len(zone.Tags), append(zone.Tags, Tag{ID: id})
			}
			zone.Tags[at].Stacks = min(zone.Tags[at].Stacks+1, MaxTagStacks, max(g.Book.Effect(id).MaxStacks, 1))
		}
	})
	g.Report(ZoneSet{Zone: zone})
	return nil
}

func (g *Game) withOccupantsOut(zone *Zone, change func()) {
	occupants := zone.Occupants
	zone.Occupants = nil
	change()
	for _, id := range occupants {
		g.stand(g.Character(id), zone)
	}
}

// Place puts a character in a zone, or in none.
func (g *Game) Place(c *Character, zone *Zone) {
	g.stand(c, zone)
	g.Report(Placed{Who: c, Zone: zone})
}

func (g *Game) stand(c *Character, zone *Zone) {
	g.Reshape(c, func() {
		if old := g.ZoneOf(c); old != nil {
			old.Occupants = slices.DeleteFunc(old.Occupants, func(id CharacterID) bool { return id == c.ID })
		}
		if zone != nil {
			zone.Occupants = append(zone.Occupants, c.ID)
		}
	})
}

func (g *Game) swapZones(a, b *Character) {
	if here, there := g.ZoneOf(a), g.ZoneOf(b); here != there {
		g.Place(a, there)
		g.Place(b, here)
	}
}

// ClearZones removes one zone, or all if it is nil.
func (g *Game) ClearZones(zone *Zone) error {
	if g.Zones() == nil {
		return rules.Refuse("There are no zones. /terrain zone makes one.")
	}
	terrain := g.Terrain()
	if terrain.Zones = slices.DeleteFunc(terrain.Zones, func(z *Zone) bool { return zone == nil || z == zone }); len(terrain.Zones) == 0 {
		g.SetTerrain(nil)
	}
	g.Report(ZoneCleared{Zone: zone})
	return nil
}
