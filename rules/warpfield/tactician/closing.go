package tactician

import (
	"cmp"
	"slices"

	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/routes"
)

// This file has the walks that bring a target within reach on a map.

// mostWalks is how often it walks in a turn.
const mostWalks = 4

func (m *mind) planner() *routes.Planner {
	if m.routes == nil {
		m.routes = routes.For(m.g, m.me, routes.Terms{Wary: true})
	}
	return m.routes
}

// mayWalk forbids one walk straight after another, so that it never dithers between two places.
func (m *mind) mayWalk() bool {
	played := m.member.Played
	justWalked := len(played) > 0 && played[len(played)-1] == string(wf.MoveAct)
	return m.me.HP > 0 && m.stats.Aloft > 0 && !justWalked && m.timesDone(string(wf.MoveAct)) < mostWalks
}

func (m *mind) walk(way walks.Way, why string) Choice {
	return Choice{Kind: Walk, Name: string(wf.MoveAct), Why: why, planner: m.planner(), way: way}
}

// walkThen is a walk that is worth what can be done after it, so many times, less the harm on the way.
func (m *mind) walkThen(approach actions.Approach, then Choice, times int, why string) Choice {
	c := m.walk(approach.Way, why)
	c.Targets = then.Targets
	c.ap, c.worth = approach.AP+times*then.ap, float64(times)*then.worth-float64(approach.Harm)/2
	return c
}

// byDistance lists the foes who are on the map, from the nearest.
func (m *mind) byDistance() []sighting {
	foes := slices.DeleteFunc(slices.Clone(m.foes), func(foe sighting) bool { return !foe.distance.Mapped })
	slices.SortStableFunc(foes, func(a, b sighting) int { return cmp.Compare(*a.distance.Feet, *b.distance.Feet) })
	return foes
}

// weighClosingIn tries the most inviting foe and the nearest. Only a role that picks its prey leaves a foe who is at hand.
func (m *mind) weighClosingIn(w *wf.Weapon, reach actions.Range) {
	nearest := m.byDistance()
	if !m.mayWalk() || len(nearest) == 0 {
		return
	}
	choosy := m.style.weak > 1 || m.style.challenges || m.style.guards
	if !choosy && slices.ContainsFunc(nearest, func(foe sighting) bool { return foe.distance.Within(reach.Best) }) {
		return
	}
	for i, foe := range append([]sighting{m.foes[0]}, nearest[:min(len(nearest), 2)]...) {
		if foe.distance.Within(reach.Best) || i > 0 && foe.sheet == m.foes[0].sheet {
			continue
		}
		approach, found := actions.ApproachTo(m.planner(), foe.sheet, reach.Best)
		if !found || !w.Ranged() && m.comesTooNear(approach.End) {
			continue
		}
		m.g.Supposing(m.me, approach.End.At, func() {
			swing, err := actions.PreviewAttack(m.g, m.me, foe.sheet, m.standInFor(foe), aimWith(m.me, w.Name))
			if err == nil {
				times := max(1, (m.me.AP-m.reserve-approach.AP)/max(swing.AP, wf.AttackAP))
				m.prefer(m.walkThen(approach, m.swingAt(w, foe, swing), times, "it closes in: "+foe.why))
			}
		})
	}
}

// weighWalkToUse tries the best target that an ability or an item does not reach from here.
func (m *mind) weighWalkToUse(use powerUse) {
	if !m.mayWalk() {
		return
	}
	marks := m.marks(use.power, use.ability, func(other sighting) bool { return !other.distance.Within(use.feet()) })
	if marks == nil || marks[0].worth*use.liking/float64(use.ap+1) <= m.best.rate() {
		return
	}
	target := marks[0].sheet
	approach, found := actions.ApproachTo(m.planner(), target, use.feet())
	if !found || m.comesTooNear(approach.End) {
		return
	}
	m.g.Supposing(m.me, approach.End.At, func() {
		then := m.aimPower(use, func(other sighting) bool { return other.sheet == target })
		ap, err := use.preview(then.Targets)
		if err == nil && then.Targets != nil && (ap > 0 || !m.did(use.Name)) {
			then.ap = ap
			m.prefer(m.walkThen(approach, then, 1, "to use "+use.Name))
		}
	})
}

// advance is for when nothing can be reached this turn. It goes as far as it can, and opens a door if there is no other way.
func (m *mind) advance() {
	weapon := actions.ReadyWeapon(m.g, m.me)
	if m.isInert(weapon) {
		weapon = wf.BareHands()
	}
	feet, foes := actions.RangeOf(m.g, m.me, weapon).Best, m.byDistance()
	if len(foes) == 0 || slices.ContainsFunc(foes, func(foe sighting) bool { return foe.distance.Within(feet) }) {
		return
	}
	p := m.planner()
	const queueing = 3 * wf.Step // where it waits for a place beside a foe who is surrounded
	for _, within := range []int{feet, feet + queueing} {
		for _, foe := range foes[:min(len(foes), mostTried)] {
			goal := actions.InRangeOf(p, foe.sheet, within)
			if goal == nil {
				continue
			}
			if way, found := p.Whole(goal); found {
				m.goAlong(way, "no foe is within reach")
				return
			}
		}
	}
	m.tryDoors()
}

// goAlong goes as far as the AP that it does not keep back, and would rather stop short than in harm's way.
func (m *mind) goAlong(whole walks.Way, why string) {
	p := m.planner()
	way, found := p.Afford(whole, max(m.me.AP-m.reserve, min(m.me.AP, m.stats.AP.Max/2-m.member.Spent)))
	if !found || !m.mayWalk() {
		return
	}
	if safe, found := p.Shorten(way, func(part walks.Way) bool { return p.HarmAt(part.End) == 0 }); found {
		way = safe
	}
	if _, err := p.AP(way); err == nil {
		m.best = m.walk(way, why)
	}
}

func (m *mind) tryDoors() {
	const why = "a door is in its way"
	p := m.planner()
	for _, door := range p.ClosedDoors() {
		way, found := p.Whole(p.Beside(door))
		switch {
		case !found:
			continue
		case way.Steps != nil:
			m.goAlong(way, why)
		default:
			m.considerAct(Choice{Name: string(terrain.OpenDoor), Why: why, ap: routes.DoorAP, worth: urge})
		}
		return
	}
}
