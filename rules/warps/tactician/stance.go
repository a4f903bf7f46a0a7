package tactician

import (
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
)

// This file picks where on a map a deed is done from.

// stance is a place to act from, and the walk there.
type stance struct {
	g       *warps.Game // as it would be after the walk
	planner *movement.Planner
	way     walks.Way
	share   float64 // what the place makes of the deed's worth
	why     string  // what is good about it, if anything
}

// stay is the stance of one who does not move.
func (m *mind) stay() stance { return stance{g: m.g, share: 1} }

// plannerFor has the Room that something of this Reach leaves for a walk.
func (m *mind) plannerFor(r places.Reach) *movement.Planner {
	room := movement.RoomBefore(m.g.View(m.me), r)
	if m.planners[room] == nil {
		m.planners[room] = movement.NewPlanner(m.g, m.me, room)
	}
	return m.planners[room]
}

// stanceFor finds the best place that reaches a target in this round. It reports false if there is none.
func (m *mind) stanceFor(target *warps.Character, r places.Reach) (stance, bool) {
	if m.ground == nil || target == m.me || !m.g.IsOnMap(target) {
		return m.stay(), true
	}
	key := stanceKey{target, r}
	if _, known := m.stances[key]; !known {
		m.stances[key] = m.findStance(target, r)
	}
	return m.stances[key], m.stances[key].g != nil
}

type stanceKey struct {
	target *warps.Character
	reach  places.Reach
}

func (m *mind) findStance(target *warps.Character, r places.Reach) (best stance) {
	p := m.plannerFor(r)
	if r.Spaces == 0 {
		way, found := p.Way(p.Closing(target, r))
		if !found || p.TerrainAt(way.End).Water && way.Steps != nil {
			return stance{}
		}
		return m.stanceAt(p, way, m.shareOf(p, way.End, way.Cost, target, r))
	}
	reaches := p.InReachOf(target, r)
	var spot *grid.Body
	for place, cost := range p.Places {
		if !reaches(place) || p.TerrainAt(place).Water && place.At != p.At {
			continue
		}
		if here := m.shareOf(p, place, cost, target, r); spot == nil || here.share > best.share {
			best, spot = here, &place
		}
	}
	if spot == nil {
		return stance{}
	}
	way, _ := p.To(walks.At(spot.At))
	return m.stanceAt(p, way, best)
}

func (m *mind) stanceAt(p *movement.Planner, way walks.Way, s stance) stance {
	s.g, s.planner, s.way = m.g.Supposing(m.me, way.End.At), p, way
	s.share /= 1 + 0.15*float64(way.Harm)
	return s
}

// shareOf weighs a place: for safety and few steps always, for flanking in a melee, and for cover and distance at range.
func (m *mind) shareOf(p *movement.Planner, place grid.Body, cost int, target *warps.Character, r places.Reach) stance {
	s := stance{share: 1 - 0.02*float64(cost)}
	if p.IsPerilous(place) {
		s.share *= 0.4
	}
	if p.TerrainAt(place).Narrow {
		s.share *= 0.8
	}
	if m.isFriend(target) {
		return s
	}
	line := places.Line{From: p.Occupant, To: places.Stands(m.g, target)[0]}
	line.From.At = place.At
	if places.InTheWay(m.g, line, r) != "" {
		s.share *= 0.55
	}
	const meleeReach = 2
	if r.Spaces <= meleeReach {
		if places.IsFlanking(m.g, line) {
			s.share, s.why = s.share*1.3, "flanking"
		}
		return s
	}
	const safeGap = 5 // Spaces, which is more than most can walk and strike
	threats := p.Foes()
	s.share *= 1 + 0.05*m.style.wary*float64(min(p.RoomAt(place, threats), safeGap)-safeGap)
	if len(threats) > 0 && places.Cover(m.g, threats[0].Body(), place) != nil {
		s.share, s.why = s.share*(1+0.1*m.style.wary), "from cover"
	}
	return s
}

// considerFrom is consider for a choice that is made after a walk. The check is asked again then, since a walk can end early.
func (m *mind) considerFrom(s stance, c Choice, check func(*warps.Game) error) {
	c.worth *= s.share
	if c.attacks {
		c.worth = longShot(c.worth)
	}
	if s.why != "" {
		c.Why += ", " + s.why
	}
	if s.way.Steps != nil {
		act := c.play
		c.walks = true
		c.play = func() error {
			if err := s.planner.Take(s.way); err != nil {
				return err
			}
			if refusal := check(m.g); refusal == nil {
				return act()
			}
			return nil
		}
	}
	m.consider(c, func() error { return check(s.g) })
}

// withinReach lists up to so many foes, the most inviting first, with the stance for each that can be reached in this round.
func (m *mind) withinReach(r places.Reach, most int) (foes []sighting, stances []stance) {
	for _, foe := range m.foes {
		if len(foes) == most {
			break
		}
		if s, found := m.stanceFor(foe.who, r); found {
			foes, stances = append(foes, foe), append(stances, s)
		}
	}
	return foes, stances
}

// knowsOf is false for one on the map whom the fighter's side does not see.
func (m *mind) knowsOf(c *warps.Character) bool {
	return m.ground == nil || !m.g.IsOnMap(c) || m.ground.KnowsOf(c)
}

// yearn notes a deed that is out of reach in this round, since the best of those is worth closing in for.
func (m *mind) yearn(worth float64, r places.Reach) {
	if m.ground != nil && worth > m.longing.worth {
		m.longing = longing{worth, r}
	}
}

type longing struct {
	worth float64
	reach places.Reach
}
