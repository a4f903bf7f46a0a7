package repertoire

import (
	"cmp"

	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/terms"
)

// against is the Deed of a Challenge that needs someone to oppose it.
func against(name warps.ActName, does, reminder string) warps.Deed {
	return warps.Deed{Name: name, Typed: true, Does: does, Reminder: reminder, For: warps.AnyOther}
}

func inOneSpace(d warps.Deed, onMap string) warps.Deed {
	d.Range, d.OnMap.Does = new(cardspec.Range(0)), onMap
	return d
}

const priorityCheck = "Agl+Spirit"

var contests = []challenges.Feat{
	{
		Deed:  against("Priority", "Contest of Agl+Spirit: what befalls the loser this round binds at once", ""),
		Check: priorityCheck, Against: priorityCheck, Kind: warps.ChallengeCheck, Then: settlePriority,
	},
	{
		Deed: inOneSpace(against("Reposition", "Contest of Str+Agl: the winner changes places in the Space", "Where each then stands."),
			"It includes the step into their Space. A winner who was Impeded is no longer."),
		Check: "Str+Agl", Against: "Str+Agl", Kind: warps.ChallengeCheck,
		Then: onAWin(func(t challenges.Turnout) {
			if round := t.Game.RoundOf(t.Who); round.Barred {
				round.Barred, round.Impeded = false, false
			}
			t.Tell("changes places in the Space with", t.Other)
		}),
	},
	{
		Deed: inOneSpace(against("Impede", "Contest of Str+Agl: the loser can't move this round, or hit past you", "Who is behind the winner."),
			"The bot rolls it when someone walks through a foe's Space. The loser can attack only those in that Space."),
		Check: "Str+Agl", Against: "Str+Agl", Kind: warps.ChallengeCheck,
		Then: onAWin(func(t challenges.Turnout) { movement.Impede(t.Game, t.Who, t.Other) }),
	},
	{
		Deed:  against("Sneak Attack", "Agl+1D against Sense+1D: your next attack gets no defence, or on a tie one of 6 Only", ""),
		Check: "Agl+1D", Against: "Sense+1D", Kind: warps.ChallengeCheck, Then: stalk,
		Prepare: about("Stealth"),
	},
}

func onAWin(do func(challenges.Turnout)) func(challenges.Turnout) error {
	return func(t challenges.Turnout) error {
		if t.Margin() > 0 {
			t.Final = true
			do(t)
		}
		return nil
	}
}

// settlePriority breaks a tie with a die.
func settlePriority(t challenges.Turnout) error {
	both, wins := [2]*warps.Character{t.Who, t.Other}, t.Margin() > 0
	if t.Margin() == 0 {
		face := t.Game.D6()
		t.Game.Report(challenges.TieBroken{Who: both, Face: face})
		wins = face%2 == 1
	}
	t.Final = t.Final || t.Margin() >= 0
	if wins {
		goFirst(t.Game, t.Who, t.Other)
	} else {
		goFirst(t.Game, t.Other, t.Who)
	}
	return nil
}

func goFirst(g *warps.Game, winner, loser *warps.Character) {
	g.RoundOf(winner).Outpaced, g.RoundOf(loser).Outpaced = false, true
	g.Report(warps.Did{Who: winner, What: "acts before", Targets: []*warps.Character{loser}})
	g.CatchUp(loser)
}

// Outpace is a bid for Priority that costs nothing if it is lost.
func Outpace(g *warps.Game, c, other *warps.Character) error {
	margin, err := challenges.Oppose(g, c, other, "Priority", priorityCheck, nil)
	if err == nil && margin > 0 {
		goFirst(g, c, other)
	}
	return err
}

func stalk(t challenges.Turnout) error {
	t.Who.Combat.Stalks = warps.Stalk{}
	switch {
	case t.Margin() > 0:
		t.Final, t.Who.Combat.Stalks = true, warps.Stalk{Target: t.Other.ID}
		t.Tell("will meet no defence from", t.Other)
	case t.Margin() == 0:
		t.Who.Combat.Stalks = warps.Stalk{Target: t.Other.ID, Tie: true}
		t.Tell("will meet a defence of 6 Only from", t.Other)
	}
	return nil
}

var sneaking = warps.Rule{Name: "Sneak Attack", Hooks: warps.Hooks{
	Attack: func(g *warps.Game, c *warps.Character, beat warps.Beat, a *warps.Attack) error {
		stalked := c.Combat.Stalks
		if beat != warps.Launched || stalked.Target != a.Target {
			return nil
		}
		c.Combat.Stalks = warps.Stalk{}
		if !stalked.Tie {
			a.Guard = warps.Guard{Defence: terms.TakeIt}
			return nil
		}
		g.Load(a.Target).Grant(warps.Boon{
			Source: "Sneak Attack", Mod: terms.Modifier{Adds: terms.Notation("6 Only"), To: "Defend"}, Lasts: terms.Lasts{Rounds: 1}, Once: true,
		})
		return nil
	},
	At: func(_ *warps.Game, c *warps.Character, now warps.Moment) error {
		if now == warps.LeavingFight || now == warps.BreatherTaken {
			c.Combat.Stalks = warps.Stalk{}
		}
		return nil
	},
}}

var friendlyFireDeed = warps.Deed{
	Name: "Friendly Fire", Typed: true, Does: "Dex+Spirit: under 2S, the ally faces your weapon with a Hit of 3D+1S, which a GM places",
	Reminder: "When an ally is in the way.", For: warps.AnyOther,
	OnMap: warps.OnMap{Does: "The bot rolls it for the first character on an attack's way, or else an ally in the target's Space."},
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		pools, err := attacks.PoolsOf(g, c, o.Target(), attacks.Aim{})
		if err != nil {
			return err
		}
		return RiskFriendlyFire(g, c, o.Target(), pools.Attack.Weapon, o.Mods())
	},
}

// endangering leaves one who is a human shield to the rule for that.
var endangering = warps.Rule{Name: "In the way", Hooks: warps.Hooks{
	Attack: func(g *warps.Game, c *warps.Character, beat warps.Beat, a *warps.Attack) error {
		if beat != warps.Launched || a.InTheWay == "" {
			return nil
		}
		if hold := g.Load(a.Target).Combat.Hold; cmp.Or(hold.Hostage, hold.Screen) == a.InTheWay {
			return nil
		}
		endangered := g.Load(a.InTheWay)
		g.Report(warps.Did{Who: endangered, What: "is in the way"})
		return RiskFriendlyFire(g, c, endangered, a.Weapon, nil)
	},
}}

// RiskFriendlyFire makes the Challenge for someone who is in the way of a weapon.
func RiskFriendlyFire(g *warps.Game, c, ally *warps.Character, weapon warps.Item, extra []warps.Mod) error {
	const needed, name = 2, "Friendly Fire"
	careful, err := challenges.Pass(g, warps.Test{
		Who: c, Check: terms.Notation("Dex+Spirit"), Kind: warps.ChallengeCheck, Name: name, About: []string{name}, Extra: extra,
	}, needed)
	if err != nil || careful || g.Has(ally, warps.Lifeless) {
		return err
	}
	weapon.Hit = warps.PlainSpread
	return attacks.Unleash(g, c, []*warps.Character{ally}, weapon, attacks.Aim{Way: warps.Stray})
}
