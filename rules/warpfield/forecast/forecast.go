// Package forecast plays a fight many times on the engine, to say how it is likely to go.
package forecast

import (
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/foresight"
	"warpbot/rules/warpfield/tactician"
)

// Play plays up to this many fights from the Stage. It asks goOn before every turn.
func (s Stage) Play(fights int, goOn func(done float64) bool) (table.Forecast, error) {
	return s.playWith(tactician.Step, fights, goOn)
}

func (s Stage) playWith(step stepper, fights int, goOn func(done float64) bool) (table.Forecast, error) {
	var f table.Forecast
	for _, c := range s.cast {
		f.Enlist(c.Profile(), c.Side)
	}
	trial := func(goOn func() bool) (*table.Ending, error) {
		played := fight{Stage: s, step: step, world: foresight.Sandbox(s.game.World)}
		over, err := played.play(goOn)
		if !over {
			return nil, err
		}
		return played.ending(), err
	}
	err := f.Play(trial, fights, goOn)
	return f, err
}

func (f *fight) ending() *table.Ending {
	return &table.Ending{
		Round: f.lastRound, Attacks: f.attacks, PartyStands: f.standing(wf.PartySide) != nil, EnemiesStand: f.standing(wf.EnemySide) != nil,
		Fell: func(id table.CharacterID) bool { return !stands(f.world.Load(id)) },
	}
}
