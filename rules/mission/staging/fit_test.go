package staging

import (
	"math"
	"testing"

	"warpbot/rules/dice"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// alone is a fight against one foe that was written for two, so by numbers the foe is at 25%.
var alone = Plan{Opening: Opening{Unattended: true}, Foes: []mission.Foe{{NPC: "Maw"}}, Party: []table.CharacterID{"ivy"}, Players: 2}

// duel is a fight that is even when the foe is at so many percent.
type duel struct {
	even   float64
	luck   dice.Source
	fights int
}

func (d *duel) chance(p Plan) float64 {
	_, percent := p.odds().Scale(p.named())
	return 1 / (1 + math.Pow(float64(percent)/d.even, 2))
}

func (d *duel) trials(mostFights int) Trials {
	return Trials{InTime: func() bool { return d.fights < mostFights }, Rehearse: func(p Plan) (Forecaster, error) {
		return func(int, func(float64) bool) (table.Forecast, error) {
			d.fights++
			if float64(d.luck.Between(1, 1000)) <= 1000*d.chance(p) {
				return table.Forecast{Fights: 1, Wins: 1}, nil
			}
			return table.Forecast{Fights: 1}, nil
		}, nil
	}}
}

func TestAFightIsFittedToItsDifficultyFromEitherSide(t *testing.T) {
	const fittings = 5
	for _, difficulty := range []mission.Difficulty{mission.Easy, "", mission.Hard, mission.Deadly} {
		for _, even := range []float64{12, 60} {
			d, chance := &duel{even: even, luck: dice.NewSeeded(1)}, 0.0
			for range fittings {
				fitted, err := alone.Fitted(difficulty, d.trials(math.MaxInt))
				if err != nil {
					t.Fatal(err)
				}
				chance += d.chance(fitted) / fittings
			}
			if least, most := difficulty.Chances(); chance < least || chance > most {
				t.Errorf("a %q fight that is even at %v%% is won %.2f of the time", difficulty, even, chance)
			}
		}
	}
}

func TestAFoeIsNeverFittedPastItsWrittenStrength(t *testing.T) {
	d := &duel{even: 5000, luck: dice.NewSeeded(1)}
	fitted, _ := alone.Fitted(mission.Fair, d.trials(math.MaxInt))
	if _, percent := fitted.odds().Scale(fitted.named()); percent != AsWritten || d.fights != walkovers {
		t.Errorf("it is at %d%% after %d fights", percent, d.fights)
	}
}

func TestFittingStopsWhenTimeIsUpAndSparesThePartyThatItWasWrittenFor(t *testing.T) {
	asWritten := alone
	asWritten.Players = 1
	for _, c := range []struct {
		plan              Plan
		timeFor, expected int
	}{{alone, 0, 0}, {alone, 5, 5}, {asWritten, 5, 0}} {
		d := &duel{even: 2, luck: dice.NewSeeded(1)}
		fitted, err := c.plan.Fitted(mission.Fair, d.trials(c.timeFor))
		if err != nil || d.fights != c.expected || (fitted.Ease > 0) != (c.expected > 0) {
			t.Errorf("with time for %d fights it played %d, and eased by %v (%v)", c.timeFor, d.fights, fitted.Ease, err)
		}
	}
}
