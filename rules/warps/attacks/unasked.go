package attacks

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// This file is the defence that the bot makes for a character. Nobody has both that and a Full Action, whichever is entered first:
// the defence is taken back for as long as it can be, and after that it rules the Full Action out.

var unaskedDefences = warps.Rule{
	Name: "Unasked defences", Hooks: warps.Hooks{Acting: takeBackDefences, Attack: standByDefence},
	Does: "A Full Action takes back the Dodges and Blocks that the bot has made for its taker, and what they had turned aside " +
		"then lands. One that has softened a blow which landed, or has Blocked it fully, rules the Full Action out.",
}

// defendUnasked makes the automatic defence.
func defendUnasked(g *warps.Game, a *warps.Attack) error {
	round := g.RoundOf(g.Load(a.Target))
	chosen := round.Defended
	if err := defend(g, a, BestGuard(g, a)); err != nil {
		return err
	}
	round.Defended = chosen
	a.Unasked = round.Action == "" && (a.Guard.Defence == terms.Dodge || a.Guard.Defence == terms.Block)
	return nil
}

// standByDefence counts a defence as chosen once it has decided where damage was recorded.
func standByDefence(g *warps.Game, _ *warps.Character, beat warps.Beat, a *warps.Attack) error {
	if beat == warps.WasHit || beat == warps.BlockedFully {
		g.Attacks().FixDefence(a)
	}
	return nil
}

// takeBackDefences leaves a blow that has landed, since the defence took nothing off it.
func takeBackDefences(g *warps.Game, c *warps.Character, _ warps.Act) error {
	if g.RoundOf(c).Type != terms.FullAction {
		return nil
	}
	turnedAside := func(p warps.Progress) bool { return p.Target == c.ID && p.Unasked && p.Step != warps.Finished }
	for _, a := range g.Attacks().Matching(turnedAside) {
		g.Report(warps.Did{Who: c, What: "gives up a " + string(a.Guard.Defence) + " for a Full Action"})
		a.Guard, a.Stopped, a.Unasked = warps.Guard{Defence: terms.TakeIt}, 0, false
		g.Report(Defended{Attack: a, Left: a.Left()})
		if err := advance(g, a, false); err != nil {
			return err
		}
	}
	return nil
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
	c, best, bestWorth := g.Load(a.Target), warps.Guard{Defence: terms.TakeIt}, 0
	if c.Reacts() == warps.Never {
		return best
	}
	for _, guard := range Guards(g, a) {
		if !isFree(g, a, guard) {
			continue
		}
		if worth := guardWorth(g, a, guard); worth > bestWorth {
			best, bestWorth = guard, worth
		}
	}
	return best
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
	case g.View(c).InRounds(): // the answer must not depend on whether they have acted yet
		weapon := c.Wielded()
		return guard.With != weapon.Name && (actOf(&weapon).Type != terms.FullAction || !g.CanAct(c))
	}
	return true
}
