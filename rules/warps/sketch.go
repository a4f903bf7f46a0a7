package warps

import "slices"

// Choices is a new PC as menus put them together, by the names of the library's entries.
type Choices struct {
	Ready      string   `json:"ready,omitzero"` // a whole character, in place of all the rest
	Culture    string   `json:"culture,omitzero"`
	Background string   `json:"background,omitzero"`
	Subculture string   `json:"subculture,omitzero"`
	Raises     []Stat   `json:"raises,omitempty"` // one for each Stat Point
	Aspects    []string `json:"aspects,omitempty"`
	Cards      []string `json:"cards,omitempty"`
	Cashed     int      `json:"cashed,omitzero"` // CP, for gold
	Items      []string `json:"items,omitempty"`
}

// Sketch returns the sheet that the choices would give a character, by the rules of
// the commands that make each of them. It changes nothing and reports nothing.
func (g *Game) Sketch(like *Character, choices Choices) (*Character, error) {
	if choices.Ready != "" {
		ready, err := CharacterShelf.Find(g, choices.Ready)
		ready.Name, ready.Player = like.Name, like.Player
		return &ready, err
	}
	g = &Game{World: g.World}
	culture, err := g.FindCulture(choices.Culture)
	if err != nil {
		return nil, err
	}
	c, err := g.blank(like.Name, culture)
	if err != nil {
		return nil, err
	}
	c.Player, c.StatPoints, c.CP = like.Player, culture.StatPoints, culture.CP
	var aspects []Aspect
	takeAspects := func(drawbacks bool) error {
		return tryEach(aspects, func(a Aspect) error {
			if (a.Kind == Drawback) != drawbacks {
				return nil
			}
			return c.takeAspect(a)
		})
	}
	// What gives points comes before what spends them, and Stats before what needs them.
	return c, tryEach([]func() error{
		func() error { return c.setBackground(culture, choices.Background) },
		func() error { return subcultureField(c).set(g, choices.Subculture) },
		func() error {
			return tryEach(choices.Aspects, func(name string) error {
				a, err := AspectShelf.Find(g, name)
				aspects = append(aspects, a)
				return err
			})
		},
		func() error { return takeAspects(true) },
		func() error { return tryEach(choices.Raises, func(s Stat) error { return g.Raise(c, s, 1) }) },
		func() error { return takeAspects(false) },
		func() error { return g.CashIn(c, choices.Cashed) },
		func() error { return tryEach(choices.Cards, func(name string) error { return g.Learn(c, name, 0) }) },
		func() error { return tryEach(choices.Items, func(name string) error { return g.outfit(c, name) }) },
	}, func(step func() error) error { return step() })
}

// tryEach stops at the first refusal.
func tryEach[T any](all []T, do func(T) error) error {
	for _, one := range all {
		if err := do(one); err != nil {
			return err
		}
	}
	return nil
}

// outfit buys an item, and puts it to use. A carrier takes in what was bought before it.
func (g *Game) outfit(c *Character, name string) error {
	item, err := g.FindItem(name)
	if err != nil {
		return err
	}
	gear, err := c.receive(Gear{Item: item, Count: 1})
	if err != nil {
		return err
	}
	c.takeUp(gear)
	for _, loose := range slices.DeleteFunc(c.GearAt(Carried), func(g *Gear) bool { return g.In != "" }) {
		c.pack(loose)
	}
	return c.addGold(-item.Price)
}
