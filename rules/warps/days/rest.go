package days

import (
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/renown"
	"warpbot/rules/warps/terms"
)

// Bed is where a night is spent, if not on the ground.
type Bed string

const qualityBed Bed = "Quality"

var beds = rules.NewGlossary("bed", "Plain", qualityBed)

// Glossary implements rules.Term.
func (Bed) Glossary() *rules.Glossary { return beds }

// Rest is how a character recovers.
type Rest struct {
	Bed     Bed
	Illness bool // it goes before Fatigue
}

// Rested is a character giving the day to Rest.
type Rested struct {
	warps.Event
	Who *warps.Character
	Bed Bed
}

// TakeRest is one character's Rest for today, with their night in a bed if they have one.
func TakeRest(g *warps.Game, c *warps.Character, r Rest) error {
	if g.InCombat(c) {
		return rules.Refuse("Rest takes a day, so it has to wait until the combat is over.")
	}
	if err := g.Act(c, warps.Act{Name: "Rest", Type: terms.FreeAction, WhileHelpless: true}); err != nil {
		return err
	}
	if err := checkDailyLimit(g, c, c.Routine.Rested, "Rest is once a day"); err != nil {
		return err
	}
	c.Routine.Rested, c.Routine.InBed = false, false
	g.Report(Rested{Who: c, Bed: r.Bed})
	if err := takeBreak(g, c); err != nil {
		return err
	}
	if err := restOnce(g, c, r, nil); err != nil {
		return err
	}
	if err := goToBed(g, c, r); err != nil {
		return err
	}
	if !c.IsNPC() {
		return nil
	}
	c.Routine = warps.Routine{} // the party's days don't pass for it, so this is its day
	return g.Age(c, table.Day)
}

// restOnce is the day's Rest, for one who has not had it.
func restOnce(g *warps.Game, c *warps.Character, r Rest, hindrance []warps.Mod) error {
	if c.Routine.Rested {
		return nil
	}
	c.Routine.Rested = true
	return r.refresh(g, c, "Rest", hindrance)
}

// goToBed is the night in a bed, for one who has not had it. It also helps the day's healing.
func goToBed(g *warps.Game, c *warps.Character, r Rest) error {
	if r.Bed == "" || c.Routine.InBed {
		return nil
	}
	c.Routine.InBed = true
	if err := r.refresh(g, c, "Bed", nil); err != nil {
		return err
	}
	if r.Bed == qualityBed && c.Morale().Now < max(1, c.Morale().Max) {
		return renown.RollMorale(g, c, "Quality bed", terms.Check{{Dice: 1}})
	}
	return nil
}

// refresh removes 1 Fatigue, or rolls Endr against Illness.
func (r Rest) refresh(g *warps.Game, c *warps.Character, name string, hindrance []warps.Mod) error {
	tired, ill := c.Count(terms.Fatigue) > 0, c.Count(terms.Illness) > 0
	switch {
	case tired && (!ill || !r.Illness):
		g.LoseCon(c, terms.Fatigue, 1)
		return nil
	case !ill:
		return nil
	}
	t := warps.Test{
		Who: c, Check: terms.Check{{Stat: terms.Endr}}, Kind: warps.RemoveCheck,
		Name: name, About: []string{"Rest", string(terms.Illness)}, Extra: hindrance,
	}
	a, err := g.Attempt(t, warps.Stakes{Sequel: constitution.RemoveSequel, Con: terms.Illness})
	if err != nil {
		return err
	}
	return constitution.SettleRemoval(g, c, a, 0)
}

// PartyRested is the party giving its days to Rest.
type PartyRested struct {
	warps.Event
	Bed Bed
}

// RestParty gives whole days to Rest. Whoever has rested today already does not do so twice.
func RestParty(g *warps.Game, days int, l Living) error {
	rest := func(c *warps.Character, _ int) error { return restOnce(g, c, l.Rest, nil) }
	return passage{Living: l, days: days, spend: rest, about: PartyRested{Bed: l.Bed}}.pass(g)
}

// Feast is an extra Food each, for Cha+1D Morale. One who has none shares that of another at the Feast.
func Feast(g *warps.Game, guests []*warps.Character) error {
	food := newLarder(guests, terms.Hunger)
	food.takeStock(func(c *warps.Character) int { return equipment.CountOf(c, equipment.Food) })
	food.serveUpTo(func(*warps.Character) int { return 1 })
	for i, c := range guests {
		if food.served[i] == 0 {
			return rules.Refuse("A Feast takes 1 Food each, and %s has none. %s or %s gets some.", c.Name, remedy.BuyGear, remedy.GiveGear)
		}
		if err := g.Act(c, warps.Act{Name: "A Feast", Type: terms.InterimAction}); err != nil {
			return err
		}
		food.settle(g, i, food.stock[i])
		if err := renown.RollMorale(g, c, "Feast", terms.Notation("Cha+1D")); err != nil {
			return err
		}
	}
	return nil
}
