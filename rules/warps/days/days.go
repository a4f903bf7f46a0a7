package days

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/calendar"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/healing"
)

// Supplies is what the party must take from its own packs.
type Supplies string

// The Supplies.
const (
	Provided Supplies = "Provided"
	OwnFood  Supplies = "Own Food"
	OwnAll   Supplies = "Own Food and Drink"
)

var supplies = rules.NewGlossary("supplies", Provided, OwnFood, OwnAll)

// Glossary implements rules.Term.
func (Supplies) Glossary() *rules.Glossary { return supplies }

// Living is how the party gets through its days.
type Living struct {
	Supplies Supplies
	Awake    bool
}

// Halted is days that did not pass, because of how someone fares.
type Halted struct {
	warps.Event
	Who  *warps.Character
	Left int
}

func livingParty(g *warps.Game) []*warps.Character {
	return slices.DeleteFunc(g.Party(), func(c *warps.Character) bool { return c.Presence.StaysBehind })
}

// passDays has each of the party spend each day, and then ends it. It stops early rather than wear anyone down unasked.
func passDays(g *warps.Game, days, hour int, l Living, spend func(c *warps.Character, day int) error) error {
	if warps.Fights.In(g) != nil {
		return rules.Refuse("A combat is under way. End it with %s before time passes.", warps.EndFight)
	}
	now, party := calendar.Current(g), livingParty(g)
	if err := takeBreak(g, party...); err != nil {
		return err
	}
	for day := range days {
		if days > 1 {
			g.Report(calendar.Dawned{Date: now.Today})
		}
		now.Today++
		var failing *warps.Character
		for _, c := range party {
			had := len(c.Con)
			if err := g.Mark(c, warps.Dawn); err != nil {
				return err
			}
			if err := spend(c, day); err != nil {
				return err
			}
			if err := endDay(g, c, l); err != nil {
				return err
			}
			if g.Has(c, warps.Collapsed) || c.PastFreeCon() && len(c.Con) > had {
				failing = c
			}
		}
		if left := days - day - 1; failing != nil && left > 0 {
			g.Report(Halted{Who: failing, Left: left})
			break
		}
	}
	now.Hour = hour
	calendar.Set(g, now)
	return nil
}

func endDay(g *warps.Game, c *warps.Character, l Living) error {
	inBed := c.Routine.InBed
	c.Routine, c.Presence.Seasoned = warps.Routine{}, true
	for _, step := range []func() error{
		func() error { return nourish(g, c, warps.Hunger, equipment.Food, l.Supplies == Provided) },
		func() error { return nourish(g, c, warps.Thirst, equipment.Drink, l.Supplies != OwnAll) },
		func() error { return sleep(g, c, l.Awake) },
		func() error { return healing.HealDay(g, c, inBed) },
	} {
		if g.Has(c, warps.Lifeless) {
			break
		}
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// nourish meets a need: each ration prevents a point, or turns one that is on the meter into Fatigue.
func nourish(g *warps.Game, c *warps.Character, need warps.ConPoint, ration string, provided bool) error {
	daily := c.Culture.Needs[need]
	had := daily + c.Count(need)
	if !provided {
		had = equipment.Consume(g, c, ration, had)
	}
	if had < daily {
		return goWithout(g, c, need, warps.Endr, daily-had)
	}
	return g.GainCon(c, warps.Fatigue, g.LoseCon(c, need, had-daily))
}

func sleep(g *warps.Game, c *warps.Character, awake bool) error {
	if awake {
		return goWithout(g, c, warps.Sleep, warps.Spirit, c.Culture.Needs[warps.Sleep])
	}
	g.LoseCon(c, warps.Sleep, c.Count(warps.Sleep))
	return nil
}

// goWithout is the Check against a need that is not met. It allows no Determination, which stays free for the day's travel.
func goWithout(g *warps.Game, c *warps.Character, need warps.ConPoint, with warps.Stat, points int) error {
	if points == 0 {
		return nil
	}
	t := warps.Test{
		Who: c, Check: warps.Check{{Stat: with}}, Kind: warps.ResistCheck,
		Name: "No " + equipment.WhatMeets[need], About: []string{string(need)},
	}
	r, err := g.Roll(t)
	if err != nil {
		return err
	}
	a := &warps.Attempt{Roll: r, Stakes: warps.Stakes{Points: points, Con: need}}
	g.Report(warps.Resisted{Who: c, Attempt: a})
	return g.GainCon(c, need, a.Unresisted())
}

// Wait lets hours pass. A skip of more than a week is taken to be provided for.
func Wait(g *warps.Game, length table.Minute, l Living) error {
	const week = 7
	today := table.Length(0, calendar.Current(g).Hour, 0)
	days, hour, _ := (today + length).Split()
	if days > week {
		l.Supplies = cmp.Or(l.Supplies, Provided)
	}
	return passDays(g, days, hour, l, func(*warps.Character, int) error { return nil })
}
