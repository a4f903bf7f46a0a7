package cues

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/mission/staging"
	"warpbot/rules/warps"
)

// moment reports whether something that a trigger waits for has come to one of the party.
type moment func(*warps.Game, *warps.Character) bool

var moments = []struct {
	wording string
	holds   moment
}{
	{"party hurt", func(_ *warps.Game, c *warps.Character) bool { return c.Health() != "Unhurt" }},
	{"party down", func(g *warps.Game, c *warps.Character) bool { return g.Shows(c, warps.Helpless) }},
	{"party attacked", isAttacked},
	{"state", func(g *warps.Game, c *warps.Character) bool { return len(g.States(c)) > 0 }},
	{"con point", func(_ *warps.Game, c *warps.Character) bool { return len(c.Con) > 0 }},
}

func isAttacked(g *warps.Game, c *warps.Character) bool {
	return slices.ContainsFunc(g.Attacks().WaitingOn(c.ID), func(a *warps.Attack) bool { return a.Target == c.ID })
}

// Holds reports whether a moment has come. One that WARPS doesn't know never does.
func Holds(g *warps.Game, typed string) bool {
	holds, err := findMoment(typed)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(g.Characters(staging.SetIn(g).Party), func(c *warps.Character) bool { return c != nil && holds(g, c) })
}

func findMoment(typed string) (moment, error) {
	typed = strings.TrimPrefix(strings.ToLower(rules.Tidy(typed)), "the ")
	var known []string
	for _, m := range moments {
		if rules.SameName(m.wording, typed) {
			return m.holds, nil
		}
		known = append(known, m.wording)
	}
	return nil, staging.UnknownMoment(typed, known)
}
