package warpfield

import (
	"slices"
	"strings"
	"testing"
)

func TestEffectsThatSetEachOtherOffStopAtTheStatedDepth(t *testing.T) {
	g := newGame(1)
	gives := func(other EffectID) func(Hook) { return func(h Hook) { h.Give(h.Holder, other, Gain{}) } }
	g.Book = NewBook([]Effect{
		{ID: "state:Ping", MaxStacks: MaxStacks, Began: gives("state:Pong")},
		{ID: "state:Pong", MaxStacks: MaxStacks, Began: gives("state:Ping")},
	})
	c, _ := typedCharacter(g, "p", "Mira", "")
	if err := g.AddState(c, Gain{State: State{ID: "state:Ping"}}); err != nil {
		t.Fatal(err)
	}
	if given := c.State("state:Ping").Stacks + c.State("state:Pong").Stacks; given != 1+MaxDepth {
		t.Errorf("%d stacks were given", given)
	}
	if last, ok := g.Facts[len(g.Facts)-1].(Said); !ok || !strings.Contains(last.Text, "left to the GM") {
		t.Errorf("the table was not told: %+v", g.Facts[len(g.Facts)-1])
	}
}

func TestHooksRunInTheDeclaredOrderWithTheirLabels(t *testing.T) {
	g := newGame(1)
	adds := func(h Hook, test *Test) { h.Add(test, 1) }
	g.Book = NewBook([]Effect{
		{ID: "state:Beta", Rolling: adds}, {ID: "state:Alpha", Rolling: adds}, {ID: "state:Zeta", Order: -1, Rolling: adds},
		{ID: "rule:Omega", Order: 9, Rolling: adds},
	})
	c, _ := typedCharacter(g, "p", "Mira", "")
	for _, id := range []EffectID{"state:Beta", "state:Alpha", "state:Zeta"} {
		g.gain(c, Gain{State: State{ID: id}})
	}
	var sources []string
	for _, mod := range g.test(Test{Kind: SurvivalRoll, Who: c}, "").Roll.Mods {
		sources = append(sources, mod.Source)
	}
	if want := []string{"Omega", "Zeta", "Alpha", "Beta"}; !slices.Equal(sources, want) {
		t.Errorf("got %v, want %v", sources, want)
	}
}
