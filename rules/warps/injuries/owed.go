package injuries

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// Owing is a Check that damage has called for.
type Owing struct {
	warps.Event
	Who   *warps.Character
	Check warps.Affliction
}

func owe(g *warps.Game, c *warps.Character, a warps.Area, check warps.Affliction) {
	if !slices.Contains(c.Injury(a).Owed, check) {
		c.ChangeInjury(a, func(i *warps.Injury) { i.Owed = append(i.Owed, check) })
		g.Report(Owing{Who: c, Check: check})
	}
}

// rollOwed rolls the Checks that damage has called for, and that nobody has rolled yet.
func rollOwed(g *warps.Game, c *warps.Character) error {
	if g.Shows(c, warps.Lifeless) {
		return nil
	}
	if err := rollOwedCheck(g, c, warps.WoundEffect, nil); err != nil {
		return err
	}
	return rollOwedCheck(g, c, warps.InjuryCheck, nil)
}

func rollOwedCheck(g *warps.Game, c *warps.Character, check warps.Affliction, extra []warps.Mod) error {
	for _, a := range c.MeteredAreas() {
		if !slices.Contains(c.Injury(a).Owed, check) {
			continue
		}
		roll := woundEffect
		if check == warps.InjuryCheck {
			roll = injuryCheck
		}
		err := g.RevocablyOwed(c, a.Name, check, func() error {
			c.ChangeInjury(a, func(i *warps.Injury) { i.Owed = lists.Without(i.Owed, check) })
			return g.Meanwhile(c, func() error { return roll(g, c, a, extra) })
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func woundEffect(g *warps.Game, c *warps.Character, a warps.Area, extra []warps.Mod) error {
	t := warps.Test{
		Who: c, Check: terms.Notation("Fort+1D"), Kind: warps.ResistCheck,
		Name: string(warps.WoundEffect), About: []string{string(warps.WoundEffect)}, Extra: extra,
	}
	passed, err := challenges.Pass(g, t, 1)
	if err != nil || passed {
		return err
	}
	face, worst := g.D6(), warps.Infection
	if a.Vital {
		worst = warps.Hemorrhage
	}
	return afflict(g, c, a, []warps.Affliction{warps.Impaired, warps.Severe, worst}[(face-1)/2], face)
}

func injuryCheck(g *warps.Game, c *warps.Character, a warps.Area, extra []warps.Mod) error {
	injury := c.Injury(a)
	t := warps.Test{
		Who: c, Check: terms.Notation("Fort+Spirit+1D"), Kind: warps.ResistCheck,
		Name: string(warps.InjuryCheck), About: []string{"Injury"}, Extra: extra,
	}
	passed, err := challenges.Pass(g, t, injury.Excess)
	if err != nil {
		return err
	}
	c.MakeHarmSticky(a)
	if !passed {
		if err := lists.TryEach(injuriesFrom(injury.Cause), func(what warps.Affliction) error { return afflict(g, c, a, what, 0) }); err != nil {
			return err
		}
	}
	const toLoseAFinger = 3
	if a.Hand && !a.Vital && !c.IsAfflicted(a, warps.Severed) && g.RollAt(c, "Risk to the fingers", terms.Notation("4D")) >= toLoseAFinger {
		return g.Give(c, warps.Dose{State: conditions.FingersLost, Area: a.Name})
	}
	return nil
}

// owedDeed is the Deed of rolling a Check that is owed.
func owedDeed(check warps.Affliction, does string) warps.Deed {
	return warps.Deed{
		Name: warps.ActName(check), Does: does,
		Can:    func(v warps.View) bool { return v.Owes(check) && !v.Has(warps.Lifeless) },
		Unable: rules.Refuse("No %s is owed: it has been rolled, or no damage has called for one.", check),
		Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
			return rollOwedCheck(g, c, check, o.Mods())
		},
	}
}

// rollOwedAt leaves out an NPC whose Checks no longer matter to the fight.
func rollOwedAt(g *warps.Game, c *warps.Character, now warps.Moment) error {
	switch {
	case now == warps.RoundEnd && (!c.IsNPC() || !g.Shows(c, warps.Helpless)), now == warps.FightEnd && !c.IsNPC(), now == warps.Nightfall:
		return rollOwed(g, c)
	default:
		return nil
	}
}

// injuriesFrom is what a failed Injury Check leaves, by the type of the damage.
func injuriesFrom(cause terms.DamageType) []warps.Affliction {
	switch cause {
	case terms.Slash:
		return []warps.Affliction{warps.Severed, warps.Hemorrhage}
	case terms.Bash:
		return []warps.Affliction{warps.Fractured}
	default:
		return []warps.Affliction{warps.Infection, warps.Severe}
	}
}
