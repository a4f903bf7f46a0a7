package staging

import (
	"math"

	"warpbot/rules/mission"
	"warpbot/rules/mission/estimate"
)

// This file fits a fight with no GM to the party that is there. Numbers say little about a lone character's chances.

// The bounds of Fitted, which runs while a player waits for the fight to begin.
const (
	trialFights = 40
	trialTurns  = 1500 // in all
	walkovers   = 20   // a party that wins so many, and loses none, needs no more trials
)

// rungsPerHalving is how finely the foes' danger is set.
const rungsPerHalving = 2

// Trials is how a fight is tried out.
type Trials struct {
	// Rehearse makes the plan ready on a fresh copy of the campaign, with dice of its own.
	Rehearse func(Plan) (Forecaster, error)
	// InTime is asked before each turn. Once it says no, the fights that have been played decide.
	InTime func() bool
}

// Fitted is the plan with its foes as dangerous as the difficulty asks, as far as that can be had.
// A fight with a GM, or for the party that it was written for, is left alone.
func (p Plan) Fitted(difficulty mission.Difficulty, trials Trials) (Plan, error) {
	if !p.Unattended || len(p.Party) == p.Players {
		return p, nil
	}
	eases := p.eases(difficulty)
	// Until a fight says otherwise, scaling by numbers is taken to make it a fair one.
	guess := estimate.Guess{Grade: eases[0] + 1, Spread: 2}
	f := &fitting{Trials: trials, plan: p, eases: eases, belief: estimate.New(len(eases), rungsPerHalving, guess), ready: map[int]Forecaster{}}
	for f.wantsMore() {
		if err := f.try(f.belief.Next(difficulty.Aim())); err != nil {
			if unlessRefused(err) != nil {
				return p, err
			}
			break // it can't be played, or not to its end in the time that is left
		}
	}
	if f.belief.Trials() > 0 {
		p.Ease = eases[f.belief.RungFor(difficulty.Aim())]
	}
	return p, nil
}

// eases is the ladder, from the weakest foes up. It goes past the scaling by numbers only to give weakened foes their strength back.
func (p Plan) eases(difficulty mission.Difficulty) (eases []float64) {
	_, percent := p.odds().Scale(p.named())
	rungsTo := func(danger int) int {
		return int(math.Round(rungsPerHalving * math.Log2(float64(percent)/float64(danger))))
	}
	hardest := min(rungsTo(AsWritten), 0)
	if difficulty == mission.Easy { // which can't be won too often
		hardest = 0
	}
	for rung := rungsTo(leastDanger); rung >= hardest; rung-- {
		eases = append(eases, float64(rung)/rungsPerHalving)
	}
	return eases
}

// fitting is one plan being tried out.
type fitting struct {
	Trials
	plan   Plan
	eases  []float64
	belief *estimate.Belief
	ready  map[int]Forecaster // by rung
	turns  int
}

func (f *fitting) wantsMore() bool {
	if f.belief.Losses == 0 && f.belief.Wins >= walkovers {
		return false
	}
	return f.belief.Trials() < trialFights && f.turns < trialTurns && f.InTime()
}

// try plays one fight. One that nobody can finish is not won.
func (f *fitting) try(rung int) error {
	if f.ready[rung] == nil {
		f.plan.Ease = f.eases[rung]
		play, err := f.Rehearse(f.plan)
		if err != nil {
			return err
		}
		f.ready[rung] = play
	}
	forecast, err := f.ready[rung](1, func(float64) bool {
		f.turns++
		return f.turns <= trialTurns && f.InTime()
	})
	if err != nil {
		return err
	}
	f.belief.Learn(rung, forecast.Wins > 0)
	return nil
}
