package warpfield

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// MaxAbilities is how many a sheet holds.
const MaxAbilities = 60

// Known is an ability on a sheet.
type Known struct {
	Ability
	Waiting  int  `json:"waiting,omitzero"` // its place in the line for Recharge rolls; 0 if it is ready
	Lost     bool `json:"lost,omitzero"`    // to Fatigue
	Learning bool `json:"learning,omitzero"`
	Uses     int  `json:"uses,omitzero"`
	Lent     bool `json:"lent,omitzero"` // an effect gives the full use of it, for a while
}

// Ability returns the known ability of this name, or nil.
func (c *Character) Ability(name string) *Known {
	key := rules.Fold(name)
	if at := slices.IndexFunc(c.Abilities, func(k *Known) bool { return rules.Fold(k.Name) == key }); at >= 0 {
		return c.Abilities[at]
	}
	return nil
}

// AbilityNames lists all that a character could use, combinations last.
func (c *Character) AbilityNames() (names []string) {
	for _, known := range c.Abilities {
		names = append(names, known.Name)
	}
	for _, combination := range c.Combinations {
		names = append(names, combination.Name)
	}
	return names
}

// FindAbility returns the name of the ability or combination that typed means.
func (c *Character) FindAbility(typed string) (string, error) {
	if len(c.Abilities) == 0 {
		return "", rules.Refuse("%s has no abilities yet. Use %s or %s, or %s for one that is kept on paper.",
			c.Name, remedy.LearnAbility, remedy.CreateAbility, remedy.TakeAction)
	}
	// A combination that is called after its parts must not make their short names ambiguous.
	names := slices.DeleteFunc(c.AbilityNames(), func(name string) bool {
		return strings.Contains(name, PartJoint) && c.Ability(name) == nil &&
			!strings.Contains(typed, "+") && rules.Fold(name) != rules.Fold(typed)
	})
	return rules.NewGlossary("ability on "+c.Name+"'s sheet", names...).Find(typed)
}

// FindKnown is like FindAbility, but refuses a combination.
func (c *Character) FindKnown(typed string) (*Known, error) {
	name, err := c.FindAbility(typed)
	if err == nil && c.Ability(name) == nil {
		err = rules.Refuse("%s is a combination. Name one of its abilities instead.", name)
	}
	return c.Ability(name), err
}

// Signature returns the character's first Signature Ability, or nil.
func (c *Character) Signature() *Known {
	if at := slices.IndexFunc(c.Abilities, func(k *Known) bool { return k.Signature }); at >= 0 {
		return c.Abilities[at]
	}
	return nil
}

// FullSP is what a long rest brings SP up to: enough for each ability that costs any.
func (c *Character) FullSP() (sp int) {
	for _, known := range c.Abilities {
		sp += known.SP
	}
	return min(sp, MaxNumber)
}

// InUse is the ability as its owner can use it now: its practice version, while it is being learned.
func (k *Known) InUse() Ability {
	a := k.Ability
	if !k.Learning || k.Lent {
		return a
	}
	a.Roll, a.Outcome = a.Trial(), a.weakened()
	if a.Practice != nil {
		a.Outcome = *a.Practice
		a.DamageType = cmp.Or(a.DamageType, k.DamageType)
	}
	return a
}

// weakened is the practice version of an ability that has none of its own.
func (o Outcome) weakened() Outcome {
	for _, formula := range []*amounts.Formula{&o.Damage, &o.Healing, &o.Guard, &o.Barrier} {
		*formula = slices.Clone(*formula)
		for i, d := range *formula {
			d.Bonus /= 2
			(*formula)[i] = d.Stepped(-2)
		}
	}
	o.States = slices.Clone(o.States)
	for i := range o.States {
		o.States[i].Stacks, o.States[i].Rounds = 0, 1
	}
	o.Push, o.Ascend = o.Push/2, nil
	return o
}

const (
	// MaxParts is how many abilities one combination takes.
	MaxParts = 5
	// ImproviseAct is the action by which an effect lets a combination be made in a fight. Its Do is learning.Improvise.
	ImproviseAct ActName = "Improvise"

	// PartJoint stands between the parts of a combination that is called after them.
	PartJoint = " + "
)

// Combination is known abilities that are used as one.
type Combination struct {
	Name       string   `json:"name" doc:"name,required" max:"32" help:"Its name"`
	Of         []string `json:"of" doc:"of,required" max:"5" help:"Its abilities"`
	Improvised bool     `json:"improvised,omitzero"` // it takes no slot, and ends with the encounter
}

// Combination returns the character's of this name, or nil.
func (c *Character) Combination(name string) *Combination {
	key := rules.Fold(name)
	if at := slices.IndexFunc(c.Combinations, func(k *Combination) bool { return rules.Fold(k.Name) == key }); at >= 0 {
		return c.Combinations[at]
	}
	return nil
}

// SlottedCombinations leaves out those that are improvised.
func (c *Character) SlottedCombinations() []*Combination {
	return slices.DeleteFunc(slices.Clone(c.Combinations), func(k *Combination) bool { return k.Improvised })
}

// CombinationSlots is those in use, of as many as INT.
func (g *Game) CombinationSlots(c *Character) amounts.Pool {
	return amounts.Pool{Now: len(c.SlottedCombinations()), Max: g.Stats(c).Of(INT)}
}

// Growing reports whether the ability is being learned, or has a level still to reach. One that is only lent has not.
func (k *Known) Growing() bool { return k.Learning || len(k.Levels) > 0 && !k.Lent }

// Feat is the goal that a GM counts toward the ability's next step. It is empty if using the ability is what counts.
func (k *Known) Feat() string {
	if k.Learning || len(k.Levels) == 0 {
		return k.Goal
	}
	return k.Levels[0].Goal
}

// Progress is the uses counted toward learning it, or toward its next level.
func (k *Known) Progress() amounts.Pool {
	needed := k.Learn
	if !k.Learning && len(k.Levels) > 0 {
		needed = k.Levels[0].Uses
	}
	if k.Feat() != "" {
		return amounts.Pool{Now: k.Uses, Max: max(needed, 1)}
	}
	return amounts.Pool{Now: k.Uses, Max: cmp.Or(needed, UsesToLearn)}
}

// Studies lists the character's abilities that are Growing.
func (c *Character) Studies() []*Known {
	return slices.DeleteFunc(slices.Clone(c.Abilities), func(known *Known) bool { return !known.Growing() })
}
