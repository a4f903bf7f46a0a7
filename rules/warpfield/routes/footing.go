package routes

import (
	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
)

// patch is what a cell means to someone who walks on it.
type patch struct {
	rough  int // the SPD that it takes
	height int
	peril  wf.Peril
}

// footing is the map's zones by the cell, since a search asks about thousands. The zero footing is bare and level.
type footing struct {
	grid       grid.Grid
	patches    []patch
	bare       patch
	hilly      bool
	everywhere int // the SPD that is lost on any cell
}

func survey(g wf.Reader, c *wf.Character) footing {
	layout := g.Ground().Layout()
	f := footing{grid: layout.Grid}
	for i, zone := range g.PaintedZones() {
		own := patch{rough: g.RoughOf(c, zone), height: layout.Zones[i].Height, peril: PerilOf(g, zone)}
		if own == (patch{}) {
			continue
		}
		f.hilly = f.hilly || own.height > 0
		if f.patches == nil {
			f.patches = make([]patch, layout.Columns*layout.Rows)
		}
		for cell := range zone.Cells.Cells {
			at := &f.patches[cell.Row*layout.Columns+cell.Column]
			at.rough += own.rough
			at.height = max(at.height, own.height)
			at.peril.Step += own.peril.Step
			at.peril.Stay += own.peril.Stay
		}
	}
	return f
}

// PerilOf adds up that of a zone's tags. A nil zone has none.
func PerilOf(g wf.Reader, zone *wf.Zone) (sum wf.Peril) {
	if zone == nil {
		return sum
	}
	for _, tag := range zone.Tags {
		peril := g.Rulebook().Effect(tag.ID).Peril
		sum.Step += tag.Stacks * peril.Step
		sum.Stay += tag.Stacks * peril.Stay
		sum.Pushed += tag.Stacks * peril.Pushed
	}
	return sum
}

// under is the worst of the cells that a body fills.
func (f *footing) under(b grid.Body) *patch {
	if b.Size <= 1 || f.patches == nil {
		return f.at(b.At)
	}
	worst := &patch{}
	for _, cell := range f.grid.Footprint(b) {
		own := f.at(cell)
		worst.rough, worst.height = max(worst.rough, own.rough), max(worst.height, own.height)
		worst.peril.Step, worst.peril.Stay = max(worst.peril.Step, own.peril.Step), max(worst.peril.Stay, own.peril.Stay)
	}
	return worst
}

func (f *footing) at(cell grid.Cell) *patch {
	if f.patches == nil || !f.grid.Has(cell) {
		return &f.bare
	}
	return &f.patches[cell.Row*f.grid.Columns+cell.Column]
}
