package creation

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/editing"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
	"warpbot/rules/warps/training"
)

// Choices is a new PC as menus put them together, by the names of the library's entries.
type Choices struct {
	Ready      string       `json:"ready,omitzero"` // a whole character, in place of all the rest
	Culture    string       `json:"culture,omitzero"`
	Background string       `json:"background,omitzero"`
	Subculture string       `json:"subculture,omitzero"`
	Raises     []terms.Stat `json:"raises,omitempty"` // one for each Stat Point
	Aspects    []string     `json:"aspects,omitempty"`
	Cards      []string     `json:"cards,omitempty"`
	Cashed     int          `json:"cashed,omitzero"` // CP, for gold
	Items      []string     `json:"items,omitempty"`
}

// Sketch returns the sheet that the choices would give a character, by the rules of
// the commands that make each of them. It changes nothing and reports nothing.
func Sketch(g *warps.Game, like *warps.Character, choices Choices) (*warps.Character, error) {
	if choices.Ready != "" {
		ready, err := catalog.CharacterShelf.Find(g, choices.Ready)
		ready.Name, ready.Player = like.Name, like.Player
		return &ready, err
	}
	g = &warps.Game{World: g.World, Book: g.Book}
	culture, err := catalog.FindCulture(g, choices.Culture)
	if err != nil {
		return nil, err
	}
	c, err := g.NewSheet(like.Name, culture)
	if err != nil {
		return nil, err
	}
	c.Player, c.StatPoints, c.CP = like.Player, culture.StatPoints, culture.CP
	var aspects []warps.Aspect
	takeAspects := func(drawbacks bool) error {
		return lists.TryEach(aspects, func(a warps.Aspect) error {
			if (a.Kind == warps.Drawback) != drawbacks {
				return nil
			}
			return c.TakeAspect(a)
		})
	}
	// What gives points comes before what spends them, and Stats before what needs them.
	return c, lists.TryEach([]func() error{
		func() error { return c.SetBackground(culture, choices.Background) },
		func() error { return editing.SubcultureField(c).Set(g, choices.Subculture) },
		func() error {
			return lists.TryEach(choices.Aspects, func(name string) error {
				a, err := catalog.AspectShelf.Find(g, name)
				aspects = append(aspects, a)
				return err
			})
		},
		func() error { return takeAspects(true) },
		func() error {
			return lists.TryEach(choices.Raises, func(s terms.Stat) error { return Raise(g, c, s, 1) })
		},
		func() error { return takeAspects(false) },
		func() error { return CashIn(g, c, choices.Cashed) },
		func() error {
			return lists.TryEach(choices.Cards, func(name string) error { return training.Learn(g, c, name, 0, training.Tuition{}) })
		},
		func() error {
			return lists.TryEach(choices.Items, func(name string) error { return outfit(g, c, name) })
		},
	}, func(step func() error) error { return step() })
}

// outfit buys an item, and puts it to use. A carrier takes in what was bought before it.
func outfit(g *warps.Game, c *warps.Character, name string) error {
	item, err := catalog.FindItem(g, name)
	if err != nil {
		return err
	}
	gear, err := c.Receive(warps.Gear{Item: item, Count: 1})
	if err != nil {
		return err
	}
	c.PutToUse(gear)
	for _, loose := range slices.DeleteFunc(c.GearAt(warps.Carried), func(g *warps.Gear) bool { return g.In != "" }) {
		c.Pack(loose)
	}
	return c.AddGold(-item.Price)
}
