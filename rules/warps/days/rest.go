package days

import (
	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/renown"
)

// Bed is where a day of Rest is spent, if not on the ground.
type Bed string

const qualityBed Bed = "Quality"

var beds = rules.NewGlossary("bed", "Plain", qualityBed)

// Glossary implements rules.Term.
func (Bed) Glossary() *rules.Glossary { return beds }

// Rest is how a day of it is spent.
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

// TakeRest removes 1 Fatigue, or rolls Endr against Illness. A bed helps the day's healing, and a quality one Morale.
func TakeRest(g *warps.Game, c *warps.Character, r Rest) error {
	if g.InCombat(c) {
		return rules.Refuse("Rest takes a day, so it has to wait until the combat is over.")
	}
	if err := g.Act(c, warps.Act{Name: "Rest", Type: warps.FreeAction, WhileHelpless: true}); err != nil {
		return err
	}
	if err := checkDailyLimit(g, c, c.Routine.Rested, "Rest is once a day"); err != nil {
		return err
	}
	c.Routine.Rested, c.Routine.InBed = !c.IsNPC(), r.Bed != ""
	g.Report(Rested{Who: c, Bed: r.Bed})
	if err := takeBreak(g, c); err != nil {
		return err
	}
	if c.Count(warps.Illness) > 0 && (r.Illness || c.Count(warps.Fatigue) == 0) {
		t := warps.Test{
			Who: c, Check: warps.Notation("Endr"), Kind: warps.RemoveCheck,
			Name: "Rest", About: []string{"Rest", string(warps.Illness)},
		}
		a, err := g.Attempt(t, warps.Stakes{Sequel: constitution.RemoveSequel, Con: warps.Illness})
		if err != nil {
			return err
		}
		if err := constitution.SettleRemoval(g, c, a, 0); err != nil {
			return err
		}
	} else {
		g.LoseCon(c, warps.Fatigue, 1)
	}
	if r.Bed == qualityBed {
		return renown.RollMorale(g, c, "Quality bed", warps.Notation("1D"))
	}
	return nil
}

// RestParty gives whole days to Rest. Whoever has rested today already does not do so twice.
func RestParty(g *warps.Game, days int, r Rest, l Living) error {
	return passDays(g, days, 0, l, func(c *warps.Character, _ int) error {
		if c.Routine.Rested {
			c.Routine.InBed = c.Routine.InBed || r.Bed != ""
			return nil
		}
		return TakeRest(g, c, r)
	})
}

// Feast is an extra Food, for Cha+1D Morale.
func Feast(g *warps.Game, c *warps.Character) error {
	if c.GearNamed(equipment.Food) == nil {
		return rules.Refuse("A Feast takes 1 Food each, and %s has none. %s or %s gets some.", c.Name, warps.BuyGear, warps.GiveGear)
	}
	if err := g.Act(c, warps.Act{Name: "A Feast", Type: warps.InterimAction}); err != nil {
		return err
	}
	equipment.Consume(g, c, equipment.Food, 1)
	return renown.RollMorale(g, c, "Feast", warps.Notation("Cha+1D"))
}
