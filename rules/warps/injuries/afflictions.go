package injuries

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// Afflicted is an Affliction beginning.
type Afflicted struct {
	warps.Event
	Who  *warps.Character
	Area warps.AreaName
	What warps.Affliction
	Face int // of the d6 that picked it, if one did
}

func afflict(g *warps.Game, c *warps.Character, a warps.Area, what warps.Affliction, face int) error {
	if !c.IsAfflicted(a, what) {
		c.ChangeInjury(a, func(i *warps.Injury) { i.Has = append(i.Has, what) })
	}
	g.Report(Afflicted{Who: c, Area: a.Name, What: what, Face: face})
	if what == warps.Hemorrhage {
		return Bleed(g, c)
	}
	return nil
}

// Bleed is Blood Loss. What gets through is Fatigue while that fits, and then Sticky damage, which kills more slowly than an Expire Check.
func Bleed(g *warps.Game, c *warps.Character) error {
	loss := &warps.Attempt{Stakes: warps.Stakes{Points: g.RollAt(c, "Blood Loss", terms.Notation("3D+3S"))}}
	t := warps.Test{
		Who: c, Check: terms.Notation("Fort"), Kind: warps.ResistCheck,
		Name: string(warps.Hemorrhage), About: []string{"Blood Loss"}, Provoked: true,
	}
	r, err := g.Roll(t)
	loss.Roll = r
	if err != nil {
		return err
	}
	g.Report(warps.Resisted{Who: c, Attempt: loss})
	areas, fatigue := c.MeteredAreas(), loss.Unresisted()
	vitals := slices.IndexFunc(areas, func(a warps.Area) bool { return a.Vital })
	if vitals >= 0 {
		fatigue = min(fatigue, c.Constitution().Room())
	}
	if err := g.GainCon(c, terms.Fatigue, fatigue); err != nil || fatigue == loss.Unresisted() {
		return err
	}
	return stickyDamage(g, c, areas[vitals], loss.Unresisted()-fatigue)
}

func stickyDamage(g *warps.Game, c *warps.Character, a warps.Area, amount int) error {
	if amount == 0 {
		return nil
	}
	before := c.HarmOn(a)
	err := g.Damage(c, a, amount, "")
	c.ChangeInjury(a, func(i *warps.Injury) { i.Sticky += c.HarmOn(a) - before })
	return err
}

// Strain hurts the limbs that an Action uses, and once a round the Vitals, if they are Disabled or Broken.
func Strain(g *warps.Game, c *warps.Character, limbs ...warps.Area) error {
	if c.Combat.Injuries == nil {
		return nil
	}
	round := g.RoundOf(c)
	for _, a := range c.MeteredAreas() {
		used := a.Vital && !round.Winced || slices.ContainsFunc(limbs, func(limb warps.Area) bool { return limb.Name == a.Name })
		if !used || !c.Suffers(a, warps.Impaired) && !c.Suffers(a, warps.Fractured) {
			continue
		}
		round.Winced = round.Winced || a.Vital
		dice := 2
		if c.Suffers(a, warps.Fractured) {
			dice = 4
		}
		if err := stickyDamage(g, c, a, g.RollAt(c, "Strain on the "+string(a.Name), terms.Check{{Dice: dice}})); err != nil {
			return err
		}
	}
	return nil
}

// Amputate takes a limb off, with whatever follows from losing its use.
func Amputate(g *warps.Game, c *warps.Character, limb warps.Area) error {
	worked := !c.IsDisabled(limb)
	if err := afflict(g, c, limb, warps.Severed, 0); err != nil || !worked {
		return err
	}
	return disable(g, c, limb)
}

// OpenVein gives an area a Hemorrhage.
func OpenVein(g *warps.Game, c *warps.Character, a warps.Area) error {
	return afflict(g, c, a, warps.Hemorrhage, 0)
}
