package walks

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// At is the goal of one cell.
func At(c grid.Cell) Goal { return func(b grid.Body) bool { return b.At == c } }

// Inside is the goal of any cell of an area.
func (w *Walker) Inside(area grid.Area) Goal {
	cells := w.board.SetOf(area.Cells)
	return func(b grid.Body) bool { return w.touches(b, cells.Has) }
}

// Within is the goal of a place that sees a character from no further than this, across the map.
func (w *Walker) Within(other battlemap.Occupant, cells int) Goal {
	return func(b grid.Body) bool {
		gap := w.board.Gap(b, other.Body())
		if gap == 0 || gap > cells || w.gait.Reaches != nil && !w.gait.Reaches(b, other, cells) {
			return false
		}
		return w.board.InSight(b, other.Body())
	}
}

// CoveredFrom is the goal of a harmless place behind a cell of cover from a character, who can still be seen from it.
func (w *Walker) CoveredFrom(threat battlemap.Occupant) Goal {
	return func(b grid.Body) bool {
		if !w.IsNearCover(b) || w.HarmAt(b) > 0 {
			return false
		}
		cover := w.board.Cover(threat.Body(), b)
		return cover == grid.Half || cover == grid.ThreeQuarters
	}
}

// IsNearCover reports whether a cell of cover is beside a place, which spares most places the drawing of a line.
func (w *Walker) IsNearCover(b grid.Body) bool {
	for c := range w.board.Around(grid.Span(b.At), max(b.Size, 1)).Cells {
		if feature := w.board.FeatureAt(c); w.Knows(c) && (feature == grid.HalfCover || feature == grid.ThreeQuartersCover) {
			return true
		}
	}
	return false
}

// Foes lists those still fighting whom the walker knows of, from the nearest.
func (w *Walker) Foes() []battlemap.Occupant { return w.nearestOf(w.Side.Opposite(), false) }

func (w *Walker) nearestOf(side table.Side, down bool) []battlemap.Occupant {
	found := slices.DeleteFunc(slices.Clone(w.Others), func(o battlemap.Occupant) bool { return o.Side != side || o.Down != down })
	slices.SortStableFunc(found, func(a, b battlemap.Occupant) int {
		return cmp.Or(cmp.Compare(w.board.Gap(w.Body(), a.Body()), w.board.Gap(w.Body(), b.Body())), cmp.Compare(a.Name, b.Name))
	})
	return found
}

// Sighted finds a character among those whom the walker knows of.
func (w *Walker) Sighted(who table.CharacterID) (battlemap.Occupant, bool) {
	at := slices.IndexFunc(w.Others, func(o battlemap.Occupant) bool { return o.Who == who })
	if at < 0 {
		return battlemap.Occupant{}, false
	}
	return w.Others[at], true
}

// Zones lists the named zones that the walker knows of, by name.
func (w *Walker) Zones() []grid.Zone {
	known := slices.DeleteFunc(slices.Clone(w.board.Zones), func(z grid.Zone) bool {
		return z.Name == "" || !slices.ContainsFunc(slices.Collect(z.Cells.Cells), w.Knows)
	})
	rules.SortByName(known, func(z grid.Zone) string { return z.Name })
	return known
}

// Destination is where someone has asked to go: a cell, a zone or a character.
type Destination struct {
	Name string // as it is put to the table
	Goal Goal
}

// Find reads a typed destination. A whole name wins over the cell that it spells. Whatever the walker does not know of is not there.
func (w *Walker) Find(typed string) (Destination, error) {
	named := w.Destinations()
	closenessOf := func(d Destination) rules.Closeness { return rules.Compare(rules.Fold(typed), d.Name) }
	if i := slices.IndexFunc(named, func(d Destination) bool { return rules.SameName(d.Name, typed) }); i >= 0 {
		return named[i], nil
	}
	if cell, err := grid.ParseCell(typed); err == nil {
		return Destination{cell.String(), At(cell)}, w.board.Check(cell)
	}
	best := rules.Best(named, closenessOf)
	if len(best) == 1 {
		return best[0], nil
	}
	if len(best) > 1 {
		return Destination{}, rules.Refuse("“%s” could be %s. Type more of the name.", typed, rules.Either(Names(best)))
	}
	return Destination{}, rules.Refuse("%s sees nothing called “%s” on the map. Name a character, a zone or a cell such as C4.", w.Name, typed)
}

// Destinations lists all that Find knows by name: foes from the nearest, then zones, then the rest.
func (w *Walker) Destinations() (all []Destination) {
	beside := func(some []battlemap.Occupant) {
		for _, o := range some {
			all = append(all, Destination{o.Name, w.Within(o, 1)})
		}
	}
	beside(w.Foes())
	for _, zone := range w.Zones() {
		all = append(all, Destination{zone.Name, w.Inside(zone.Cells)})
	}
	beside(w.nearestOf(w.Side, false))
	beside(w.nearestOf(w.Side, true))
	beside(w.nearestOf(w.Side.Opposite(), true))
	return all
}

// Names lists what destinations are called.
func Names(all []Destination) (names []string) {
	for _, d := range all {
		names = append(names, d.Name)
	}
	return names
}
