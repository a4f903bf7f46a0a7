package warps

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// AspectKind is a sort of card that marks a character for good or ill.
type AspectKind string

// The kinds of Aspect. The last three come of Breakdowns.
const (
	Edge     AspectKind = "Edge"
	Drawback AspectKind = "Drawback"
	Trauma   AspectKind = "Trauma"
	Insanity AspectKind = "Insanity"
	Ailment  AspectKind = "Ailment"
)

var (
	aspectKinds = rules.NewGlossary("kind of Aspect", Edge, Drawback, Trauma, Insanity, Ailment)
	MostAspects = map[AspectKind]int{Edge: 3, Drawback: 4, Trauma: MaxTraumas, Insanity: 1, Ailment: 1}
)

// Glossary implements rules.Term.
func (AspectKind) Glossary() *rules.Glossary { return aspectKinds }

// Aspect is an Aspect Card.
type Aspect struct {
	Name   string       `json:"name" doc:"name,required" max:"32"`
	Kind   AspectKind   `json:"kind" doc:"kind,required"`
	CP     int          `json:"cp,omitzero" doc:"cp" min:"0" max:"99" help:"What an Edge costs, or a Drawback gives"`
	Needs  terms.Scores `json:"needs,omitempty" doc:"needs" min:"0" max:"99" help:"The least Stats that it takes"`
	Zeroes terms.Stat   `json:"zeroes,omitzero" doc:"zeroes" help:"For a Stat Drawback: the Stat that it brings to 0"`
	Meter  int          `json:"meter,omitzero" doc:"meter" min:"0" max:"50" help:"For an Insanity: the Terror, Stress and Dread that it takes first"`
	Filled int          `json:"filled,omitzero" doc:"filled" min:"0" max:"50" help:"How much of that it has taken"`
	Perks
}

// Price is the CP that taking it costs, which is negative for a Drawback.
func (a Aspect) Price() int {
	switch a.Kind {
	case Edge:
		return a.CP
	case Drawback:
		return -a.CP
	default:
		return 0
	}
}

// AspectName is for NamesOf and Pick.
func AspectName(a Aspect) string { return a.Name }

// AspectNames lists the character's Aspects.
func (c *Character) AspectNames() []string { return lists.NamesOf(c.Aspects, AspectName) }

// AspectsOf lists those of one kind.
func (c *Character) AspectsOf(kind AspectKind) []Aspect {
	return slices.DeleteFunc(slices.Clone(c.Aspects), func(a Aspect) bool { return a.Kind != kind })
}

// AspectNamed returns the character's Aspect of a whole name, or nil.
func (c *Character) AspectNamed(name string) *Aspect {
	if at := slices.IndexFunc(c.Aspects, func(a Aspect) bool { return terms.SameName(a.Name, name) }); at >= 0 {
		return &c.Aspects[at]
	}
	return nil
}

// HasStatDrawback reports whether any Drawback holds a Stat at 0.
func (c *Character) HasStatDrawback() bool {
	return slices.ContainsFunc(c.Aspects, func(a Aspect) bool { return a.Zeroes != "" })
}

// Zeroed reports whether a Stat Drawback holds the Stat down, so that no point of creation raises it.
func (c *Character) Zeroed(s terms.Stat) bool {
	return slices.ContainsFunc(c.Aspects, func(a Aspect) bool { return a.Zeroes == s })
}

// StatShortOf names the first Stat that falls short, or is "".
func (c *Character) StatShortOf(needs terms.Scores) terms.Stat {
	if at := slices.IndexFunc(terms.Stats, func(s terms.Stat) bool { return c.Stat(s) < needs[s] }); at >= 0 {
		return terms.Stats[at]
	}
	return ""
}

// TakeAspect puts an Aspect on the sheet, and settles its CP and Stat Points.
func (c *Character) TakeAspect(a Aspect) (err error) {
	a.Name, err = CleanName(a.Name)
	if err != nil {
		return err
	}
	switch short := c.StatShortOf(a.Needs); {
	case c.AspectNamed(a.Name) != nil:
		return rules.Refuse("%s has %s already. Name another card.", c.Name, a.Name)
	case len(c.AspectsOf(a.Kind)) >= MostAspects[a.Kind]:
		return rules.Refuse("A character has %d of the kind %s at most. %s takes one off.", MostAspects[a.Kind], a.Kind, remedy.RemoveAspect)
	case short != "":
		return rules.Refuse("%s needs %s %d, and %s has %d.", a.Name, short, a.Needs[short], c.Name, c.Stat(short))
	case a.Zeroes != "" && (a.Kind != Drawback || c.Stats[a.Zeroes] == 0):
		return rules.Refuse("Only a Drawback brings a Stat to 0, and only one that is not 0 already.")
	case a.Zeroes != "":
		if !c.HasStatDrawback() && !c.IsNPC() { // however many there are, they give one point
			c.StatPoints++
		}
		c.Stats[a.Zeroes] = 0
	}
	if a.Kind == Edge && a.CP > 0 && c.ClaimGift(a.Name, string(Edge)) {
		a.CP = 0
	}
	c.Aspects = append(c.Aspects, a)
	return c.SpendCP(a.Price())
}

// MaxTraumas is how many a character has before the next Mental Breakdown gives an Insanity.
const MaxTraumas = 2

// SpendCP takes Character Points, or with a negative amount gives them. An NPC has no budget.
func (c *Character) SpendCP(amount int) error {
	if c.IsNPC() {
		return nil
	}
	if amount > c.CP {
		return rules.Refuse("That takes %d CP, and %s has %d left. A Drawback gives more.", amount, c.Name, c.CP)
	}
	c.CP -= amount
	return nil
}

// Filed implements library.Entry.
func (a Aspect) Filed() (name, group string) { return a.Name, "" }
