package constitution

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Traumas are the book's examples, which a Mental Breakdown takes in turn unless a card is named.
var Traumas = []string{"Depression", "Nightmares", "The Shakes"}

// MentalBreakdown trades all Terror, Stress and Dread for a Trauma Card, or after two of those an Insanity Card.
func MentalBreakdown(g *warps.Game, c *warps.Character, card string) error {

	kind := warps.Insanity
	if len(c.AspectsOf(warps.Trauma)) < warps.MaxTraumas {
		kind = warps.Trauma
		if at := slices.IndexFunc(Traumas, func(name string) bool { return c.AspectNamed(name) == nil }); card == "" && at >= 0 {
			card = Traumas[at]
		}
	}
	if err := breakDown(g, c, Mental, kind, card, terms.MentalEffects); err != nil {
		return err
	}
	for _, point := range terms.MentalEffects {
		g.LoseCon(c, point, c.Count(point))
	}
	return nil
}

// PhysicalBreakdown trades Endr+3S points of bodily strain for an Ailment Card.
func PhysicalBreakdown(g *warps.Game, c *warps.Character, card string) error {
	bodily := []terms.ConPoint{terms.Poison, terms.Illness, terms.Fatigue, terms.Thirst, terms.Hunger, terms.Stamina} // the most lasting first
	if err := breakDown(g, c, Physical, warps.Ailment, card, bodily); err != nil {
		return err
	}
	r, err := g.Roll(warps.Test{Who: c, Check: terms.Notation("Endr+3S"), Kind: warps.RemoveCheck, Name: "Physical Breakdown"})
	if err != nil {
		return err
	}
	g.Report(Removed{Who: c, Attempt: &warps.Attempt{Roll: r}})
	left := r.Result()
	for _, point := range bodily {
		left -= g.LoseCon(c, point, left)
	}
	return nil
}

// BrokeDown is a Breakdown. Its card and the points that it removes follow.
type BrokeDown struct {
	warps.Event
	Who  *warps.Character
	Sort BreakdownSort
}

// BreakdownSort says whether the mind or the body gave way.
type BreakdownSort string

// The sorts of Breakdown.
const (
	Mental   BreakdownSort = "Mental"
	Physical BreakdownSort = "Physical"
)

// breakDown gives the library's card of that name, or else a blank one.
func breakDown(g *warps.Game, c *warps.Character, sort BreakdownSort, kind warps.AspectKind, name string, points []terms.ConPoint) error {
	name = cmp.Or(name, string(kind))
	card := *cmp.Or(catalog.AspectShelf.Named(g.Library(), name), &warps.Aspect{Name: name, Kind: kind})
	switch held := c.AspectsOf(kind); {
	case !slices.ContainsFunc(points, func(point terms.ConPoint) bool { return c.Count(point) > 0 }):
		return rules.Refuse("%s has no %s, so a Breakdown would remove nothing.", c.Name, rules.Either(lists.Words(points)))
	case len(held) >= warps.MostAspects[kind]:
		return rules.Refuse("%s holds an %s Card already, so there can be no %s Breakdown until %s takes it off.",
			c.Name, kind, sort, remedy.RemoveAspect)
	case card.Kind != kind:
		return rules.Refuse("This Breakdown gives a card of the kind %s, and %s is of the kind %s. Name another.", kind, card.Name, card.Kind)
	}
	if err := g.Act(c, warps.Act{Name: "Breakdown", Type: terms.FreeAction, WhileHelpless: true}); err != nil {
		return err
	}
	g.Report(BrokeDown{Who: c, Sort: sort})
	return editing.TakeAspect(g, c, card)
}
