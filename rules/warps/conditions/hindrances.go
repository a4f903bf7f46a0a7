package conditions

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/terms"
)

// The hindrances that other chapters bring about.
const (
	Slowed    warps.State = "Slowed"
	Blind     warps.State = "Blind"
	Surprised warps.State = "Surprised"
	// Knockdown is declared with the other things that happen and are over.
	Knockdown terms.Bane = "Knockdown"
)

const slotsPerSlowed = 5

var sixOnly = terms.Notation("6 Only")

// SixOnly is the Modify hook of a Condition that makes Checks 6 Only.
func SixOnly(warps.View, warps.Occasion) []warps.Mod { return warps.ModsOf("", sixOnly) }

// Plodding is the MostPace hook of a Condition that leaves Pace 1, or 0 if it was 1.
func Plodding(usual int) int { return min(1, usual-1) }

var hindrances = []warps.Condition{
	{
		Name: "Weak", Note: "Checks are 6 Only, except to Resist or recuperate",
		Does:    "For as long as there are more Con Points than are free, Checks are 6 Only, except to Resist or to remove Con Points.",
		Follows: func(v warps.View) bool { return v.PastFreeCon() },
		Hooks:   warps.Hooks{Modify: SixOnly},
	},
	{
		Name: Slowed, Note: "6 Only, and Pace 1; from 4, no movement", Counted: true, Lasts: terms.Lasts{Rounds: 1},
		Does: "Checks are 6 Only, and Pace is 1, or 0 if it was 1. From 4 there is no movement. Each 5E over Capacity, or part of 5E, " +
			"is 1. From an attack or a card it lasts through the next round.",
		Reminder: "From 4, which few Actions are left.",
		Grave:    warps.Severity{From: 4, Flags: warps.Immobile},
		Innate:   func(v warps.View) int { return (v.Overload() + slotsPerSlowed - 1) / slotsPerSlowed },
		Hooks:    warps.Hooks{Modify: SixOnly, MostPace: Plodding},
	},
	{
		Name: "Hindered", Aliases: []string{"6 Only"}, Note: "Checks are 6 Only, except to Resist or recuperate",
		Does:  "Checks are 6 Only, except to Resist or to remove Con Points. It is for any cause that has no state of its own.",
		Hooks: warps.Hooks{Modify: SixOnly},
	},
	{
		Name: Blind, Note: "no defence, and moving risks a fall", Flags: warps.Unwary,
		Does:     "No defence. Moving rolls Agl+Sense, and no success is a Knockdown.",
		Reminder: "What can't be done unseen, and on which ground the roll is 6 Only.",
		OnMap:    warps.OnMap{Does: "The roll is 6 Only on Slow or Difficult ground.", Reminder: "What can't be done unseen."},
		Hooks:    warps.Hooks{At: beBlind},
	},
	{
		Name: Surprised, Note: "no Action and no defence this round", Flags: warps.Idle | warps.Unwary,
		Does: "No Action, movement or defence, until the round ends. A fight that starts with one side surprised gives it to that side.",
		Ends: func(_ warps.View, now warps.Moment) bool { return now == warps.RoundEnd || now == warps.LeavingFight },
	},
}

func beBlind(g *warps.Game, c *warps.Character, now warps.Moment) error {
	if now == warps.Dawn {
		regainSight(g, c)
	}
	if now != warps.Moving || !g.View(c).Binds(Blind) {
		return nil
	}
	t := warps.Test{Who: c, Check: terms.Notation("Agl+Sense"), Kind: warps.ChallengeCheck, Name: "Moving blind"}
	if ground := g.View(c).Terrain(); ground.Slow > 0 || ground.Difficult > 0 {
		t.Extra = warps.ModsOf("rough ground", sixOnly)
	}
	upright, err := challenges.Pass(g, t, 1)
	if err != nil || upright {
		return err
	}
	return g.Inflict(c, terms.Infliction{What: Knockdown}, warps.Cause{})
}

var surprise = warps.Rule{Name: "Surprise", Hooks: warps.Hooks{At: func(g *warps.Game, c *warps.Character, now warps.Moment) error {
	if now != warps.FightStart {
		return nil
	}
	if fight := warps.Fights.In(g); fight.Round == 1 && fight.Surprised == c.Side() {
		g.SetState(c, Surprised, true)
	}
	return nil
}}}
