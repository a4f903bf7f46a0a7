package warps

import (
	"cmp"
	"slices"

	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// AreaName names a Body Area.
type AreaName string

// Area is a row of a Hit Box, with the size of its Damage Meter.
type Area struct {
	Name AreaName `json:"name" doc:"name,required" max:"32"`
	Hit  int      `json:"hit" doc:"hit" min:"1" max:"20" help:"The successes that it takes to hit"`
	Damage
	Shares AreaName `json:"shares,omitzero" doc:"shares" max:"32" help:"The area whose meter it uses after its own Harm"`
	Faces  []int    `json:"faces,omitempty" doc:"faces" max:"6" help:"The faces of a d6 that pick it at random"`
	Vital  bool     `json:"vital,omitzero" doc:"vital" help:"Harm 2 here is a KO, and Critical is Dying"`
	Hand   bool     `json:"hand,omitzero" doc:"hand" help:"It can hold an item"`
	Mobile bool     `json:"mobile,omitzero" doc:"mobile" help:"It is needed to stand and move"`
}

// Damage is a number for each Phase of a Damage Meter: its boxes, or those that are filled.
type Damage struct {
	Harm     int `json:"harm,omitzero" doc:"harm" min:"0" max:"999"`
	Wound    int `json:"wound,omitzero" doc:"wound" min:"0" max:"999"`
	Harm2    int `json:"harm2,omitzero" doc:"harm 2" min:"0" max:"999"`
	Critical int `json:"critical,omitzero" doc:"critical" also:"crit" min:"0" max:"999"`
}

// Phase is a stretch of a Damage Meter.
type Phase string

// The Phases.
const (
	Harm     Phase = "Harm"
	Wound    Phase = "Wound"
	Harm2    Phase = "Harm 2"
	Critical Phase = "Critical"
)

// Phases has them in the order in which they fill.
var Phases = []Phase{Harm, Wound, Harm2, Critical}

// In points at the number of one Phase.
func (d *Damage) In(phase Phase) *int {
	switch phase {
	case Harm:
		return &d.Harm
	case Wound:
		return &d.Wound
	case Harm2:
		return &d.Harm2
	default:
		return &d.Critical
	}
}

// Total is the sum of all Phases.
func (d *Damage) Total() int { return d.Harm + d.Wound + d.Harm2 + d.Critical }

func areaName(a Area) string { return string(a.Name) }

// AreaNames lists the character's Body Areas.
func (c *Character) AreaNames() []string { return lists.NamesOf(c.Culture.Areas, areaName) }

// Area returns the Body Area that a typed name means.
func (c *Character) Area(typed string) (Area, error) {
	return lists.Pick("Body Area", typed, c.Culture.Areas, areaName)
}

// MeterOwner is the area whose boxes a Phase of this one uses: itself, or the one that it Shares.
func (c *Character) MeterOwner(a Area, phase Phase) Area {
	at := slices.IndexFunc(c.Culture.Areas, func(other Area) bool { return other.Name == a.Shares })
	if phase == Harm || at < 0 {
		return a
	}
	return c.Culture.Areas[at]
}

// Meter is the damage taken in one Phase of an area.
func (c *Character) Meter(a Area, phase Phase) Gauge {
	a = c.MeterOwner(a, phase)
	taken := c.Damage[a.Name]
	return Gauge{*taken.In(phase), *a.In(phase)}
}

// SetMeter sets how many boxes are filled in one Phase of an area.
func (c *Character) SetMeter(a Area, phase Phase, filled int) {
	name := c.MeterOwner(a, phase).Name
	taken := c.Damage[name]
	*taken.In(phase) = filled
	if taken == (Damage{}) {
		delete(c.Damage, name)
		return
	}
	if c.Damage == nil {
		c.Damage = map[AreaName]Damage{}
	}
	c.Damage[name] = taken
}

// Damaged is a Damage Meter filling.
type Damaged struct {
	Event
	Who    *Character
	Area   Area
	Amount int
	Type   terms.DamageType
	Filled Damage // where it went; what did not fit is lost
	Clean  bool   // it calls for no Wound Effect
}

// Filled is where damage would go: into an area's meter from the left.
func (c *Character) Filled(a Area, amount int) (filled Damage) {
	for _, phase := range Phases {
		*filled.In(phase) = min(amount, c.Meter(a, phase).Room())
		amount -= *filled.In(phase)
	}
	return filled
}

// Damage applies what has got past any armor.
func (g *Game) Damage(c *Character, a Area, amount int, typ terms.DamageType) error {
	return g.Suffer(Damaged{Who: c, Area: a, Amount: amount, Type: typ})
}

// Suffer is Damage with all its particulars. It works out what is Filled.
func (g *Game) Suffer(f Damaged) error {
	return g.Meanwhile(f.Who, func() error { return g.fillMeter(f) })
}

func (g *Game) fillMeter(f Damaged) error {
	c, a := f.Who, f.Area
	f.Filled = c.Filled(a, f.Amount)
	for _, phase := range Phases {
		c.SetMeter(a, phase, c.Meter(a, phase).Now+*f.Filled.In(phase))
	}
	if filled := f.Filled.Total(); filled > 0 && !a.Vital && g.actsWithTheRest(c) {
		if c.Combat.LimbsHurt == nil {
			c.Combat.LimbsHurt = map[AreaName]int{}
		}
		c.Combat.LimbsHurt[a.Name] += filled
	}
	g.Report(f)
	for h := range g.hooksShown(c, func(h *Hooks) bool { return h.Damaged != nil }) {
		if err := h.Damaged(g, f); err != nil {
			return err
		}
	}
	return nil
}

// Health is a character's Damage Meters as a word.
type Health string

var healthAt = map[Phase]Health{Harm: "Harmed", Wound: "Wounded", Harm2: "Badly hurt", Critical: "Critical"}

// Health goes by the furthest Phase that any meter has reached.
func (c *Character) Health() (worst Health) {
	for _, phase := range Phases {
		if slices.ContainsFunc(c.Culture.Areas, func(a Area) bool { return c.Meter(a, phase).Now > 0 }) {
			worst = healthAt[phase]
		}
	}
	return cmp.Or(worst, "Unhurt")
}

// Vitals returns the Vital areas that are easiest and hardest to hit. A body with none gives its first area for both.
func (c *Character) Vitals() (torso, head Area) {
	vitals := slices.DeleteFunc(slices.Clone(c.Culture.Areas), func(a Area) bool { return !a.Vital })
	if len(vitals) == 0 {
		return c.Culture.Areas[0], c.Culture.Areas[0]
	}
	byHit := func(a, b Area) int { return a.Hit - b.Hit }
	return slices.MinFunc(vitals, byHit), slices.MaxFunc(vitals, byHit)
}

// AreaOrTorso returns the Body Area of a whole name, or else the Torso.
func (c *Character) AreaOrTorso(name AreaName) Area {
	if at := slices.IndexFunc(c.Culture.Areas, func(a Area) bool { return a.Name == name }); at >= 0 {
		return c.Culture.Areas[at]
	}
	torso, _ := c.Vitals()
	return torso
}

// Legs lists the areas that are needed to stand and move.
func (c *Character) Legs() []Area {
	return slices.DeleteFunc(slices.Clone(c.Culture.Areas), func(a Area) bool { return !a.Mobile })
}

// Lame reports whether any of the character's Legs is out of use.
func (c *Character) Lame() bool { return slices.ContainsFunc(c.Legs(), c.isUnusable) }
