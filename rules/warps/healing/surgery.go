package healing

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

var operating = nursing{
	name: "Surgery", kind: terms.InterimAction, does: "Int+Dex ends an Infection. Under 3S it does harm, and can cost the limb",
	lacks: "Infection",
	needs: isInfected,
	do:    operate,
}

// operate works on the first patient's area that is named, or else the first that is infected.
// Its outcome can't be taken back, so it allows no Determination.
func operate(g *warps.Game, surgeon *warps.Character, o warps.Order) (err error) {
	patient := o.Targets[0]
	infected := afflictedWith(patient, warps.Infection)
	area := infected[0]
	if o.Choice != "" {
		area, err = lists.Pick("infected Body Area", o.Choice, infected, func(a warps.Area) string { return string(a.Name) })
		if err != nil {
			return err
		}
	}
	t := warps.Test{
		Who: surgeon, Check: terms.Notation("Int+Dex"), Kind: firstAid, Name: "Surgery", About: []string{"Surgery"}, Extra: o.Mods(),
	}
	if !knowsFirstAid(surgeon) {
		t.Extra = append(t.Extra, warps.ModsOf("untrained", terms.Notation("6 Only"))...)
	}
	successes, err := challenges.RollOutright(g, t)
	if err != nil {
		return err
	}
	if successes == 0 && area.Vital {
		g.SetState(patient, conditions.Dead, true)
		return nil
	}
	patient.ChangeInjury(area, func(i *warps.Injury) { i.Has = lists.Without(i.Has, warps.Infection) })
	g.Report(Cured{Who: patient, Area: area.Name, What: warps.Infection})
	endRot(g, patient)
	return payForSurgery(g, patient, area, successes)
}

func payForSurgery(g *warps.Game, c *warps.Character, a warps.Area, successes int) error {
	switch {
	case successes >= 3:
		return nil
	case successes == 2:
		return Wound(g, c, a, c.Meter(a, warps.Wound).Room())
	case a.Vital:
		return injuries.OpenVein(g, c, a)
	}
	if err := injuries.Amputate(g, c, a); err != nil || successes == 1 {
		return err
	}
	for _, vitals := range c.MeteredAreas() {
		if vitals.Vital {
			return Wound(g, c, vitals, g.RollAt(c, "Botched surgery", terms.Notation("3D+1S")))
		}
	}
	return nil
}

// Wound deals damage that starts at an area's Wounds, whatever room its Harm has.
func Wound(g *warps.Game, c *warps.Character, a warps.Area, amount int) error {
	if amount == 0 {
		return nil
	}
	harm := c.Meter(a, warps.Harm)
	c.SetMeter(a, warps.Harm, harm.Max) // damage fills a meter from the left
	err := g.Damage(c, a, amount, "")
	c.SetMeter(a, warps.Harm, harm.Now)
	return err
}
