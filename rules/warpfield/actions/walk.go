package actions

import (
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/routes"
)

// This file has walks on the map.

// Bumped is a move that has stopped short of someone whom the mover did not know to be there.
type Bumped struct {
	wf.Event
	Who, Into *wf.Character
	At        grid.Cell // where that one stands
}

// Walk has each of some characters walk to a cell, a zone or another character. Of several, those who can't are left out.
func Walk(g *wf.Game, group []*wf.Character, typed string, free bool) error {
	return eachWhoCan(g, proxies(g, group), func(c *wf.Character) error {
		p, err := PlanWalk(g, c, routes.Terms{Free: free})
		if err != nil {
			return err
		}
		to, err := p.Find(typed)
		if err != nil {
			return err
		}
		return WalkTo(g, p, to)
	})
}

// WalkToward is Walk for as far as each one's AP goes.
func WalkToward(g *wf.Game, group []*wf.Character, typed string) error {
	return eachWhoCan(g, proxies(g, group), func(c *wf.Character) error {
		p, err := PlanWalk(g, c, routes.Terms{})
		if err != nil {
			return err
		}
		to, err := p.Find(typed)
		if err != nil {
			return err
		}
		way, found := p.Advance(to.Goal, c.AP)
		if !found {
			return WalkTo(g, p, to) // for its refusal
		}
		return TakeWay(g, p, way)
	})
}

// PlanWalk refuses a character who can't walk on the map now, wherever to.
func PlanWalk(g wf.Reader, c *wf.Character, terms routes.Terms) (*routes.Planner, error) {
	d := wf.Deed{Kind: wf.MoveDeed, Name: string(wf.MoveAct), Who: c, Free: terms.Free}
	if err := g.PlanDeed(&d); err != nil {
		return nil, err
	}
	if err := d.Span(g.Stats(c).Aloft); err != nil {
		return nil, err
	}
	if g.Encounter().Halted() != nil {
		return nil, rules.Refuse("A move waits for a reaction. The fight's card says whose.")
	}
	p := routes.For(g, c, terms)
	switch {
	case p != nil:
		return p, nil
	case g.Mapped(c):
		return nil, rules.Refuse("%s is aboard a vehicle, and goes where it does. Get off with %s.", c.Name, remedy.LeaveVehicle)
	}
	return nil, rules.Refuse("%s is not on the map. A GM puts them there with %s.", c.Name, remedy.PlaceOnMap)
}

// WalkTo goes all the way, or refuses and says what that would take.
func WalkTo(g *wf.Game, p *routes.Planner, to walks.Destination) error {
	c := p.Who
	way, found := p.HoweverFar(to.Goal)
	switch {
	case !found:
		return rules.Refuse("%s knows no way to %s: it is taken, shut off or not yet seen. %s alone lists where they can go.",
			c.Name, to.Name, remedy.Walk)
	case way.Steps == nil:
		return rules.Refuse("%s is there already.", c.Name)
	}
	ap, err := p.AP(way)
	if err != nil && ap > c.AP {
		return rules.Refuse("It is %d ft to %s, which takes %d AP, and %s has AP %v. %s alone lists where they can go.",
			p.Tally(way).Feet, to.Name, ap, c.Name, g.Stats(c).AP, remedy.Walk)
	}
	if err != nil {
		return err
	}
	return TakeWay(g, p, way)
}

// TakeWay pays for a walk and makes it. One that meets someone unseen ends before them, and costs only that much.
func TakeWay(g *wf.Game, p *routes.Planner, planned walks.Way) error {
	way, met := p.Blunder(planned)
	if way.Steps != nil {
		d, tally := p.Deed(way), p.Tally(way)
		err := g.Perform(d, func() error {
			if _, member := g.Encounter().Find(d.Who.ID); member != nil && !d.Free {
				member.Stride = tally.Left
			}
			d.Quiet = d.Quiet && tally.Moves <= 1 // what provokes nothing is one free move
			Stroll(g, d)
			return nil
		})
		if err != nil {
			return err
		}
	}
	reportBump(g, p.Who, met)
	return nil
}

func reportBump(g *wf.Game, c *wf.Character, met *battlemap.Occupant) {
	if met != nil {
		g.Report(Bumped{Who: c, Into: g.Character(met.Who), At: met.At})
	}
}

// takesRoute reports whether an action that has been planned moves its doer on the map, and has yet to be told where to.
func takesRoute(g wf.Reader, d *wf.Deed) bool {
	_, onMap := g.Ground().Find(d.Who.ID)
	return onMap && d.Moves() && d.Number > 0 && !d.Stays && d.Path == nil
}

func plannerOf(g wf.Reader, d *wf.Deed) *routes.Planner {
	return routes.For(g, d.Who, routes.Terms{Feet: d.Number, Aloft: d.Aloft || d.Blinks})
}

// layRoute gives such an action the way to its goal, its painted zone or its target, as far as its feet go. With none of them
// the piece stays where it is. It returns whoever the way runs into unawares.
func layRoute(g wf.Reader, d *wf.Deed) (*battlemap.Occupant, error) {
	if !takesRoute(g, d) {
		if d.Goal != "" && d.Path == nil {
			return nil, rules.Refuse("%s takes %s nowhere on a map. Leave out to.", d.Name, d.Who.Name)
		}
		return nil, nil
	}
	p := plannerOf(g, d)
	to, err := destinationOf(g, p, d)
	if err != nil || to.Goal == nil {
		return nil, err
	}
	find := p.AsFarAs
	if d.Blinks {
		find = p.Blink
	}
	way, found := find(to.Goal)
	if !found {
		return nil, rules.Refuse("%s's %d ft take %s no nearer to %s. Pick another place.", d.Name, d.Number, d.Who.Name, to.Name)
	}
	way, met := p.Blunder(way)
	d.Route, d.Number = wf.Route{Path: way.Cells()}, p.Tally(way).Feet
	if d.Blinks {
		d.Number = way.Length() * wf.Step
	}
	return met, nil
}

func destinationOf(g wf.Reader, p *routes.Planner, d *wf.Deed) (walks.Destination, error) {
	switch {
	case d.Goal != "":
		return p.Find(d.Goal)
	case d.Zone.Painted():
		return walks.Destination{Name: d.Zone.Name, Goal: p.Inside(d.Zone.Cells)}, nil
	case d.Target != nil && d.Zone == nil && g.Mapped(d.Target):
		return p.Find(d.Target.Name)
	}
	return walks.Destination{}, nil
}

// WaysFor lists where an action could take a character on the map. It is nil for one that takes them nowhere.
func WaysFor(g *wf.Game, c *wf.Character, name wf.ActName) []routes.Offer {
	d := wf.Deed{Who: c}
	if !g.Mapped(c) {
		return nil
	}
	if _, err := planAct(g, name, &d); err != nil || !takesRoute(g, &d) || d.Target != nil {
		return nil
	}
	reach, shot := Ranges(g, d.Who)
	return plannerOf(g, &d).Offers("", reach, shot)
}
