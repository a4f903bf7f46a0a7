package cues

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/mission/staging"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/field"
)

// moment reports whether something that a trigger waits for has come.
type moment func(*wf.Game) bool

// moments has each with its wordings, the plainest first.
var moments = []struct {
	wordings []string
	holds    moment
}{
	{[]string{"field collapses", "field collapsed"}, ofField(func(f *field.Field) bool { return f.Collapsed })},
	{[]string{"field anchors", "field anchored"}, ofField(func(f *field.Field) bool { return f.Anchored })},
	{[]string{"field resolved", "anomaly resolved"}, ofField(func(f *field.Field) bool { return f.Resolution != "" })},
	{[]string{"anomaly located"}, ofField(func(f *field.Field) bool { return f.Exposed })},
	{[]string{"anomaly understood"}, ofField(func(f *field.Field) bool { return f.Understood })},
	{[]string{"anomaly disturbed"}, ofField(func(f *field.Field) bool { return len(f.Shifts) > 0 })},
	{[]string{"anomaly destroyed"}, resolvedBy(field.Destroy)},
	{[]string{"anomaly stabilized", "anomaly stabilised"}, resolvedBy(field.Stabilize)},
	{[]string{"anomaly extracted"}, resolvedBy(field.Extract)},
	{[]string{"anomaly appeased"}, resolvedBy(field.Appease)},
	{[]string{"anomaly accepted"}, resolvedBy(field.Accept)},
	{[]string{"party hurt"}, ofAnyone(func(g *wf.Game, c *wf.Character) bool { return c.HP < g.Stats(c).HP.Max })},
	{[]string{"party down"}, ofAnyone(func(_ *wf.Game, c *wf.Character) bool { return c.HP == 0 })},
	{[]string{"party attacked"}, ofAnyone(func(g *wf.Game, c *wf.Character) bool { return actions.ThreatOn(g, c) != nil })},
	{[]string{"critical"}, ofAnyone(func(_ *wf.Game, c *wf.Character) bool { return c.Critical.Dice > 0 })},
	{[]string{"state"}, ofAnyone(func(g *wf.Game, c *wf.Character) bool { return len(g.StateList(c)) > 0 })},
}

// Holds reports whether a moment has come. One that Warp Field doesn't know never does.
func Holds(g *wf.Game, typed string) bool {
	holds, err := findMoment(typed)
	return err == nil && holds(g)
}

func findMoment(typed string) (moment, error) {
	typed = strings.TrimPrefix(strings.ToLower(rules.Tidy(typed)), "the ")
	if amount, isFlow := strings.CutPrefix(typed, "flow "); isFlow {
		least, err := rules.Number("The Flow", amount, 1, wf.MaxFlow)
		return func(g *wf.Game) bool { return g.Party().Flow >= least }, err
	}
	var known []string
	key := rules.Fold(typed)
	for _, m := range moments {
		if slices.ContainsFunc(m.wordings, func(wording string) bool { return rules.Fold(wording) == key }) {
			return m.holds, nil
		}
		known = append(known, m.wordings[0])
	}
	return nil, staging.UnknownMoment(typed, known)
}

// ofField asks about the mission's own.
func ofField(holds func(*field.Field) bool) moment {
	return func(g *wf.Game) bool {
		f, err := field.WithID(g, staging.SetIn(g).Field)
		return err == nil && holds(f)
	}
}

func resolvedBy(how field.Resolution) moment {
	return ofField(func(f *field.Field) bool { return f.Resolution == how })
}

// ofAnyone asks about each of the party.
func ofAnyone(holds func(*wf.Game, *wf.Character) bool) moment {
	return func(g *wf.Game) bool {
		return slices.ContainsFunc(g.Characters(staging.SetIn(g).Party), func(c *wf.Character) bool { return c != nil && holds(g, c) })
	}
}
