package warps

import (
	"maps"
	"slices"

	"warpbot/rules"
)

const resistSequel Sequel = "resist"

// Resisted is a Check whose every success takes a point off what is being applied.
type Resisted struct {
	fact
	Who *Character
	*Attempt
}

// Unresisted is how many of the points get through.
func (a *Attempt) Unresisted() int { return max(0, a.Points-a.Result()) }

// usualResist is the compendium's Check against each Con Point for which it gives one.
var usualResist = map[ConPoint]string{
	Fatigue: "Endr+1D", Hunger: "Endr", Thirst: "Endr", Sleep: "Spirit", "Rot": "Fort+1D",
	Terror: "Spirit+1D", Stress: "Spirit+1D", Dread: "Spirit+1D",
}

// ResistNamed is Resist against whatever is typed: a Con Point, or anything else, which the table applies.
// A Test with no Check has the point's usual one.
func (g *Game) ResistNamed(t Test, points int, typed string) error {
	typed = rules.Tidy(typed)
	con, _ := rules.Parse[ConPoint](typed)
	if meant := rules.Nearest(typed, conNames.Words()); con == "" && len(typed) > shortWord && rules.Slips(rules.Fold(typed), meant) == 1 {
		return rules.Refuse("There is no Con Point called “%s”. Did you mean %s?", typed, meant)
	}
	if t.Check == nil {
		if usualResist[con] == "" {
			return rules.Refuse("Say which Check resists it, such as check:Fort+1D. Only %s has a usual one.", rules.Either(words(slices.Sorted(maps.Keys(usualResist)))))
		}
		t.Check = notation(usualResist[con])
	}
	if con != "" {
		return g.Resist(t, points, con)
	}
	t.About = append(t.About, typed)
	return g.resist(t, Stakes{Points: points, Ref: typed})
}

// shortWord is the length up to which one letter makes another word, such as Hold of Cold.
const shortWord = 4

// Resist makes a Resist Check against some points. If they are Con Points, those
// that get through go on the meter.
func (g *Game) Resist(t Test, points int, con ConPoint) error {
	return g.resist(t, Stakes{Points: points, Con: con})
}

// Against names what is resisted, if anyone has.
func (f Resisted) Against() string {
	if f.Sequel == resistSequel && f.Con == "" {
		return f.Ref
	}
	return string(f.Con)
}

func (g *Game) resist(t Test, stakes Stakes) error {
	t.Kind, t.About, stakes.Sequel = ResistCheck, append(t.About, string(stakes.Con)), resistSequel
	a, err := g.attempt(t, stakes)
	if err != nil {
		return err
	}
	g.report(Resisted{Who: t.Who, Attempt: a})
	if a.Con == "" {
		return nil
	}
	return g.GainCon(t.Who, a.Con, a.Unresisted())
}

var _ = sequel(resistSequel, sequelRule{
	open: func(_ *Game, _ *Character, a *Attempt) bool { return a.Unresisted() > 0 },
	then: func(g *Game, c *Character, a *Attempt, was int) error {
		g.report(Resisted{Who: c, Attempt: a})
		g.LoseCon(c, a.Con, a.Points-was-a.Unresisted())
		return nil
	},
})
