package movement

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/terms"
)

// step is the Purchase of some Spaces.
func step(t challenges.Turnout) error {
	t.Game.RoundOf(t.Who).Moved += t.Times
	Grant(t.Game, t.Who, t.Times)
	return nil
}

func canStep(t challenges.Turnout) bool { return !t.Game.Has(t.Who, warps.Immobile) }

// MayDefend is the Purchase of a defence, for one whose footing allows none.
func MayDefend(t challenges.Turnout) error {
	if round := t.Game.RoundOf(t.Who); !round.Guarded {
		round.Guarded = true
		t.Tell("may defend this round")
	}
	return nil
}

// MayAct is the Purchase of one more Action of a type.
func MayAct(typ terms.ActionType) func(challenges.Turnout) error {
	return func(t challenges.Turnout) error {
		t.Game.RoundOf(t.Who).Granted = typ
		t.Game.Report(warps.Acted{Who: t.Who})
		t.Tell("may take one " + string(typ) + " Action this round")
		return nil
	}
}

func mayActAndDefend(t challenges.Turnout) error {
	if err := MayAct(terms.ActiveAction)(t); err != nil {
		return err
	}
	return MayDefend(t)
}

// regainStamina is the Purchase of a rest in the water or on a wall.
func regainStamina(t challenges.Turnout) error {
	if t.Who.Count(terms.Stamina) == 0 {
		return nil
	}
	rest := warps.Test{Who: t.Who, Check: terms.Notation("Endr+1D"), Kind: warps.RemoveCheck, Name: "Regain Stamina"}
	regained, err := challenges.RollOutright(t.Game, rest)
	if err != nil {
		return err
	}
	return t.Game.Meanwhile(t.Who, func() error {
		t.Game.LoseCon(t.Who, terms.Stamina, regained)
		return nil
	})
}
