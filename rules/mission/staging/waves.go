package staging

import (
	"slices"

	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Reinforcer follows one fight of a forecast, between its turns. It brings the foes whose moment has come into
// the copy that the fight is played on, and returns them.
type Reinforcer func(Engine) ([]table.CharacterID, error)

// reinforcements is the waves of one such fight that have yet to come.
type reinforcements struct {
	crew   Crew
	plan   Plan
	battle *Battle
}

// reinforcers makes a Reinforcer for each fight that begins with this battle's foes.
func (c Crew) reinforcers(plan Plan, battle Battle) func() Reinforcer {
	return func() Reinforcer {
		r := &reinforcements{crew: c, plan: plan, battle: table.CopyOf(&battle)}
		r.plan.Waves = slices.Clone(plan.Waves)
		r.plan.Unattended = true // nobody could answer for them
		return r.bringDue
	}
}

func (r *reinforcements) bringDue(engine Engine) (joined []table.CharacterID, _ error) {
	if len(r.plan.Waves) == 0 {
		return nil, nil
	}
	c := r.crew
	c.Engine, c.Named = engine, engine.Named
	r.battle.Fight = c.Fight().ID
	battles.Set(c, r.battle)
	now := c.Situation()
	var later []mission.Wave
	for _, wave := range r.plan.Waves {
		if !c.hasCome(wave.When, now) {
			later = append(later, wave)
			continue
		}
		r.plan.Foes = wave.Foes
		err := c.muster(r.battle, r.plan, func(id table.CharacterID, foe mission.Foe) error {
			joined = append(joined, id)
			return c.Join(id, foe.Group, false)
		})
		if err := unlessRefused(err); err != nil { // play goes on past such a trigger too
			return nil, err
		}
	}
	r.plan.Waves = later
	return joined, nil
}

func (c Crew) hasCome(moment mission.Moment, now mission.Situation) bool {
	if moment.Event == mission.GamesOwn {
		return c.Holds(moment.Name)
	}
	return now.Shows(moment, true)
}
