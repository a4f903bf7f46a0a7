package warps

import (
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warps/terms"
)

// Affliction is something lasting that is wrong with a Body Area. It is stored.
type Affliction string

// The Afflictions, and the Checks that are owed until someone rolls them.
const (
	Impaired   Affliction = "Disabled"
	Severe     Affliction = "Severe"
	Hemorrhage Affliction = "Hemorrhage"
	Infection  Affliction = "Infection"
	Fractured  Affliction = "Broken"
	Severed    Affliction = "Severed"

	WoundEffect Affliction = "Wound Effect"
	InjuryCheck Affliction = "Injury Check"
)

// Afflictions is the glossary of those that can be set by hand.
var Afflictions = rules.NewGlossary("injury", Impaired, Severe, Hemorrhage, Infection, Fractured, Severed)

// Glossary implements rules.Term.
func (Affliction) Glossary() *rules.Glossary { return Afflictions }

// Injury is all that is known of a Body Area beyond its meter.
type Injury struct {
	Has     []Affliction     `json:"has,omitempty"`
	Owed    []Affliction     `json:"owed,omitempty"`
	Cause   terms.DamageType `json:"cause,omitzero"`   // of its Critical damage
	Excess  int              `json:"excess,omitzero"`  // that damage, with what did not fit
	Sticky  int              `json:"sticky,omitzero"`  // Harm that a Breather leaves
	Healing int              `json:"healing,omitzero"` // Healing Points
	Care    Care             `json:"care,omitzero"`
	ToHead  bool             `json:"toHead,omitzero"` // a blow to the Head has left them Dying
}

// Injury returns a Body Area's. Areas that share a meter share one.
func (c *Character) Injury(a Area) Injury { return c.Combat.Injuries[c.MeterOwner(a, Wound).Name] }

// ChangeInjury changes what is wrong with a Body Area.
func (c *Character) ChangeInjury(a Area, change func(*Injury)) {
	name, injury := c.MeterOwner(a, Wound).Name, c.Injury(a)
	change(&injury)
	if c.Combat.Injuries == nil {
		c.Combat.Injuries = map[AreaName]Injury{}
	}
	c.Combat.Injuries[name] = injury
}

// SetInjury replaces what is wrong with the Body Area that a typed name means.
func (c *Character) SetInjury(typedArea string, to Injury) error {
	a, err := c.Area(typedArea)
	if err == nil {
		c.ChangeInjury(a, func(i *Injury) { *i = to })
	}
	return err
}

// MeteredAreas lists the Body Areas that have a whole meter of their own.
func (c *Character) MeteredAreas() []Area {
	return slices.DeleteFunc(slices.Clone(c.Culture.Areas), func(a Area) bool { return c.MeterOwner(a, Wound).Name != a.Name })
}

// IsAfflicted reports whether a Body Area has an Affliction.
func (c *Character) IsAfflicted(a Area, what Affliction) bool {
	return slices.Contains(c.Injury(a).Has, what)
}

// IsDisabled reports whether a limb is out of use: at Harm 2 or past it, or Severed.
func (c *Character) IsDisabled(a Area) bool {
	return !a.Vital && (c.Meter(a, Harm2).Now+c.Meter(a, Critical).Now > 0 || c.IsAfflicted(a, Severed))
}

// isUnusable is IsDisabled as the character stood when the round began.
func (c *Character) isUnusable(a Area) bool {
	if c.Combat.Lag != nil && c.Combat.Lag[OutOfUse(a.Name)] != 0 {
		return c.Combat.Lag[OutOfUse(a.Name)] > 0
	}
	return c.IsDisabled(a)
}

// Suffers is IsAfflicted, unless that came about in this round.
func (c *Character) Suffers(a Area, what Affliction) bool {
	return c.IsAfflicted(a, what) && !c.IsPending(what.of(c.MeterOwner(a, Wound).Name))
}

func (what Affliction) of(area AreaName) State {
	return State(string(what) + " (" + string(area) + ")")
}

// VitalsIn reports whether any Vital area has damage in a Phase.
func (c *Character) VitalsIn(phase Phase) bool {
	return slices.ContainsFunc(c.Culture.Areas, func(a Area) bool { return a.Vital && c.Meter(a, phase).Now > 0 })
}

// HarmOn is an area's Harm and Harm 2 together.
func (c *Character) HarmOn(a Area) int { return c.Meter(a, Harm).Now + c.Meter(a, Harm2).Now }

// DropHarm takes up to so much Harm off an area, Harm 2 first, and says how much it took.
func (c *Character) DropHarm(a Area, amount int) (dropped int) {
	for _, phase := range []Phase{Harm2, Harm} {
		now := c.Meter(a, phase).Now
		taken := max(0, min(now, amount-dropped))
		c.SetMeter(a, phase, now-taken)
		dropped += taken
	}
	return dropped
}

// MakeHarmSticky makes all of an area's Harm such as a Breather leaves.
func (c *Character) MakeHarmSticky(a Area) {
	c.ChangeInjury(a, func(i *Injury) { i.Sticky = c.HarmOn(a) })
}

const disabledSuffix = " disabled"

// OutOfUse is the State of having lost the use of a limb.
func OutOfUse(limb AreaName) State { return State(limb + disabledSuffix) }

// Topic is the State without the Body Area that it is about, as the rules name it.
func (s State) Topic() State {
	name, _, _ := strings.Cut(string(s), " (")
	if strings.HasSuffix(string(s), disabledSuffix) {
		name = "Disabled limb"
	}
	return State(name)
}

// Owes reports whether the character has such a Check to make.
func (c *Character) Owes(check Affliction) bool {
	return slices.ContainsFunc(c.Culture.Areas, func(a Area) bool { return slices.Contains(c.Injury(a).Owed, check) })
}

// DisabledMainArm is the name of the character's first arm if that is out of use, and otherwise "".
func (c *Character) DisabledMainArm() AreaName {
	main := slices.IndexFunc(c.Culture.Areas, func(a Area) bool { return a.Hand })
	if main < 0 || !c.isUnusable(c.Culture.Areas[main]) {
		return ""
	}
	return c.Culture.Areas[main].Name
}

// injuryStates names what is wrong with each Body Area.
func (c *Character) injuryStates() (all []State) {
	if c.Damage == nil && c.Combat.Injuries == nil {
		return nil
	}
	for _, a := range c.MeteredAreas() {
		if c.IsDisabled(a) {
			all = append(all, OutOfUse(a.Name))
		}
		for _, what := range c.Injury(a).Has {
			all = append(all, what.of(a.Name))
		}
	}
	return all
}

// Care is what has been done for a Wound. It is stored.
type Care string

// The kinds of Care.
const (
	Dressed Care = "Dressed"
	Treated Care = "Treated"
)

var cares = rules.NewGlossary("kind of care", Dressed, Treated)

// Glossary implements rules.Term.
func (Care) Glossary() *rules.Glossary { return cares }

// PointsToHeal is the Healing Points that take one Wound off.
const PointsToHeal = 3

// SurvivalCheck is the Check of holding on to life: the higher of Fort and Spirit, +1D.
func (c *Character) SurvivalCheck() terms.Check {
	if c.Stat(terms.Spirit) > c.Stat(terms.Fort) {
		return terms.Notation("Spirit+1D")
	}
	return terms.Notation("Fort+1D")
}
