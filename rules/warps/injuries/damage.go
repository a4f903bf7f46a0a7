package injuries

import (
	"cmp"
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/terms"
)

// LimbChanged is a limb going out of use, or coming back.
type LimbChanged struct {
	warps.Event
	Who      *warps.Character
	Area     warps.AreaName
	Disabled bool
}

func afterDamage(g *warps.Game, f warps.Damaged) error {
	c, a := f.Who, f.Area
	if g.Shows(c, warps.Lifeless) {
		return nil
	}
	if injury := c.Injury(a); injury.Healing > 0 || injury.Care != "" {
		c.ChangeInjury(a, func(i *warps.Injury) { i.Healing, i.Care = 0, "" })
	}
	if f.Type == terms.Acid {
		if err := corrode(g, f); err != nil {
			return err
		}
	}
	if f.Filled.Wound > 0 && c.Injury(a).Has == nil && !f.Clean {
		owe(g, c, a, warps.WoundEffect)
	}
	past := f.Amount - f.Filled.Harm - f.Filled.Wound
	critical := past > f.Filled.Harm2 && c.Meter(a, warps.Critical).Now > 0
	switch {
	case past == 0:
	case a.Vital:
		fell(g, c, a, critical)
	default:
		if c.Meter(a, warps.Harm2).Now+c.Meter(a, warps.Critical).Now == f.Filled.Harm2+f.Filled.Critical && c.IsDisabled(a) {
			if err := disable(g, c, a); err != nil {
				return err
			}
		}
		if critical && c.Meter(a, warps.Critical).Room() == 0 && !c.IsAfflicted(a, warps.Severed) {
			c.ChangeInjury(a, func(i *warps.Injury) {
				if !slices.Contains(i.Owed, warps.InjuryCheck) {
					i.Cause, i.Excess = "", 0
				}
				i.Cause, i.Excess = cmp.Or(f.Type, i.Cause), i.Excess+past-f.Filled.Harm2
			})
			c.MakeHarmSticky(a)
			owe(g, c, a, warps.InjuryCheck)
		}
	}
	return nil
}

// fell is a blow to the Vitals that leaves its victim KO, or Dying too.
func fell(g *warps.Game, c *warps.Character, a warps.Area, dying bool) {
	g.SetState(c, conditions.Downed, false)
	g.SetState(c, conditions.KO, true)
	if !dying {
		return
	}
	g.SetState(c, conditions.Dying, true)
	if torso, _ := c.Vitals(); a.Name != torso.Name {
		c.ChangeInjury(a, func(i *warps.Injury) { i.ToHead = true })
	}
}

// corrode makes Acid's Harm Sticky, and its Wounds Severe.
func corrode(g *warps.Game, f warps.Damaged) error {
	f.Who.ChangeInjury(f.Area, func(i *warps.Injury) { i.Sticky += f.Filled.Harm + f.Filled.Harm2 })
	if f.Filled.Wound == 0 || f.Who.IsAfflicted(f.Area, warps.Severe) {
		return nil
	}
	return afflict(g, f.Who, f.Area, warps.Severe, 0)
}

// Break is what 5 damage from one Impact does: a limb is Broken, and the Head leaves its owner Dying.
func Break(g *warps.Game, c *warps.Character, a warps.Area) error {
	torso, _ := c.Vitals()
	if a.Name == torso.Name || g.Shows(c, warps.Lifeless) {
		return nil
	}
	return g.Meanwhile(c, func() error {
		if !a.Vital {
			return afflict(g, c, a, warps.Fractured, 0)
		}
		fell(g, c, a, true)
		return nil
	})
}

// KnockDown leaves the character Prone, with no roll against it.
func KnockDown(g *warps.Game, c *warps.Character) error {
	return g.Inflict(c, terms.Infliction{What: conditions.Knockdown}, warps.Cause{})
}

func disable(g *warps.Game, c *warps.Character, limb warps.Area) error {
	g.Report(LimbChanged{Who: c, Area: limb.Name, Disabled: true})
	heldNothing := func(a warps.Area) bool { return !a.Hand || a.Name != limb.Name && c.IsDisabled(a) }
	arms := slices.DeleteFunc(slices.Clone(c.Culture.Areas), heldNothing)
	if gear := c.HeldIn(arms, limb.Name); limb.Hand && gear != nil {
		g.Disarm(c, gear)
	}
	if limb.Mobile {
		return KnockDown(g, c)
	}
	return nil
}

var injuring = warps.Rule{
	Name: "Injuries", Hooks: warps.Hooks{Damaged: afterDamage, At: rollOwedAt, Modify: withoutMainArm},
	Does: "Harm 2 disarms an arm, knocks down on the legs, and is a KO on the Vitals. Wound Effects and Injury Checks are rolled as the " +
		"round ends. Acid's Harm is Sticky, and its Wounds are Severe.",
}

func withoutMainArm(v warps.View, o warps.Occasion) []warps.Mod {
	arm := v.DisabledMainArm()
	if o.Kind != warps.HitCheck || arm == "" {
		return nil
	}
	return warps.ModsOf(string(warps.OutOfUse(arm)), terms.Notation("6 Only"))
}
