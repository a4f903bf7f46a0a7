package scene

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
)

// This file has those who are above the ground of the map.

// FeetAloft is how far a character is above the ground. It is 0 for one who is on no map.
func FeetAloft(g wf.Reader, c *wf.Character) int {
	o, _ := g.Locate(c)
	return wf.Step * o.Aloft
}

// Raise takes a character who is on the map higher, or with negative feet lower. It is no Movement by itself.
func Raise(g *wf.Game, c *wf.Character, feet int) {
	o, onMap := g.Ground().Find(c.ID)
	aloft := min(max(o.Aloft+feet/wf.Step, 0), battlemap.MaxHeight)
	if !onMap || aloft == o.Aloft {
		return
	}
	Resettle(g, c, func() { g.Ground().Pieces.Of(c.ID).Aloft = aloft })
	if aloft == 0 && Taken(g, c, o.At) {
		PutBeside(g, c, o.At)
	}
}

// SetDown brings a character to the ground, and returns the feet that this was.
func SetDown(g *wf.Game, c *wf.Character) int {
	feet := FeetAloft(g, c)
	Raise(g, c, -feet)
	return feet
}

// Alight ends a move through the air on the ground. What lies under the place where it began does not touch the mover.
func Alight(g *wf.Game, m wf.Movement) {
	if len(m.Path) == 0 {
		SetDown(g, m.Who)
	}
	m.Alights = true
	Displace(g, m)
}

// Taken reports whether someone else, seen or not, stands where a character on the map would.
func Taken(g wf.Reader, c *wf.Character, at grid.Cell) bool {
	self, _ := g.Locate(c)
	self.At, self.Aloft = at, 0
	return len(inTheWayOf(g, self)) > 0
}

// TakenOnWay is Taken at the height where the character is now, so one can stop under a flier.
func TakenOnWay(g wf.Reader, c *wf.Character, at grid.Cell) bool {
	self, _ := g.Locate(c)
	self.At = at
	return len(inTheWayOf(g, self)) > 0
}

// inTheWayOf lists the others, seen or not, with whom someone can't share their place.
func inTheWayOf(g wf.Reader, self battlemap.Occupant) []battlemap.Occupant {
	ground := g.Ground()
	return slices.DeleteFunc(ground.In(ground.Layout().Footprint(self.Body())), func(o battlemap.Occupant) bool {
		return o.Who == self.Who || o.Aloft != self.Aloft || o.Down || o.Shares || self.Shares
	})
}

// PutBeside puts a character on a cell of the map, or on the nearest that is free. It is no Movement by itself.
func PutBeside(g *wf.Game, c *wf.Character, at grid.Cell) {
	place(g, c, func() error { return g.Ground().PlaceIn(c.ID, grid.Area{grid.Span(at)}) })
}

// CanLand reports whether a character's body fits at a cell of the map, with nobody there whom it knows of.
func CanLand(g wf.Reader, c *wf.Character, at grid.Cell) bool {
	self, _ := g.Locate(c)
	ground, landed := g.Ground(), self
	landed.At, landed.Aloft = at, 0
	return ground.Board().Fits(landed.Body()) && len(ground.KnownTo(self.Outlook(), inTheWayOf(g, landed))) == 0
}

// ShortOfOthers cuts a path back until it ends where nobody stands. That is for a leap, which may have been aimed at someone hidden.
func ShortOfOthers(g wf.Reader, c *wf.Character, path []grid.Cell) []grid.Cell {
	for len(path) > 0 && Taken(g, c, path[len(path)-1]) {
		path = path[:len(path)-1]
	}
	return path
}
