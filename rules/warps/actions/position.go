package actions

import (
	"warpbot/rules"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// This file is what a map says of a Deed: whom it reaches, and where it leads.

// ReachOf is how near a Deed's targets have to be. It reports false if they can be anywhere.
func ReachOf(g *warps.Game, c *warps.Character, d warps.Deed) (_ places.Reach, limited bool) {
	if d.Range == nil || !g.InCombat(c) {
		return places.Reach{}, false
	}
	return places.Reach{Spaces: int(*d.Range), Full: d.Type == terms.FullAction}, true
}

// reachWith counts the Space that a Tackle adds.
func reachWith(g *warps.Game, c *warps.Character, d warps.Deed, o warps.Order) (places.Reach, bool) {
	reach, limited := ReachOf(g, c, d)
	if way, err := d.FindWay(o.Choice); err == nil {
		reach.Spaces += way.Further
	}
	return reach, limited
}

// inReach leaves out those of a crowd whom a Deed does not reach, and refuses if that is all of them.
func inReach(g *warps.Game, c *warps.Character, d warps.Deed, o warps.Order) (reached []*warps.Character, refusal error) {
	reach, limited := reachWith(g, c, d, o)
	if !limited {
		return o.Targets, nil
	}
	for _, target := range o.Targets {
		if _, err := movement.Reach(g, c, target, reach); err != nil {
			refusal = err
		} else {
			reached = append(reached, target)
		}
	}
	if reached == nil {
		return nil, refusal
	}
	return reached, nil
}

// takePosition makes the step that a Deed includes, and readies it for its destination.
func takePosition(g *warps.Game, c *warps.Character, d warps.Deed, o *warps.Order) (err error) {
	if reach, limited := reachWith(g, c, d, *o); limited && len(o.Targets) == 1 {
		if err := movement.StepIn(g, c, o.Target(), reach); err != nil {
			return err
		}
	}
	if o.To.Goal != nil {
		o.Choice, err = movement.Prepare(g, c, d, *o)
	}
	return err
}

// walkOn spends the Spaces that a Deed has given, if it was told where to. One that gave none leaves those that the character had.
func walkOn(g *warps.Game, c *warps.Character, to walks.Destination, had int) error {
	if to.Goal == nil || g.RoundOf(c).Spare <= had {
		return nil
	}
	if err := movement.GoNearer(g, c, to.Goal); err != nil {
		return err
	}
	g.RoundOf(c).Spare = 0
	return nil
}

// Strive takes whichever Action gets a character on toward a destination, be it a Dash, a Crawl, a Swim or a Climb.
func Strive(g *warps.Game, c *warps.Character, to walks.Destination) error {
	p, err := movement.PlannerFor(g, c)
	if err != nil {
		return err
	}
	name, choice, can := p.Means(to.Goal)
	if !can {
		return rules.Refuse("%s has no Action now that would get them nearer to %s.", c.Name, to.Name)
	}
	return Do(g, c, string(name), warps.Order{Choice: choice, To: to})
}
