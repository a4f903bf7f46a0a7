package movement

import (
	"fmt"
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/terms"
)

// Fall is inflicted with its height in feet. It is declared with the other hazards.
const Fall terms.Bane = "Fall"

const (
	climbAct warps.ActName = "Climb"
	hangAct  warps.ActName = "Hang"

	feetPerSpace = 5
	maxClimbed   = 199 // Spaces: a fall from any higher is no worse
	easy         = "Easy"
	difficult    = "Difficult"
)

var climbing = warps.Condition{
	Name: Climbing, Note: "Climb or Hang each round, or fall",
	Does: "A round allows only Climb and Hang, and what their successes buy. A climber who is knocked down, or does neither " +
		"on a climb that is not easy, falls as far as they have climbed. Stand leaves the wall as a Free Action.",
	Reminder: "Whether the climb is easy or difficult, and where it ends.",
	OnMap: warps.OnMap{
		Does:     "A rise or a drop of 2 Spaces or more has to be climbed. The climb ends on the ledge, or on the ground.",
		Reminder: "Whether the climb is easy or difficult.",
	},
	Flags: warps.Posture | warps.OwnActionsOnly, DefendsBy: climbAct,
	Lost:  func(_ *warps.Game, c *warps.Character, _ []warps.Dose) { c.Combat.Climbed, c.Combat.Resting = 0, false },
	Hooks: warps.Hooks{At: fallIfIdle},
}

// fallIfIdle spares one who has only now taken to the wall.
func fallIfIdle(g *warps.Game, c *warps.Character, now warps.Moment) error {
	round := g.RoundOf(c)
	if now != warps.RoundHazards || round.Action == climbAct || round.Action == hangAct || slices.Contains(round.Free, climbAct) {
		return nil
	}
	if c.Combat.Resting && !g.Has(c, warps.Helpless) {
		return nil
	}
	return LoseGrip(g, c)
}

// LoseGrip has a climber fall as far as they have climbed, and at least 1 Space.
func LoseGrip(g *warps.Game, c *warps.Character) error {
	return Drop(g, c, max(1, c.Combat.Climbed))
}

var grades = []warps.Way{{Name: easy, Adds: terms.Flat(1)}, {Name: difficult, Adds: terms.Notation("6 Only")}}

// noteGrade remembers an easy climb until it is called difficult.
func noteGrade(t challenges.Turnout) {
	if t.Ref == easy || t.Ref == difficult {
		t.Who.Combat.Resting = t.Ref == easy
	}
}

func ascend(c *warps.Character, spaces int) {
	c.Combat.Climbed = max(0, min(maxClimbed, c.Combat.Climbed+spaces))
}

func climbBy(sign int) func(challenges.Turnout) error {
	return func(t challenges.Turnout) error {
		if !t.Who.Is(Climbing) { // Determination has come after the climb has ended
			return nil
		}
		ascend(t.Who, sign*t.Times)
		t.Tell(fmt.Sprintf("has climbed to %d feet", feetPerSpace*t.Who.Combat.Climbed))
		return leaveWall(t.Game, t.Who)
	}
}

func isOnTheWall(t challenges.Turnout) bool { return t.Who.Is(Climbing) && canStep(t) }

var climbFeat = challenges.Feat{
	Deed:  enteredBy(within(Climbing, climbAct, "Take to a wall; then 1 Stamina: Agl+Endr buys up to 3 Spaces, or an Action"), grades...),
	Check: "Agl+Endr", Stamina: 1,
	Then: func(t challenges.Turnout) error {
		noteGrade(t)
		if t.Ref != difficult || t.Result() > 0 {
			return nil
		}
		t.Final = true
		return LoseGrip(t.Game, t.Who)
	},
	Buys: []challenges.Purchase{
		{Effect: "1S each: Up 1", Way: climbUp, Most: 3, Group: "way", When: isOnTheWall, Do: climbBy(1)},
		{Effect: "1S each: Down 1", Way: climbDown, Most: 3, Group: "way", When: isOnTheWall, Do: climbBy(-1)},
		{Effect: "1S: An Active Action and a defence", Way: warps.ToDefend, Group: "Action", Do: mayActAndDefend},
		{Effect: "2S: A Full Action, with 6 Only", Group: "Action", Do: func(t challenges.Turnout) error {
			t.Who.Grant(warps.Boon{Source: "one-handed", Mod: terms.Modifier{Adds: terms.Notation("6 Only")}, Lasts: terms.Lasts{Rounds: 1}})
			return MayAct(terms.FullAction)(t)
		}},
		{Effect: "3S: A Full Action", Group: "Action", Do: MayAct(terms.FullAction)},
	},
}

var hangFeat = challenges.Feat{
	Deed: func() warps.Deed {
		d := within(Climbing, hangAct, "Endr/Fort+1D: 1S holds on, and regains Endr+1D Stamina")
		d.Ways, d.Reminder = grades, "Whether no success is a fall, on a climb that is not difficult."
		return d
	}(),
	Check: "Endr/Fort+1D", Needs: 1,
	Then: func(t challenges.Turnout) error {
		noteGrade(t)
		switch {
		case t.Result() > 0:
			t.Final = true
			return regainStamina(t)
		case t.Ref == difficult:
			t.Final = true
			return LoseGrip(t.Game, t.Who)
		}
		t.Tell("is slipping, and falls if the GM says so")
		return nil
	},
}

var boostFeat = challenges.Feat{
	Deed: warps.Deed{
		Name: "Boost", Type: terms.FullAction, Typed: true, Does: "Str+Endr: 1S adds 2D to another's Climb, and 2S lifts them 1 Space",
		For: warps.AnyOther, Range: new(cardspec.Range(1)),
	},
	Check: "Str+Endr",
	Buys: []challenges.Purchase{
		{Effect: "1S: +2D to their Climb", Way: "Help", Do: func(t challenges.Turnout) error {
			t.Other.Revoke("Boost")
			t.Other.Grant(warps.Boon{
				Source: "Boost", Mod: terms.Modifier{Adds: terms.Notation("2D"), To: string(climbAct)}, Lasts: terms.Lasts{Rounds: 2}, Once: true,
			})
			t.Tell("adds 2D to the next Climb of", t.Other)
			return nil
		}},
		{Effect: "2S: Lift them 1 Space", Way: "Lift", Do: func(t challenges.Turnout) error {
			if t.Other.Is(Climbing) {
				ascend(t.Other, 1)
			}
			t.Tell("lifts, by 1 Space,", t.Other)
			return nil
		}},
	},
}
