package scene

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
)

// This file lets a zone that is painted on the map be named and changed as one of the scene's is.

// SeenPainted lists the map's zones of which the party has seen a cell.
func SeenPainted(g *wf.Game) []*wf.Zone {
	zones := g.PaintedZones()
	if zones == nil || !g.Ground().Pieces.Fog {
		return zones
	}
	seen := g.Ground().Layout().SetOf(g.Ground().Pieces.Seen.Cells)
	return slices.DeleteFunc(zones, func(zone *wf.Zone) bool { return !slices.ContainsFunc(slices.Collect(zone.Cells.Cells), seen.Has) })
}

// WithPainted puts some of the map's zones after some of the scene's. Of two with one name, the painted one stands for both.
func WithPainted(listed, painted []*wf.Zone) []*wf.Zone {
	hasTwin := func(zone *wf.Zone) bool { return ZoneAmong(painted, zone.Name) != nil }
	return append(slices.DeleteFunc(slices.Clone(listed), hasTwin), painted...)
}

// Occupants lists who is in a zone, the hidden too.
func Occupants(g *wf.Game, zone *wf.Zone) []*wf.Character {
	if zone.Painted() {
		return g.StandingIn(slices.Collect(zone.Cells.Cells))
	}
	return g.Characters(zone.Occupants)
}

// SetPaintedTags gives a painted zone new tags. One that had only its tag for a name keeps that name.
func SetPaintedTags(g *wf.Game, zone *wf.Zone, tags []wf.EffectID) error {
	var words []grid.Tag
	for _, tag := range StackTags(g.Book, tags) {
		words = append(words, slices.Repeat([]grid.Tag{grid.Tag(tag.ID.Name())}, tag.Stacks)...)
	}
	err := repaintZone(g, zone, func(layout *battlemap.Layout, at int) {
		layout.Zones[at].Name, layout.Zones[at].Tags = zone.Name, words
	})
	if err != nil {
		return err
	}
	reportPainted(g, ZoneAmong(g.PaintedZones(), zone.Name))
	return nil
}

// PaintedZoneSet is a zone of the map being given new tags.
type PaintedZoneSet struct {
	wf.Event
	Zone *wf.Zone
	Seen bool
}

func reportPainted(g *wf.Game, zone *wf.Zone) {
	g.Report(PaintedZoneSet{Zone: zone, Seen: ZoneAmong(SeenPainted(g), zone.Name) != nil})
}

// Unpaint takes a zone off the map.
func Unpaint(g *wf.Game, zone *wf.Zone) error {
	if ZoneAmong(SeenPainted(g), zone.Name) != nil {
		g.Report(ZoneCleared{Zone: zone})
	} else {
		g.Report(SecretZoneCleared{Zone: zone})
	}
	return repaintZone(g, zone, func(layout *battlemap.Layout, at int) { layout.Zones = slices.Delete(layout.Zones, at, at+1) })
}

// repaintZone also drops the scene's zone of that name, whose tags would outlast the change.
func repaintZone(g *wf.Game, zone *wf.Zone, change func(layout *battlemap.Layout, at int)) error {
	occupants := Occupants(g, zone)
	var before []*wf.Zone
	for _, c := range occupants {
		before = append(before, g.ZoneOf(c))
	}
	RemoveZones(g, func(twin *wf.Zone) bool { return rules.SameName(twin.Name, zone.Name) })
	err := battlemap.Repaint(g, func(layout *battlemap.Layout) {
		change(layout, slices.IndexFunc(layout.Zones, func(z grid.Zone) bool { return battlemap.Title(z) == zone.Name }))
	})
	if err != nil {
		return err
	}
	for i, c := range occupants {
		g.Reshape(c, func() {})
		meetTags(g, c, before[i], nil)
	}
	return nil
}
