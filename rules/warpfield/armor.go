package warpfield

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/rules/table"
	"warpbot/rules/warpfield/amounts"
)

// Armor is a suit, a shield or a piece of Over Armor.
type Armor struct {
	Name       string   `json:"name" doc:"name,required" max:"32" help:"Its name"`
	Class      EffectID `json:"class" doc:"class,required" help:"Its class"`
	Toughness  int      `json:"toughness,omitzero" doc:"toughness" min:"0" max:"99" help:"Besides that of its class"`
	Properties []Lining `json:"properties,omitempty" doc:"properties" max:"13" help:"Its properties"`
	Capacity   int      `json:"capacity,omitzero" doc:"capacity" min:"0" max:"999" help:"For a shield: the damage that it takes, or the Barrier that it gives"`
	Fit        Size     `json:"fit,omitzero" doc:"fit" help:"The size that it is made for, if not its wearer's"`
	Emitter
	Kit
	Upkeep

	On   bool `json:"on,omitzero"`   // for all but a suit, which the Character names
	Used int  `json:"used,omitzero"` // of its Capacity
}

// The classes.
const (
	LightArmor     EffectID = "armor:Light Armor"
	MediumArmor    EffectID = "armor:Medium Armor"
	HeavyArmor     EffectID = "armor:Heavy Armor"
	PhysicalShield EffectID = "armor:Physical Shield"
	EnergyShield   EffectID = "armor:Energy Shield"
	OverArmor      EffectID = "armor:Over Armor"

	// bareClass is what wearing nothing counts as.
	bareClass = LightArmor
)

var classRules = map[EffectID]struct {
	slots, ap    int // to carry it, and to put it on or take it off
	pounds       int // of a suit
	suit, shield bool
}{
	LightArmor:     {slots: 2, ap: 2, pounds: 20, suit: true},
	MediumArmor:    {slots: 3, ap: 2, pounds: 50, suit: true},
	HeavyArmor:     {slots: 4, ap: 2, pounds: 80, suit: true},
	PhysicalShield: {slots: 2, ap: 1, shield: true},
	EnergyShield:   {slots: 2, ap: 1, shield: true},
	OverArmor:      {slots: 1, ap: 2},
}

// IsSuit reports whether it is Light, Medium or Heavy.
func (a *Armor) IsSuit() bool { return classRules[a.Class].suit }

// IsShield reports whether it is a shield of either type.
func (a *Armor) IsShield() bool { return classRules[a.Class].shield }

// Left is what a shield has of its Capacity.
func (a *Armor) Left() amounts.Pool { return amounts.Pool{Now: a.Capacity - a.Used, Max: a.Capacity} }

// Fits reports whether the character can wear it with no penalty. A shield fits anyone.
func (a *Armor) Fits(c *Character) bool { return a.Fit == "" || a.Fit == c.Size || a.IsShield() }

// AllProperties lists its properties as a weapon has them.
func (a *Armor) AllProperties() (all []Property) {
	for _, lining := range a.Properties {
		all = append(all, lining.Property)
	}
	return all
}

// Worn is the suit that the character has on, or nil.
func (c *Character) Worn() *Armor {
	if at := slices.IndexFunc(c.Armor, func(a *Armor) bool { return a.Name == c.Wearing }); at >= 0 {
		return c.Armor[at]
	}
	return nil
}

// HasOn reports whether a piece of the character's armor is in use.
func (c *Character) HasOn(a *Armor) bool { return a.On || a.Name == c.Wearing }

// Rival is the piece that is on where this one goes, or nil. Over Armor goes on in layers.
func (c *Character) Rival(a *Armor) *Armor {
	if a.IsSuit() {
		return c.Worn()
	}
	if at := slices.IndexFunc(c.Armor, func(other *Armor) bool { return other.On && other.Class == a.Class }); at >= 0 && a.IsShield() {
		return c.Armor[at]
	}
	return nil
}

// PutOn wears a piece of armor in place of its Rival. Broken armor stays off.
func (c *Character) PutOn(a *Armor) {
	if a.Condition() == Broken {
		return
	}
	if rival := c.Rival(a); rival != nil {
		c.TakeOff(rival)
	}
	a.Stash, a.On = "", !a.IsSuit()
	if a.IsSuit() {
		c.Wearing = a.Name
	}
	if a.Class == EnergyShield {
		c.Barrier = min(c.Barrier+a.Left().Now, MaxNumber)
	}
}

// TakeOff takes off a piece of armor. An energy shield takes its part of the Barrier along, so putting it on again gains nothing.
func (c *Character) TakeOff(a *Armor) {
	if a.On && a.Class == EnergyShield {
		charge := min(a.Left().Now, c.Barrier)
		a.Used, c.Barrier = a.Capacity-charge, c.Barrier-charge
	}
	a.On = false
	if a.Name == c.Wearing {
		c.Wearing = ""
	}
}

// ChangeAP is what putting it on or taking it off costs.
func (a *Armor) ChangeAP() int { return classRules[a.Class].ap }

// SuitPounds is the usual weight of a suit of its class.
func (a *Armor) SuitPounds() int { return classRules[a.Class].pounds }

// Emitter is how an energy shield recharges, and what it does as it falls.
type Emitter struct {
	Regen        int             `json:"regen,omitzero" doc:"regen" min:"0" max:"999" help:"For an energy shield: the Barrier that it regains each round"`
	RechargeTime table.Minute    `json:"rechargeTime,omitzero" doc:"recharge-time" help:"For an energy shield: it is full this long after its last hit"`
	Charge       string          `json:"charge,omitzero" doc:"charge" max:"32" help:"For an energy shield: the item that is used up to recharge it"`
	Burst        amounts.Formula `json:"burst,omitempty" doc:"burst" help:"For an energy shield: damage to those nearby as it falls"`
	BurstType    DamageType      `json:"burstType,omitzero" doc:"burst-type" help:"That damage's type"`
	BurstRange   int             `json:"burstRange,omitzero" doc:"range" min:"0" max:"9999" help:"Feet that the burst reaches, if not 5"`
	Recharged    int             `json:"recharged,omitzero" doc:"recharged" min:"0" max:"9999999" help:"Rounds of its recharge-time that have passed"`
}

// Hourly reports whether it has no way of its own to recharge.
func (e *Emitter) Hourly() bool { return e.Regen == 0 && e.RechargeTime == 0 && e.Charge == "" }

// BurstFeet is how far its burst reaches.
func (e *Emitter) BurstFeet() int {
	if e.BurstRange > 0 {
		return e.BurstRange
	}
	return MeleeReach
}

// Recharges says how, as what follows “it”.
func (e *Emitter) Recharges() string {
	if e.Hourly() {
		return "recharges with any rest, and on the hour"
	}
	var ways []string
	if e.Regen > 0 {
		ways = append(ways, fmt.Sprintf("by %d a round", e.Regen))
	}
	if e.RechargeTime > 0 {
		ways = append(ways, fmt.Sprintf("in %v", e.RechargeTime))
	}
	if e.Charge != "" {
		ways = append(ways, "with 1 "+e.Charge)
	}
	return "recharges " + strings.Join(ways, " or ")
}
