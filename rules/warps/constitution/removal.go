package constitution

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
)

// removing is the Deed of removing a point in its usual way, or as a choice at another pace.
func removing(name string, point warps.ConPoint, choice string, check warps.Check, typ warps.ActionType) warps.Deed {
	return warps.Deed{
		Name: warps.ActName(name), Does: "Each success removes 1 " + string(point), Relieves: warps.Bane(point),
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
				return Remove(g, c, point, nil, "")
			}
			if err := o.CheckChoice(name, choice); err != nil {
				return err
			}
			return removeBy(g, c, point, removal{name: name, check: check, typ: typ})
		},
	}
}

var catchBreath = removing("Catch Breath", warps.Stamina, "Full, for +1S", warps.Notation("Endr+2S"), warps.FullAction)

var composeSelf = removing("Compose Self", warps.Terror, "Active, with 6 Only", warps.Notation("Spirit+1D 6 Only"), warps.ActiveAction)

// removal is a way to be rid of Con Points that a character can take at will.
type removal struct {
	point warps.ConPoint
	name  string
	cost  warps.Cost
	check warps.Check // a point goes for each success
	typ   warps.ActionType
}

// removals has each point's usual way first.
var removals = []removal{
	{warps.Stamina, "Catch Breath", "", warps.Notation("Endr+1S"), warps.ActiveAction},
	{warps.Terror, "Compose Self", "", warps.Notation("Spirit+1D"), warps.FullAction},
	{warps.Terror, "", warps.WillCost, warps.Notation("1S"), warps.FreeAction},
	{warps.Stress, "", warps.MoraleCost, warps.Notation("1S"), warps.FreeAction},
	{warps.Dread, "", warps.MoraleCost, warps.Notation("1D"), warps.FreeAction},
}

// slowerWay says how a point comes off if no Action removes it, as a sentence to follow another.
func slowerWay(point warps.ConPoint) error {
	switch point {
	case warps.Fatigue:
		return rules.Refuse(" A day of Rest takes off 1: %s.", warps.RestADay)
	case warps.Illness:
		return rules.Refuse(" A day of Rest rolls Endr against it: %s.", warps.RestADay)
	case warps.Poison:
		return rules.Refuse(" Purge turns it into Illness, as does the end of the combat.")
	case warps.Hunger:
		return rules.Refuse(" A spare Food turns it into Fatigue as the day ends.")
	case warps.Thirst:
		return rules.Refuse(" Water turns it into Fatigue as the day ends.")
	case warps.Sleep:
		return rules.Refuse(" A night's sleep clears it.")
	default:
		return rules.Refuse("")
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
func Remove(g *warps.Game, c *warps.Character, point warps.ConPoint, check warps.Check, cost warps.Cost) error {
	way := removal{check: check, cost: cost, typ: warps.FullAction}
	at := slices.IndexFunc(removals, func(r removal) bool { return r.point == point && (cost == "" || r.cost == cost) })
	switch {
	case c.Count(point) == 0:
		return rules.Refuse("%s has no %s to remove.", c.Name, point)
	case check == nil && at < 0:
		return rules.Refuse("The rules give no such way to remove %s.%s Add the check that the GM allows, or use %s.",
			point, slowerWay(point), warps.ClearCon)
	case check == nil:
		way = removals[at]
	}
	return removeBy(g, c, point, way)
}

func removeBy(g *warps.Game, c *warps.Character, point warps.ConPoint, way removal) error {
	name := cmp.Or(way.name, "Remove "+string(point))
	if err := g.Act(c, warps.Act{Name: warps.ActName(name), Type: way.typ, WhileHelpless: true}); err != nil {
		return err
	}
	t := warps.Test{Who: c, Check: way.check, Kind: warps.RemoveCheck, Name: name, About: []string{way.name, string(point)}}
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
