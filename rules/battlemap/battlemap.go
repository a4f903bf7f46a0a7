// Package battlemap is a table's map, for any game: what is stored of it, who stands where, and what the party has seen.
package battlemap

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// A map is stored in parts, so that a change to one rewrites no other. Each part has the map's id. So a new map
// changes them all, and undo never leaves the parts of two maps together.

// The records that the rules reach a map by.
var (
	LayoutRecord = table.Record[Layout]{Kind: "map:layout"}
	WallsRecord  = table.Record[Walls]{Kind: "map:walls"}
	PiecesRecord = table.Record[Pieces]{Kind: "map:pieces"}
)

// Layout is the part that a GM paints. One that is stored changes only through Repaint.
type Layout struct {
	Map table.Token `json:"map"`
	grid.Terrain
	Image  ImageID                  `json:"image,omitzero"`
	Look   Look                     `json:"look,omitzero"`
	Starts map[table.Side]grid.Area `json:"starts,omitempty"` // where those who join a fight are put

	board *grid.Board // built when it is first asked for
}

// Unchanging implements table.Unchanging, so that every forecast shares one Board.
func (*Layout) Unchanging() {}

// SetStart has a side start in some cells, in place of where it did.
func (l *Layout) SetStart(side table.Side, area grid.Area) {
	l.Unstart(area)
	if l.Starts == nil {
		l.Starts = map[table.Side]grid.Area{}
	}
	l.Starts[side] = area
}

// Unstart has no side start in some cells.
func (l *Layout) Unstart(area grid.Area) {
	for side, start := range l.Starts {
		l.Starts[side] = l.Without(start, area)
		if l.Starts[side] == nil {
			delete(l.Starts, side)
		}
	}
}

// Repaint replaces the campaign's layout with a changed copy, unless that is past a map's limits.
func Repaint(campaign table.Keeper, change func(*Layout)) error {
	layout := table.CopyOf(LayoutRecord.In(campaign))
	change(layout)
	if err := layout.Vet(); err != nil {
		return err
	}
	LayoutRecord.Set(campaign, layout)
	return nil
}

// BoardIn is the whole truth of a campaign's map, which it must have.
func BoardIn(campaign table.RecordReader) *grid.Board {
	layout := LayoutRecord.In(campaign)
	if layout.board == nil {
		var segments []grid.Segment
		if walls := WallsRecord.In(campaign); walls != nil {
			segments = walls.Segments
		}
		layout.board = grid.NewBoard(layout.Terrain, segments)
	}
	return layout.board
}

// ImageID names the picture under a map by its contents.
type ImageID string

// Walls is the part that came from a file, and never changes.
type Walls struct {
	Map      table.Token    `json:"map"`
	Segments []grid.Segment `json:"segments,omitempty"`
}

// Unchanging implements table.Unchanging.
func (*Walls) Unchanging() {}

// Pieces is the part that a move changes.
type Pieces struct {
	Map    table.Token `json:"map"`
	Placed []Piece     `json:"placed,omitempty"`
	Fog    bool        `json:"fog,omitzero"`
	Seen   grid.Area   `json:"seen,omitempty"` // by the party, while there was fog
	Trail  Trail       `json:"trail,omitzero"`
}

// Trail is the last move that the party saw, with only the cells in which they saw it.
type Trail struct {
	Who   table.CharacterID `json:"who"`
	Cells []grid.Cell       `json:"cells"` // from where it began
}

// Piece is where a character stands. It outlasts a deleted one, who may be restored.
type Piece struct {
	Who   table.CharacterID `json:"who"`
	At    grid.Cell         `json:"at"`
	Aloft int               `json:"aloft,omitzero"` // cells above what is under them
}

// Of returns nil for one who is not on the map.
func (p *Pieces) Of(who table.CharacterID) *Piece {
	for i := range p.Placed {
		if p.Placed[i].Who == who {
			return &p.Placed[i]
		}
	}
	return nil
}

// Place puts a character on a cell, from wherever they were.
func (p *Pieces) Place(who table.CharacterID, at grid.Cell) error {
	p.dropTrailOf(who)
	if piece := p.Of(who); piece != nil {
		piece.At = at
		return nil
	}
	if len(p.Placed) >= MaxPieces {
		return rules.Refuse("A map holds %d characters at most. Take one off first.", MaxPieces)
	}
	p.Placed = append(p.Placed, Piece{Who: who, At: at})
	return nil
}

// Remove reports whether the character was on the map.
func (p *Pieces) Remove(who table.CharacterID) bool {
	p.dropTrailOf(who)
	before := len(p.Placed)
	p.Placed = slices.DeleteFunc(p.Placed, func(piece Piece) bool { return piece.Who == who })
	return len(p.Placed) < before
}

func (p *Pieces) dropTrailOf(who table.CharacterID) {
	if p.Trail.Who == who {
		p.Trail = Trail{}
	}
}
