package staging

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/battlefield"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// This file turns a scene's words into a map.

// Drawing is a scene's map, which is on no table yet.
type Drawing struct {
	Layout battlemap.Layout
	Walls  []grid.Segment
}

// Draw is for a scene that has a map.
func Draw(style battlemap.Style, scene *mission.Scene) (d Drawing, err error) {
	m := scene.Map
	d.Layout, err = groundOf(style, m)
	if err != nil {
		return d, err
	}
	if err := d.addLines(m); err != nil {
		return d, err
	}
	if err := change(&d.Layout, style, mission.Terrain{Paint: m.Paint, Zones: scene.Zones}); err != nil {
		return d, err
	}
	if start := areaOf(&d.Layout, m.Party); start != nil {
		if d.Layout.Starts == nil {
			d.Layout.Starts = map[table.Side]grid.Area{}
		}
		d.Layout.Starts[table.PartySide] = start
	}
	err = d.vet()
	if errors.Is(err, battlemap.ErrOffTheMap) { // cells have been checked as they were read
		return d, rules.Refuse("A wall or a door lies off the map. Their points are in thousandths of a cell, from its top left corner.")
	}
	return d, err
}

func (d *Drawing) vet() error {
	if err := (&battlemap.Walls{Segments: d.Walls}).Vet(); err != nil {
		return err
	}
	return d.Layout.Vet()
}

// groundOf is a map before its paint.
func groundOf(style battlemap.Style, m *mission.Map) (layout battlemap.Layout, err error) {
	layout.Grid, err = m.Cells(style.Shape)
	if err != nil {
		return layout, err
	}
	if m.Kind != "" {
		template, err := style.Templates.Find(m.Kind)
		if err != nil {
			return layout, err
		}
		layout, err = battlefield.Generate(template, layout.Grid, m.Seed)
		if err != nil {
			return layout, err
		}
	}
	layout.Look, layout.Image = cmp.Or(battlemap.Look(strings.ToLower(m.Look)), layout.Look), battlemap.ImageID(m.Image)
	return layout, nil
}

func (d *Drawing) addLines(m *mission.Map) error {
	for _, typed := range m.Walls {
		wall, err := mission.ParseSegment(typed)
		if err != nil {
			return err
		}
		d.Walls = append(d.Walls, wall)
	}
	for i, typed := range slices.Concat(m.Doors, m.OpenDoors) {
		line, err := mission.ParseSegment(typed)
		if err != nil {
			return err
		}
		d.Layout.Doors = append(d.Layout.Doors, grid.Door{Line: line, Open: i >= len(m.Doors)})
	}
	return nil
}

// areaOf reads a zone's name, or else cells. It is nil if the map has no such place.
func areaOf(layout *battlemap.Layout, typed string) grid.Area {
	if typed == "" {
		return nil
	}
	if zone := zoneNamed(layout, typed); zone != nil {
		return zone.Cells
	}
	area, err := layout.ReadArea(typed)
	if err != nil {
		return nil
	}
	return area
}

func zoneNamed(layout *battlemap.Layout, name string) *grid.Zone {
	at := slices.IndexFunc(layout.Zones, func(zone grid.Zone) bool { return rules.SameName(zone.Name, name) })
	if at < 0 {
		return nil
	}
	return &layout.Zones[at]
}

func change(layout *battlemap.Layout, style battlemap.Style, terrain mission.Terrain) error {
	for _, typed := range terrain.Paint.Areas() {
		area, err := layout.ReadArea(typed)
		if err != nil {
			return err
		}
		if err := paint(layout, style, area, terrain.Paint[typed]); err != nil {
			return err
		}
	}
	for _, zone := range terrain.Zones {
		if err := mark(layout, style, zone); err != nil {
			return err
		}
	}
	return nil
}

func paint(layout *battlemap.Layout, style battlemap.Style, area grid.Area, with string) error {
	word, err := Paints(style.Tags).Find(with)
	if err != nil {
		return err
	}
	switch feature := grid.Feature(word); {
	case feature == grid.Floor:
		layout.Paint(area, feature)
		layout.Unzone(area)
	case slices.Contains(grid.Features, feature):
		layout.Paint(area, feature)
	default:
		layout.AddZone(grid.Zone{Tags: []grid.Tag{grid.Tag(word)}, Cells: area})
	}
	return nil
}

// mark adds cells to the zone of a name, and gives it the tags and the height that are given. One with no cells is left out.
func mark(layout *battlemap.Layout, style battlemap.Style, zone mission.Zone) error {
	if zone.At != "" {
		area, err := layout.ReadArea(zone.At)
		if err != nil {
			return err
		}
		layout.AddZone(grid.Zone{Name: rules.Tidy(zone.Name), Cells: area})
	}
	marked := zoneNamed(layout, zone.Name)
	if marked == nil {
		return nil
	}
	if zone.Height > 0 {
		marked.Height = max(zone.Height/style.Scale(), 1)
	}
	if len(zone.Tags) > 0 {
		marked.Tags = nil
	}
	for _, typed := range zone.Tags {
		tag, err := Tags(style.Tags).Find(typed)
		if err != nil {
			return err
		}
		marked.Tags = rules.AppendNew(marked.Tags, grid.Tag(tag))
	}
	return nil
}

// Tags is what a zone can be like, in a game that has these of its own.
func Tags(own []string) *rules.Glossary {
	return rules.NewGlossary("tag", rules.AppendNew(slices.Clone(own), string(battlemap.Water))...)
}

// Paints is what a cell can be painted with, in such a game.
func Paints(own []string) *rules.Glossary {
	paints := rules.NewGlossary("paint", append(slices.Clone(grid.Features), grid.Floor)...)
	for _, tag := range Tags(own).Words() {
		paints.Also(tag)
	}
	return paints
}
