package warps_test

import (
	"slices"
	"testing"

	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// signing is hooks that leave only their declaration's name in a pool.
var signing = warps.Hooks{Modify: func(warps.View, warps.Occasion) []warps.Mod { return warps.Adding("1D") }}

func TestHooksRunByKindThenOrderThenNameAndPerksComeLast(t *testing.T) {
	first := warps.Chapter{
		Conditions: []warps.Condition{
			{Name: "Blue", Hooks: signing}, {Name: "Unheld", Hooks: signing}, {Name: "Amber", Order: 1, Hooks: signing},
		},
		Rules: []warps.Rule{{Name: "Wind", Hooks: signing}},
	}
	second := warps.Chapter{
		Conditions: []warps.Condition{{Name: "Azure", Follows: func(warps.View) bool { return true }, Hooks: signing}},
		Rules:      []warps.Rule{{Name: "Rain", Hooks: signing}, {Name: "Zenith", Order: -1, Hooks: signing}},
	}
	for _, book := range []*warps.Book{warps.NewBook(first, second), warps.NewBook(second, first)} {
		c := newHuman()
		c.States, c.Culture.Mods = []warps.State{"Amber", "Blue"}, []terms.Modifier{{Adds: terms.Notation("1D")}}
		g := &warps.Game{Book: book, World: emptyWorld{}}
		p, err := g.Pool(warps.Test{Who: c})
		got := lists.NamesOf(p.Mods, func(m warps.Mod) string { return m.Source })
		if want := []string{"Zenith", "Rain", "Wind", "Azure", "Blue", "Amber", "Human"}; err != nil || !slices.Equal(got, want) {
			t.Errorf("the pool has %v, %v; want %v", got, err, want)
		}
	}
}

func TestOneDeclarationIsAWholeCondition(t *testing.T) {
	book := warps.NewBook(warps.Chapter{Conditions: []warps.Condition{{
		Name: "Dazed", Aliases: []string{"Stunned"}, Flags: warps.Helpless,
		Ends:  func(_ warps.View, now warps.Moment) bool { return now == warps.RoundEnd },
		Hooks: warps.Hooks{Pace: func(warps.View) int { return -2 }},
	}}})
	g, c := &warps.Game{Book: book, World: emptyWorld{}}, newHuman()
	name, err := book.StateNames().Find("stun")
	if err != nil {
		t.Fatal(err)
	}
	if err := g.Decree(c, warps.Dose{State: warps.State(name)}); err != nil {
		t.Fatal(err)
	}
	if g.Act(c, warps.Act{Name: "Shout", Type: terms.FreeAction}) == nil || g.View(c).Pace() != 1 {
		t.Errorf("with %v, they can act, or have Pace %d", c.States, g.View(c).Pace())
	}
	if err := g.Mark(c, warps.RoundEnd); err != nil || !g.CanAct(c) || g.View(c).Pace() != 3 {
		t.Errorf("the round's end left %v: %v", c.States, err)
	}
}
