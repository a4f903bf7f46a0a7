package hazards

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/terms"
)

// The States with amounts. Their words are stored.
const (
	Burning warps.State = "Burning"
	Dazed   warps.State = "Dazed"
	Frozen  warps.State = "Frozen"
	AirLoss warps.State = "Air Loss"
)

func endsAtABreather(_ warps.View, now warps.Moment) bool {
	return now == warps.BreatherTaken || now == warps.Nightfall
}

var burning = warps.Condition{
	Name: Burning, Aliases: []string{"On fire"}, Counted: true, Note: "1 Fire damage as each round ends",
	Does: "As each round ends, the first included, each burning Body Area takes 1 Fire damage, past armor. With no area named it is " +
		"the Torso. Put out removes it, and Swimming or a Breather ends it.",
	Ends:  endsAtABreather,
	Hooks: warps.Hooks{At: burn},
}

func burn(g *warps.Game, c *warps.Character, now warps.Moment) error {
	if now != warps.RoundHazards || g.Shows(c, warps.Lifeless) {
		return nil
	}
	if c.Is(movement.Swimming) {
		g.SetState(c, Burning, false)
		return nil
	}
	var burnt []warps.AreaName
	for _, d := range c.DosesOf(Burning) {
		area := c.AreaOrTorso(d.Area)
		if slices.Contains(burnt, area.Name) {
			continue
		}
		burnt = append(burnt, area.Name)
		if err := g.Damage(c, area, 1, terms.Fire); err != nil {
			return err
		}
	}
	return nil
}

// removeCondition is the kind of a Remove Check that 6 Only does not spare, as it does those of Con Points.
const removeCondition = warps.RemoveCheck + " condition"

// removing is the Feat that takes a point of a State off its doer for each success.
func removing(state warps.State, d warps.Deed, check string) challenges.Feat {
	d.WhileHelpless, d.Relieves = true, terms.Bane(state)
	d.Can = func(v warps.View) bool { return v.Bears(state) }
	d.Unable = rules.Refuse("%s is for someone who is %s, and was as the round began.", d.Name, state)
	return challenges.Feat{
		Deed: d, Check: check, Kind: removeCondition,
		Prepare: func(_ *warps.Game, _ warps.Order, t *warps.Test, _ *warps.Stakes) error {
			t.About = append(t.About, string(state))
			return nil
		},
		Then: func(t challenges.Turnout) error {
			ease(t.Game, t.Who, state, t.Result()-t.Was)
			return nil
		},
	}
}

// ease takes off no point that has come in this round.
func ease(g *warps.Game, c *warps.Character, state warps.State, amount int) {
	g.Ease(c, state, min(amount, g.View(c).Amount(state)))
}

const (
	freeForStamina = "Free, for Stamina"
	mostWater      = 4
)

var putOutFeat = challenges.Feat{
	Deed: warps.Deed{
		Name: "Put out", Type: terms.ActiveAction, WhileHelpless: true, TargetOptional: true, Relieves: terms.Bane(Burning),
		Range: new(cardspec.Range(1)),
		Does:  "Remove Burning: your own with Agl+1D, another's with Spirit+2D; +1D a Drink, up to 4",
		Ways: []warps.Way{
			{Name: freeForStamina, Type: terms.FreeAction, Stamina: 1}, {Name: "Full, for +3D", Type: terms.FullAction, Adds: terms.Notation("3D")},
		},
		For:    func(_, other warps.View) bool { return other.Bears(Burning) },
		Can:    func(v warps.View) bool { return v.Bears(Burning) || !v.InCombat() || v.Sees(Burning) },
		Unable: rules.Refuse("Nobody here is Burning, or was as the round began."),
	},
	Check: "Agl+1D", Kind: removeCondition, Prepare: prepareToPutOut,
	Then: func(t challenges.Turnout) error {
		ease(t.Game, cmp.Or(t.Other, t.Who), Burning, t.Result()-t.Was)
		return nil
	},
}

func prepareToPutOut(g *warps.Game, o warps.Order, t *warps.Test, _ *warps.Stakes) error {
	c, victim := t.Who, cmp.Or(o.Target(), t.Who)
	switch {
	case !g.View(victim).Bears(Burning):
		return rules.Refuse("%s is not Burning, or was not as the round began. Name who is, with the target option.", victim.Name)
	case victim != c && (o.Choice == freeForStamina || g.Has(c, warps.Helpless)):
		return rules.Refuse("Putting out someone else is an Active or a Full Action, for someone who is up.")
	case o.Amount > mostWater:
		return rules.Refuse("Up to %d Drink help against Burning. Use fewer.", mostWater)
	case equipment.CountOf(c, equipment.Drink) < o.Amount:
		return rules.Refuse("%s has too little Drink. For other water, use extra.", c.Name)
	case victim != c:
		t.Check = terms.Notation("Spirit+2D")
	}
	t.About = append(t.About, string(Burning))
	if o.Amount > 0 {
		equipment.Consume(g, c, equipment.Drink, o.Amount)
		t.Extra = append(t.Extra, warps.ModsOf("water", terms.Check{{Dice: o.Amount}})...)
	}
	return nil
}

var dazed = warps.Condition{
	Name: Dazed, Counted: true, Note: "6 Only, and Pace 1",
	Does:  "Checks are 6 Only, and Pace is 1. Shake off removes it, and a Breather ends it.",
	Ends:  endsAtABreather,
	Hooks: warps.Hooks{Modify: conditions.SixOnly, MostPace: func(int) int { return 1 }},
}

var shakeOffFeat = removing(Dazed,
	warps.Deed{Name: "Shake off", Type: terms.FreeAction, Does: "Free: each success of Fort/Spirit removes 1 Dazed"}, "Fort/Spirit")

const (
	frozenStiff   = 4
	frozenThrough = 7
)

var frozen = warps.Condition{
	Name: Frozen, Counted: true, Note: "6 Only, and Pace 1; from 4, no Action; at 7, Dying",
	Does: "Checks are 6 Only, and Pace is 1, or 0 if it was 1. From 4 there is no movement, defence or Action but to Remove, and 7 is " +
		"Dying. Thaw removes it, and a Breather ends it.",
	Grave: warps.Severity{From: frozenStiff, Flags: warps.Helpless | warps.Immobile},
	Ends:  endsAtABreather,
	Gained: func(g *warps.Game, c *warps.Character) error {
		if c.Amount(Frozen) >= frozenThrough {
			g.SetState(c, conditions.Dying, true)
		}
		return nil
	},
	Hooks: warps.Hooks{Modify: conditions.SixOnly, MostPace: conditions.Plodding},
}

var thawFeat = removing(Frozen, warps.Deed{
	Name: "Thaw", Type: terms.ActiveAction, Awaited: true, Does: "Each success of Fort+Spirit removes 1 Frozen",
	Ways: []warps.Way{{Name: "Free, with 6 Only", Type: terms.FreeAction, Adds: terms.Notation("6 Only")}},
}, "Fort+Spirit")

const (
	airLostARound = 2
	airLossToKO   = 10
	airLossToDie  = 20
)

var suffocating = warps.Condition{
	Name: movement.Suffocating, Aliases: []string{"Drowning"}, Note: "2 Air Loss to resist as each round ends",
	Does:     "As each round ends, 2 Air Loss is resisted with Endr+1D. Taking this off is a breath, which ends all Air Loss.",
	Reminder: "When there is air again.",
	Ends:     endsAtABreather,
	Lost:     func(g *warps.Game, c *warps.Character, _ []warps.Dose) { g.SetState(c, AirLoss, false) },
	Hooks: warps.Hooks{At: func(g *warps.Game, c *warps.Character, now warps.Moment) error {
		if now != warps.RoundHazards {
			return nil
		}
		return g.Inflict(c, terms.Infliction{What: terms.Bane(AirLoss), Amount: terms.Flat(airLostARound)}, warps.Cause{})
	}},
}

var airLoss = warps.Condition{
	Name: AirLoss, Counted: true, IsNoun: true, Resist: terms.Notation("Endr+1D"), Note: "KO at 10, and dead at 20",
	Does: "It is a KO at 10, and death at 20. All of it goes with a breath: as a round ends for one who is not Suffocating.",
	Ends: func(v warps.View, now warps.Moment) bool {
		return !v.Is(movement.Suffocating) && (now == warps.RoundEnd || now == warps.LeavingFight) || endsAtABreather(v, now)
	},
	Gained: func(g *warps.Game, c *warps.Character) error {
		if c.Amount(AirLoss) >= airLossToKO {
			g.SetState(c, conditions.KO, true)
		}
		if c.Amount(AirLoss) >= airLossToDie {
			g.SetState(c, conditions.Dead, true)
		}
		return nil
	},
}
