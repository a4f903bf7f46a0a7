package attacks

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// This file is the defence that the bot makes for a character.

// defendUnasked makes the automatic defence. Before its maker's Action it commits them to nothing, since it can be taken back.
func defendUnasked(g *warps.Game, a *warps.Attack) error {
	c := g.Load(a.Target)
	round := g.RoundOf(c)
	guard, worth := bestGuard(g, a)
	a.GuardWorth = worth
	a.Unasked = g.View(c).InRounds() && round.Action == "" && !round.Defended && c.Reacts() != warps.Never
	if guard.Entry == "" {
		return defend(g, a, guard)
	}
	return revocably(g, a, func() error { return defend(g, a, guard) }) // a card's defence may do more than stop the Hit
}

// guardWorth is its mean successes, in sixths.
func guardWorth(g *warps.Game, a *warps.Attack, guard warps.Guard) int {
	p, err := GuardPool(g, a, guard)
	if err != nil {
		return -1
	}
	return p.Dice()*(7-p.LeastFace()) + 6*p.Automatic()
}

// BestGuard is the automatic defence: the most successes on average, among those that cost nothing.
func BestGuard(g *warps.Game, a *warps.Attack) warps.Guard {
	best, _ := bestGuard(g, a)
	return best
}

func bestGuard(g *warps.Game, a *warps.Attack) (best warps.Guard, bestWorth int) {
	best = warps.Guard{Defence: terms.TakeIt}
	if g.Load(a.Target).Reacts() == warps.Never {
		return best, 0
	}
	for _, guard := range Guards(g, a) {
		if !isFree(g, a, guard) {
			continue
		}
		if worth := guardWorth(g, a, guard); worth > bestWorth {
			best, bestWorth = guard, worth
		}
	}
	return best, bestWorth
}

// isFree rules out Stamina, cover that nobody has named, and whatever would cost the target this round's Action.
func isFree(g *warps.Game, a *warps.Attack, guard warps.Guard) bool {
	c := g.Load(a.Target)
	switch {
	case guard.Defence == terms.Cover:
		return a.Cover != nil
	case isBraced(g, c):
		return true
	case guard.Bonus != "" || !g.CanDefend(c):
		return false
	case guard.Entry != "":
		return slices.ContainsFunc(g.Parries(c, a.Weapon.Delivery), func(p warps.Parry) bool { return p.Guard == guard && !p.Costly })
	case g.View(c).InRounds(): // it leaves them the attack that they are likely to make
		weapon := c.Wielded()
		return guard.With != weapon.Name && (actOf(&weapon).Type != terms.FullAction || !g.CanAct(c))
	}
	return true
}
