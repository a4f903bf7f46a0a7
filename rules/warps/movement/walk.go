package movement

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/terrain"
)

// Walked is a character crossing the map on their own feet.
type Walked struct {
	warps.Event
	Who     *warps.Character
	Spaces  int
	To      grid.Cell
	Stride  warps.Gauge      // zero outside rounds
	SetOut  bool             // the players have seen where they were
	Watched bool             // and see where they end up
	Met     *warps.Character // whom they have walked into unawares, or nil
}

// Unwatched begins what befalls a character where the players do not see it, and with Over ends that.
type Unwatched struct {
	warps.Event
	Who  *warps.Character
	Over bool
}

// TooFar is the refusal of a destination that there is a way to.
type TooFar struct {
	Refusal error
	Who     *warps.Character
	To      walks.Destination
}

func (e *TooFar) Error() string { return e.Refusal.Error() }
func (e *TooFar) Unwrap() error { return e.Refusal }

// Go walks all the way to a destination, or refuses. A free walk uses no Pace, and has no limit.
func Go(g *warps.Game, c *warps.Character, to walks.Destination, free bool) error {
	p, err := PlannerFor(g, c)
	if err != nil {
		return err
	}
	if g.Has(c, warps.Lifeless) {
		return rules.Refuse("%s is dead. A GM can carry them off with %s.", c.Name, remedy.PlaceOnMap)
	}
	if free {
		p = NewPlanner(g, c, unlimited)
	}
	way, found := p.Way(to.Goal)
	switch {
	case !found:
		return p.refuse(to)
	case way.Steps == nil:
		return rules.Refuse("%s is there already.", c.Name)
	case free && g.View(c).InRounds():
		g.Report(warps.Did{Who: c, What: "uses no Pace for this"})
	}
	return p.Take(way)
}

func (p *Planner) refuse(to walks.Destination) error {
	name, v := p.c.Name, p.g.View(p.c)
	journey, found := p.crowding().Whole(to.Goal)
	if !found {
		return rules.Refuse("%s knows of no way to %s.", name, to.Name)
	}
	var why rules.Advice
	switch {
	case p.budget == 0 && v.Footing() != "":
		why = rules.Advise("%s is %s, and moves only by its own Actions", name, v.Footing())
	case p.budget == 0:
		why = rules.Advise("%s has no movement left. It comes before an Active Action", name)
	case slices.ContainsFunc(journey.Steps, p.isCliff):
		why = rules.Advise("The way to %s takes a climb", to.Name)
	case slices.ContainsFunc(journey.Steps, p.needsSwimming):
		why = rules.Advise("The way to %s takes a swim", to.Name)
	default:
		why = rules.Advise("The way to %s takes %s, and %s has %d left", to.Name, places.Spaces(journey.Cost), name, p.budget)
	}
	if v.InRounds() {
		return &TooFar{rules.Refuse("%s. To overrule that, add %s.", why, remedy.WaiveAction), p.c, to}
	}
	return &TooFar{rules.Refuse("%s.", why), p.c, to}
}

// GoNearer walks as far toward a goal as the character still can, which may be nowhere.
func GoNearer(g *warps.Game, c *warps.Character, goal walks.Goal) error {
	p := NewPlanner(g, c, Room(g.View(c)))
	if way, found := p.Nearer(goal); found && way.Steps != nil {
		return p.Take(way)
	}
	return nil
}

// trek is a way while it is being walked.
type trek struct {
	*Planner
	cells     []grid.Cell
	length    int
	spent     int
	difficult int  // Spaces of it so far
	setOut    bool // in the players' sight
	hazard    bool
	fell      bool
}

// Take walks a way that the Planner has found, until something stops it. The Planner is of no use afterwards.
func (p *Planner) Take(way walks.Way) error {
	g, c := p.g, p.c
	way, met := p.Blunder(way)
	if g.Supposing(c, way.End.At).IsWatched(c) {
		return p.walk(way, met)
	}
	secret := g.Secret
	g.Secret = true // or a roll on the way would make an NPC known
	g.Report(Unwatched{Who: c})
	err := p.walk(way, met)
	g.Report(Unwatched{Who: c, Over: true})
	g.Secret = secret
	return err
}

func (p *Planner) walk(way walks.Way, met *battlemap.Occupant) error {
	g, c := p.g, p.c
	t, left := trek{Planner: p, setOut: g.IsWatched(c)}, g.View(c).Terrain()
	for i, step := range way.Steps {
		stopped, err := t.take(step, i == len(way.Steps)-1)
		if err != nil {
			return err
		}
		if stopped {
			met = nil
			break
		}
	}
	strains := t.pay()
	carry(g, c, t.cells)
	g.RoundOf(c).Stood = battlemap.Piece{}
	t.report(met)
	if t.cells == nil {
		return nil
	}
	return t.arrive(left, strains)
}

// take enters a Space, and reports whether the walk ends there before its time.
func (t *trek) take(step grid.Step, isLast bool) (stopped bool, err error) {
	from, to := t.ends(step)
	cost, _ := t.costOf(step)
	t.cells, t.length, t.spent = append(t.cells, step.To.At), t.length+step.Length, t.spent+cost
	t.hazard = t.hazard || to.Hazard
	places.Face(t.g, t.c, step.From, step.To.At)
	if to.Obstacle > 0 && from.Obstacle == 0 && t.budget != unlimited {
		cleared, err := t.roll("Obstacle", "Agl", to.Obstacle)
		if err != nil {
			return false, err
		}
		if cleared {
			t.spent -= to.Obstacle
		}
	}
	if to.Difficult > 0 {
		t.difficult++
	}
	if to.Difficult > 0 && t.difficult == to.Difficult && !t.c.Is(Prone) {
		upright, err := t.roll("Difficult ground", "Dex+Agl", 1)
		t.fell = !upright
		if err != nil || t.fell {
			return true, err
		}
	}
	if isLast {
		return false, nil
	}
	return t.isImpededAt(step.To)
}

func (t *trek) roll(name, check string, needed int) (passed bool, _ error) {
	return challenges.Pass(t.g, warps.Test{
		Who: t.c, Check: terms.Notation(check), Kind: warps.ChallengeCheck, Name: name, About: []string{name, "Maneuver"},
	}, needed)
}

// isImpededAt has a foe contest the way through their Space, if they can defend and know of the walker.
func (t *trek) isImpededAt(body grid.Body) (bool, error) {
	g := t.g
	if t.budget == unlimited || t.Hiding {
		return false, nil
	}
	for _, other := range t.Others {
		foe := g.Load(other.Who)
		if other.Side == t.Side || other.Aloft != t.Aloft || t.layout.Gap(body, other.Body()) > 0 || !g.CanDefend(foe) {
			continue
		}
		margin, err := challenges.Oppose(g, foe, t.c, "Impede", "Str+Agl", nil)
		if err != nil || margin > 0 {
			Impede(g, foe, t.c)
			return true, err
		}
	}
	return false, nil
}

// Impede leaves the loser of that contest with no movement, and on a map with no target outside their Space.
func Impede(g *warps.Game, winner, loser *warps.Character) {
	round := g.RoundOf(loser)
	round.Impeded, round.Spare, round.Barred = true, 0, g.IsOnMap(loser) && g.IsOnMap(winner)
	g.Report(warps.Did{Who: winner, What: "bars the way of", Targets: []*warps.Character{loser}})
}

// pay takes the Spaces that were given first, and what is left of those lapses. It reports whether the walk strains the legs.
func (t *trek) pay() (strains bool) {
	round := t.g.RoundOf(t.c)
	if t.budget == unlimited {
		return false
	}
	before := round.Moved
	round.Moved += max(0, t.spent-t.spare)
	round.Spare, round.Slogged = 0, true
	round.Impeded = round.Impeded || t.fell
	return before <= 1 && round.Moved > 1
}

func (t *trek) report(met *battlemap.Occupant) {
	g, c := t.g, t.c
	spot, _ := g.Spot(c)
	f := Walked{Who: c, Spaces: t.length, To: spot.At, SetOut: t.setOut, Watched: g.IsWatched(c)}
	if g.View(c).InRounds() {
		f.Stride = Stride(g.View(c))
	}
	if met != nil {
		f.Met = g.Load(met.Who)
	}
	g.Report(f)
}

func (t *trek) arrive(left terrain.Terrain, strains bool) error {
	g, c := t.g, t.c
	if t.fell {
		if err := injuries.KnockDown(g, c); err != nil {
			return err
		}
	}
	if t.hazard {
		if err := scald(g, c); err != nil {
			return err
		}
	}
	if strains {
		if err := injuries.Strain(g, c, c.Legs()...); err != nil {
			return err
		}
	}
	if err := g.Mark(c, warps.Moving); err != nil {
		return err
	}
	return Arrive(g, c, left)
}

// Grant tells that a character moves some Spaces by an Action or a card. In a round on a map, their next walk has them.
func Grant(g *warps.Game, c *warps.Character, spaces int) {
	onMap := g.IsOnMap(c)
	if onMap {
		g.RoundOf(c).Spare += spaces
	}
	g.Report(Moved{Who: c, Spaces: spaces, OnMap: onMap})
}
