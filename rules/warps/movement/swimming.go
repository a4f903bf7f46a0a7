package movement

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/terms"
)

// Suffocating is the State of having no air. It is declared with the other hazards.
const Suffocating warps.State = "Suffocating"

const (
	swimAct warps.ActName = "Swim"
	swimOn  string        = "Move" // the way to Swim that buys Spaces
)

var swimming = warps.Condition{
	Name: Swimming, Note: "only Swim and Wade, and what they buy",
	Does: "A round allows only Swim and Wade, and what their successes buy. A swimmer who can't act goes under, and is " +
		"Suffocating. A Dwarf sinks 1 Space a round, and so does metal armor or a load over Capacity, unless they swim as far. " +
		"Stand leaves the water as a Free Action.",
	Reminder: "When they are at the surface, and any current.",
	OnMap: warps.OnMap{
		Does:     "It begins on entering Water, which ends the walk, and ends on leaving it. A Current carries a swimmer as the round ends.",
		Reminder: "Whether they choose to hold their breath.",
	},
	Flags: warps.Posture | warps.OwnActionsOnly, DefendsBy: swimAct,
	Lost:  func(g *warps.Game, c *warps.Character, _ []warps.Dose) { g.EndDoses(c, Suffocating, isSunk) },
	Order: -1, // so that going under costs air in the same round
	Hooks: warps.Hooks{At: sink},
}

const sunk = "sinking"

func isSunk(d warps.Dose) bool { return d.Source == sunk }

func sink(g *warps.Game, c *warps.Character, now warps.Moment) error {
	if now != warps.RoundHazards {
		return nil
	}
	if !g.Has(c, warps.Helpless) && g.RoundOf(c).Moved >= drag(c) {
		g.EndDoses(c, Suffocating, isSunk)
		return nil
	}
	g.Report(warps.Did{Who: c, What: "sinks 1 Space"})
	if c.Is(Suffocating) {
		return nil
	}
	return g.Give(c, warps.Dose{State: Suffocating, Source: sunk})
}

var burdened = warps.Way{Name: "Heavy clothes or a passenger", Adds: terms.Notation("6 Only"), Typed: true}

// enteredBy has a Posture's Action take up the Posture, for one who is not in it.
func enteredBy(d warps.Deed, ways ...warps.Way) warps.Deed {
	enter := entering(d.Name, d.Within)
	d.Ways = ways
	d.Instead = func(v warps.View) *warps.Deed {
		if v.Binds(d.Within) {
			return nil
		}
		return enter
	}
	return d
}

var swimFeat = challenges.Feat{
	Deed:  enteredBy(within(Swimming, swimAct, "Take to the water; then 1 Stamina: Agl+Endr+1S buys Spaces, or an Action"), burdened),
	Check: "Agl+Endr+1S", Stamina: 1,
	Buys: []challenges.Purchase{
		{Effect: "1S: An Active Action and a defence", Way: warps.ToDefend, Do: mayActAndDefend},
		{Effect: "1S each: Move 1", Way: swimOn, When: canStep, Do: step},
	},
}

var wadeFeat = challenges.Feat{
	Deed: func() warps.Deed {
		d := within(Swimming, "Wade", "Agl+Endr: 1S regains Endr+1D Stamina, and 1S moves 1")
		d.Ways = []warps.Way{{Name: "With a handhold", Adds: terms.Notation("2D")}, burdened}
		return d
	}(),
	Check: "Agl+Endr",
	Buys: []challenges.Purchase{
		{Effect: "1S: Regain Stamina", Auto: true, When: isTired, Do: regainStamina},
		{Effect: "1S: Move 1", Auto: true, When: canStep, Do: step},
	},
}

func isTired(t challenges.Turnout) bool { return t.Who.Count(terms.Stamina) > 0 }

// drag is the Spaces that a swimmer sinks in a round. What they wear and carry counts once, however much of it there is.
func drag(c *warps.Character) int {
	load := min(1, c.Overload())
	for _, gear := range c.GearAt(warps.Worn) {
		load = max(load, gear.Sinks)
	}
	return c.Culture.Sinks + c.Background.Sinks + load
}
