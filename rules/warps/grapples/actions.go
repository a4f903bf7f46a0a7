package grapples

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/terms"
)

// The Grapple Actions that other code names.
const (
	struggleAct = "Grapple Action"
	escapeAct   = "Escape"
	strangleAct = "Strangle"
	liftAct     = "Lift"

	grappleCheck warps.Kind = "Grapple"
)

var thisRound, throughNextRound = terms.Lasts{Rounds: 1}, terms.Lasts{Rounds: 2}

func feats() []challenges.Feat {
	return []challenges.Feat{
		grapple(struggleAct, "Str+Agl", "1S is an Active Action, with +2D Bypass; 1S a defence; each 1S +2D Bypass",
			challenges.Purchase{Effect: "1S: An Active Action", Way: "Act", Do: func(t challenges.Turnout) error {
				grantBypass(t.Who, 1)
				return movement.MayAct(terms.ActiveAction)(t)
			}},
			challenges.Purchase{Effect: "1S: A defence", Way: warps.ToDefend, Do: movement.MayDefend},
			challenges.Purchase{Effect: "1S each: +2D Bypass", Do: func(t challenges.Turnout) error {
				grantBypass(t.Who, t.Times)
				return nil
			}}),
		grapple("Grapple Full Action", "Str+Int", "1S is a Full Action, without moving",
			challenges.Purchase{Effect: "1S: A Full Action", Auto: true, Do: movement.MayAct(terms.FullAction)}),
		grapple(escapeAct, "Str+Agl+1D", "1S leaves it and moves 1; 1S stops a Pin's damage; 1S a defence",
			challenges.Purchase{Effect: "1S: Leave, and move 1", Auto: true, Do: escape},
			challenges.Purchase{Effect: "1S: Stop Pin damage", Way: "Stop damage", When: isPinned, Do: stopPinDamage},
			challenges.Purchase{Effect: "1S: A defence", Way: warps.ToDefend, Do: movement.MayDefend}),
		grapple("Disarm", "Str+Dex", "1S Disarms; 2S takes their item or unstraps armor; 3S takes it and uses it",
			challenges.Purchase{Effect: "1S: Disarm", Way: "Knock away", Group: "item", When: hasOpponent, Do: knockAway},
			challenges.Purchase{Effect: "2S: Take their item", Way: "Take", Group: "item", When: hasOpponent, Do: takeItem},
			challenges.Purchase{Effect: "2S: Unstrap their armor", Way: "Unstrap", Group: "item", When: hasOpponent, Do: unstrap},
			challenges.Purchase{Effect: "3S: Take it and use it", Way: "Use", Group: "item", When: hasOpponent, Do: takeAndUse}),
		grapple("Shove", "Str+Fort", "1S moves both 1; 2S is Push Str+1S and Knockdown 2, with Str+1D for a Collision",
			challenges.Purchase{Effect: "1S: Both move 1", Way: "Drag", When: hasOpponent, Do: drag},
			challenges.Purchase{Effect: "2S: Push them away", Way: "Push", Group: "push", When: hasOpponent, Do: shoveAway},
			challenges.Purchase{Effect: "2S: Push them into something", Way: "Slam", Group: "push", When: hasOpponent, Do: shoveInto}),
		grapple(strangleAct, "Str+Endr", "1S is Str+1D to the neck, +1D next round; or 2S is Str+Endr+1S, +2D next round",
			challenges.Purchase{Effect: "2S: Crush", Auto: true, Group: "grip", When: hasOpponent, Do: throttle("Str+Endr+1S", 2)},
			challenges.Purchase{Effect: "1S: Squeeze", Auto: true, Group: "grip", When: hasOpponent, Do: throttle("Str+1D", 1)}),
		grapple("Take Hostage", "Str+Cha", "2S, with a weapon: you can Execute them, and they shield you",
			challenges.Purchase{Effect: "2S: Take them hostage", Auto: true, When: isArmedAgainst, Do: takeHostage}),
		grapple(liftAct, "Str+Endr", "2S lifts them, for +1S; then 1S slams them, and 2S throws them",
			challenges.Purchase{Effect: "2S: Lift them", Auto: true, When: canLift, Do: lift},
			challenges.Purchase{Effect: "1S: Slam their Torso", Way: "Slam", Group: "end", When: hasLifted, Do: slam(false)},
			challenges.Purchase{Effect: "1S: Slam their Head", Way: "Slam head", Group: "end", When: hasLifted, Do: slam(true)},
			challenges.Purchase{Effect: "2S: Throw them", Way: "Throw", Group: "end", When: hasLifted, Do: hurl}),
	}
}

// grapple declares a Grapple Action, with what any of them can also buy.
func grapple(name warps.ActName, check, does string, buys ...challenges.Purchase) challenges.Feat {
	f := challenges.Feat{
		Deed: warps.Deed{
			Name: name, Type: terms.GrappleAction, Within: Grappling, Does: check + ": " + does, Can: isGrappling, Unable: errNoGrapple,
		},
		Check: check, Kind: grappleCheck, Prepare: closeWith, Resisted: prevent,
		Buys: append(buys,
			challenges.Purchase{Effect: "1S: Change places", When: hasOpponent, Do: told("changes places in the Space with")},
			challenges.Purchase{Effect: "1S: Put them in the way", When: hasOpponent, Do: screen},
			challenges.Purchase{Effect: "0S: Knock both down", When: hasOpponent, Do: func(t challenges.Turnout) error {
				return knockDown(t.Game, t.Who, t.Other)
			}}),
	}
	switch name {
	case strangleAct:
		f.Reminder = "Whether the neck is bare, and what is muffled."
	case escapeAct:
		f.Relieves = terms.Bane(Grappling)
	case liftAct:
		f.Then = liftIfLight
	}
	return f
}

// closeWith finds the opponent, who need not be named, and adds the help of allies.
func closeWith(g *warps.Game, o warps.Order, t *warps.Test, stakes *warps.Stakes) error {
	c, among := t.Who, opponents(g, t.Who)
	c.Combat.Hold.Willing = false
	switch {
	case o.Target() != nil && among != nil && !slices.Contains(among, o.Target()):
		return rules.Refuse("%s is not in a Grapple with %s. Leave the target out, or name who is.", c.Name, o.Target().Name)
	case o.Target() == nil && among != nil:
		stakes.Target = among[0].ID
	}
	help, err := assistance(g, c)
	t.Extra = append(t.Extra, help...)
	return err
}

var preventCheck = terms.Notation("Str/Endr+1D")

// assistance rolls for each ally who Assists the character.
func assistance(g *warps.Game, c *warps.Character) (mods []warps.Mod, _ error) {
	helpers := g.Fighting(func(ally *warps.Character, _ *warps.Fighter) bool {
		return ally.Combat.Hold.Assisting == c.ID && !g.Has(ally, warps.Helpless)
	})
	for _, ally := range helpers {
		successes, err := challenges.RollOutright(g, warps.Test{
			Who: ally, Check: preventCheck, Kind: grappleCheck, Name: "Assist", About: []string{"Assist"}, Provoked: true,
		})
		if err != nil {
			return nil, err
		}
		mods = append(mods, warps.ModsOf("Assist", terms.Flat(successes))...)
	}
	return mods, nil
}

func prevent(t challenges.Turnout) (int, error) {
	if t.Other == nil || t.Result() == 0 {
		return 0, nil
	}
	return rollPrevent(t.Game, t.Other)
}

func rollPrevent(g *warps.Game, c *warps.Character) (int, error) {
	if g.Has(c, warps.Helpless|warps.Idle|warps.Unwary) || c.Reacts() == warps.Never {
		return 0, nil
	}
	help, err := assistance(g, c)
	if err != nil {
		return 0, err
	}
	return challenges.RollOutright(g, warps.Test{
		Who: c, Check: preventCheck, Kind: "Prevent", Name: "Prevent", About: []string{"Defend Defense Defence"}, Extra: help,
		Provoked: true,
	})
}

func hasOpponent(t challenges.Turnout) bool { return t.Other != nil && t.Who.Is(Grappling) }

func told(what string) func(challenges.Turnout) error {
	return func(t challenges.Turnout) error {
		t.Tell(what, t.Other)
		return nil
	}
}

// drag leaves it to their next walk on a map to say where to.
func drag(t challenges.Turnout) error {
	if t.Game.IsOnMap(t.Who) {
		movement.Grant(t.Game, t.Who, 1)
		return nil
	}
	return told("moves 1 Space with")(t)
}

func screen(t challenges.Turnout) error {
	t.Who.Combat.Hold.Screen = t.Other.ID
	t.Tell("is shielded from attacks by", t.Other)
	return nil
}

func grantBypass(c *warps.Character, times int) {
	c.Grant(warps.Boon{
		Source: string(grappleCheck), Mod: terms.Modifier{Adds: terms.Check{{Dice: 2 * times}}, To: string(warps.BypassCheck)}, Lasts: thisRound,
	})
}

func isPinned(t challenges.Turnout) bool { return t.Who.Is(Pin) }

func stopPinDamage(t challenges.Turnout) error {
	round := t.Game.RoundOf(t.Who)
	round.Free = append(round.Free, spared)
	t.Tell("takes no Pin damage this round")
	return nil
}

// escape leaves the defence to be bought, as it is for all who began the round in a Grapple.
func escape(t challenges.Turnout) error {
	t.Game.SetState(t.Who, Grappling, false)
	movement.Grant(t.Game, t.Who, 1)
	return nil
}

var assistDeed = warps.Deed{
	Name: "Assist", Type: terms.ActiveAction, Does: "Join an ally's Grapple: your Str/Endr+1D adds to their Checks and their Prevent",
	For:    func(v, other warps.View) bool { return v.ID() != other.ID() && !v.Opposes(other) && isGrappling(other) },
	Range:  new(cardspec.Range(0)),
	Can:    func(v warps.View) bool { return v.InCombat() && v.Hold().Assisting == "" },
	Unable: rules.Refuse("Assist is for a fight, and one ally at a time."),
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		ally := o.Target()
		against := lists.Without(opponents(g, ally), c)
		if against == nil {
			return rules.Refuse("%s is in a Grapple with nobody else.", ally.Name)
		}
		g.Report(warps.Did{Who: c, What: "Assists", Targets: o.Targets[:1]})
		c.Combat.Hold.Assisting = ally.ID
		return lock(g, c, against[0])
	},
}
