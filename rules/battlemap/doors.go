package battlemap

import "warpbot/rules/grid"

// Doorway is a door of either sort, by the cell that names it.
type Doorway struct {
	At   grid.Cell
	Open bool
}

// Doorways lists the painted doors, and then those in walls of segments.
func Doorways(t grid.Terrain) (all []Doorway) {
	for _, feature := range []grid.Feature{grid.ClosedDoor, grid.OpenDoor} {
		for c := range t.Painted[feature].Cells {
			all = append(all, Doorway{c, feature == grid.OpenDoor})
		}
	}
	for _, door := range t.Doors {
		all = append(all, Doorway{t.CellAt(door.Line.Middle()), door.Open})
	}
	return all
}

// DoorwayNear finds the door that a cell names, or else one beside that cell.
func DoorwayNear(t grid.Terrain, at grid.Cell) (nearest Doorway, found bool) {
	least := 1.5 // cells, which takes in the diagonals
	for _, doorway := range Doorways(t) {
		if away := grid.Join(t.Centre(at), t.Centre(doorway.At)).Length(); away < least {
			nearest, found, least = doorway, true, away
		}
	}
	return nearest, found
}

// SetDoors opens or closes every door that a cell names.
func (l *Layout) SetDoors(to Doorway) {
	if l.Painted[grid.ClosedDoor].Has(to.At) || l.Painted[grid.OpenDoor].Has(to.At) {
		feature := grid.ClosedDoor
		if to.Open {
			feature = grid.OpenDoor
		}
		l.Paint(grid.Area{grid.Span(to.At)}, feature)
	}
	for i, door := range l.Doors {
		if l.CellAt(door.Line.Middle()) == to.At {
			l.Doors[i].Open = to.Open
		}
	}
}
