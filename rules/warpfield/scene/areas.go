package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
)

// This file finds who is in an area of the map.

// AreaOn lays an area out at a target. Both characters must be on the map.
func AreaOn(g wf.Reader, user *wf.Character, extent wf.Extent, target *wf.Character) wf.Area {
	from, _ := g.Locate(user)
	aimed, _ := g.Locate(target)
	aimed.At, aimed.Size = nearestCell(g.Ground().Board(), aimed.Body(), from.Body()), 1
	area := layOut(g, from, extent, aimed)
	if extent.Shape != wf.Aura {
		area.Caught, area.All = ledBy(target, area.Caught), ledBy(target, area.All)
	}
	return area
}

// AreaAt lays an area out at a cell. The user must be on the map.
func AreaAt(g wf.Reader, user *wf.Character, extent wf.Extent, at grid.Cell) wf.Area {
	from, _ := g.Locate(user)
	return layOut(g, from, extent, Spot(at))
}

// Spot is the floor of a cell, to measure to.
func Spot(at grid.Cell) battlemap.Occupant { return battlemap.Occupant{Piece: battlemap.Piece{At: at}} }

func ledBy(first *wf.Character, all []*wf.Character) []*wf.Character {
	others := slices.DeleteFunc(all, func(c *wf.Character) bool { return c == first })
	return slices.Insert(others, 0, first)
}

// nearestCell is the cell of a body that is nearest to another body, of those that can be seen from there.
func nearestCell(board *grid.Board, body, other grid.Body) grid.Cell {
	remoteness := func(c grid.Cell) int {
		cell := grid.Body{At: c}
		if !board.InSight(cell, other) {
			return 2 * grid.MaxSide
		}
		return board.Gap(cell, other)
	}
	return slices.MinFunc(board.Footprint(body), func(a, b grid.Cell) int { return cmp.Compare(remoteness(a), remoteness(b)) })
}

func layOut(g wf.Reader, user battlemap.Occupant, extent wf.Extent, aimed battlemap.Occupant) wf.Area {
	ground := g.Ground()
	board, length := ground.Board(), min(extent.Feet/wf.Step, 2*grid.MaxSide)
	area, source := wf.Area{Extent: extent, Centre: nearestCell(board, user.Body(), aimed.Body())}, user
	switch extent.Shape {
	case wf.Circle:
		area.Centre, area.Cells, source = aimed.At, board.Radius(aimed.At, length), aimed
	case wf.Cone:
		area.Cells = board.Cone(area.Centre, aimed.At, length, grid.AsWideAsLong)
	case wf.Line:
		area.Cells = board.Line(area.Centre, aimed.At, length)
	case wf.Aura:
		area.Cells = CellsAround(board, user.Body(), length)
	}
	inside := slices.DeleteFunc(ground.In(area.Cells), func(o battlemap.Occupant) bool {
		spared := o.Who == user.Who && extent.Shape != wf.Circle
		return spared || g.FeetBetween(source, o) > extent.Feet || g.Gone(g.Character(o.Who))
	})
	area.All, area.Caught = charactersOf(g, inside), charactersOf(g, ground.KnownTo(user.Outlook(), inside))
	return area
}

// CellsAround lists the cells within a distance of a body, with no wall between, its own included.
func CellsAround(board *grid.Board, body grid.Body, distance int) []grid.Cell {
	var cells []grid.Cell
	for _, own := range board.Footprint(body) {
		cells = append(cells, board.Radius(own, distance)...)
	}
	return slices.Collect(board.SetOf(slices.Values(cells)).Area().Cells)
}

// charactersOf sorts them by name, since the order in which they came onto the map could tell of others.
func charactersOf(g wf.Reader, occupants []battlemap.Occupant) (all []*wf.Character) {
	for _, o := range occupants {
		all = append(all, g.Character(o.Who))
	}
	slices.SortStableFunc(all, func(a, b *wf.Character) int { return cmp.Compare(a.Name, b.Name) })
	return all
}

// KnownNear lists the living whom a character knows to be within so many feet of another, or of itself, from the nearest.
func KnownNear(g wf.Reader, knower, centre *wf.Character, feet int) []*wf.Character {
	self, knowerOnMap := g.Locate(knower)
	there, centreOnMap := g.Locate(centre)
	if !knowerOnMap || !centreOnMap {
		return nil
	}
	ground := g.Ground()
	near := slices.DeleteFunc(ground.Everyone(), func(o battlemap.Occupant) bool {
		return o.Who == there.Who || o.Who == self.Who || g.FeetBetween(there, o) > feet
	})
	known := slices.DeleteFunc(charactersOf(g, ground.KnownTo(self.Outlook(), near)), g.Gone)
	slices.SortStableFunc(known, func(a, b *wf.Character) int {
		return cmp.Compare(*g.Measure(centre, a, nil).Feet, *g.Measure(centre, b, nil).Feet)
	})
	return known
}

// Bystanders lists the living within so many feet of a character, with no wall between. The hidden come last.
func Bystanders(g wf.Reader, centre *wf.Character, feet int) []*wf.Character {
	var seen, unseen []*wf.Character
	near := slices.DeleteFunc(g.Near(centre, feet), g.Gone)
	slices.SortStableFunc(near, func(a, b *wf.Character) int { return cmp.Compare(a.Name, b.Name) })
	for _, c := range near {
		if g.Watched(c) {
			seen = append(seen, c)
		} else {
			unseen = append(unseen, c)
		}
	}
	return append(seen, unseen...)
}

// EachNear acts on each of the Bystanders. The table hears nothing of those whom it does not see.
func EachNear(g *wf.Game, centre *wf.Character, feet int, do func(*wf.Character)) {
	for _, c := range Bystanders(g, centre, feet) {
		g.Discreetly(c, func() { do(c) })
	}
}

// Reaches reports whether the map has two characters within so many feet, with no wall between.
func Reaches(g wf.Reader, one, other *wf.Character, feet int) bool {
	d := g.Measure(one, other, nil)
	return d.Mapped && d.Within(feet)
}

// Parts reports whether the map has two characters further apart than so many feet, or with a wall between.
func Parts(g wf.Reader, one, other *wf.Character, feet int) bool {
	d := g.Measure(one, other, nil)
	return d.Mapped && !d.Within(feet)
}

// NameMachines tells a holder who is on the map which mechanical bodies in sight are within so many feet.
func NameMachines(h wf.Hook, feet int) {
	if !h.Mapped(h.Holder) {
		return
	}
	var names []string
	for _, c := range KnownNear(h.Game, h.Holder, h.Holder, feet) {
		if c.Body.Is(wf.Mechanical) && h.Watched(c) {
			names = append(names, c.Name)
		}
	}
	h.Tell(fmt.Sprintf("That reaches %d ft. Machines on the map in that range: %s.", feet, cmp.Or(strings.Join(names, ", "), "none")))
}
