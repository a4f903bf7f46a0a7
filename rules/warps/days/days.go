package days

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/calendar"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Living is how the party gets through its days.
type Living struct {
	Diet
	Climate
	Rest
	Awake   bool
	Without []*warps.Character // PCs who are elsewhere meanwhile
}

// MostRolls is how many Checks the days of one request roll before they stop.
const MostRolls = 20_000

// Halted is days that did not pass.
type Halted struct {
	warps.Event
	Who  *warps.Character // who is in a bad way, or nil if there were too many rolls
	Left int
}

// party lists those for whom the days pass.
func (l Living) party(g *warps.Game) []*warps.Character {
	return slices.DeleteFunc(g.Party(), func(c *warps.Character) bool { return c.Presence.StaysBehind || slices.Contains(l.Without, c) })
}

// passage is some days, and how each of the party spends them.
type passage struct {
	Living
	days, hour int // the hour is that at which it ends
	spend      func(c *warps.Character, day int) error
	odd        table.Minute // the time that passes, less a whole day for each that ends
	about      warps.Fact   // says what the days were given to, if anything
}

// pass reports all that the days bring, and then what they come to.
func (p passage) pass(g *warps.Game) error {
	switch {
	case warps.Fights.In(g) != nil:
		return rules.Refuse("A combat is under way. End it with %s before time passes.", remedy.EndFight)
	case p.Awake && p.Bed != "":
		return rules.Refuse("A bed is no help to those who stay awake. Leave one of the two out.")
	}
	party, now := p.party(g), calendar.Current(g)
	summary := beginSummary(g, party)
	if err := takeBreak(g, party...); err != nil {
		return err
	}
	// Each day's end takes a whole day off what is timed. If less than that passes, this gives the difference back first.
	for _, c := range party {
		if err := g.Age(c, p.odd-breatherLength); err != nil {
			return err
		}
	}
	halt, err := p.passEach(g, party, now.Today)
	if err != nil {
		return err
	}
	if p.days > 0 {
		summary.report(g)
	}
	if p.about != nil {
		g.Report(p.about)
	}
	now.Today, now.Hour = now.Today+calendar.Date(p.days-halt.Left), p.hour
	calendar.Set(g, now)
	if halt.Left > 0 {
		g.Report(halt)
	}
	return nil
}

// passEach stops early rather than wear anyone down unasked.
func (p passage) passEach(g *warps.Game, party []*warps.Character, first calendar.Date) (Halted, error) {
	for day := range p.days {
		date := first + calendar.Date(day)
		if p.days > 1 {
			g.Report(calendar.Dawned{Date: date})
		}
		failing, err := p.passOne(g, party, day, date)
		if err != nil || failing != nil || len(g.Thrown) >= MostRolls {
			return Halted{Who: failing, Left: p.days - day - 1}, err
		}
	}
	return Halted{}, nil
}

// passOne has each of the party spend a day and end it, and returns one whom it has left in a bad way.
func (p passage) passOne(g *warps.Game, party []*warps.Character, day int, date calendar.Date) (failing *warps.Character, err error) {
	weather := p.weatherOn(g, date, party)
	meals := p.serve(g, party)
	for i, c := range party {
		had, wasLame := len(c.Con), c.Damage != nil && c.Lame()
		if err := g.Mark(c, warps.Dawn); err != nil {
			return nil, err
		}
		if err := p.spend(c, day); err != nil {
			return nil, err
		}
		if err := p.endDay(g, c, meals[i], weather); err != nil {
			return nil, err
		}
		lamed := !wasLame && c.Damage != nil && c.Lame()
		if g.Has(c, warps.Collapsed) || c.PastFreeCon() && len(c.Con) > had || lamed {
			failing = c
		}
	}
	return failing, nil
}

func (l Living) endDay(g *warps.Game, c *warps.Character, m meal, w weather) error {
	for _, step := range []func() error{
		func() error { return l.eat(g, c, m.food) },
		func() error { return l.drink(g, c, m.drink) },
		func() error { return w.endure(g, c) },
		func() error { return l.sleep(g, c) },
		func() error { return healing.HealDay(g, c) },
	} {
		if g.Has(c, warps.Lifeless) {
			break
		}
		if err := step(); err != nil {
			return err
		}
	}
	c.Routine, c.Presence.Seasoned = warps.Routine{}, true
	return nil
}

func (l Living) sleep(g *warps.Game, c *warps.Character) error {
	if l.Awake {
		t := warps.Test{Who: c, Check: terms.Check{{Stat: terms.Spirit}}, Name: "No sleep", About: []string{string(terms.Sleep)}}
		return withstand(g, t, c.Culture.Needs[terms.Sleep], terms.Fatigue)
	}
	loseAll(g, c, terms.Sleep)
	return goToBed(g, c, l.Rest)
}

func loseAll(g *warps.Game, c *warps.Character, point terms.ConPoint) {
	if count := c.Count(point); count > 0 {
		g.LoseCon(c, point, count)
	}
}

// withstand is a Resist Check that allows no Determination, which stays free for the Check that the day was about.
func withstand(g *warps.Game, t warps.Test, points int, point terms.ConPoint) error {
	if points == 0 {
		return nil
	}
	a, err := rollAgainst(g, t, points, point)
	if err != nil {
		return err
	}
	g.Report(warps.Resisted{Who: t.Who, Attempt: a})
	return g.GainCon(t.Who, point, a.Unresisted())
}

func rollAgainst(g *warps.Game, t warps.Test, points int, point terms.ConPoint) (*warps.Attempt, error) {
	t.Kind, t.About = warps.ResistCheck, append(t.About, string(point))
	r, err := g.Roll(t)
	return &warps.Attempt{Roll: r, Stakes: warps.Stakes{Points: points, Con: point}}, err
}

// Wait lets hours pass. A skip of more than a week is taken to be provided for.
func Wait(g *warps.Game, length table.Minute, l Living) error {
	const week = 7
	today := table.Length(0, calendar.Current(g).Hour, 0)
	days, hour, _ := (today + length).Split()
	if days > week {
		l.Supplies = cmp.Or(l.Supplies, Provided)
	}
	restAfterDowntime := func(c *warps.Character, _ int) error {
		if c.Routine.Downtime == "" {
			return nil
		}
		return restOnce(g, c, l.Rest, nil)
	}
	return passage{Living: l, days: days, hour: hour, spend: restAfterDowntime, odd: length - table.Length(days, 0, 0)}.pass(g)
}
