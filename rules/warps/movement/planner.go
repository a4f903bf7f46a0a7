package movement

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

const (
	// unlimited is the budget of a walk outside rounds, which is more than any map needs.
	unlimited = 4 * grid.MaxSide
	// cliff is the least difference in height, in Spaces, that has to be climbed.
	cliff = 2
)

// Room is how many Spaces a character on the map can still walk in this round.
func Room(v warps.View) int {
	if !v.InRounds() {
		if v.Has(warps.Immobile) || v.Has(warps.Helpless) && !v.Has(warps.Crawls) || v.Is(Climbing) {
			return 0
		}
		return unlimited
	}
	round := v.Round()
	if round.Type == terms.GrappleAction && v.Hold().Lifted == "" { // an Escape moves only as far as it has bought
		return round.Spare
	}
	return Stride(v).Room() + round.Spare
}

// Planner finds a character's ways on the map, as it stood when the Planner was made. It keeps out of others' Spaces if it can.
type Planner struct {
	*walks.Walker
	*footing
	g       *warps.Game
	c       *warps.Character
	spare   int       // the Spaces of its budget that are not Pace
	perils  grid.Area // the areas of cards that would harm the character
	sharing *walks.Walker
}

// NewPlanner is for a walk of up to so many Spaces. It returns nil for one who is not on a map.
func NewPlanner(g *warps.Game, c *warps.Character, budget int) *Planner {
	if !g.IsOnMap(c) {
		return nil
	}
	p := &Planner{footing: footwork(g, c, budget), g: g, c: c, spare: g.RoundOf(c).Spare}
	for _, l := range places.Lie(g) {
		if slices.Contains(l.Harms, c.Side()) {
			p.perils = append(p.perils, l.Spaces...)
		}
	}

	p.Walker = walks.NewWalker(battlemap.GroundOf(g, p.standingApart), c.ID, p.gait())
	return p
}

// PlannerFor has all the Room that the character has left. It refuses one who is not on a map.
func PlannerFor(g *warps.Game, c *warps.Character) (*Planner, error) {
	if g.Ground() == nil {
		return nil, rules.Refuse("There is no map here. With none, Move in %s says how far someone goes.", remedy.TakeDeed)
	}
	if !g.IsOnMap(c) {
		return nil, rules.Refuse("%s is not on the map. Joining a fight puts them there, and so does a GM's %s.", c.Name, remedy.PlaceOnMap)
	}
	return NewPlanner(g, c, Room(g.View(c))), nil
}

// Find reads a typed destination.
func (p *Planner) Find(typed string) (walks.Destination, error) {
	if rules.SameName(typed, p.Name) {
		return walks.Destination{}, rules.Refuse("%s is the one who walks. Name someone else, a zone or a cell such as C4.", p.Name)
	}
	return p.Walker.Find(typed)
}

// Budget is how many Spaces it plans for.
func (p *Planner) Budget() int { return p.budget }

func (p *Planner) standingApart(id table.CharacterID) (battlemap.Presence, bool) {
	presence, present := p.g.PresenceOf(id)
	presence.Shares = false
	return presence, present
}

// gait has one price for any walk, since Pace is free, so the least harmful way within it is taken.
func (p *Planner) gait() walks.Gait {
	return walks.Gait{Budget: p.budget, Cost: p.costOf, Harm: p.harmAt, Reaches: p.reaches, Price: func(walks.Way) int { return 0 }}
}

// reaches keeps a walk to someone on a ledge from ending at the foot of the cliff.
func (p *Planner) reaches(from grid.Body, other battlemap.Occupant, spaces int) bool {
	self := p.Occupant
	self.At = from.At
	return places.Distance(p.g, self, other) <= spaces
}

// crowding is the walker that goes through and into others' Spaces.
func (p *Planner) crowding() *walks.Walker {
	if p.sharing == nil {
		p.sharing = walks.NewWalker(p.g.Ground(), p.c.ID, p.gait())
	}
	return p.sharing
}

// harmAt is about as much as the damage, and a little for what risks a fall or a swim.
func (p *Planner) harmAt(body grid.Body) (harm int) {
	terrain := p.TerrainAt(body)
	if terrain.Hazard {
		harm += 2 * hazardDamage
	}
	if p.perils.Has(body.At) {
		harm += hazardDamage
	}
	if terrain.Water || terrain.Difficult > 0 {
		harm++
	}
	return harm
}

// IsPerilous reports whether a place does damage.
func (p *Planner) IsPerilous(body grid.Body) bool {
	return p.TerrainAt(body).Hazard || p.perils.Has(body.At)
}

// Way is the walk to a goal within the budget.
func (p *Planner) Way(goal walks.Goal) (walks.Way, bool) {
	if way, found := p.To(goal); found {
		return way, true
	}
	return p.crowding().To(goal)
}

// Journey is the whole way to a goal, however many rounds it takes. It goes some way round harm, and round anyone who is in the way.
func (p *Planner) Journey(goal walks.Goal) (walks.Way, bool) {
	wary := p.gait()
	wary.Cost = func(step grid.Step) (int, bool) {
		cost, allowed := p.costOf(step)
		return cost + p.harmAt(step.To), allowed
	}
	for _, ground := range []*battlemap.Ground{p.Ground, p.g.Ground()} {
		if way, found := walks.NewWalker(ground, p.c.ID, wary).Whole(goal); found {
			return way, true
		}
	}
	return walks.Way{}, false
}

// IsPerilousWay reports whether any step of a way does damage.
func (p *Planner) IsPerilousWay(way walks.Way) bool {
	return slices.ContainsFunc(way.Steps, func(step grid.Step) bool { return p.IsPerilous(step.To) })
}

// Nearer is Way, unless only a longer one is safe. Otherwise it is as much of the Journey as the budget pays for, and ends in a
// perilous place only if it has no other.
func (p *Planner) Nearer(goal walks.Goal) (walks.Way, bool) {
	direct, arrives := p.Way(goal)
	if arrives && !p.IsPerilousWay(direct) {
		return direct, true
	}
	journey, _ := p.Journey(goal)
	if arrives && p.IsPerilousWay(journey) {
		return direct, true
	}
	var end *grid.Body
	spent := 0
	for _, step := range journey.Steps {
		cost, _ := p.costOf(step)
		spent += cost
		if spent > p.budget {
			break
		}
		if p.CanStop(step.To) && (end == nil || p.IsPerilous(*end) || !p.IsPerilous(step.To)) {
			end = &step.To
		}
	}
	if end == nil {
		return walks.Way{}, false
	}
	way, found := p.Way(walks.At(end.At))
	way.Short = true
	return way, found
}

// Wishes is what the character's menu of walks is made for.
func (p *Planner) Wishes() walks.Wishes {
	wishes := walks.Wishes{Reach: 1, Doors: true, Stride: min(p.budget, p.g.View(p.c).Pace()+p.spare)}
	if weapon := p.c.Wielded(); weapon.Delivery == terms.Strike {
		wishes.Reach = weapon.Reach()
	} else {
		wishes.Range = weapon.Reach()
	}
	return wishes
}
