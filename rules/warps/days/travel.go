package days

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/constitution"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/regions"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Terrain is a kind of ground.
type Terrain string

// Transport is what the party travels by, if not on foot.
type Transport string

const wagon Transport = "Wagon"

var (
	terrains       = rules.NewGlossary("terrain", "Road", "Trail", "Wilderness", "Snow", "Mountain", "Jungle", "Swamp", "Deep snow")
	terrainFatigue = map[Terrain]int{"Trail": 1, "Wilderness": 2, "Snow": 2, "Mountain": 3, "Jungle": 3, "Swamp": 3, "Deep snow": 3}

	transports    = rules.NewGlossary("transport", "Horse", wagon)
	hardestGround = map[Transport]int{"Horse": 2, wagon: 1}
)

// Glossary implements rules.Term.
func (Terrain) Glossary() *rules.Glossary { return terrains }

// Glossary implements rules.Term.
func (Transport) Glossary() *rules.Glossary { return transports }

// Fatigue is that of one World Space of it.
func (t Terrain) Fatigue() int { return terrainFatigue[t] }

// Journey is travel through like World Spaces.
type Journey struct {
	Spaces    int
	Ground    int  // the Fatigue of each
	March     bool // a second Space each day, at 1 more Fatigue
	Wind      bool
	Dangerous bool // or dark
	By        Transport
	Carried   []*warps.Character
	Bearers   []*warps.Character // all who walk, unless some are named
	Overrule  bool               // those who have begun a Rest day come too
}

// Fatigue is that of a World Space, before anyone's burden.
func (j Journey) Fatigue() int {
	if j.Wind {
		return j.Ground + 1
	}
	return j.Ground
}

// SetOut is a Journey that has been made.
type SetOut struct {
	warps.Event
	Journey
	Region    *regions.Region    // optional
	Overruled []*warps.Character // who walked on a Rest day
}

// Travel takes the party through World Spaces, one a day, each resisting their Fatigue.
func Travel(g *warps.Game, j Journey, l Living) error {
	perDay := 1
	if j.March {
		perDay, j.Spaces = 2, cmp.Or(j.Spaces, 2)
	}
	j.Spaces = max(1, j.Spaces)
	party := l.party(g)
	walkers := slices.DeleteFunc(slices.Clone(party), func(c *warps.Character) bool { return slices.Contains(j.Carried, c) })
	if err := j.check(party, walkers); err != nil {
		return err
	}
	resting := slices.DeleteFunc(slices.Clone(walkers), isFreeToTravel)
	if len(resting) > 0 && !j.Overrule {
		return rules.Refuse("Today is a Rest day for %s, who has taken %s. End it with %s, name them in %s, or add %s.",
			resting[0].Name, cmp.Or(resting[0].Routine.Downtime, "Rest"), remedy.PassTime, remedy.NameCarried, remedy.Overrule)
	}
	regions.Enter(g, l.Region)
	burdens, jolting := j.burdens(walkers), j.jolting(party)
	spend := func(c *warps.Character, day int) error {
		if slices.Contains(j.Carried, c) {
			return restOnce(g, c, l.Rest, jolting)
		}
		return j.walk(g, c, min(perDay, j.Spaces-day*perDay), burdens[c.ID])
	}
	about := SetOut{Journey: j, Region: l.Region, Overruled: resting}
	return passage{Living: l, days: (j.Spaces + perDay - 1) / perDay, spend: spend, about: about}.pass(g)
}

func isFreeToTravel(c *warps.Character) bool { return c.Routine.Downtime == "" && !c.Routine.Rested }

func (j Journey) check(party, walkers []*warps.Character) error {
	switch {
	case len(party) == 0:
		return rules.Refuse("There is no party to travel. Players make their characters with %s, and finish its menus.", remedy.CreateCharacter)
	case len(walkers) == 0:
		return rules.Refuse("Someone has to carry the others, or drive. Leave one out of %s.", remedy.NameCarried)
	case j.By != "" && j.Ground > hardestGround[j.By]:
		return rules.Refuse("A %s stops at ground of %d Fatigue, and this has %d. Go on foot, or another way.", j.By, hardestGround[j.By],
			j.Ground)
	}
	for _, bearer := range j.Bearers {
		if !slices.Contains(walkers, bearer) {
			return rules.Refuse("%s is not walking with the party, and so can carry nobody.", bearer.Name)
		}
	}
	return nil
}

// burdens deals out the Fatigue of carrying people, a point at a time, from the bearer with the most Endr down.
func (j Journey) burdens(walkers []*warps.Character) map[table.CharacterID]int {
	const fatigueForAPerson = 2
	if j.By == wagon || len(j.Carried) == 0 {
		return nil
	}
	bearers := slices.Clone(j.Bearers)
	if len(bearers) == 0 {
		bearers = slices.Clone(walkers)
	}
	slices.SortStableFunc(bearers, func(a, b *warps.Character) int { return b.Stat(terms.Endr) - a.Stat(terms.Endr) })
	burdens := map[table.CharacterID]int{}
	for point := range fatigueForAPerson * len(j.Carried) {
		burdens[bearers[point%len(bearers)].ID]++
	}
	return burdens
}

// jolting is what hinders the Rest of those who are carried.
func (j Journey) jolting(party []*warps.Character) []warps.Mod {
	hasStretcher := func(c *warps.Character) bool { return equipment.CountOf(c, "Stretcher") > 0 }
	if j.By == wagon || slices.ContainsFunc(party, hasStretcher) {
		return nil
	}
	return warps.ModsOf("no Stretcher", terms.Check{{SixOnly: true}})
}

// walk is one character's day on the road.
func (j Journey) walk(g *warps.Game, c *warps.Character, spaces, burden int) error {
	for extra := range spaces {
		if g.Has(c, warps.Collapsed) {
			break
		}
		if err := tire(g, c, j.Fatigue()+burden+extra, extra > 0); err != nil {
			return err
		}
		if !j.Dangerous || len(c.Legs()) == 0 || g.Has(c, warps.Lifeless) {
			continue
		}
		if err := healing.Wound(g, c, c.Legs()[0], g.RollAt(c, "Dangerous ground", terms.Check{{Dice: 4}})); err != nil {
			return err
		}
	}
	return nil
}

func tire(g *warps.Game, c *warps.Character, fatigue int, marching bool) error {
	if fatigue == 0 {
		return nil
	}
	t := warps.Test{Who: c, Check: terms.Check{{Stat: terms.Endr}, {Dice: 1}}, Name: "Travel", About: []string{"Travel"}}
	if marching {
		t.Name = "March"
	}
	return constitution.Resist(g, t, fatigue, terms.Fatigue)
}
