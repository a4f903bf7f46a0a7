package staging

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Set is what a mission has put on the table. Only that is taken away with its scene, and nothing that a GM has added by hand.
type Set struct {
	Map   table.Token         `json:"map,omitzero"`
	Zones []string            `json:"zones,omitempty"` // that are on no map
	Party []table.CharacterID `json:"party,omitempty"`
	Field table.Token         `json:"field,omitzero"`
	// Odd is the time that has passed, and that the game's own clock is too coarse to show yet.
	Odd table.Minute `json:"odd,omitzero"`
}

var sets = table.Record[Set]{Kind: "mission:set"}

// SetIn returns a copy, to be read.
func SetIn(campaign table.RecordReader) Set {
	if set := sets.In(campaign); set != nil {
		return *set
	}
	return Set{}
}

// Set is the campaign's, to be changed.
func (c Crew) Set() *Set {
	if sets.In(c) == nil {
		sets.Set(c, &Set{})
	}
	return sets.In(c)
}

// HasOwnMap reports whether the map on the table is the scene's.
func (c Crew) HasOwnMap() bool {
	pieces := battlemap.PiecesRecord.In(c)
	return pieces != nil && pieces.Map == SetIn(c).Map
}

// ClearZones takes away those that the scene has put on no map.
func (c Crew) ClearZones() {
	if set := sets.In(c); set != nil {
		c.RemoveZones(set.Zones)
		set.Zones = nil
	}
}

// Dress follows the laying out of a scene's map, if it has one. It places the party, or with no map sets up the zones.
func (c Crew) Dress(scene *mission.Scene, party []table.CharacterID, open bool) error {
	set := c.Set()
	set.Party = party
	if scene.Map == nil {
		return c.setZones(scene.Zones, open)
	}
	pieces := battlemap.PiecesRecord.In(c)
	set.Map, pieces.Fog = pieces.Map, scene.Map.Fog
	for _, id := range party {
		if err := unlessRefused(c.Ground().Enter(id)); err != nil { // one for whom there is no room plays without the map
			return err
		}
	}
	return nil
}

func (c Crew) setZones(zones []mission.Zone, open bool) error {
	for _, zone := range zones {
		if err := c.SetZone(zone, open); err != nil {
			return err
		}
		set := c.Set()
		set.Zones = rules.AppendNew(set.Zones, zone.Name)
	}
	return nil
}

// ChangeTerrain paints the map and marks its zones. With no map it sets up the zones.
func (c Crew) ChangeTerrain(terrain mission.Terrain) error {
	ground := c.Ground()
	if ground == nil {
		return c.setZones(terrain.Zones, true)
	}
	changed := table.CopyOf(ground.Layout())
	if err := change(changed, c.Style, terrain); err != nil {
		return err
	}
	if err := battlemap.Repaint(c, func(layout *battlemap.Layout) { layout.Terrain = changed.Terrain }); err != nil {
		return err
	}
	ground.LookAround()
	return nil
}

// place puts a foe in the cells or the zone that it names, or else where its side starts.
func (c Crew) place(id table.CharacterID, at string) error {
	ground := c.Ground()
	if ground == nil {
		c.PutInZone(id, at)
		return nil
	}
	if area := areaOf(ground.Layout(), at); area != nil {
		return unlessRefused(ground.PlaceIn(id, area))
	}
	return unlessRefused(ground.Enter(id))
}

// surroundings is the zones that the party is in or has just walked through, and the doors that are open. It loads no sheet.
func (c Crew) surroundings() (zones []string, doors []grid.Cell) {
	party := SetIn(c).Party
	zones = c.ZonesOf(party)
	ground := c.Ground()
	if ground == nil {
		return zones, nil
	}
	var cells []grid.Cell
	for _, piece := range ground.Pieces.Placed {
		if slices.Contains(party, piece.Who) {
			cells = append(cells, piece.At)
		}
	}
	if trail := ground.Pieces.Trail; slices.Contains(party, trail.Who) {
		cells = append(cells, trail.Cells...)
	}
	for _, zone := range ground.Layout().Zones {
		if slices.ContainsFunc(cells, zone.Cells.Has) {
			zones = append(zones, battlemap.Title(zone))
		}
	}
	for _, door := range battlemap.Doorways(ground.Layout().Terrain) {
		if door.Open {
			doors = append(doors, door.At)
		}
	}
	return zones, doors
}
