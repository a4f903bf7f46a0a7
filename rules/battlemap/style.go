package battlemap

import (
	"fmt"

	"warpbot/rules/grid"
)

// Style is how a game uses a map. The zero Style has squares, and counts in cells.
type Style struct {
	Shape       grid.Shape // of a new map, unless the GM picks
	PerCell     int        // how many of its units a cell is across
	Unit, Units string
	Tags        []string           // what a zone can be like, beside Water
	Tints       map[grid.Tag]int   // 0xRRGGBB, for the tags that suggest a colour
	Grains      map[grid.Tag]Grain // and for those that suggest a pattern
	Templates   Templates
}

// Grain is the pattern that a zone is drawn with, so that its colour is not all that tells what it is like.
type Grain int

// The grains.
const (
	Smooth  Grain = iota
	Waves         // liquid
	Tufts         // slow going
	Haze          // hard to see through
	Cracks        // poor footing
	Stripes       // a danger
	Flames
	Frost
	Bubbles
)

// Water is a tag in any game.
const Water grid.Tag = "Water"

// Scale is how many units a cell is across.
func (s Style) Scale() int { return max(s.PerCell, 1) }

// Length puts a number of cells in the game's words.
func (s Style) Length(cells int) string {
	one, many := s.Unit, s.Units
	if one == "" {
		one, many = "cell", "cells"
	}
	if cells*s.Scale() == 1 {
		return "1 " + one
	}
	return fmt.Sprint(cells*s.Scale(), " ", many)
}
