package tactician

import (
	"slices"

	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/routes"
	"warpbot/rules/warpfield/scene"
)

// This file weighs, on a map, whom an area would catch and where a push would end.

const intoDanger = "to push them into danger"

func caughtAmong(area wf.Area, some []sighting) []sighting {
	return slices.DeleteFunc(slices.Clone(some), func(s sighting) bool { return !slices.Contains(area.Caught, s.sheet) })
}

// aimBlast turns an attack on one foe into one on all whom its area catches, and reports false if a friend would be among them.
// A blast that would catch one is aimed past the foe, if that spares them.
func (m *mind) aimBlast(attack Choice, foe sighting) (Choice, bool) {
	aim := aimWith(m.me, attack.Name)
	aim.Targets = []table.CharacterID{foe.sheet.ID}
	area, laid := actions.AreaOf(m.g, m.me, aim)
	if !laid {
		return attack, true
	}
	if friends := caughtAmong(area, m.friends); len(friends) > 0 {
		attack.at, area = m.aimPast(aim, area, friends[0])
		if attack.at == nil {
			return attack, false
		}
	}
	caught := len(caughtAmong(area, m.foes))
	attack.worth *= float64(caught)
	if caught > 1 {
		attack.Why = "it catches several at once"
	}
	return attack, caught > 0
}

func (m *mind) aimPast(aim wf.Aim, area wf.Area, friend sighting) (*grid.Cell, wf.Area) {
	spared, _ := m.g.BodyOf(friend.sheet)
	if area.Shape != wf.Circle || spared.At == area.Centre {
		return nil, area
	}
	aim.Targets = nil
	for _, cell := range m.g.Ground().Layout().Beyond(spared.At, area.Centre, area.Feet/wf.Step) {
		aim.At = &cell
		if moved, laid := actions.AreaOf(m.g, m.me, aim); laid && len(caughtAmong(moved, m.friends)) == 0 {
			return &cell, moved
		}
	}
	return nil, area
}

// aimArea picks the one at whom a Power's area is best aimed. It never harms a friend or helps a foe.
func (m *mind) aimArea(use powerUse, eligible func(sighting) bool) Choice {
	choice, spared := use.Choice, m.friends
	if actions.Helpful(m.g, use.power) {
		spared = m.foes
	}
	all := m.marks(use.power, use.ability, func(sighting) bool { return true })
	centres := slices.DeleteFunc(slices.Clone(all), func(centre mark) bool { return !eligible(centre.sighting) })
	for _, centre := range centres[:min(len(centres), 2*mostTried)] {
		area, laid := actions.AreaOfPower(m.g, m.me, use.power, wf.Aim{Targets: []table.CharacterID{centre.sheet.ID}})
		if !laid || len(caughtAmong(area, spared)) > 0 {
			continue
		}
		worth, why := 0.0, centre.reason
		for _, caught := range all {
			if slices.Contains(area.Caught, caught.sheet) {
				worth += caught.worth * use.liking
			}
		}
		if worth > centre.worth*use.liking {
			why = "it catches several at once"
		}
		if worth > choice.worth {
			choice.Targets, choice.Why, choice.worth = []*wf.Character{centre.sheet}, why, worth
		}
	}
	return choice
}

// pushWorth is the harm that a foe would come to from being pushed so far, beyond that of where they stand.
func (m *mind) pushWorth(foe sighting, feet int) float64 {
	if !m.onMap || feet == 0 {
		return 0
	}
	shove, onMap := scene.Expect(m.g, m.me, foe.sheet, wf.Push{Way: wf.Away, Feet: feet})
	if !onMap || len(shove.Cells) == 0 {
		return 0
	}
	start, _ := m.g.BodyOf(foe.sheet)
	end := routes.PerilOf(m.g, m.g.ZoneAt(shove.End))
	harm := end.Stay + end.Pushed - routes.PerilOf(m.g, m.g.ZoneAt(start)).Stay
	for _, cell := range shove.Cells {
		harm += routes.PerilOf(m.g, m.g.ZoneAt(grid.Body{At: cell, Size: start.Size})).Step
	}
	const feetAPoint = 5 // of a drop: a low one costs them the climb back, and a high one hurts
	return float64(max(0, harm+shove.Drop/feetAPoint))
}
