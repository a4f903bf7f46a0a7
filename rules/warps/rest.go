package warps

import (
	"cmp"

	"warpbot/rules"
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
	fact
	Who *Character
	Bed Bed
}

// Rest removes 1 Fatigue, or rolls Endr against Illness. A bed helps the day's healing, and a quality one Morale.
func (g *Game) Rest(c *Character, r Rest) error {
	if g.InCombat(c) {
		return rules.Refuse("Rest takes a day, so it has to wait until the combat is over.")
	}
	if err := cmp.Or(g.act(c, Act{"Rest", FreeAction}), g.daily(c, c.Routine.Rested, "Rest is once a day")); err != nil {
		return err
	}
	c.Routine.Rested, c.Routine.InBed = !c.IsNPC(), r.Bed != ""
	g.report(Rested{Who: c, Bed: r.Bed})
	g.unwind(c)
	if c.Count(Illness) > 0 && (r.Illness || c.Count(Fatigue) == 0) {
		a, err := g.attempt(Test{Who: c, Check: notation("Endr"), Kind: RemoveCheck, Name: "Rest", About: []string{"Rest", string(Illness)}},
			Stakes{Sequel: removeSequel, Con: Illness})
		if err != nil {
			return err
		}
		if err := settleRemoval(g, c, a, 0); err != nil {
			return err
		}
	} else {
		g.LoseCon(c, Fatigue, 1)
	}
	if r.Bed == qualityBed {
		return g.hearten(c, "Quality bed", notation("1D"))
	}
	return nil
}

// RestParty gives whole days to Rest. Whoever has rested today already does not do so twice.
func (g *Game) RestParty(days int, r Rest, l Living) error {
	return g.passDays(days, 0, l, func(c *Character, _ int) error {
		if c.Routine.Rested {
			c.Routine.InBed = c.Routine.InBed || r.Bed != ""
			return nil
		}
		return g.Rest(c, r)
	})
}

// Feast is an extra Food, for Cha+1D Morale.
func (g *Game) Feast(c *Character) error {
	if c.gearNamed(food) == nil {
		return rules.Refuse("A Feast takes 1 Food each, and %s has none. /gear buy or /gear give gets some.", c.Name)
	}
	if err := g.act(c, Act{"A Feast", InterimAction}); err != nil {
		return err
	}
	g.consume(c, food, 1)
	return g.hearten(c, "Feast", notation("Cha+1D"))
}

// Heartened is Morale regained, a point for each success.
type Heartened struct {
	fact
	Who    *Character
	Roll   Roll
	By     int
	Morale Gauge
}

const moraleCheck Kind = "Morale"

// hearten rolls nothing for one whose Morale is full.
func (g *Game) hearten(c *Character, source string, check Check) (err error) {
	f, room := Heartened{Who: c}, c.Morale().Room()
	if room > 0 {
		f.Roll, err = g.roll(Test{Who: c, Check: check, Kind: moraleCheck, Name: source, About: []string{source}})
		f.By = min(room, f.Roll.Result())
		c.MoraleSpent = room - f.By
	}
	f.Morale = c.Morale()
	g.report(f)
	return err
}
