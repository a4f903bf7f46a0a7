package movement

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/terms"
)

// The Postures. Their words are stored.
const (
	Prone    warps.State = "Prone"
	Swimming warps.State = "Swimming"
	Climbing warps.State = "Climbing"
)

var prone = warps.Condition{
	Name: Prone, Aliases: []string{"Knockdown"}, Note: "any Action is a Full one, and only Roll allows a defence",
	Does: "Any Action that is not Mobile is a Full one, with no movement and no defence. Crawl moves, Roll allows a defence, and Stand " +
		"ends it. So does a Breather, for one whose legs work.",
	Flags: warps.Posture | warps.OwnActionsOnly | warps.ActsAsFull, DefendsBy: rollAct,
	Ends:  func(v warps.View, now warps.Moment) bool { return now == warps.BreatherTaken && !v.Lame() },
	Deeds: []warps.Deed{*entering("Go prone", Prone)},
}

// entering is the Free Action of taking up a Posture.
func entering(name warps.ActName, posture warps.State) *warps.Deed {
	return &warps.Deed{
		Name: name, Rare: true, Type: terms.FreeAction, Does: "Be " + string(posture),
		Can: func(v warps.View) bool {
			return !v.Is(posture) && !v.Is(Prone) && !v.Binds(Prone) && !v.Has(warps.Immobile)
		},
		Unable: rules.Refuse("That is not for someone who is %s already, or Prone, or held. Only Stand or Roll gets up from Prone.",
			posture),
		Do: func(g *warps.Game, c *warps.Character, _ warps.Order) error {
			g.SetPosture(c, posture)
			return nil
		},
	}
}

// within is the Deed of one of a Posture's own Actions, all of which are Full.
func within(posture warps.State, name warps.ActName, does string) warps.Deed {
	return warps.Deed{
		Name: name, Type: terms.FullAction, Within: posture, Does: does,
		Can:    func(v warps.View) bool { return v.Binds(posture) },
		Unable: rules.Refuse("%s is for someone who is %s.", name, posture),
	}
}

// standUp leaves them Prone for the rest of the round's attacks, which come at the same time.
func standUp(t challenges.Turnout) error {
	return t.Game.Meanwhile(t.Who, func() error {
		t.Game.SetPosture(t.Who, "")
		return nil
	})
}

var findFooting = warps.Deed{
	Name: standAct, Type: terms.FreeAction, Does: "Leave the water or the wall",
	Do: func(g *warps.Game, c *warps.Character, _ warps.Order) error {
		g.SetPosture(c, "")
		return nil
	},
}

const (
	standAct warps.ActName = "Stand"
	rollAct  warps.ActName = "Roll"
)

var standFeat = challenges.Feat{
	Deed: warps.Deed{
		Name: standAct, Type: terms.FullAction, Within: Prone, Relieves: terms.Bane(Prone),
		Does:   "Get up; 1S of Agl moves 1. From water or a wall it is Free",
		Can:    func(v warps.View) bool { return v.Is(Prone) && v.Binds(Prone) && !v.Lame() && !v.Has(warps.Helpless) },
		Unable: rules.Refuse("To stand, a character has to be Prone, Swimming or Climbing, awake, and with legs that work."),
		Instead: func(v warps.View) *warps.Deed {
			if v.Is(Swimming) || v.Is(Climbing) {
				return &findFooting
			}
			return nil
		},
	},
	Check: "Agl", Then: standUp,
	Buys: []challenges.Purchase{{Effect: "1S: Move 1", Auto: true, When: canStep, Do: step}},
}

var crawlFeat = challenges.Feat{
	Deed: within(Prone, "Crawl", "Move 1, and 1 more with 1S of Agl"), Check: "Agl",
	Prepare: func(g *warps.Game, _ warps.Order, t *warps.Test, _ *warps.Stakes) error {
		if g.Has(t.Who, warps.Immobile) {
			return rules.Refuse("%s is %s, and can't move.", t.Who.Name, g.StateWith(t.Who, warps.Immobile))
		}
		return nil
	},
	Then: func(t challenges.Turnout) error {
		t.Times = 1 + min(1, t.Result())
		if t.Again && t.Game.IsOnMap(t.Who) { // they have been given the rest
			t.Times = min(1, t.Result()) - min(1, t.Was)
		}
		return step(t)
	},
}

var rollFeat = challenges.Feat{
	Deed: func() warps.Deed {
		d := within(Prone, rollAct, "1 Stamina: you may defend. Of Agl+Dex, 1S moves 1 and 2S stands")
		d.Ways = []warps.Way{{Name: warps.ToDefend, Typed: true}}
		return d
	}(),
	Check: "Agl+Dex", Stamina: 1, Then: MayDefend,
	Buys: []challenges.Purchase{
		{Effect: "2S: Stand", Auto: true, When: func(t challenges.Turnout) bool { return !t.Who.Lame() }, Do: standUp},
		{Effect: "1S: Move 1", Auto: true, When: canStep, Do: step},
	},
}
