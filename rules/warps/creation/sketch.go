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
// With the refusal of a choice comes the sheet as far as it had got.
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
	if err := c.SetBackground(culture, choices.Background); err != nil {
		return c, err
	}
	if err := editing.SetSubculture(g, c, choices.Subculture); err != nil {
		return c, err
	}
	if err := choices.takeStatsAndAspects(g, c); err != nil {
		return c, err
	}
	return c, choices.buyKit(g, c)
}

// takeStatsAndAspects has the Drawbacks first, since they give points, and the Stats before the Edges that need them.
func (choices Choices) takeStatsAndAspects(g *warps.Game, c *warps.Character) error {
	var drawbacks, edges []warps.Aspect
	for _, name := range choices.Aspects {
		a, err := catalog.AspectShelf.Find(g, name)
		switch {
		case err != nil:
			return err
		case a.Kind == warps.Drawback:
			drawbacks = append(drawbacks, a)
		default:
			edges = append(edges, a)
		}
	}
	if err := lists.TryEach(drawbacks, c.TakeAspect); err != nil {
		return err
	}
	for _, s := range choices.Raises {
		if err := Raise(g, c, s, 1); err != nil {
			return err
		}
	}
	return lists.TryEach(edges, c.TakeAspect)
}

// buyKit spends CP on gold and cards, and then gold on items.
func (choices Choices) buyKit(g *warps.Game, c *warps.Character) error {
	if err := CashIn(g, c, choices.Cashed); err != nil {
		return err
	}
	for _, name := range choices.Cards {
		if err := training.Learn(g, c, name, 0, training.Tuition{}); err != nil {
			return err
		}
	}
	return lists.TryEach(choices.Items, func(name string) error { return outfit(g, c, name) })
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
