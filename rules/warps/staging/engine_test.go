package staging

import (
	"slices"
	"testing"

	"warpbot/rules/dice"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/warpstest"
)

func TestAWeakenedFoeKeepsADieToHitAndForDamage(t *testing.T) {
	t.Parallel()
	e := Engine{Game: warpstest.NewGame(dice.NewSeeded(1))}
	foe := warpstest.Fighter(e.Game, "Bandit")
	scaled := e.Scale(foe.ID, 25)
	for _, c := range []struct {
		kind     warps.Kind
		check    string
		dice     int
		labelled bool
	}{
		{warps.HitCheck, "5D", 3, true},
		{warps.HitCheck, "2D", 1, true},
		{warps.HitCheck, "1D", 1, false},
		{warps.DamageCheck, "2D", 1, true},
		{warps.DamageCheck, "2S", 0, true},
		{warps.ResistCheck, "2D", 0, true},
	} {
		p, err := e.Pool(warps.Test{Who: foe, Kind: c.kind, Check: terms.Notation(c.check)})
		labelled := slices.ContainsFunc(p.Mods, func(m warps.Mod) bool { return m.Source == "weakened" })
		if err != nil || p.Dice() != c.dice || labelled != c.labelled {
			t.Errorf("%s %s is %+v, and not %dD: %v", c.kind, c.check, p, c.dice, err)
		}
	}
	e.Unscale(foe.ID, scaled)
	scaled = e.Scale(foe.ID, 3)
	p, _ := e.Pool(warps.Test{Who: foe, Kind: warps.HitCheck, Check: terms.Notation("3D+2S")})
	if odds := p.Odds(); p.Dice() != 1 || odds[0] != 0 || odds[1] == 0 {
		t.Errorf("at 3%%, 3D+2S is %+v, and not 1D+1S", p)
	}
	e.Unscale(foe.ID, scaled)
	scaled = e.Scale(foe.ID, 1)
	p, _ = e.Pool(warps.Test{Who: foe, Kind: warps.HitCheck, Check: terms.Notation("3D+1S")})
	if p.Dice() != 1 || p.Automatic() != 0 {
		t.Errorf("at 1%%, 3D+1S is %+v, and not 1D", p)
	}
	e.Unscale(foe.ID, scaled)
	e.Unscale(foe.ID, e.Scale(foe.ID, 200))
	if foe.Combat.Boons != nil {
		t.Errorf("it is left with %v", foe.Combat.Boons)
	}
}
