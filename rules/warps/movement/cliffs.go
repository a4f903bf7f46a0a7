package movement

import (
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// This file is climbing and jumping on a map.

// The ways to Climb.
const (
	climbUp   = "Up"
	climbDown = "Down"
)

// Prepare readies a Deed that has a destination, and returns the choice with which that gets there.
// For a Climb it takes to the wall that is in the way.
func Prepare(g *warps.Game, c *warps.Character, d warps.Deed, o warps.Order) (choice string, _ error) {
	spot, _ := g.Spot(c)
	if cell, err := grid.ParseCell(o.To.Name); err == nil {
		places.Face(g, c, spot.At, cell)
	}
	switch {
	case o.Choice != "":
	case d.Name == swimAct && g.View(c).Binds(Swimming):
		return swimOn, nil
	case d.Name == climbAct:
		return takeToWall(g, c, o.To)
	}
	return o.Choice, nil
}

func takeToWall(g *warps.Game, c *warps.Character, to walks.Destination) (way string, _ error) {
	p := NewPlanner(g, c, 0)
	journey, _ := p.Journey(to.Goal)
	if journey.Steps == nil || !p.isCliff(journey.Steps[0]) {
		if !c.Is(Climbing) {
			return "", rules.Refuse("The way to %s does not begin with a climb. Go to the cliff first, with %s.", to.Name, remedy.Walk)
		}
		return climbDown, nil
	}
	step := journey.Steps[0]
	from, onto := p.ends(step)
	places.Face(g, c, step.From, step.To.At)
	if c.Is(Climbing) && onto.Height < from.Height {
		return climbDown, nil
	}
	if !c.Is(Climbing) {
		if err := g.Perform(c, climbFeat.As(g.View(c)), warps.Order{}); err != nil {
			return "", err
		}
	}
	if onto.Height > from.Height {
		return climbUp, nil
	}
	carry(g, c, []grid.Cell{step.To.At})
	c.Combat.Climbed = from.Height - onto.Height
	return climbDown, nil
}

// leaveWall ends a climb on a map that has come down to the ground, or up to a ledge.
func leaveWall(g *warps.Game, c *warps.Character) error {
	spot, placed := g.Spot(c)
	if !placed {
		return nil
	}
	left := g.View(c).Terrain()
	if c.Combat.Climbed > 0 {
		ledge, found := ledgeBeside(g, c, left.Height)
		if !found {
			return nil
		}
		carry(g, c, []grid.Cell{ledge})
		spot.At = ledge
	}
	g.SetPosture(c, "")
	g.Report(Shifted{Who: c, How: "done climbing, and comes", To: spot.At, Watched: g.IsWatched(c)})
	return Arrive(g, c, left)
}

// ledgeBeside is the higher ground that a climber faces, or else any, once they have climbed as high as that.
func ledgeBeside(g *warps.Game, c *warps.Character, floor int) (grid.Cell, bool) {
	board := g.Ground().Board()
	spot, _ := g.Spot(c)
	riseTo := func(cell grid.Cell) int {
		body := grid.Body{At: cell, Size: spot.Size}
		if !board.CanStep(spot.At, cell) || !board.Fits(body) {
			return 0
		}
		return board.HeightOf(body) - floor
	}
	if ahead, _ := places.Ahead(g, c); riseTo(ahead) > 0 {
		return ahead, riseTo(ahead) <= c.Combat.Climbed
	}
	for cell := range board.Neighbours(spot.At) {
		if rise := riseTo(cell); rise >= cliff && rise <= c.Combat.Climbed {
			return cell, true
		}
	}
	return grid.Cell{}, false
}

// Leap takes a jumper up to so many Spaces straight toward one. It passes over what is below, and they fall if they land lower.
func Leap(g *warps.Game, c *warps.Character, toward grid.Cell, spaces int) error {
	ground := g.Ground()
	spot, placed := g.Spot(c)
	if !placed {
		return nil
	}
	left := g.View(c).Terrain()
	flight := StopAtWalls(g, ground.Slide(spot, ground.Layout().Course(spot.At, toward, spaces), spaces)).Cells
	if len(flight) == 0 {
		return nil
	}
	setOut := g.IsWatched(c)
	carry(g, c, flight)
	if round := g.RoundOf(c); !g.Waived { // as on a walk, Spaces that were given go first, and the rest of them lapse
		round.Moved += max(0, len(flight)-round.Spare)
		round.Spare = 0
	}
	g.Report(Walked{Who: c, Spaces: len(flight), To: flight[len(flight)-1], SetOut: setOut, Watched: g.IsWatched(c)})
	if drop := left.Height - g.View(c).Terrain().Height; drop >= cliff {
		if err := Drop(g, c, drop); err != nil {
			return err
		}
	}
	if err := g.Mark(c, warps.Moving); err != nil {
		return err
	}
	return Arrive(g, c, left)
}

// Drop has a character fall so many Spaces, unless they fly.
func Drop(g *warps.Game, c *warps.Character, spaces int) error {
	if g.View(c).Gait().Flies {
		return nil
	}
	return g.Inflict(c, terms.Infliction{What: Fall, Amount: terms.Flat(feetPerSpace * min(spaces, maxClimbed))}, warps.Cause{})
}

// Topple has a character fall into the lowest Space beside them. It reports false if none is lower.
func Topple(g *warps.Game, c *warps.Character) (fell bool, _ error) {
	spot, placed := g.Spot(c)
	if !placed {
		return false, nil
	}
	board, left := g.Ground().Board(), g.View(c).Terrain()
	lowest := spot.Body()
	for cell := range board.Neighbours(spot.At) {
		body := grid.Body{At: cell, Size: spot.Size}
		if board.CanStep(spot.At, cell) && board.Fits(body) && board.HeightOf(body) < board.HeightOf(lowest) {
			lowest = body
		}
	}
	if lowest.At == spot.At {
		return false, nil
	}
	Shift(g, c, battlemap.Shove{Cells: []grid.Cell{lowest.At}}, "tipped")
	if err := Drop(g, c, left.Height-board.HeightOf(lowest)); err != nil {
		return true, err
	}
	return true, Arrive(g, c, left)
}
