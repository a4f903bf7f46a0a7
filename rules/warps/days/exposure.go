package days

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/calendar"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/regions"
	"warpbot/rules/warps/terms"
)

// Camp is the party's fire, if it has one.
type Camp string

const fireInRain Camp = "Fire in rain"

var camps = rules.NewGlossary("camp", "Fire", fireInRain)

// Glossary implements rules.Term.
func (Camp) Glossary() *rules.Glossary { return camps }

// Climate is the Exposure of each day. What is not given is rolled by the Region, or else is mild.
type Climate struct {
	Cold, Heat *int
	Region     *regions.Region
	Camp       Camp
}

// exposure is one kind, on one day.
type exposure struct {
	point  terms.ConPoint
	points int
	help   []warps.Mod
}

// weather is a day's Cold and Heat.
type weather [2]exposure

// Weathered is a Region's roll for a day's Exposure.
type Weathered struct {
	warps.Event
	Point terms.ConPoint
	Roll  warps.Roll
}

func (c Climate) weatherOn(g *warps.Game, date calendar.Date, party []*warps.Character) weather {
	var region regions.Region
	if c.Region != nil {
		region = *c.Region
	}
	cold := rollExposure(g, terms.Cold, c.Cold, region.Cold[date.Season()])
	heat := rollExposure(g, terms.Heat, c.Heat, region.Heat[date.Season()])
	sheltered := slices.ContainsFunc(party, func(c *warps.Character) bool { return c.Routine.Sheltered })
	aDie := terms.Check{{Dice: 1}}
	if sheltered {
		cold.help, heat.help = warps.ModsOf("shelter", aDie), warps.ModsOf("shelter", aDie)
	}
	if c.Camp != "" && (c.Camp != fireInRain || sheltered) {
		cold.help = append(cold.help, warps.ModsOf("campfire", aDie)...)
	}
	return weather{cold, heat}
}

func rollExposure(g *warps.Game, point terms.ConPoint, given *int, usual terms.Check) exposure {
	switch {
	case given != nil:
		return exposure{point: point, points: *given}
	case usual == nil:
		return exposure{point: point}
	}
	pool := warps.Pool{Mods: warps.ModsOf("", usual)}
	r := warps.Roll{Pool: pool, Faces: g.Throw(min(pool.Dice(), terms.MaxDice))}
	g.Report(Weathered{Point: point, Roll: r})
	return exposure{point: point, points: r.Result()}
}

// endure makes a Check for each kind that the day brings, or that is on the meter. Its successes resist the day's points first.
func (w weather) endure(g *warps.Game, c *warps.Character) error {
	for _, e := range w {
		if e.points+c.Count(e.point) == 0 || g.Has(c, warps.Lifeless) {
			continue
		}
		t := warps.Test{
			Who: c, Check: terms.Check{{Stat: terms.Endr}, {Dice: 1}}, Name: string(e.point) + " Exposure", About: []string{"Exposure"},
			Extra: e.help,
		}
		a, err := rollAgainst(g, t, e.points, e.point)
		if err != nil {
			return err
		}
		if e.points > 0 {
			g.Report(warps.Resisted{Who: c, Attempt: a})
		} else {
			g.Report(constitution.Removed{Who: c, Attempt: a})
		}
		g.LoseCon(c, e.point, max(0, a.Result()-e.points))
		if err := g.GainCon(c, e.point, a.Unresisted()); err != nil {
			return err
		}
	}
	return nil
}
