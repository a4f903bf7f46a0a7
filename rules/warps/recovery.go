package warps

import (
	"cmp"
	"slices"

	"warpbot/rules"
)

// removal is a way to be rid of Con Points that a character can take at will.
type removal struct {
	point ConPoint
	name  string
	cost  Cost
	check Check // a point goes for each success
	typ   ActionType
}

// removals has each point's usual way first.
var removals = []removal{
	{Stamina, "Catch Breath", "", notation("Endr+1S"), ActiveAction},
	{Terror, "Compose Self", "", notation("Spirit+1D"), FullAction},
	{Terror, "", WillCost, notation("1S"), FreeAction},
	{Stress, "", MoraleCost, notation("1S"), FreeAction},
	{Dread, "", MoraleCost, notation("1D"), FreeAction},
}

var slowerWays = map[ConPoint]string{
	Fatigue: " A day of Rest takes off 1: /rest long.",
	Illness: " A day of Rest rolls Endr against it: /rest long.",
	Hunger:  " A spare Food turns it into Fatigue as the day ends.",
	Thirst:  " Water turns it into Fatigue as the day ends.",
	Sleep:   " A night's sleep clears it.",
}

const removeSequel Sequel = "remove"

// Removed is a Check whose every success takes a Con Point off the meter.
type Removed struct {
	fact
	Who *Character
	*Attempt
}

// Remove takes the Remove Action: with a Check, as a Full Action, or else in the
// point's own way. A cost picks among those ways.
func (g *Game) Remove(c *Character, point ConPoint, check Check, cost Cost) error {
	way := removal{check: check, cost: cost, typ: FullAction}
	at := slices.IndexFunc(removals, func(r removal) bool { return r.point == point && (cost == "" || r.cost == cost) })
	switch {
	case c.Count(point) == 0:
		return rules.Refuse("%s has no %s to remove.", c.Name, point)
	case check == nil && at < 0:
		return rules.Refuse("The rules give no such way to remove %s.%s Add the check that the GM allows, or use /warps con clear.", point, slowerWays[point])
	case check == nil:
		way = removals[at]
	}
	return g.removeBy(c, point, way)
}

func (g *Game) removeBy(c *Character, point ConPoint, way removal) error {
	name := cmp.Or(way.name, "Remove "+string(point))
	if err := g.act(c, Act{name, way.typ}); err != nil {
		return err
	}
	t := Test{Who: c, Check: way.check, Kind: RemoveCheck, Name: name, About: []string{way.name, string(point)}}
	if way.cost != "" {
		if err := g.pay(c, way.cost, 1); err != nil {
			return err
		}
	}
	if len(t.Check) == 1 && t.Check[0].Successes > 0 { // there is nothing to roll
		g.LoseCon(c, point, t.Check[0].Successes)
		return nil
	}
	a, err := g.attempt(t, Stakes{Sequel: removeSequel, Con: point})
	if err != nil {
		return err
	}
	return settleRemoval(g, c, a, 0)
}

func settleRemoval(g *Game, c *Character, a *Attempt, was int) error {
	g.report(Removed{Who: c, Attempt: a})
	g.LoseCon(c, a.Con, a.Result()-was)
	return nil
}

var _ = sequel(removeSequel, sequelRule{
	open: func(_ *Game, c *Character, a *Attempt) bool { return c.Count(a.Con) > 0 },
	then: settleRemoval,
})

// Breathed is a Breather.
type Breathed struct {
	fact
	Who     *Character
	Changes []Change
}

// Breather is ten minutes of rest, which clear Harm, Stamina, Terror and Will.
func (g *Game) Breather(c *Character) error {
	if err := g.act(c, Act{breatherName, InterimAction}); err != nil {
		return err
	}
	g.report(g.breathe(c))
	return nil
}

// unwind is the Breather that any longer break includes. It counts toward no limit, and is told only if it helps.
func (g *Game) unwind(all ...*Character) {
	for _, c := range all {
		if f := g.breathe(c); f.Changes != nil {
			g.report(f)
		}
	}
}

func (g *Game) breathe(c *Character) Breathed {
	before := g.Lines(c)
	c.Con = slices.DeleteFunc(c.Con, func(point ConPoint) bool { return point == Stamina || point == Terror })
	c.States = slices.DeleteFunc(c.States, func(s State) bool { return s == PassedOut || s == KO && !c.Is(Dying) })
	c.Will = 0
	for _, r := range ruleBook {
		if r.Breathed != nil {
			r.Breathed(g, c)
		}
	}
	return Breathed{Who: c, Changes: changes(before, g.Lines(c))}
}

const maxTraumas = 2

// Traumas are the book's examples, which a Mental Breakdown takes in turn unless a card is named.
var Traumas = []string{"Depression", "Nightmares", "The Shakes"}

// MentalBreakdown trades all Terror, Stress and Dread for a Trauma Card, or after two of those an Insanity Card.
func (g *Game) MentalBreakdown(c *Character, card string) error {
	mental := []ConPoint{Terror, Stress, Dread}
	kind := Insanity
	if len(c.AspectsOf(Trauma)) < maxTraumas {
		kind = Trauma
		if at := slices.IndexFunc(Traumas, func(name string) bool { return c.aspect(name) == nil }); card == "" && at >= 0 {
			card = Traumas[at]
		}
	}
	if err := g.breakDown(c, "Mental", kind, card, mental); err != nil {
		return err
	}
	for _, point := range mental {
		g.LoseCon(c, point, c.Count(point))
	}
	return nil
}

// PhysicalBreakdown trades Endr+3S points of bodily strain for an Ailment Card.
func (g *Game) PhysicalBreakdown(c *Character, card string) error {
	bodily := []ConPoint{Poison, Illness, Fatigue, Thirst, Hunger, Stamina} // the most lasting first
	if err := g.breakDown(c, "Physical", Ailment, card, bodily); err != nil {
		return err
	}
	r, err := g.roll(Test{Who: c, Check: notation("Endr+3S"), Kind: RemoveCheck, Name: "Physical Breakdown"})
	g.report(Removed{Who: c, Attempt: &Attempt{Roll: r}})
	left := r.Result()
	for _, point := range bodily {
		left -= g.LoseCon(c, point, left)
	}
	return err
}

// BrokeDown is a Breakdown. Its card and the points that it removes follow.
type BrokeDown struct {
	fact
	Who  *Character
	Sort string // Mental or Physical
}

// breakDown gives the library's card of that name, or else a blank one.
func (g *Game) breakDown(c *Character, sort string, kind AspectKind, name string, points []ConPoint) error {
	name = cmp.Or(name, string(kind))
	card := *cmp.Or(AspectShelf.Named(g.Library(), name), &Aspect{Name: name, Kind: kind})
	switch held := c.AspectsOf(kind); {
	case !slices.ContainsFunc(points, func(point ConPoint) bool { return c.Count(point) > 0 }):
		return rules.Refuse("%s has no %s, so a Breakdown would remove nothing.", c.Name, rules.Either(words(points)))
	case len(held) >= mostAspects[kind]:
		return rules.Refuse("%s holds an %s Card already, so there can be no %s Breakdown until /warps aspect remove takes it off.", c.Name, kind, sort)
	case card.Kind != kind:
		return rules.Refuse("This Breakdown gives a card of the kind %s, and %s is of the kind %s. Name another.", kind, card.Name, card.Kind)
	}
	if err := g.act(c, Act{"Breakdown", FreeAction}); err != nil {
		return err
	}
	g.report(BrokeDown{Who: c, Sort: sort})
	return g.TakeAspect(c, card)
}

func words[T ~string](terms []T) (all []string) {
	for _, term := range terms {
		all = append(all, string(term))
	}
	return all
}
