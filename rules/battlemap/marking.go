package battlemap

import (
	"slices"

	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Marking is what a picture points out before anything is spent.
type Marking struct {
	Cells  []grid.Cell         // an area
	Caught []table.CharacterID // whom that would catch
	Path   []grid.Cell         // a walk or a push, from where it begins
}

// Known leaves out what a scene's audience may not know. The shape of an area under the fog would tell of the walls there.
func (s Scene) Known(m Marking) Marking {
	isUnknown := func(c grid.Cell) bool { return !s.Has(c) || !s.Knows(c) }
	known := Marking{Cells: slices.DeleteFunc(slices.Clone(m.Cells), isUnknown), Path: m.Path}
	if end := slices.IndexFunc(m.Path, isUnknown); end >= 0 {
		known.Path = m.Path[:end]
	}
	for _, f := range s.Figures {
		if slices.Contains(m.Caught, f.Who) {
			known.Caught = append(known.Caught, f.Who)
		}
	}
	return known
}
