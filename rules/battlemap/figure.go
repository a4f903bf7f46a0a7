package battlemap

import (
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

// Standing is what a game says of a character on the map.
type Standing struct {
	Side   table.Side
	Size   int    // see grid.Body
	Hiding bool   // an NPC is out of the players' sight, even if they have met it
	Up     bool   // it is their turn
	Health Health // as anyone may know it
	Exact  Health // as a GM knows it
}

// Health is how a character is holding up.
type Health struct {
	Words string
	Left  float64 // from 1 down to 0, for one who is out of the fight
}

// Figure is a character who is on the map.
type Figure struct {
	Piece
	Standing
	Name   string
	Played bool // they have a player, so the party sees what they see
}

// Body is the cells that they fill.
func (f Figure) Body() grid.Body { return grid.Body{At: f.At, Size: f.Size} }
