package movement

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// This file is how a character gets within reach of another.

// Reach is places.Trace, which also refuses a step into a neighbour's Space that the character can't take.
func Reach(g *warps.Game, c, target *warps.Character, r places.Reach) (places.Line, error) {
	line, err := places.Trace(g, c, target, r)
	if err != nil || !needsStep(line, r) {
		return line, err
	}
	if stepCost(g, c, line.From.Body(), line.To.Body()) > RoomBefore(g.View(c), r) {
		return places.Line{}, places.Refuse(g, c, target, r)
	}
	return line, nil
}

func needsStep(line places.Line, r places.Reach) bool {
	return line.Mapped && line.Beyond && !r.Stretches
}

// RoomBefore is the Room that can be used before something, and leave that allowed.
func RoomBefore(v warps.View, r places.Reach) int {
	if r.Full && v.InRounds() {
		return min(Room(v), max(0, 1-v.Round().Moved))
	}
	return Room(v)
}

// stepCost is that of the step from a place into a neighbour's Space. It is more than anyone has if there is no such step.
func stepCost(g *warps.Game, c *warps.Character, from, into grid.Body) int {
	board := g.Ground().Board()
	step, found := stepInto(board, from, into)
	if !found {
		return unlimited + 1
	}
	cost, allowed := footwork(g, c, unlimited).costOf(step)
	if !allowed {
		return unlimited + 1
	}
	return cost
}

func stepInto(board *grid.Board, from, into grid.Body) (grid.Step, bool) {
	for next := range board.Neighbours(from.At) {
		to := grid.Body{At: next, Size: from.Size}
		if board.Gap(to, into) == 0 && board.CanStep(from.At, next) && board.Fits(to) {
			return grid.Step{From: from.At, To: to, Length: 1}, true
		}
	}
	return grid.Step{}, false
}

// StepIn takes the step that reaching a target includes, if it includes one and the character can take it.
func StepIn(g *warps.Game, c, target *warps.Character, r places.Reach) error {
	line, refusal := Reach(g, c, target, r)
	spot, _ := g.Spot(c)
	if refusal != nil || !needsStep(line, r) || line.From.At != spot.At {
		return nil //nolint:nilerr // whether the target is in reach is the caller's to check
	}
	step, _ := stepInto(g.Ground().Board(), spot.Body(), line.To.Body())
	return NewPlanner(g, c, Room(g.View(c))).Take(walks.Way{Steps: []grid.Step{step}, End: step.To})
}

// InReachOf is the goal of a place from which a target is within a Reach, at no cost to the Hit.
// It goes by the Spaces across as well, so that nobody is led to swing at a far climber.
func (p *Planner) InReachOf(target *warps.Character, r places.Reach) walks.Goal {
	stands, self := places.Stands(p.g, target), p.Occupant
	return func(body grid.Body) bool {
		self.At = body.At
		for _, stand := range stands {
			gap := p.layout.Gap(body, stand.Body())
			if gap > max(r.Spaces, 1) {
				continue
			}
			line, reaches := places.Try(p.g, p.c, self, stand, r)
			if reaches && (!line.Beyond || stepCost(p.g, p.c, body, stand.Body()) <= unlimited) {
				return true
			}
		}
		return false
	}
}

// Closing is InReachOf, except that the step of what reaches 0 is a part of the walk.
func (p *Planner) Closing(target *warps.Character, r places.Reach) walks.Goal {
	if r.Spaces > 0 {
		return p.InReachOf(target, r)
	}
	stands, self := places.Stands(p.g, target), p.Occupant
	return func(body grid.Body) bool {
		self.At = body.At
		return slices.ContainsFunc(stands, func(stand battlemap.Occupant) bool {
			return p.layout.Gap(body, stand.Body()) == 0 && places.Distance(p.g, self, stand) == 0
		})
	}
}

// Approach is the walk after which a target is within a Reach. It reports false if there is none in this round.
func Approach(g *warps.Game, c, target *warps.Character, r places.Reach) (*Planner, walks.Way, bool) {
	p := NewPlanner(g, c, RoomBefore(g.View(c), r))
	if p == nil || !g.IsOnMap(target) || !p.KnowsOf(target) {
		return nil, walks.Way{}, false
	}
	way, found := p.Way(p.Closing(target, r))
	return p, way, found && way.Steps != nil && !p.TerrainAt(way.End).Water
}

// KnowsOf reports whether the walker's side sees where someone is.
func (p *Planner) KnowsOf(c *warps.Character) bool {
	return slices.ContainsFunc(p.Others, func(o battlemap.Occupant) bool { return o.Who == c.ID })
}

// Means is the Action that would take the character on toward a goal, with its choice. It reports false if the round allows none.
func (p *Planner) Means(goal walks.Goal) (name warps.ActName, choice string, _ bool) {
	journey, found := p.Journey(goal)
	if !found || journey.Steps == nil && !p.c.Is(Climbing) {
		return "", "", false
	}
	g, v := p.g, p.g.View(p.c)
	switch {
	case p.c.Is(Climbing) || p.isCliff(journey.Steps[0]) && v.Footing() == "":
		act := warps.Act{Name: climbAct, Type: terms.FullAction, Within: Climbing}
		canBegin := v.Binds(Climbing) || g.Allows(p.c, climbFeat.As(v), warps.Way{}) == nil
		return climbAct, "", canBegin && v.Allows(act) && v.AffordsStamina(climbFeat.Stamina)
	case !v.InRounds() || v.Has(warps.Immobile) || p.isCliff(journey.Steps[0]):
		return "", "", false
	case v.Binds(Swimming):
		name, choice = swimAct, swimOn
	case v.Binds(Prone):
		name = crawlFeat.Name
	default:
		name = dashDeed.Name
	}
	return name, choice, g.Allows(p.c, g.Book.Deed(name), warps.Way{}) == nil
}

// IsTiring reports whether one of the Means costs a point of Stamina.
func IsTiring(means warps.ActName) bool { return means == swimAct || means == climbAct }
