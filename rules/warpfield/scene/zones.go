// Package scene keeps the zones of the scene, and moves characters between them.
package scene

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

// ZoneSet is a zone being made or changed.
type ZoneSet struct {
	wf.Event
	Zone *wf.Zone
}

// ZoneCleared is a zone being removed, or all of them if it is nil.
type ZoneCleared struct {
	wf.Event
	Zone *wf.Zone
}

// ZoneKnown reports whether the table knows of a zone: it was revealed, or someone in sight has stood in it.
func ZoneKnown(g *wf.Game, zone *wf.Zone) bool {
	return zone.Secret == "" || slices.ContainsFunc(g.Characters(zone.Occupants), g.InSight)
}

// KnownZones lists the scene's zones that the table knows of.
func KnownZones(g *wf.Game) []*wf.Zone {
	return slices.DeleteFunc(slices.Clone(g.Zones()), func(zone *wf.Zone) bool { return !ZoneKnown(g, zone) })
}

// RevealZones tells the table of those of the scene's zones that it does not know yet.
func RevealZones(g *wf.Game, zones ...*wf.Zone) error {
	secret := slices.DeleteFunc(slices.Clone(zones), func(zone *wf.Zone) bool { return ZoneKnown(g, zone) })
	if len(secret) == 0 {
		return rules.Refuse("That leaves nothing to reveal. %s has what the table knows, and what it does not.", remedy.ShowTerrain)
	}
	for _, zone := range secret {
		zone.Secret = ""
		g.Report(ZoneSet{Zone: zone})
	}
	return nil
}

// ZoneNamed returns the scene's zone with exactly this name, or nil.
func ZoneNamed(g wf.Reader, name string) *wf.Zone { return ZoneAmong(g.Zones(), name) }

// ZoneAmong returns the one of these with exactly this name, or nil.
func ZoneAmong(zones []*wf.Zone, name string) *wf.Zone {
	for _, zone := range zones {
		if rules.Fold(zone.Name) == rules.Fold(name) {
			return zone
		}
	}
	return nil
}

// NewZone makes one that is on no scene yet, and is the GM's secret.
func NewZone(g *wf.Game, name string, beside []*wf.Zone) (*wf.Zone, error) {
	name, err := wf.CleanName(name)
	if err != nil {
		return nil, err
	}
	if len(beside) >= wf.MaxZones {
		return nil, rules.Refuse("A scene has %d zones at most. %s makes room.", wf.MaxZones, remedy.ClearTerrain)
	}
	return &wf.Zone{Name: name, Secret: g.NewToken()}, nil
}

// SetZone makes a zone on the scene, or gives one new tags.
func SetZone(g *wf.Game, name string, tags []wf.EffectID) error {
	zone := ZoneNamed(g, name)
	if zone == nil {
		fresh, err := NewZone(g, name, g.Zones())
		if err != nil {
			return err
		}
		zone = fresh
		AddZone(g, zone)
	}
	withOccupantsOut(g, zone, func() {
		zone.Tags = StackTags(g.Book, tags)
		g.Resurvey()
	})
	g.Report(ZoneSet{Zone: zone})
	return nil
}

// AddZone puts an empty zone on the scene. If its name is taken there, it gets a number.
func AddZone(g *wf.Game, zone *wf.Zone) {
	name := zone.Name
	for n := 2; ZoneNamed(g, zone.Name) != nil; n++ {
		zone.Name = fmt.Sprintf("%.29s %d", name, n)
	}
	g.SetTerrain(&wf.Terrain{Zones: append(g.Zones(), zone)})
	g.Resurvey()
}

// StackTags gives a tag that is listed twice two stacks.
func StackTags(b *wf.Book, ids []wf.EffectID) (tags []wf.Tag) {
	for _, id := range ids {
		at := slices.IndexFunc(tags, func(tag wf.Tag) bool { return tag.ID == id })
		if at < 0 {
			at = len(tags)
			tags = append(tags, wf.Tag{ID: id})
		}
		tags[at].Stacks = min(tags[at].Stacks+1, wf.MaxTagStacks, max(b.Effect(id).MaxStacks, 1))
	}
	return tags
}

// withOccupantsOut has those in a zone leave its old tags and meet its new ones.
func withOccupantsOut(g *wf.Game, zone *wf.Zone, change func()) {
	occupants := g.Characters(zone.Occupants)
	for _, c := range occupants {
		SetZoneOf(g, c, nil)
	}
	change()
	for _, c := range occupants {
		SetZoneOf(g, c, zone)
	}
}

// SetZoneOf changes the zone that lists a character, and lets the tags of both know. It is no Movement by itself.
func SetZoneOf(g *wf.Game, c *wf.Character, zone *wf.Zone) {
	if zone.Painted() { // its cells decide who is in it
		zone = nil
	}
	old := g.ListedZoneOf(c)
	if old == zone {
		return
	}
	g.DiscoverZone(c, old)
	g.DiscoverZone(c, zone)
	g.Reshape(c, func() {
		if old != nil {
			old.Occupants = slices.DeleteFunc(old.Occupants, func(id table.CharacterID) bool { return id == c.ID })
		}
		if zone != nil {
			zone.Occupants = append(zone.Occupants, c.ID)
		}
	})
	for _, h := range g.TagHooks(c, old) {
		g.RunHook(h, h.Effect.Exited)
	}
	for _, h := range g.TagHooks(c, zone) {
		g.RunHook(h, h.Effect.Entered)
	}
}

// ClearZones removes one zone, or all if it is nil.
func ClearZones(g *wf.Game, zone *wf.Zone) error {
	if g.Zones() == nil {
		return rules.Refuse("There are no zones. %s makes one.", remedy.MakeZone)
	}
	goes := func(z *wf.Zone) bool { return zone == nil || z == zone }
	known := slices.ContainsFunc(KnownZones(g), goes)
	if known {
		g.Report(ZoneCleared{Zone: zone})
	} else {
		g.Report(SecretZoneCleared{Zone: zone})
	}
	RemoveZones(g, goes)
	return nil
}

// SecretZoneCleared is zones being removed that the table knew nothing of.
type SecretZoneCleared ZoneCleared

// RemoveZones takes zones off the scene, and their occupants out of them.
func RemoveZones(g *wf.Game, goes func(*wf.Zone) bool) {
	for _, zone := range g.Zones() {
		if !goes(zone) {
			continue
		}
		for _, c := range g.Characters(zone.Occupants) {
			SetZoneOf(g, c, nil)
		}
	}
	terrain := g.Terrain()
	if terrain == nil {
		return
	}
	terrain.Zones = slices.DeleteFunc(terrain.Zones, goes)
	g.Resurvey()
	if len(terrain.Zones) == 0 {
		g.SetTerrain(nil)
	}
}
