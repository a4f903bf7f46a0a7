// Package renown gives the rewards of play: gold, Morale, Inspiration, XP and LP.
package renown

import (
	"cmp"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Reward is what a GM gives for a deed, or a kind of point by itself.
type Reward string

type prize struct {
	gold, morale, inspiration, xp, lp int
	moraleCheck                       terms.Check // rolled in place of an amount
}

// The Inspiration of a Medium and an Epic quest is ours.
var rewards = []struct {
	name Reward
	prize
}{
	{"Combat", prize{inspiration: 1}}, {"Dangerous combat", prize{inspiration: 3}},
	{"Minor quest", prize{gold: 25, inspiration: 1}}, {"Medium quest", prize{gold: 50, inspiration: 2}},
	{"Major quest", prize{gold: 75, inspiration: 3}}, {"Epic quest", prize{gold: 100, inspiration: 3}},
	{"Puzzle", prize{morale: 1}}, {"Task", prize{morale: 1}},
	{"Journey", prize{morale: 1, moraleCheck: terms.Check{{Stat: terms.Cha}}}}, {"Long journey", prize{morale: 2}},
	{"Morale", prize{morale: 1}},
	{"Inspiration", prize{inspiration: 1}}, {"XP", prize{xp: 1}}, {"LP", prize{lp: 1}},
}

var rewardNames = func() *rules.Glossary {
	names := rules.NewGlossary[Reward]("reward")
	for _, r := range rewards {
		names.Also(string(r.name))
	}
	return names.Also("LP", "Fame")
}()

// Glossary implements rules.Term.
func (Reward) Glossary() *rules.Glossary { return rewardNames }

// Awarded is a Reward being given. What it does to each sheet follows.
type Awarded struct {
	warps.Event
	Reward Reward
	To     []*warps.Character
}

// Award gives each a Reward. An amount above 0 takes the place of a quest's gold, or else of the usual points.
func Award(g *warps.Game, earners []*warps.Character, reward Reward, amount int) error {
	g.Report(Awarded{Reward: reward, To: earners})
	return lists.TryEach(earners, func(c *warps.Character) error { return awardTo(g, c, reward, amount) })
}

func awardTo(g *warps.Game, c *warps.Character, reward Reward, amount int) error {
	var p prize
	for _, r := range rewards {
		if r.name == reward {
			p = r.prize
		}
	}
	if p.moraleCheck != nil && amount == 0 {
		return RollMorale(g, c, string(reward), p.moraleCheck)
	}
	if p.morale > 0 {
		hearten(g, Heartened{Who: c}, cmp.Or(amount, p.morale))
		return nil
	}
	for _, part := range []*int{&p.gold, &p.inspiration, &p.xp, &p.lp} {
		if *part > 0 {
			*part = cmp.Or(amount, *part)
			break
		}
	}
	return editing.Track(g, c, func() error {
		e := &c.Growth.Earned
		e.Inspiration = min(e.Inspiration+p.inspiration, warps.MaxEarned)
		e.XP = min(e.XP+p.xp, warps.MaxEarned)
		e.LP = min(e.LP+p.lp, warps.MaxEarned)
		e.ClaimFame()
		return c.AddGold(p.gold)
	})
}

// ConvertXP turns XP into CP.
func ConvertXP(g *warps.Game, c *warps.Character, xp int) error {
	if xp > c.Growth.XP {
		return rules.Refuse("That takes %d XP, and %s has %d.", xp, c.Name, c.Growth.XP)
	}
	return editing.Track(g, c, func() error {
		c.Growth.XP, c.CP = c.Growth.XP-xp, min(c.CP+xp*warps.CpPerXP, warps.MaxEarned)
		return nil
	})
}
