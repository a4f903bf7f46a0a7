package tactician

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/routes"
)

// This file has the walks on a map that are for the place itself: out of danger, behind cover, at a distance, or away for good.

// urge is more than any usual attack is worth, so that what has it comes first.
const urge = 20

// weighWalks comes after all else, since where it would stand depends on what it has found to do.
func (m *mind) weighWalks() {
	if m.me.HP == 0 || m.stats.Aloft == 0 {
		return
	}
	if m.mayWalk() {
		m.weighFiringPlace()
		m.weighLeavingDanger()
	}
	if m.best.Kind == EndTurn && m.me.AP > 0 {
		m.advance()
	}
}

func (m *mind) preferWalk(way walks.Way, worth float64, why string) {
	ap, err := m.planner().AP(way)
	if err != nil || way.Steps == nil {
		return
	}
	c := m.walk(way, why)
	c.ap, c.worth = ap, worth
	if c.rate() > m.best.rate() { // it is not worth keeping RP back for
		m.best = c
	}
}

// weighLeavingDanger steps out at once if it can fight on from there, and otherwise with the last of its AP.
func (m *mind) weighLeavingDanger() {
	body, _ := m.g.BodyOf(m.me)
	danger := routes.PerilOf(m.g, m.g.ZoneAt(body)).Stay
	if danger == 0 || m.best.Kind == Walk {
		return
	}
	const why = "the ground there is dangerous"
	p := m.planner()
	isSafe := func(b grid.Body) bool { return p.HarmAt(b) == 0 }
	if m.best.Kind == Attack {
		inRange := actions.InRangeOf(p, m.best.Targets[0], actions.RangeOf(m.g, m.me, m.me.Wielded()).Best)
		way, found := p.To(func(b grid.Body) bool { return inRange != nil && isSafe(b) && inRange(b) })
		if found && p.Price(way) <= min(1, m.me.AP-m.best.ap) {
			m.preferWalk(way, urge, why)
			return
		}
	}
	way, found := p.To(isSafe)
	if !found || way.Harm >= danger {
		return
	}
	m.fare = p.Price(way)
	if m.best.Kind == EndTurn || m.me.AP-m.best.ap < m.fare {
		m.preferWalk(way, float64(danger), why)
	}
}

// weighFiringPlace looks within one Move for a better place to shoot from, before the turn's first shot.
func (m *mind) weighFiringPlace() {
	w := m.me.Wielded()
	if m.best.Kind != Attack || m.best.Name != w.Name || !w.Ranged() || m.style.closes || m.did(w.Name) || m.me.AP <= m.best.ap {
		return
	}
	p := m.planner()
	prey, known := p.Sighted(m.best.Targets[0].ID)
	if !known || m.did(string(wf.MoveAct)) {
		return
	}
	threats := p.Foes()
	threats = threats[:min(len(threats), mostTried)]
	inRange := p.Within(prey, actions.RangeOf(m.g, m.me, w).Best/wf.Step)
	const worthAMove = 1
	best, most := p.Body(), m.meritOf(p.Body(), prey, threats)+worthAMove
	for place, cost := range p.Places {
		if cost > p.MoveCost() {
			break
		}
		if merit := m.meritOf(place, prey, threats); merit > most && inRange(place) {
			best, most = place, merit
		}
	}
	way, found := p.To(walks.At(best.At))
	if ap, _ := p.AP(way); !found || ap+m.best.ap > m.me.AP {
		return
	}
	why := "it keeps its distance"
	if m.shelterAt(best, threats) > m.shelterAt(p.Body(), threats) {
		why = "it takes cover"
	}
	m.preferWalk(way, urge*float64(max(p.Price(way), 1)), why)
}

// farEnough is the room, in cells, that one who keeps away wants between itself and its foes.
const farEnough = 6

// comesTooNear reports whether a place would cost room to one who keeps away, while it has a weapon to shoot with.
func (m *mind) comesTooNear(place grid.Body) bool {
	w := m.me.Wielded()
	if !m.style.keepsAway || !w.Ranged() || !m.hasShots(w) || m.isInert(w) {
		return false
	}
	p := m.planner()
	foes := p.Foes()
	return p.RoomAt(place, foes) < min(p.RoomAt(p.Body(), foes), farEnough)
}

// meritOf is how good a place is to shoot from, in about HP a round.
func (m *mind) meritOf(place grid.Body, prey battlemap.Occupant, threats []battlemap.Occupant) float64 {
	p := m.planner()
	merit := m.shelterAt(place, threats) - float64(p.HarmAt(place))
	room := p.RoomAt(place, threats)
	switch {
	case m.style.keepsAway:
		merit += 0.7 * float64(min(room, farEnough))
	case m.style.shy && room > 1:
		merit += 1.5
	}
	tooNear := m.me.Wielded().MinRange/wf.Step - p.Ground.Layout().Gap(place, prey.Body())
	merit -= 0.5 * float64(max(tooNear, 0))
	return merit - m.shelterAt(prey.Body(), []battlemap.Occupant{{Piece: battlemap.Piece{At: place.At}}})/2
}

var shelterOf = [...]float64{grid.Half: 1.5, grid.ThreeQuarters: 3, grid.Full: 0}

// shelterAt is what the cells of cover around a place are worth, on average over those who threaten it.
func (m *mind) shelterAt(place grid.Body, threats []battlemap.Occupant) (worth float64) {
	p := m.planner()
	if !p.IsNearCover(place) {
		return 0
	}
	for _, threat := range threats {
		worth += shelterOf[p.Ground.Board().Cover(threat.Body(), place)] / float64(len(threats))
	}
	return worth
}

// runAway makes for the map's edge, or for a place that no foe sees. It is gone once it is there.
func (m *mind) runAway() Choice {
	const why = "its morale has broken"
	p := m.planner()
	foes, board := p.Foes(), p.Ground.Board()
	isAway := func(b grid.Body) bool {
		atEdge := min(b.At.Column, b.At.Row) == 0 || b.At.Column+b.Size >= board.Columns || b.At.Row+b.Size >= board.Rows
		return atEdge || !slices.ContainsFunc(foes, func(foe battlemap.Occupant) bool { return board.InSight(foe.Body(), b) })
	}
	if isAway(p.Body()) {
		return Choice{Kind: Flee, Why: why}
	}
	room := p.RoomAt(p.Body(), foes)
	whole, found := p.Whole(func(b grid.Body) bool { return p.RoomAt(b, foes) > room && isAway(b) })
	if !found {
		return Choice{Kind: Yield, Why: why + ", and it is cornered"}
	}
	if way, found := p.Afford(whole, m.me.AP); found && m.mayWalk() {
		return m.walk(way, why)
	}
	return Choice{Why: "it is running away"}
}
