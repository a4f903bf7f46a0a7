package attacks

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/terms"
)

// Crash is an Impact that nobody makes and nothing defends against, such as a fall. Its victim picks where it falls, if they are asked.
func Crash(g *warps.Game, c *warps.Character, name string, damage terms.Check) error {
	a := &warps.Attack{Target: c.ID, Type: terms.Bash, Guard: warps.Guard{Defence: terms.TakeIt}}
	a.Hit = g.RollAt(c, name+" Hit", warps.PlainSpread)
	amount := min(g.RollAt(c, name+" damage", damage), terms.MaxDice)
	a.Weapon = warps.Item{Name: name, Delivery: terms.Impact, Damage: terms.Flat(amount)}
	if err := placeCrash(g, c, a, amount); err != nil {
		return err
	}
	return injuries.KnockDown(g, c)
}

// placeCrash asks only where everyone may see the prompt. While it waits, the Attack is its victim's own.
func placeCrash(g *warps.Game, c *warps.Character, a *warps.Attack, amount int) error {
	hasChoice := amount > 0 && c.Reacts() == warps.Ask && len(Placings(c, a.Left())) > 1
	if !hasChoice || !g.InSight(c) || g.Secret || g.Attacks().MakeRoom(1) != nil {
		return dealCrash(g, a, LeastHurtLimb(c))
	}
	a.By, a.Round = c.ID, roundNow(g)
	g.Attacks().Add(a)
	return askAbout(g, a, warps.Placing)
}

// landCrash deals one that has waited. If a round has begun since, it is too late for its victim to act as they stood.
func landCrash(g *warps.Game, a *warps.Attack, picked warps.Area) error {
	a.Step = warps.Finished
	dealt := *a
	dealt.By = ""
	deal := func() error { return dealCrash(g, &dealt, picked) }
	if a.Round < roundNow(g) {
		return g.AtOnce(g.Load(a.Target), deal)
	}
	return deal()
}

func dealCrash(g *warps.Game, a *warps.Attack, picked warps.Area) error {
	amount, _ := a.Weapon.Damage.Fixed()
	a.Damage = &amount
	spreadOver(g.Load(a.Target), a, picked)
	return deliver(g, a, 0)
}

func roundNow(g *warps.Game) int {
	if fight := warps.Fights.In(g); fight != nil {
		return fight.Round
	}
	return 0
}
