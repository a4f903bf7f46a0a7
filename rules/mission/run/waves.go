package run

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/mission"
)

// Waves lists the foes that triggers would bring into a fight that began now, for a forecast of it.
func (p *Play) Waves() (waves []mission.Wave) {
	open := slices.DeleteFunc(p.waiting(), func(t waitingTrigger) bool { return !p.Meets(t.Needs, "") })
	for _, trigger := range open {
		if len(trigger.Fight) == 0 || trigger.Ending != "" {
			continue
		}
		if moment, foreseen := p.momentInFight(trigger.When.Moment(), open); foreseen {
			waves = append(waves, mission.Wave{When: moment, Foes: trigger.Fight})
		}
	}
	return waves
}

// momentInFight puts a moment in terms of the fight alone: a countdown as the round in which it runs out,
// and a mark as the moment of the trigger that makes it. It reports false for one that no fight brings about.
func (p *Play) momentInFight(moment mission.Moment, others []waitingTrigger) (mission.Moment, bool) {
	switch moment.Event {
	case mission.Arrival, mission.ClueCount, mission.ClueFound, mission.Lost:
		return moment, false
	case mission.RunOut:
		countdown, clock := p.Head.Countdown(moment.Name), p.clock(moment.Name)
		if countdown == nil || clock == nil || !rules.SameName(countdown.Every, mission.EveryRound) {
			return moment, false
		}
		return mission.Moment{Event: mission.Round, Number: 1 + clock.Left}, true
	case mission.Marked:
		at := slices.IndexFunc(others, func(t waitingTrigger) bool { return mission.HasName(t.Marks, moment.Name) })
		if at < 0 {
			return moment, false
		}
		return p.momentInFight(others[at].When.Moment(), slices.Delete(slices.Clone(others), at, at+1))
	}
	return moment, true
}
