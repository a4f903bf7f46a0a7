package movement

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terrain"
)

// This file is rising and sinking through the air, and falling out of it.

const mostDived = 10 // Spaces in a round

// Flew is a character changing how far they are above the ground.
type Flew struct {
	warps.Event
	Who      *warps.Character
	From, To int
	Stride   warps.Gauge // zero outside rounds
}

// Fly takes a character to so many Spaces above the ground, or refuses. A free flight uses no Pace, and has no limit.
func Fly(g *warps.Game, c *warps.Character, altitude int, free bool) error {
	if _, err := PlannerFor(g, c); err != nil {
		return err
	}
	spot, _ := g.Spot(c)
	switch {
	case !g.View(c).Gait().Flies:
		return rules.Refuse("%s can't fly now. That takes a Fly Pace or a Float Pace, and someone who is up and free.", c.Name)
	case altitude == spot.Aloft:
		return rules.Refuse("%s is at that altitude already.", c.Name)
	}
	f := Flew{Who: c, From: spot.Aloft, To: altitude}
	if g.View(c).InRounds() {
		if free {
			g.Report(warps.Did{Who: c, What: "uses no Pace for this"})
		} else if err := payForFlight(g, c, altitude-spot.Aloft); err != nil {
			return err
		}
		f.Stride = Stride(g.View(c))
	}
	return g.AsSeen(c, func() error {
		noteStart(g, c)
		g.Ground().Pieces.Of(c.ID).Aloft = altitude
		g.Report(f)
		if err := g.Mark(c, warps.Moving); err != nil {
			return err
		}
		return g.Mark(c, warps.Displaced)
	})
}

// payForFlight takes the Spaces that were given first. A rise below 0 is a descent.
func payForFlight(g *warps.Game, c *warps.Character, rise int) error {
	round, room := g.RoundOf(c), Room(g.View(c))
	cost, rose, dived := warps.Abs(rise), round.Rose, round.Dived
	if !g.View(c).Gait().Floats {
		cost, rose, dived = max(0, rise), rose+max(0, rise), dived+max(0, -rise)
	}
	var why rules.Advice
	switch ascend := max(1, c.Culture.Ascend); {
	case room == 0:
		why = rules.Advise("%s has no movement left. It comes before an Active Action", c.Name)
	case rose > ascend:
		why = rules.Advise("%s rises %s in a round at most", c.Name, places.Spaces(ascend))
	case dived > mostDived:
		why = rules.Advise("%s dives %s in a round at most", c.Name, places.Spaces(mostDived))
	case cost > room:
		why = rules.Advise("That takes %s, and %s has %d left", places.Spaces(cost), c.Name, room)
	default:
		given := min(cost, round.Spare)
		round.Spare, round.Moved = round.Spare-given, round.Moved+cost-given
		round.Rose, round.Dived = rose, dived
		return nil
	}
	return rules.Refuse("%s. To overrule that, add %s.", why, remedy.WaiveAction)
}

// DropStalled has everyone fall who is in the air and can no longer fly.
func DropStalled(g *warps.Game) error {
	pieces := battlemap.PiecesRecord.In(g)
	if pieces == nil {
		return nil
	}
	return lists.TryEach(slices.Clone(pieces.Placed), func(piece battlemap.Piece) error {
		if piece.Aloft == 0 || g.Load(piece.Who) == nil {
			return nil
		}
		return dropIfStalled(g, g.Load(piece.Who))
	})
}

// dropIfStalled binds at once, as what has stopped their flight does by now.
func dropIfStalled(g *warps.Game, c *warps.Character) error {
	spot, placed := g.Ground().Find(c.ID)
	if !placed || spot.Aloft == 0 || g.View(c).Gait().Flies {
		return nil
	}
	g.Ground().Pieces.Of(c.ID).Aloft = 0
	if g.Has(c, warps.Lifeless) {
		return nil
	}
	fall := func() error {
		if err := Drop(g, c, spot.Aloft); err != nil {
			return err
		}
		return Arrive(g, c, terrain.Terrain{})
	}
	return g.AsSeen(c, func() error { return g.AtOnce(c, fall) })
}
