package warpfield

import (
	"fmt"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/warpfield/amounts"
)

// Power is what using an ability or an item does.
type Power struct {
	Roll    Trial `json:"roll,omitzero" doc:"roll" help:"How it lands. Left out, it is resist with a resist skill, attack with damage, and otherwise none"`
	Resist  Skill `json:"resist,omitzero" doc:"resist" help:"The skill that a target resists with, if not Resilience"`
	Half    bool  `json:"half,omitzero" doc:"half" help:"A target who resists still takes half the damage"`
	DR      int   `json:"dr,omitzero" doc:"dr" min:"0" max:"99" help:"A fixed DR, in place of the attribute plus the proficiency"`
	Range   int   `json:"range,omitzero" doc:"range" min:"0" max:"9999" help:"Feet; 5 is melee"`
	Targets int   `json:"targets,omitzero" doc:"targets" min:"0" max:"60" help:"How many it takes, if more than one"`
	Area    bool  `json:"area,omitzero" doc:"area" help:"It covers an area, and so any number of targets"`
	Shape   Shape `json:"shape,omitzero" doc:"shape" help:"Its area on a map. A cone, a line and an aura are as long as its range"`
	Radius  int   `json:"radius,omitzero" doc:"radius" min:"0" max:"999" help:"Feet, for an area that is a circle"`
	Self    bool  `json:"self,omitzero" doc:"self" help:"It only ever acts on its user"`
	Outcome
}

// Outcome is what becomes of a target.
type Outcome struct {
	Damage     amounts.Formula `json:"damage,omitempty" doc:"damage" help:"Damage"`
	DamageType DamageType      `json:"damageType,omitzero" doc:"damage-type" help:"Its type"`
	Healing    amounts.Formula `json:"healing,omitempty" doc:"healing" also:"heal" help:"HP restored"`
	Guard      amounts.Formula `json:"guard,omitempty" doc:"gp" help:"GP restored"`
	Barrier    amounts.Formula `json:"barrier,omitempty" doc:"barrier" help:"Barrier gained"`
	States     []Infliction    `json:"states,omitempty" doc:"states" also:"state" max:"10" help:"States that the target gains"`
	Cures      []Infliction    `json:"cures,omitempty" doc:"cures" max:"10" help:"States that the target loses"`
	OwnStates  []Infliction    `json:"ownStates,omitempty" doc:"own-states" max:"10" help:"States that the user gains, hit or miss"`
	Push       int             `json:"push,omitzero" doc:"push" min:"0" max:"999" help:"Feet that the target is pushed"`
	Ascend     *Ascension      `json:"ascend,omitzero" doc:"ascend" also:"ascension" help:"It makes its user Ascended"`
}

// Trial is how a Power lands.
type Trial string

// The trials.
const (
	ByAttack  Trial = "attack"  // an attack roll against GP
	ByEvasion Trial = "evasion" // it hits, unless the target Evades its DR
	ByResist  Trial = "resist"  // the target rolls a skill against its DR
	Outright  Trial = "none"
)

var trials = rules.NewGlossary("roll", ByAttack, ByEvasion, ByResist, Outright).
	Also("evasion", "evade").Also("resist", "DR", "save", "contest")

// Glossary implements rules.Term.
func (Trial) Glossary() *rules.Glossary { return trials }

// Trial is Roll, or what the rest implies.
func (p *Power) Trial() Trial {
	switch {
	case p.Roll != "":
		return p.Roll
	case p.Resist != "":
		return ByResist
	case p.Damage != nil && !p.Self:
		return ByAttack
	}
	return Outright
}

// Extent is that of its area, as far as that is given.
func (p *Power) Extent() Extent {
	switch {
	case !p.Area:
		return Extent{}
	case p.Radius > 0:
		return Extent{Circle, p.Radius}
	case p.Shape != "":
		return Extent{p.Shape, p.Range}
	}
	return Extent{}
}

// checkShape makes an area of what has a shape or a radius.
func (p *Power) checkShape() error {
	switch {
	case p.Shape == Circle && p.Radius == 0:
		return rules.Refuse("A circle needs its size. Give it a radius.")
	case p.Shape != Circle && p.Shape != "" && p.Radius > 0:
		return rules.Refuse("Only a circle has a radius. The shape %s is as long as the range, so leave the radius out.", p.Shape)
	case p.Shape != Circle && p.Shape != "" && p.Range == 0:
		return rules.Refuse("The shape %s is as long as the range. Give it one.", p.Shape)
	}
	p.Area = p.Area || p.Shape != "" || p.Radius > 0
	return nil
}

// Check refuses fields that contradict each other.
func (p *Power) Check() error {
	if err := p.checkShape(); err != nil {
		return err
	}
	trial := p.Trial()
	switch {
	case p.Self && (p.Area || p.Targets > 1):
		return rules.Refuse("It can't act only on its user and take several targets. Leave out self, or area and targets.")
	case p.Self && trial != Outright:
		return rules.Refuse("Nobody rolls against what acts only on its user. Leave out self, or roll and resist.")
	case p.Resist != "" && trial != ByResist:
		return rules.Refuse("A resist skill needs the roll to be resist, not %s. Leave one of them out.", trial)
	case p.Half && (trial != ByResist || p.Damage == nil):
		return rules.Refuse("Half is for damage that can be resisted. Give it damage and a resist skill, or leave half out.")
	case p.DR > 0 && trial != ByResist && trial != ByEvasion:
		return rules.Refuse("A DR needs something to roll against it. Add a resist skill, or make the roll evasion.")
	}
	return nil
}

// Difficulty is the DR of an ability or an item, in the making.
type Difficulty struct {
	amounts.Amount
	Ability *Ability // nil for an item
}

// UsualDR is the DR of a roll for which the book gives none.
const UsualDR = 6

// Strikes reports whether it is an attack of some sort. What is not does not wait
// behind one, so a Barrier can go up while its owner's prompt is open.
func (p *Power) Strikes() bool { return p.Trial() != Outright || p.Damage != nil && !p.Self }

// Reaches is the most targets that it takes.
func (p *Power) Reaches() int {
	if p.Area {
		return MaxStrikes
	}
	return max(p.Targets, 1)
}

// Infliction is a state with its stacks and duration, if not the state's own.
type Infliction struct {
	ID     EffectID    `json:"id"`
	Stacks int         `json:"stacks,omitzero"`
	Rounds int         `json:"rounds,omitzero"`
	House  *HouseState `json:"house,omitzero"` // as it was when this was written, should the library lose it
}

func (i Infliction) String() string {
	text := i.ID.Name()
	if i.Stacks > 0 {
		text += fmt.Sprintf(" ×%d", i.Stacks)
	}
	if i.Rounds > 0 {
		text += " for " + Rounds(i.Rounds).String()
	}
	return text
}

// Ascension is an Ascended state as its source shapes it.
type Ascension struct {
	Attributes map[Attribute]int `json:"attributes,omitempty" doc:"attributes" min:"0" max:"99" help:"What Ascending adds to attributes"`
	Upgrades   []Upgrade         `json:"upgrades,omitempty" doc:"upgrades" max:"20" help:"Its upgrades, each with any choice after it"`
	Rounds     int               `json:"rounds,omitzero" doc:"rounds" min:"0" max:"9999" help:"How long it lasts, if not until it is removed"`
}

// Upgrade is an Ascension upgrade, with its choice.
type Upgrade struct{ Property }

// Shape is that of an area. It is stored.
type Shape string

// The shapes.
const (
	Circle Shape = "circle" // around the place that it is aimed at
	Cone   Shape = "cone"   // from its user, as wide as it is long
	Line   Shape = "line"   // from its user, one cell wide
	Aura   Shape = "aura"   // around its user, whom it spares
)

var shapes = rules.NewGlossary("shape", Circle, Cone, Line, Aura).Also(string(Circle), "sphere")

// Glossary implements rules.Term.
func (Shape) Glossary() *rules.Glossary { return shapes }

// Extent is what a map needs to lay an area out. The zero Extent leaves it to the table to say who is caught.
type Extent struct {
	Shape Shape
	Feet  int // a radius, or a length
}

func (e Extent) String() string {
	switch e.Shape {
	case "":
		return ""
	case Circle:
		return fmt.Sprintf("%d ft radius", e.Feet)
	default:
		return fmt.Sprintf("%d ft %s", e.Feet, e.Shape)
	}
}

// Area is an Extent as it has been aimed on the map.
type Area struct {
	Extent
	Centre grid.Cell // that it spreads from
	Cells  []grid.Cell
	// Caught has those whom its user knows to be in it, allies and the user too. Whoever it is aimed at comes first.
	Caught []*Character
	All    []*Character // the same, with the hidden
}
