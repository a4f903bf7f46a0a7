package generate

import (
	"fmt"
	"slices"

	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/estimate"
	"warpbot/rules/mission/staging"
)

// mostRehearsals of one fight and the Kit's Turns bound the work. They are no clock, so a busy machine makes the same mission.
const mostRehearsals = 24

// tuning is the fitting of one mission's fights.
type tuning struct {
	Generator
	kit   *Kit
	draft *Draft
	seed  int
	made  []*library.Record // the NPCs that have been tried, and that the library lacks
	turns int               // that have been played
	guess estimate.Guess    // about the next fight
}

// tuneAll shares the turns among the fights. Each starts from what the last has shown of the party.
func (t *tuning) tuneAll() (fights []Fight, _ error) {
	var scenes []int
	for i, scene := range t.draft.Mission.Scenes {
		if scene.Map != nil {
			scenes = append(scenes, i)
		}
	}
	t.guess = estimate.Guess{Grade: float64(len(t.kit.Grades)) / 4, Spread: 2}
	for nth, i := range scenes {
		fight, err := t.tune(i, t.kit.Turns*(nth+1)/len(scenes))
		if err != nil {
			return nil, err
		}
		fights = append(fights, fight)
	}
	return fights, nil
}

// tune rehearses a scene's fight until so many turns have been played, each time on the rung that then looks right.
func (t *tuning) tune(at, untilTurn int) (Fight, error) {
	m := t.draft.Mission
	fight := Fight{Scene: &m.Scenes[at]}
	l := ladderOf(t.kit, t.draft.foes, t.draft.beats[at].Led, m.Players, t.seed+at)
	b, rehearsals := estimate.New(l.rungs(), len(l.foes), t.guess), map[int]staging.Forecaster{}
	for ; fight.Rehearsed < mostRehearsals && t.turns < untilTurn; fight.Rehearsed++ {
		rung := b.Next(m.Difficulty.Aim())
		if rehearsals[rung] == nil {
			play, err := t.prepare(fight.Scene, l, rung)
			if err != nil {
				return fight, err
			}
			rehearsals[rung] = play
		}
		won, err := t.playOnce(rehearsals[rung])
		if err != nil {
			return fight, err
		}
		b.Learn(rung, won)
	}
	rung := b.RungFor(m.Difficulty.Aim())
	fight.Chance = b.Chance(rung)
	t.guess = estimate.Guess{Grade: float64(b.RungFor(0.5)) / float64(len(l.foes)), Spread: 0.5}
	return fight, t.cast(fight.Scene, l, rung)
}

func (t *tuning) prepare(scene *mission.Scene, l ladder, rung int) (staging.Forecaster, error) {
	if err := t.cast(scene, l, rung); err != nil {
		return nil, err
	}
	source := dice.NewSeeded(hashOf(t.seed, fmt.Sprint("rehearsal ", scene.Map.Seed, rung)))
	return t.Rehearse(t.draft.Mission, scene, t.made, source)
}

// cast gives a scene the foes of a rung, and makes the NPCs that they need.
func (t *tuning) cast(scene *mission.Scene, l ladder, rung int) error {
	scene.Fight = l.fightAt(rung)
	for _, r := range l.at(rung) {
		name := l.nameOf(r)
		if named(t.made, name) != nil || t.Shelved(name) != nil {
			continue
		}
		npc, err := t.NPC(r.Foe, r.Rank, name)
		if err != nil {
			return err
		}
		t.made = append(t.made, npc)
	}
	return nil
}

func (t *tuning) playOnce(play staging.Forecaster) (won bool, _ error) {
	if err := t.GoOn(min(float64(t.turns)/float64(t.kit.Turns), 1)); err != nil {
		return false, err
	}
	forecast, err := play(1, func(float64) bool {
		t.turns++
		return true
	})
	return forecast.Wins > 0, err
}

// madeFor keeps the NPCs that are in the fights as they have come out.
func (t *tuning) madeFor(fights []Fight) []*library.Record {
	var foes []mission.Foe
	for _, fight := range fights {
		foes = append(foes, fight.Scene.Fight...)
	}
	return slices.DeleteFunc(t.made, func(npc *library.Record) bool {
		return !slices.ContainsFunc(foes, func(foe mission.Foe) bool { return foe.NPC == npc.Name })
	})
}
