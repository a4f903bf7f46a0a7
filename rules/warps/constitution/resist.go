package constitution

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// ResistNamed is Resist against whatever is typed: a Con Point, a Condition, or anything else, which the table applies.
// A Test with no Check has the usual one.
func ResistNamed(g *warps.Game, t warps.Test, points int, typed string) error {
	typed = rules.Tidy(typed)
	what, err := baneCalled(g, typed)
	if err != nil {
		return err
	}
	if t.Check == nil {
		t.Check = g.Book.UsualResist(what)
	}
	if t.Check == nil {
		resistible := slices.DeleteFunc(g.Book.BaneNames().Words(), func(name string) bool { return g.Book.UsualResist(terms.Bane(name)) == nil })
		return rules.Refuse("Say which Check resists it, such as %s. Only %s has a usual one.",
			remedy.NameCheck, rules.Either(slices.Sorted(slices.Values(resistible))))
	}
	if what != "" {
		return g.Inflict(t.Who, terms.Infliction{What: what, Amount: terms.Flat(points), Resist: t.Check}, warps.Cause{})
	}
	t.About = append(t.About, typed)
	return rollResist(g, t, warps.Stakes{Points: points, Ref: typed})
}

// baneCalled is "" for a word that names none. It refuses what looks like a slip of the hand.
func baneCalled(g *warps.Game, typed string) (terms.Bane, error) {
	if con, _ := rules.Parse[terms.ConPoint](typed); con != "" {
		return terms.Bane(con), nil
	}
	names := g.Book.BaneNames()
	if name, err := names.Find(typed); err == nil && len(typed) >= shortWord {
		return terms.Bane(name), nil
	}
	if meant := rules.Nearest(typed, names.Words()); len(typed) > shortWord && rules.Slips(rules.Fold(typed), meant) == 1 {
		return "", rules.Refuse("There is no Con Point or condition called “%s”. Did you mean %s?", typed, meant)
	}
	return "", nil
}

// shortWord is the length up to which one letter makes another word, such as Hold of Cold.
const shortWord = 4

// Resist makes a Resist Check against some points. If they are Con Points, those
// that get through go on the meter.
func Resist(g *warps.Game, t warps.Test, points int, con terms.ConPoint) error {
	return rollResist(g, t, warps.Stakes{Points: points, Con: con})
}

func rollResist(g *warps.Game, t warps.Test, stakes warps.Stakes) error {
	t.Kind, t.About, stakes.Sequel = warps.ResistCheck, append(t.About, string(stakes.Con)), warps.ResistSequel
	a, err := g.Attempt(t, stakes)
	if err != nil {
		return err
	}
	g.Report(warps.Resisted{Who: t.Who, Attempt: a})
	if a.Con == "" {
		return nil
	}
	return g.GainCon(t.Who, a.Con, a.Unresisted())
}

var resistFollowUp = warps.FollowUp{
	Sequel: warps.ResistSequel,
	Open:   func(_ warps.View, o warps.Outcome) bool { return o.Unresisted > 0 },
	Then: func(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
		g.Report(warps.Resisted{Who: c, Attempt: a})
		spared := a.Points - was - a.Unresisted()
		g.LoseCon(c, a.Con, spared)
		if g.Book.Condition(warps.State(a.Ref)).Counted {
			g.EaseLatest(c, warps.State(a.Ref), spared)
		}
		return nil
	},
}
