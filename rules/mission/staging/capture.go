package staging

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// This file turns what is on the table back into a scene's words.

// Capture replaces a scene's map, zones and foes with those on the table. It returns one of each NPC that the library lacks.
func (c Crew) Capture(scene *mission.Scene) (unshelved []Enlisted) {
	prepared := scene.Foes()
	scene.Map, scene.Zones, scene.Fight = nil, c.ListZones(), nil
	if ground := c.Ground(); ground != nil {
		scene.Map, scene.Zones = c.captureMap(ground), c.captureZones(ground.Layout())
	}
	for _, id := range c.onTheTable() {
		p, exists := c.Profile(id)
		if !exists || !p.IsNPC() || !c.Lives(id) {
			continue
		}
		foe := withOrders(c.captureFoe(p), prepared)
		isListed := slices.ContainsFunc(unshelved, func(e Enlisted) bool { return e.NPC == foe.NPC })
		if c.Shelved(foe.NPC) == nil && !isListed {
			unshelved = append(unshelved, Enlisted{ID: id, NPC: foe.NPC})
		}
		scene.Fight = withFoe(scene.Fight, foe, scene.Map != nil)
	}
	return unshelved
}

func (c Crew) onTheTable() (ids []table.CharacterID) {
	if fight := c.Fight(); fight != nil {
		for _, fighter := range fight.Fighters {
			ids = append(ids, fighter.ID)
		}
	}
	for _, o := range c.Ground().Everyone() {
		ids = rules.AppendNew(ids, o.Who)
	}
	for _, id := range c.InZones() {
		ids = rules.AppendNew(ids, id)
	}
	return ids
}

// captureFoe goes by an NPC's name, less any number that it has as a copy.
func (c Crew) captureFoe(p table.Profile) mission.Foe {
	foe := mission.Foe{NPC: p.Name, Count: 1}
	if stem := table.Unnumbered(p.Name); c.Shelved(p.Name) == nil && (p.Extra || c.Shelved(stem) != nil) {
		foe.NPC = stem
	}
	if battle := battles.In(c); battle != nil {
		if at := slices.IndexFunc(battle.Foes, func(e Enlisted) bool { return e.ID == p.ID }); at >= 0 {
			foe.NPC, foe.Name = battle.Foes[at].NPC, battle.Foes[at].Name
		}
	}
	if fighter := c.Fight().find(p.ID); fighter != nil {
		foe.Group, foe.Hidden = fighter.Group, fighter.Hidden
	}
	if o, onMap := c.Ground().Find(p.ID); onMap {
		foe.At = o.At.String()
	} else if zones := c.ZonesOf([]table.CharacterID{p.ID}); zones != nil && c.Ground() == nil {
		foe.At = zones[0]
	}
	return foe
}

// withOrders gives a foe what the scene has said of its NPC, and the table does not show.
func withOrders(foe mission.Foe, prepared []mission.Foe) mission.Foe {
	at := slices.IndexFunc(prepared, func(other mission.Foe) bool { return rules.SameName(other.Called(), foe.Called()) })
	if at >= 0 {
		foe.Tactic, foe.Morale, foe.Strength = prepared[at].Tactic, prepared[at].Morale, prepared[at].Strength
	}
	return foe
}

// withFoe counts one in with others like it. On a map they share a list of cells.
func withFoe(foes []mission.Foe, added mission.Foe, onMap bool) []mission.Foe {
	const mostAlike = 20
	for i, foe := range foes {
		alike := foe.NPC == added.NPC && foe.Name+added.Name == "" && foe.Group == added.Group && foe.Hidden == added.Hidden
		switch {
		case !alike || foe.Count == mostAlike:
			continue
		case onMap && foe.At != "" && added.At != "":
			foes[i].At += ", " + added.At
		case foe.At != added.At:
			continue
		}
		foes[i].Count++
		return foes
	}
	return append(foes, added)
}

func (c Crew) captureMap(ground *battlemap.Ground) *mission.Map {
	const rectsPerEntry = 10
	layout := ground.Layout()
	m := &mission.Map{
		Size: fmt.Sprintf("%dx%d", layout.Columns, layout.Rows), Grid: layout.Shape, Fog: ground.Pieces.Fog, Image: string(layout.Image),
		Look: string(layout.Look), Paint: mission.Paint{}, Party: partyArea(ground).String(),
	}
	for feature, area := range layout.Painted {
		for part := range slices.Chunk(area, rectsPerEntry) {
			m.Paint[part.String()] = string(feature)
		}
	}
	if walls := battlemap.WallsRecord.In(c); walls != nil {
		for _, wall := range walls.Segments {
			m.Walls = append(m.Walls, segmentText(wall))
		}
	}
	for _, door := range layout.Doors {
		if door.Open {
			m.OpenDoors = append(m.OpenDoors, segmentText(door.Line))
		} else {
			m.Doors = append(m.Doors, segmentText(door.Line))
		}
	}
	return m
}

func segmentText(s grid.Segment) string { return fmt.Sprint(s[0], s[1], s[2], s[3]) }

// partyArea is where the PCs stand, or else where they would start.
func partyArea(ground *battlemap.Ground) (area grid.Area) {
	for _, o := range ground.Everyone() {
		if o.Played {
			area = append(area, grid.Span(o.At))
		}
	}
	if area == nil {
		return ground.Layout().Starts[table.PartySide]
	}
	return area
}

// captureZones names a zone that has none after its tag.
func (c Crew) captureZones(layout *battlemap.Layout) (zones []mission.Zone) {
	for _, painted := range layout.Zones {
		zone := mission.Zone{Name: battlemap.Title(painted), At: painted.Cells.String(), Height: painted.Height * c.Style.Scale()}
		for _, tag := range painted.Tags {
			zone.Tags = append(zone.Tags, string(tag))
		}
		zones = append(zones, zone)
	}
	return zones
}
