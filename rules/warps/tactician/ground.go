package tactician

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	"warpbot/rules/warps"
	"warpbot/rules/warps/actions"
	"warpbot/rules/warps/hazards"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/repertoire"
	"warpbot/rules/warps/terms"
)

// This file weighs what is done only on a map: closing in, getting out of danger, and pushing foes into it.

const moving = "Move"

// weighClosing follows all that has a reach. It heads for the nearest place from which the best of that would reach any foe.
func (m *mind) weighClosing() {
	const patience = 0.3 // what a blow in a later round is worth now
	worth := longShot(patience * m.longing.worth)
	if worth <= m.main.worth {
		return
	}
	var goals []walks.Goal
	for _, foe := range m.foes {
		if m.g.IsOnMap(foe.who) {
			goals = append(goals, m.ground.InReachOf(foe.who, m.longing.reach))
		}
	}
	to := walks.Destination{Name: "a foe", Goal: func(place grid.Body) bool {
		return slices.ContainsFunc(goals, func(reaches walks.Goal) bool { return reaches(place) })
	}}
	c := Choice{Name: moving, Why: "nobody is in reach yet", worth: worth, walks: true}
	way, canWalk := m.ground.Nearer(to.Goal)
	canWalk = canWalk && way.Steps != nil && !slices.Contains(m.g.RoundOf(m.me).Played, moving)
	name, _, canStrive := m.ground.Means(to.Goal)
	if m.style.careful && movement.IsTiring(name) && m.costOfStamina(1, 1) == tooDear {
		canStrive = false
	}
	switch {
	case canStrive && (!canWalk || way.Short):
		c.Name, c.play = string(name), func() error { return actions.Strive(m.g, m.me, to) }
	case canWalk:
		c.play = func() error { return m.ground.Take(way) }
	default:
		m.weighDoor(to.Goal, worth)
		return
	}
	m.consider(c, func() error { return nil }) // the Planner has asked the rules
}

// weighDoor is for one who has no way to a goal at all.
func (m *mind) weighDoor(goal walks.Goal, worth float64) {
	if _, found := m.ground.Journey(goal); found {
		return
	}
	if door, found := m.ground.ToADoor(); found && (door.Steps != nil || !door.Short) {
		m.consider(Choice{
			Name: "Door", Why: "it is shut in", worth: worth, free: true, walks: true, play: func() error { return m.ground.Follow(door) },
		}, func() error { return nil })
	}
}

// weighSafety comes last. One whose Action takes them nowhere first steps out of harm's way.
func (m *mind) weighSafety() {
	p := m.ground
	if p == nil || m.main.walks || !p.IsPerilous(p.Body()) {
		return
	}
	way, found := p.To(func(place grid.Body) bool { return !p.IsPerilous(place) && !p.TerrainAt(place).Water })
	if !found || m.main.attacks && m.main.worth > worthOfSafety {
		return
	}
	m.consider(Choice{
		Name: "Get clear", Why: "it is standing in danger", worth: worthOfSafety, free: true, play: func() error { return p.Take(way) },
	}, func() error { return nil })
}

const worthOfSafety = 2.5

// weighPushes looks for a foe beside a Hazard, a drop or deep water.
func (m *mind) weighPushes() {
	if m.ground == nil || !m.g.CanAct(m.me) || m.me.Stat(terms.Str) == 0 {
		return
	}
	for _, foe := range m.foes {
		victim, placed := m.g.Spot(foe.who)
		if !placed || m.g.View(foe.who).Gait().Flies || m.g.Ground().Between(m.ground.Occupant, victim).Across > m.ground.Budget() {
			continue
		}
		if toward, peril := m.worstPush(victim); peril > 0 {
			m.weighPush(foe.who, toward, peril)
		}
	}
}

func (m *mind) weighPush(foe *warps.Character, toward grid.Cell, peril float64) {
	s, found := m.stanceFor(foe, places.Reach{})
	if spot, _ := m.g.Spot(foe); !found || s.way.End.At != spot.At {
		return
	}
	// It takes the foe to be ordinary: the Strike lands three times in four, and each die more than their 2D wins more often.
	chance := 0.75 * min(0.8, 0.1+0.1*float64(m.me.Stat(terms.Str)+m.me.Stat(terms.Fort)))
	d := m.g.Book.Deed(repertoire.PushAct)
	order := warps.Order{Targets: []*warps.Character{foe}, To: walks.Destination{Name: toward.String(), Goal: walks.At(toward)}}
	m.considerFrom(s, Choice{
		Name: string(d.Name), Targets: order.Targets, Why: "there is danger behind them", worth: chance * peril * m.style.strikes,
		play: func() error { return actions.Do(m.g, m.me, string(d.Name), order) },
	}, func(g *warps.Game) error { return actions.Check(g, m.me, d, order) })
}

// worstPush is the Space beside a foe that it would do them the most damage to be pushed into.
func (m *mind) worstPush(victim battlemap.Occupant) (toward grid.Cell, peril float64) {
	p := m.ground
	here := p.TerrainAt(victim.Body())
	if p.IsPerilous(victim.Body()) {
		return toward, 0
	}
	for cell := range m.g.Ground().Layout().Neighbours(victim.At) {
		if !p.Knows(cell) {
			continue
		}
		body := grid.Body{At: cell, Size: victim.Size}
		there, damage := p.TerrainAt(body), 0.0
		if drop := here.Height - there.Height; drop > 0 {
			damage += 4 + float64(drop)
		}
		if p.IsPerilous(body) {
			damage += 8
		}
		if there.Water && !here.Water {
			damage += 4
		}
		if damage > peril && len(hazards.Toward(m.g, victim, cell, 1).Cells) > 0 {
			toward, peril = cell, damage
		}
	}
	return toward, peril
}

// readMap does nothing for one who is not on a map.
func (m *mind) readMap() {
	if !m.g.IsOnMap(m.me) {
		return
	}
	m.planners, m.stances = map[int]*movement.Planner{}, map[stanceKey]stance{}
	m.ground = m.plannerFor(places.Reach{})
}
