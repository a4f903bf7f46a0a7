package battlemap

import (
	"slices"

	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Presence is what a game's rules say of a character's body.
type Presence struct {
	Name   string
	Side   table.Side
	Size   int  // see grid.Body
	Played bool // they have a player
	Hiding bool // an NPC from the players, as one who is unmet always is; a PC from their foes
	Down   bool // they are out of the fight, so they are in nobody's way and no threat
	Shares bool // others may stop in their cell, and they in others'
}

// Occupant is a character on the map, as the rules know them.
type Occupant struct {
	Piece
	Presence
}

// Body is the cells that they fill.
func (o Occupant) Body() grid.Body { return grid.Body{At: o.At, Size: o.Size} }

// Describer is a game's Presence of a character. It reports false for one who is gone, or who rides inside another.
type Describer func(table.CharacterID) (Presence, bool)

// Ground is a campaign's map as a game's rules ask about it. It loads only the characters that a question is about.
// A nil Ground is no map: nobody is on it.
type Ground struct {
	Pieces   *Pieces
	campaign table.RecordReader
	describe Describer
}

// GroundOf returns nil if the campaign has no map.
func GroundOf(campaign table.RecordReader, describe Describer) *Ground {
	pieces := PiecesRecord.In(campaign)
	if pieces == nil || LayoutRecord.In(campaign) == nil {
		return nil
	}
	return &Ground{pieces, campaign, describe}
}

// Layout is only to be read. It needs no walls loaded, as Board does.
func (g *Ground) Layout() *Layout { return LayoutRecord.In(g.campaign) }

// Board has all that is there, seen or not.
func (g *Ground) Board() *grid.Board { return BoardIn(g.campaign) }

// Find reports false for one who is not on the map.
func (g *Ground) Find(who table.CharacterID) (Occupant, bool) {
	if g == nil {
		return Occupant{}, false
	}
	piece := g.Pieces.Of(who)
	if piece == nil || !g.Layout().Has(piece.At) {
		return Occupant{}, false
	}
	presence, present := g.describe(who)
	return Occupant{*piece, presence}, present
}

// Everyone lists those on the map, the hidden too, in the order in which they were put there.
func (g *Ground) Everyone() (all []Occupant) {
	if g == nil {
		return nil
	}
	for _, piece := range g.Pieces.Placed {
		if o, present := g.Find(piece.Who); present {
			all = append(all, o)
		}
	}
	return all
}

// Height is how many cells above the map's floor they are.
func (g *Ground) Height(o Occupant) int { return g.Layout().HeightOf(o.Body()) + o.Aloft }

// Separation is how far apart two are, in cells. Each game joins the two lengths in its own way.
type Separation struct {
	Across int // between their nearest cells
	Rise   int // of the second above the first; negative if it is below
}

// Vertical is the difference in height.
func (s Separation) Vertical() int { return max(s.Rise, -s.Rise) }

// Between measures from one to the other. Either may be a place where nobody is, or someone imagined elsewhere.
func (g *Ground) Between(one, other Occupant) Separation {
	return Separation{g.Layout().Gap(one.Body(), other.Body()), g.Height(other) - g.Height(one)}
}

// In lists those who have a cell in an area, the hidden too.
func (g *Ground) In(cells []grid.Cell) []Occupant {
	layout := g.Layout()
	area := layout.SetOf(slices.Values(cells))
	return slices.DeleteFunc(g.Everyone(), func(o Occupant) bool { return !slices.ContainsFunc(layout.Footprint(o.Body()), area.Has) })
}

// KnownTo keeps those of whom a side knows where they are. The party's is all that a player may be told.
func (g *Ground) KnownTo(side table.Side, occupants []Occupant) []Occupant {
	isUnknown := func(o Occupant) bool { return o.Hiding && o.Side != side }
	if side == table.PartySide {
		isWatched := g.watcher()
		isUnknown = func(o Occupant) bool { return !isWatched(o) }
	}
	return slices.DeleteFunc(slices.Clone(occupants), isUnknown)
}

// watcher returns the test of whether the players see someone.
func (g *Ground) watcher() func(Occupant) bool {
	if !g.Pieces.Fog {
		return func(o Occupant) bool { return o.Played || !o.Hiding }
	}
	board := g.Board()
	eyes := eyesOf(board.Grid, g.figures())
	return func(o Occupant) bool { return o.Played || !o.Hiding && isWatched(board, eyes, o.figure()) }
}

func (o Occupant) figure() Figure {
	return Figure{Piece: o.Piece, Standing: Standing{Size: o.Size}, Played: o.Played}
}

func (g *Ground) figures() (figures []Figure) {
	for _, o := range g.Everyone() {
		figures = append(figures, o.figure())
	}
	return figures
}

// Outlook is the side whose knowledge they act on.
func (o Occupant) Outlook() table.Side {
	if o.Played {
		return table.PartySide
	}
	return o.Side
}

// Carry takes someone who is on the map along cells, whatever is there. It leaves the trail, and lifts the fog on the way.
func (g *Ground) Carry(who table.CharacterID, along []grid.Cell) {
	mover, present := g.Find(who)
	if !present || len(along) == 0 {
		return
	}
	g.leaveTrail(mover, along)
	g.Pieces.Of(who).At = along[len(along)-1]
	if mover.Played && g.Pieces.Fog {
		var onTheWay []Figure
		for _, cell := range along {
			mover.At = cell
			onTheWay = append(onTheWay, mover.figure())
		}
		g.Pieces.LookAround(g.Board(), onTheWay)
	}
}

// leaveTrail keeps the stretch that the party saw last. A move that they saw nothing of leaves the old trail.
func (g *Ground) leaveTrail(mover Occupant, along []grid.Cell) {
	isWatched := g.watcher()
	var seen []grid.Cell
	for _, cell := range slices.Concat([]grid.Cell{mover.At}, along) {
		mover.At = cell
		if isWatched(mover) {
			seen = append(seen, cell)
		} else {
			seen = nil
		}
	}
	g.Pieces.dropTrailOf(mover.Who)
	if len(seen) > 1 {
		g.Pieces.Trail = Trail{mover.Who, seen}
	}
}

// LookAround follows whatever else may have changed what the party sees, such as a door.
func (g *Ground) LookAround() {
	if g.Pieces.Fog {
		g.Pieces.LookAround(g.Board(), g.figures())
	}
}
