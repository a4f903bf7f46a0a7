package battlemap

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Enter puts one who joins a fight where their side starts. It does nothing with no map, or for one who is on it already.
func (g *Ground) Enter(who table.CharacterID) error {
	if g == nil || g.Pieces.Of(who) != nil {
		return nil
	}
	presence, present := g.describe(who)
	if !present {
		return nil
	}
	return g.PlaceIn(who, g.startOf(presence.Side))
}

// startOf is the side's places to start. Where the map has none, it is beside one of the side, or else the middle of its half.
func (g *Ground) startOf(side table.Side) grid.Area {
	layout := g.Layout()
	if start := layout.Starts[side]; start != nil {
		return start
	}
	for _, o := range g.KnownTo(table.PartySide, g.Everyone()) {
		if o.Side == side && !o.Down {
			return grid.Area{grid.Span(o.At)}
		}
	}
	at := grid.Cell{Column: layout.Columns / 4, Row: layout.Rows / 2}
	if side == table.EnemySide {
		at.Column = layout.Columns - 1 - at.Column
	}
	return grid.Area{grid.Span(at)}
}

// PlaceIn puts a character on a free cell of an area, from its middle outward, or else on the nearest one.
// Anyone hidden who stands there gives way, since a gap in the ranks would show where they are.
func (g *Ground) PlaceIn(who table.CharacterID, area grid.Area) error {
	presence, _ := g.describe(who)
	newcomer := Occupant{Piece{Who: who}, presence}
	others := slices.DeleteFunc(g.Everyone(), func(o Occupant) bool { return o.Who == who })
	avoided := others
	if presence.Played || !presence.Hiding {
		avoided = slices.DeleteFunc(slices.Clone(others), func(o Occupant) bool { return o.Hiding && !o.Played })
	}
	at, found := g.freeNear(area, presence.Size, avoided)
	if !found {
		return rules.Refuse("The map has no room left for %s.", presence.Name)
	}
	if err := g.Place(who, at); err != nil {
		return err
	}
	newcomer.At = at
	for _, o := range others {
		if g.Layout().Gap(o.Body(), newcomer.Body()) == 0 {
			g.stepAside(o)
		}
	}
	if presence.Played {
		g.LookAround()
	}
	return nil
}

// Place puts a character on a cell, whatever is there. A full map first drops the pieces of those who are gone.
func (g *Ground) Place(who table.CharacterID, at grid.Cell) error {
	if len(g.Pieces.Placed) >= MaxPieces {
		g.Pieces.Placed = slices.DeleteFunc(g.Pieces.Placed, func(p Piece) bool {
			_, present := g.describe(p.Who)
			return !present
		})
	}
	return g.Pieces.Place(who, at)
}

func (g *Ground) stepAside(o Occupant) {
	if at, found := g.freeNear(grid.Area{grid.Span(o.At)}, o.Size, g.Everyone()); found {
		g.Pieces.Of(o.Who).At = at
	}
}

// freeNear prefers the area's own cells, then those that can be walked to from it, then any.
func (g *Ground) freeNear(area grid.Area, size int, avoided []Occupant) (grid.Cell, bool) {
	board := g.Board()
	isFree := func(c grid.Cell) bool {
		body := grid.Body{At: c, Size: size}
		return board.Fits(body) && !slices.ContainsFunc(avoided, func(o Occupant) bool { return board.Gap(o.Body(), body) == 0 })
	}
	first := area[0]
	middle := grid.Cell{Column: first.From.Column + first.Columns()/2, Row: first.From.Row + first.Rows()/2}
	nearest := func(cells grid.Area) (grid.Cell, bool) {
		sorted := slices.SortedStableFunc(cells.Cells, func(a, b grid.Cell) int {
			return cmp.Compare(board.Distance(middle, a), board.Distance(middle, b))
		})
		if i := slices.IndexFunc(sorted, isFree); i >= 0 {
			return sorted[i], true
		}
		return grid.Cell{}, false
	}
	if at, found := nearest(area); found {
		return at, true
	}
	if path, _ := board.Path(grid.Mover{Body: grid.Body{At: middle}}, func(b grid.Body) bool { return isFree(b.At) }); path.Steps != nil {
		return path.Steps[len(path.Steps)-1].To.At, true
	}
	return nearest(grid.Area{board.Whole()})
}
