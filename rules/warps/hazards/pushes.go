package hazards

import (
	"fmt"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// How a character is moved, as the table is told.
const (
	pushed = "pushed"
	pulled = "pulled"
	thrown = "thrown"
)

func shift(how string) func(*warps.Game, *warps.Character, warps.Dose) error {
	return func(g *warps.Game, c *warps.Character, d warps.Dose) error {
		if shove, mapped := shoveOf(g, c, d, how); mapped {
			return force(g, c, shove, how, d)
		}
		g.Report(warps.Did{Who: c, What: fmt.Sprintf("is %s %s", how, places.Spaces(d.Amount))})
		if d.Amount == 1 {
			return nil
		}
		return injuries.KnockDown(g, c)
	}
}

// shoveOf is straight away from the source or toward it. Within one Space, a Push goes the way that the pusher faces.
func shoveOf(g *warps.Game, c *warps.Character, d warps.Dose, how string) (_ battlemap.Shove, mapped bool) {
	victim, placed := g.Spot(c)
	if !placed || d.By == "" || !g.IsOnMap(g.Load(d.By)) {
		return battlemap.Shove{}, false
	}
	ground := g.Ground()
	pusher, _ := g.Spot(g.Load(d.By))
	source := pusher.Body()
	if from := d.Force.From; from != nil && *from != victim.At {
		source = grid.Body{At: *from}
	}
	switch {
	case how == pulled:
		return movement.StopAtWalls(g, ground.Pull(victim, source, d.Amount)), true
	case source.At != victim.At:
		return movement.StopAtWalls(g, ground.Push(victim, source, d.Amount)), true
	}
	ahead, _ := places.Ahead(g, g.Load(d.By))
	return Toward(g, victim, ahead, d.Amount), true
}

// Toward is how a Push would go from within its victim's own Space, in the direction of another. It changes nothing.
func Toward(g *warps.Game, victim battlemap.Occupant, cell grid.Cell, spaces int) battlemap.Shove {
	ground := g.Ground()
	return movement.StopAtWalls(g, ground.Slide(victim, ground.Layout().Course(victim.At, cell, spaces), spaces))
}

// force makes a forced move, with the Collision, the fall or the Knockdown that it ends in.
func force(g *warps.Game, c *warps.Character, shove battlemap.Shove, how string, d warps.Dose) error {
	before, _ := g.Spot(c)
	left := g.View(c).Terrain()
	moved := movement.Shift(g, c, shove, how)
	if moved == 0 && !shove.Blocked {
		g.Report(warps.Did{Who: c, What: "is " + how + " no further"})
	}
	if shove.Blocked {
		if err := collide(g, c, shove.Left, d.Force.Collision); err != nil {
			return err
		}
	}
	var err error
	if drop := left.Height + before.Aloft - g.View(c).Terrain().Height; moved > 0 && drop > 0 && !g.View(c).Gait().Flies {
		err = movement.Drop(g, c, drop)
	} else if d.Amount > 1 {
		err = injuries.KnockDown(g, c)
	}
	if err != nil || moved == 0 {
		return err
	}
	return movement.Arrive(g, c, left)
}

// collide deals 1D for each Space that was left to go, unless the Push has damage of its own for that.
func collide(g *warps.Game, c *warps.Character, spaces int, own terms.Check) error {
	g.Report(warps.Did{Who: c, What: "is driven into a wall"})
	if own == nil {
		own = terms.Check{{Dice: spaces}}
	}
	return attacks.Crash(g, c, string(Collision), own)
}

// Hurl moves one who is thrown on a map, as a Push would. The throw's own Impact is all the Collision that there is.
func Hurl(g *warps.Game, c, by *warps.Character, spaces int) error {
	d := warps.Dose{By: by.ID, Amount: spaces, Force: new(warps.Force)}
	shove, mapped := shoveOf(g, c, d, thrown)
	if !mapped || len(shove.Cells) == 0 {
		return nil
	}
	shove.Blocked = false
	return g.Meanwhile(c, func() error { return force(g, c, shove, thrown, d) })
}
