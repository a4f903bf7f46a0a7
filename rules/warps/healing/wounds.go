package healing

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/terms"
)

// healable is the points of damage that only days take off.
func healable(c *warps.Character, a warps.Area) int {
	lasting := c.Meter(a, warps.Wound).Now + min(c.Injury(a).Sticky, c.HarmOn(a))
	if !a.Vital {
		lasting += c.Meter(a, warps.Critical).Now
	}
	return lasting
}

// HealDay is the end of a day for a character's injuries. It rolls nothing for one who has none, and stops if they die.
func HealDay(g *warps.Game, c *warps.Character) error {
	if err := g.Mark(c, warps.Nightfall); err != nil {
		return err
	}
	if len(c.Damage)+len(c.Combat.Injuries)+len(c.Con) == 0 {
		return nil
	}
	for _, step := range []func(*warps.Game, *warps.Character) error{sufferMortalWound, sufferHemorrhages, sufferInfection, healAreas} {
		if g.Has(c, warps.Lifeless) {
			return nil
		}
		if err := step(g, c); err != nil {
			return err
		}
	}
	endRot(g, c)
	if !c.VitalsIn(warps.Critical) {
		g.TurnCon(c, terms.Death, terms.Illness, c.Count(terms.Death))
	}
	return nil
}

// sufferMortalWound is a day with Critical damage to the Vitals. It goes by that damage, so taking Mortal Wound off by hand spares nobody.
func sufferMortalWound(g *warps.Game, c *warps.Character) error {
	if !c.VitalsIn(warps.Critical) || c.Is(conditions.Dying) {
		return nil
	}
	death := terms.Notation("5D+2S")
	if nursed := c.Routine.Treatment; nursed != nil && *nursed > 0 {
		death = append(death, terms.Term{Successes: -*nursed})
		g.Report(Nursed{Who: c, Resisted: *nursed})
	}
	if err := g.GainCon(c, terms.Death, g.RollAt(c, string(conditions.MortalWound), death)); err != nil {
		return err
	}
	if g.Has(c, warps.Lifeless) {
		return nil
	}
	t := warps.Test{Who: c, Check: c.SurvivalCheck(), Kind: warps.RemoveCheck, Name: "Remove Critical damage"}
	removed, err := challenges.RollOutright(g, t)
	if err != nil {
		return err
	}
	for _, a := range c.MeteredAreas() {
		if !a.Vital {
			continue
		}
		left := max(0, c.Meter(a, warps.Critical).Now-removed)
		if err := mend(g, c, a, func() { c.SetMeter(a, warps.Critical, left) }); err != nil {
			return err
		}
	}
	return nil
}

// Nursed is the day's Give Treatment, as it comes off the Death points.
type Nursed struct {
	warps.Event
	Who      *warps.Character
	Resisted int
}

func afflictedWith(c *warps.Character, what warps.Affliction) []warps.Area {
	return slices.DeleteFunc(c.MeteredAreas(), func(a warps.Area) bool { return !c.IsAfflicted(a, what) })
}

func sufferHemorrhages(g *warps.Game, c *warps.Character) error {
	const staunched = "staunched"
	if dice := c.Routine.Staunched; dice > 0 {
		c.Grant(warps.Boon{Source: staunched, Mod: terms.Modifier{Adds: terms.Check{{Dice: dice}}, To: "Blood Loss"}})
		defer c.Revoke(staunched)
	}
	for range afflictedWith(c, warps.Hemorrhage) {
		if err := injuries.Bleed(g, c); err != nil || g.Has(c, warps.Lifeless) {
			return err
		}
	}
	return nil
}

func isInfected(c *warps.Character) bool { return len(afflictedWith(c, warps.Infection)) > 0 }

// sufferInfection is once a day, however many areas have one.
func sufferInfection(g *warps.Game, c *warps.Character) error {
	const rotADay = 2
	if !isInfected(c) {
		return nil
	}
	t := warps.Test{Who: c, Check: terms.Rot.ResistCheck(), Name: string(warps.Infection), About: []string{string(warps.Infection)}}
	return constitution.Resist(g, t, rotADay, terms.Rot)
}

// endRot turns all Rot into Fatigue, once no Infection is left.
func endRot(g *warps.Game, c *warps.Character) {
	if rot := c.Count(terms.Rot); rot > 0 && !isInfected(c) {
		g.TurnCon(c, terms.Rot, terms.Fatigue, rot)
	}
}

func healAreas(g *warps.Game, c *warps.Character) error {
	for _, a := range c.MeteredAreas() {
		if err := rollHealing(g, c, a); err != nil {
			return err
		}
		closeInjury(g, c, a)
	}
	return nil
}

// Cured is an Affliction ending.
type Cured struct {
	warps.Event
	Who  *warps.Character
	Area warps.AreaName
	What warps.Affliction
}

// closeInjury ends what is wrong with an area whose last Wound has gone. A lost limb stays lost.
func closeInjury(g *warps.Game, c *warps.Character, a warps.Area) {
	injury, known := c.Combat.Injuries[a.Name]
	if !known || c.Meter(a, warps.Wound).Now+c.Meter(a, warps.Critical).Now > 0 {
		return
	}
	left := warps.Injury{Sticky: injury.Sticky}
	if left.Sticky > 0 {
		left.Care = injury.Care
	}
	for _, what := range injury.Has {
		if what == warps.Severed {
			left.Has = append(left.Has, what)
		} else {
			g.Report(Cured{Who: c, Area: a.Name, What: what})
		}
	}
	c.Combat.Injuries[a.Name] = left
	if left.Sticky == 0 && left.Has == nil {
		delete(c.Combat.Injuries, a.Name)
	}
}

// Healed is a day's Healing Check for one area.
type Healed struct {
	warps.Event
	Who  *warps.Character
	Area warps.AreaName
	warps.Roll
	Points int // toward the next Wound
}

var careDice = map[warps.Care]int{warps.Dressed: 1, warps.Treated: 2}

func rollHealing(g *warps.Game, c *warps.Character, a warps.Area) error {
	injury := c.Injury(a)
	if healable(c, a) == 0 {
		return nil
	}
	var extra warps.Pool
	if c.Routine.InBed {
		extra.Add("bed rest", terms.Term{Dice: 1})
	}
	if dice := careDice[injury.Care]; dice > 0 {
		extra.Add(string(injury.Care), terms.Term{Dice: dice})
	}
	if c.IsAfflicted(a, warps.Severe) {
		extra.Add(string(warps.Severe), terms.Term{SixOnly: true})
	}
	r, err := g.Roll(warps.Test{Who: c, Check: terms.Notation("Fort"), Kind: warps.HealingCheck, Name: "Healing", Extra: extra.Mods})
	if err != nil {
		return err
	}
	_, points := sharePoints(c, a, r.Result())
	g.Report(Healed{Who: c, Area: a.Name, Roll: r, Points: points % warps.PointsToHeal})
	return spendPoints(g, c, a, r.Result())
}

// sharePoints is the Sticky Harm that some Healing Points take off, and the points that the area then has toward its Wounds.
func sharePoints(c *warps.Character, a warps.Area, gained int) (unstuck, points int) {
	injury := c.Injury(a)
	unstuck = min(gained, injury.Sticky, c.HarmOn(a))
	return unstuck, injury.Healing + gained - unstuck
}

func spendPoints(g *warps.Game, c *warps.Character, a warps.Area, gained int) error {
	unstuck, points := sharePoints(c, a, gained)
	err := mend(g, c, a, func() {
		c.DropHarm(a, unstuck)
		for range points / warps.PointsToHeal {
			phase := warps.Wound
			if !a.Vital && c.Meter(a, warps.Critical).Now > 0 {
				phase = warps.Critical
			}
			c.SetMeter(a, phase, max(0, c.Meter(a, phase).Now-1))
		}
	})
	if err != nil {
		return err
	}
	c.ChangeInjury(a, func(i *warps.Injury) { i.Sticky, i.Healing = i.Sticky-unstuck, points%warps.PointsToHeal })
	return nil
}

// GivePoints gives Healing Points to the Body Area that has most to heal.
func GivePoints(g *warps.Game, c *warps.Character, points int) error {
	a := slices.MaxFunc(c.MeteredAreas(), func(one, other warps.Area) int { return healable(c, one) - healable(c, other) })
	if healable(c, a) == 0 {
		return nil
	}
	return spendPoints(g, c, a, points)
}
