package walks

import (
	"cmp"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// Door is a doorway, with the cells from which it can be opened or closed.
type Door struct {
	battlemap.Doorway
	beside []grid.Cell
}

// doorsNear lists those within so many cells of a body, from the nearest.
func doorsNear(ground *battlemap.Ground, b grid.Body, cells int) (doors []Door) {
	layout := ground.Layout()
	away := func(c grid.Cell) int { return layout.Gap(b, grid.Body{At: c}) }
	for _, feature := range []grid.Feature{grid.ClosedDoor, grid.OpenDoor} {
		for c := range layout.Painted[feature].Cells {
			if away(c) <= cells {
				doors = append(doors, Door{battlemap.Doorway{At: c, Open: feature == grid.OpenDoor}, slices.Collect(layout.Neighbours(c))})
			}
		}
	}
	for _, door := range layout.Doors {
		if c := layout.CellAt(door.Line.Middle()); away(c) <= cells {
			doors = append(doors, Door{battlemap.Doorway{At: c, Open: door.Open}, ground.Board().Beside(door.Line)})
		}
	}
	slices.SortStableFunc(doors, func(a, b Door) int { return cmp.Compare(away(a.At), away(b.At)) })
	return doors
}

// DoorsBeside lists those that can be opened or closed from a place.
func DoorsBeside(ground *battlemap.Ground, b grid.Body) []Door {
	cells := ground.Layout().Footprint(b)
	return slices.DeleteFunc(doorsNear(ground, b, 1), func(door Door) bool { return !slices.ContainsFunc(cells, door.isBeside) })
}

func (d Door) isBeside(c grid.Cell) bool { return slices.Contains(d.beside, c) }

// Beside is the goal of a place from which a door can be opened. It is in front of one that fills a square, so as to see through.
func (w *Walker) Beside(door Door) Goal {
	anySide := w.board.Shape == grid.Hexes || door.isBeside(door.At)
	isInFront := func(c grid.Cell) bool {
		return door.isBeside(c) && (anySide || c.Column == door.At.Column || c.Row == door.At.Row)
	}
	return func(b grid.Body) bool { return w.touches(b, isInFront) }
}

// ClosedDoors lists those in sight range that the walker knows of, from the nearest.
func (w *Walker) ClosedDoors() []Door {
	return slices.DeleteFunc(doorsNear(w.Ground, w.Body(), battlemap.SightRange), func(door Door) bool {
		fillsItsCell := !door.isBeside(door.At)
		return door.Open || !slices.ContainsFunc(door.beside, w.Knows) || fillsItsCell && !w.Knows(door.At)
	})
}

// doorsToOpen has the nearest that can be walked to. One that is at hand takes no steps.
func (w *Walker) doorsToOpen() (all []Intention) {
	for _, door := range w.ClosedDoors() {
		if way, found := w.To(w.Beside(door)); found {
			all = append(all, Intention{ToOpenDoor, door.At.String(), way})
		}
		if len(all) == mostDoors {
			break
		}
	}
	return all
}
