package places

import (
	"math"
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
)

// Area is a Shape as it lies on the map.
type Area struct {
	Shape  cardspec.Shape
	Aimed  grid.Cell // the Space that it was aimed at
	Origin grid.Cell // what cover is against, and what a Push is away from
	Cells  []grid.Cell
	Beyond bool // it is thrown further than its range

	Caught []*warps.Character // those in it whom the table may be told of
	Unseen []*warps.Character // those who hide in it, and those under the fog if it is a PC's
}

// How many degrees to each side a pointed Shape spreads.
const (
	semiCircleSpread = 90
	coneSpread       = 22.5
)

// Aim is what an area is laid by.
type Aim struct {
	Shape  cardspec.Shape
	Reach  *Reach           // to its middle; nil for one that lies around its maker
	Target *warps.Character // whom it is aimed at, if not At
	At     []grid.Cell      // one Space, or those of a Wall
}

// IsMapped reports whether the map says who is in the area. Otherwise those who are named are.
func (a Aim) IsMapped(g *warps.Game, c *warps.Character) bool {
	isAimed := a.At != nil || a.Target != nil && g.IsOnMap(a.Target) || a.Target == nil && !a.NeedsAiming()
	return a.Shape.Form != "" && g.Distance == nil && g.IsOnMap(c) && isAimed
}

// NeedsAiming is false for an area that lies around its maker.
func (a Aim) NeedsAiming() bool { return a.Reach != nil || a.Shape.Form != cardspec.Circle }

// Span is the Reach within which a target can be aimed at.
func (a Aim) Span() Reach {
	if a.Reach == nil || a.Shape.IsPointed() {
		return Reach{Spaces: a.Shape.Size}
	}
	return *a.Reach
}

// Lay works out an area that IsMapped, or refuses its aim. It changes nothing.
func Lay(g *warps.Game, c *warps.Character, aim Aim) (*Area, error) {
	maker, _ := g.Spot(c)
	at, beyond, err := aim.point(g, c)
	if err != nil {
		return nil, err
	}
	area := &Area{Shape: aim.Shape, Aimed: at, Origin: at, Beyond: beyond}
	board := g.Ground().Board()
	switch {
	case aim.Shape.IsPointed():
		area.Origin, area.Cells = maker.At, pointed(g, c, aim.Shape, at)
	case aim.Shape.Form == cardspec.Wall && len(aim.At) > 1:
		area.Cells = aim.At
	case aim.Shape.Form == cardspec.Wall:
		area.Cells = wallAcross(board, maker.At, at, aim.Shape.Size)
	case !aim.NeedsAiming():
		area.Origin, area.Cells = maker.At, board.Radius(maker.At, aim.Shape.Size)
	default:
		area.Cells = board.Radius(at, aim.Shape.Size)
	}
	area.catch(g, c)
	return area, nil
}

// point is the Space that it is aimed at.
func (a Aim) point(g *warps.Game, c *warps.Character) (at grid.Cell, beyond bool, _ error) {
	maker, _ := g.Spot(c)
	if a.At == nil {
		if a.Target == nil || a.Target == c {
			return maker.At, false, nil
		}
		line, err := Trace(g, c, a.Target, a.Span())
		return line.To.At, line.Beyond, err
	}
	if most := a.mostSpaces(); len(a.At) > most {
		return at, false, rules.Refuse("A %v is aimed at %s, and that is %d.", a.Shape, Spaces(most), len(a.At))
	}
	for _, cell := range a.At {
		if err := g.Ground().Layout().Check(cell); err != nil {
			return at, false, err
		}
		if a.Shape.IsPointed() {
			continue
		}
		line, reaches := Try(g, c, maker, placeAt(cell), a.Span())
		if !reaches || g.Ground().Board().FeatureAt(cell).Solid() || line.Beyond && !a.Span().Stretches {
			return at, false, rules.Refuse("%s can't put that at %s. Pick an open Space in sight, within %s.", c.Name, cell, Spaces(a.Span().Spaces))
		}
		beyond = beyond || line.Beyond
	}
	return a.At[0], beyond, nil
}

func (a Aim) mostSpaces() int {
	if a.Shape.Form == cardspec.Wall {
		return max(1, a.Shape.Size)
	}
	return 1
}

func placeAt(cell grid.Cell) battlemap.Occupant {
	return battlemap.Occupant{Piece: battlemap.Piece{At: cell}}
}

// pointed has its maker's Space too. Aimed at that, it goes the way that they face.
func pointed(g *warps.Game, c *warps.Character, shape cardspec.Shape, toward grid.Cell) []grid.Cell {
	maker, _ := g.Spot(c)
	if toward == maker.At {
		toward, _ = Ahead(g, c)
	}
	spread := coneSpread
	if shape.Form == cardspec.SemiCircle {
		spread = semiCircleSpread
	}
	return append(g.Ground().Board().Cone(maker.At, toward, shape.Size, spread), maker.At)
}

// wallAcross runs to both sides of a Space, as squarely across its maker's line as the grid allows.
func wallAcross(board *grid.Board, maker, middle grid.Cell, length int) []grid.Cell {
	offSquare := func(way int) float64 {
		return math.Abs(angleAt(board.Grid, middle, maker, board.Across(middle, way)) - 90)
	}
	best := 0
	for way := range waysOut(board.Grid) {
		if offSquare(way) < offSquare(best) {
			best = way
		}
	}
	side := board.Across(middle, best)
	return slices.Concat([]grid.Cell{middle}, board.Line(middle, side, length/2),
		board.Line(middle, board.Beyond(side, middle, 1)[0], (length-1)/2))
}

// Strayed is a Circle as it lies around another Space.
func (a *Area) Strayed(g *warps.Game, c *warps.Character, to grid.Cell) *Area {
	strayed := &Area{Shape: a.Shape, Origin: to, Cells: g.Ground().Board().Radius(to, a.Shape.Size)}
	strayed.catch(g, c)
	return strayed
}

// catch takes all who are in it now, and the maker's foes who began the round there. A pointed Shape spares its maker.
func (a *Area) catch(g *warps.Game, maker *warps.Character) {
	layout := g.Ground().Layout()
	cells := layout.SetOf(slices.Values(a.Cells))
	isIn := func(o battlemap.Occupant) bool {
		return slices.ContainsFunc(layout.Footprint(o.Body()), cells.Has) &&
			(a.Shape.Form == cardspec.Wall || Distance(g, placeAt(a.Origin), o) <= a.Shape.Size)
	}
	for _, o := range g.Ground().Everyone() {
		c := g.Load(o.Who)
		stands := Stands(g, c)
		if c.Side() == maker.Side() {
			stands = stands[:1]
		}
		switch {
		case !slices.ContainsFunc(stands, isIn), g.Has(c, warps.Lifeless), c == maker && a.Shape.IsPointed():
		case c != maker && (o.Hiding || !maker.IsNPC() && !g.IsWatched(c)):
			a.Unseen = append(a.Unseen, c)
		default:
			a.Caught = append(a.Caught, c)
		}
	}
	rules.SortByName(a.Caught, func(c *warps.Character) string { return c.Name }) // the order of placing could tell of others
}

// Known lists those caught whom a character's side sees, which is all that may be said of an area before it is used.
func (a *Area) Known(g *warps.Game, c *warps.Character) []*warps.Character {
	return lists.Except(a.Caught, func(other *warps.Character) bool { return !c.IsNPC() && !g.IsWatched(other) })
}

// Overlooked tells the GM of those in an area whom the table does not see.
type Overlooked struct {
	warps.Event
	Who []*warps.Character
}

// Lying is an area that a card has left on the map.
type Lying struct {
	Maker *warps.Character
	warps.Sustained
}

// Lie lists them.
func Lie(g *warps.Game) (all []Lying) {
	for _, maker := range g.Fighting(warps.Everyone) {
		for _, s := range maker.Combat.Cards.Sustained {
			if s.Spaces != nil && s.Map == g.Ground().Pieces.Map {
				all = append(all, Lying{maker, s})
			}
		}
	}
	return all
}

// Walls is the Spaces that cards have filled with something that has to be broken.
func Walls(g *warps.Game) (cells grid.Area) {
	for _, l := range Lie(g) {
		if l.Area.Form == cardspec.Wall && l.Meter > 0 {
			cells = append(cells, l.Spaces...)
		}
	}
	return cells
}
