package constitution

import (
	"cmp"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// removing is the Deed of removing a point in its usual way, or as a choice at another pace.
func removing(name string, point terms.ConPoint, choice string, check terms.Check, typ terms.ActionType) warps.Deed {
	return warps.Deed{
		Name: warps.ActName(name), Does: "Each success removes 1 " + string(point), Relieves: terms.Bane(point),
		Can:    func(v warps.View) bool { return v.Count(point) > 0 },
		Unable: rules.Refuse("There is no %s to remove.", point),
		Choices: func(v warps.View) []string {
			if v.Round().Action != "" {
				return nil
			}
			return []string{"", choice}
		},
		Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
			if o.Choice == "" {
				usual, _ := usualWay(point, "") // every point that has a Deed has one
				return removeBy(g, c, point, usual, o.Mods())
			}
			if err := o.CheckChoice(name, choice); err != nil {
				return err
			}
			return removeBy(g, c, point, removal{name: name, check: check, typ: typ}, o.Mods())
		},
	}
}

var catchBreath = removing("Catch Breath", terms.Stamina, "Full, for +1S", terms.Notation("Endr+2S"), terms.FullAction)

var composeSelf = removing("Compose Self", terms.Terror, "Active, with 6 Only", terms.Notation("Spirit+1D 6 Only"), terms.ActiveAction)

// removal is a way to be rid of Con Points that a character can take at will.
type removal struct {
	point terms.ConPoint
	name  string
	cost  warps.Cost
	check terms.Check // a point goes for each success
	typ   terms.ActionType
}

// removals has each point's usual way first.
var removals = []removal{
	{terms.Stamina, "Catch Breath", "", terms.Notation("Endr+1S"), terms.ActiveAction},
	{terms.Terror, "Compose Self", "", terms.Notation("Spirit+1D"), terms.FullAction},
	{terms.Terror, "", warps.WillCost, terms.Notation("1S"), terms.FreeAction},
	{terms.Stress, "", warps.MoraleCost, terms.Notation("1S"), terms.FreeAction},
	{terms.Dread, "", warps.MoraleCost, terms.Notation("1D"), terms.FreeAction},
}

// slowerWay says how a point comes off if no Action removes it, as a sentence to follow another.
func slowerWay(point terms.ConPoint) rules.Advice {
	switch point {
	case terms.Fatigue:
		return rules.Advise(" A day of Rest takes off 1: %s.", remedy.RestADay)
	case terms.Illness:
		return rules.Advise(" A day of Rest rolls Endr against it: %s.", remedy.RestADay)
	case terms.Poison:
		return rules.Advise(" Purge turns it into Illness, as does the end of the combat.")
	case terms.Hunger:
		return rules.Advise(" A spare Food turns it into Fatigue as the day ends.")
	case terms.Thirst:
		return rules.Advise(" Water turns it into Fatigue as the day ends.")
	case terms.Sleep:
		return rules.Advise(" A night's sleep clears it.")
	default:
		return rules.Advice{}
	}
}

// RemoveSequel is that of a Check whose successes each remove a Con Point.
const RemoveSequel warps.Sequel = "remove"

// Removed is a Check whose every success takes a Con Point off the meter.
type Removed struct {
	warps.Event
	Who *warps.Character
	*warps.Attempt
}

// Remove takes the Remove Action: with a Check, as a Full Action, or else in the
// point's own way. A cost picks among those ways.
func Remove(g *warps.Game, c *warps.Character, point terms.ConPoint, check terms.Check, cost warps.Cost) error {
	way, found := usualWay(point, cost)
	switch {
	case c.Count(point) == 0:
		return rules.Refuse("%s has no %s to remove.", c.Name, point)
	case check != nil:
		way = removal{check: check, cost: cost, typ: terms.FullAction}
	case !found:
		return rules.Refuse("The rules give no such way to remove %s.%s Add the check that the GM allows, or use %s.",
			point, slowerWay(point), remedy.ClearCon)
	}
	return removeBy(g, c, point, way, nil)
}

// usualWay is the point's first that has this cost, or with none its first of all.
func usualWay(point terms.ConPoint, cost warps.Cost) (way removal, found bool) {
	for _, r := range removals {
		if r.point == point && (cost == "" || r.cost == cost) {
			return r, true
		}
	}
	return removal{}, false
}

func removeBy(g *warps.Game, c *warps.Character, point terms.ConPoint, way removal, extra []warps.Mod) error {
	name := cmp.Or(way.name, "Remove "+string(point))
	if err := g.Act(c, warps.Act{Name: warps.ActName(name), Type: way.typ, WhileHelpless: true}); err != nil {
		return err
	}
	t := warps.Test{Who: c, Check: way.check, Kind: warps.RemoveCheck, Name: name, About: []string{way.name, string(point)}, Extra: extra}
	if way.cost != "" {
		if err := g.Pay(c, way.cost, 1); err != nil {
			return err
		}
	}
	if len(t.Check) == 1 && t.Check[0].Successes > 0 { // there is nothing to roll
		g.LoseCon(c, point, t.Check[0].Successes)
		return nil
	}
	a, err := g.Attempt(t, warps.Stakes{Sequel: RemoveSequel, Con: point})
	if err != nil {
		return err
	}
	if way.typ.TakesRound() { // it happens at the same time as the attacks on them
		return g.Meanwhile(c, func() error { return SettleRemoval(g, c, a, 0) })
	}
	return SettleRemoval(g, c, a, 0)
}

// SettleRemoval reports such a Check, and removes a point for each success past those that it had.
func SettleRemoval(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
	g.Report(Removed{Who: c, Attempt: a})
	g.LoseCon(c, a.Con, a.Result()-was)
	return nil
}

var removeFollowUp = warps.FollowUp{
	Sequel: RemoveSequel,
	Open:   func(v warps.View, o warps.Outcome) bool { return v.Count(o.Con) > 0 },
	Then:   SettleRemoval,
}
