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

// Layout is the part that a GM paints.
type Layout struct {
	Map table.Token `json:"map"`
	grid.Terrain
	Image ImageID `json:"image,omitzero"`
}

// ImageID names the picture under a map by its contents.
type ImageID string

// Walls is the part that came from a file, and never changes.
type Walls struct {
	Map      table.Token    `json:"map"`
	Segments []grid.Segment `json:"segments,omitempty"`
}

// Pieces is the part that a move changes.
type Pieces struct {
	Map    table.Token `json:"map"`
	Placed []Piece     `json:"placed,omitempty"`
	Fog    bool        `json:"fog,omitzero"`
	Seen   grid.Area   `json:"seen,omitempty"` // by the party, while there was fog
}

// Piece is where a character stands. It outlasts a deleted one, who may be restored.
type Piece struct {
	Who table.CharacterID `json:"who"`
	At  grid.Cell         `json:"at"`
}

// Place puts a character on a cell, from wherever they were.
func (p *Pieces) Place(who table.CharacterID, at grid.Cell) error {
	if i := slices.IndexFunc(p.Placed, func(piece Piece) bool { return piece.Who == who }); i >= 0 {
		p.Placed[i].At = at
		return nil
	}
	if len(p.Placed) >= MaxPieces {
		return rules.Refuse("A map holds %d characters at most. Take one off first.", MaxPieces)
	}
	p.Placed = append(p.Placed, Piece{who, at})
	return nil
}

// Remove reports whether the character was on the map.
func (p *Pieces) Remove(who table.CharacterID) bool {
	before := len(p.Placed)
	p.Placed = slices.DeleteFunc(p.Placed, func(piece Piece) bool { return piece.Who == who })
	return len(p.Placed) < before
}
