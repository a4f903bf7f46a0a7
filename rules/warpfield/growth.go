package warpfield

import (
	"fmt"
	"slices"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
)

// Flaw holds a skill back.
type Flaw string

// The flaws. NoFlaw is typed to clear one, and never stored.
const (
	Weak     Flaw = "weak"
	Hopeless Flaw = "hopeless"
	NoFlaw   Flaw = "none"
)

var flaws = rules.NewGlossary("flaw", Weak, Hopeless, NoFlaw)

// Glossary implements rules.Term.
func (Flaw) Glossary() *rules.Glossary { return flaws }

// Progress is a level and the uses counted toward the next.
type Progress struct {
	Level     int  `json:"level,omitzero"`
	Uses      int  `json:"uses,omitzero"`
	Potential bool `json:"potential,omitzero"`
	Flaw      Flaw `json:"flaw,omitzero"`
}

// The limits of a level.
const (
	MinAttribute  = 1
	MaxAttribute  = 99
	HopelessLevel = -5
	weakLevel     = -2
	weakCap       = 1
	PlainCap      = 3
	PotentialCap  = 5
)

// LevelRange is the range open to a skill or a weapon proficiency.
func (p Progress) LevelRange() (low, high int) {
	switch {
	case p.Flaw == Hopeless:
		return HopelessLevel, HopelessLevel
	case p.Flaw == Weak:
		return weakLevel, weakCap
	case p.Potential:
		return 0, PotentialCap
	}
	return 0, PlainCap
}

// Subject is something that grows by use: an Attribute, a Skill or a WeaponType.
type Subject interface {
	// Of returns the character's progress in it.
	Of(c *Character) Progress
	Set(c *Character, p Progress)
	// UsesForNext is the uses that the next level takes, were there no cap.
	UsesForNext(p Progress) int
	capped(p Progress) bool
	level(p Progress) Reading
	AsGoal() Goal
}

// Of implements Subject.
func (a Attribute) Of(c *Character) Progress {
	at := a.place()
	if at < 0 {
		return Progress{}
	}
	return *c.Attributes.inOrder()[at]
}

// Set implements Subject.
func (a Attribute) Set(c *Character, p Progress) { *c.Attributes.inOrder()[a.place()] = p }

// UsesForNext implements Subject.
func (a Attribute) UsesForNext(p Progress) int { return 100 * p.Level }
func (a Attribute) capped(p Progress) bool     { return p.Level >= MaxAttribute }

// AsGoal implements Subject.
func (a Attribute) AsGoal() Goal { return Goal{Attribute: a} }
func (a Attribute) level(p Progress) Reading {
	return Reading{Label: string(a), Value: strconv.Itoa(p.Level)}
}

// Of implements Subject.
func (s Skill) Of(c *Character) Progress { return c.Skills[s] }

// Set implements Subject.
func (s Skill) Set(c *Character, p Progress) { keep(&c.Skills, s, p) }
func (s Skill) capped(p Progress) bool       { return p.atCap() }
func (s Skill) level(p Progress) Reading     { return p.bonus(string(s)) }

// AsGoal implements Subject.
func (s Skill) AsGoal() Goal { return Goal{Skill: s} }

// UsesForNext implements Subject.
func (s Skill) UsesForNext(p Progress) int {
	if p.Flaw == Weak {
		return 200
	}
	return 100 * max(p.Level, 1)
}

// weaponSteps is the finished encounters that each next level takes.
var weaponSteps = []int{25, 50, 80, 120, 200}

// Of implements Subject.
func (w WeaponType) Of(c *Character) Progress { return c.Proficiencies[w] }

// Set implements Subject.
func (w WeaponType) Set(c *Character, p Progress) { keep(&c.Proficiencies, w, p) }

// UsesForNext implements Subject.
func (w WeaponType) UsesForNext(p Progress) int { return weaponSteps[min(p.Level, len(weaponSteps)-1)] }
func (w WeaponType) capped(p Progress) bool     { return p.atCap() }

// AsGoal implements Subject.
func (w WeaponType) AsGoal() Goal             { return Goal{Weapon: w} }
func (w WeaponType) level(p Progress) Reading { return p.bonus(string(w)) }

func (p Progress) atCap() bool {
	_, high := p.LevelRange()
	return p.Level >= high
}

func (p Progress) bonus(label string) Reading {
	return Reading{Label: label, Value: fmt.Sprintf("%+d", p.Level)}
}

// keep leaves untrained subjects out of the sheet.
func keep[K comparable](into *map[K]Progress, key K, p Progress) {
	switch {
	case p == Progress{}:
		delete(*into, key)
	case *into == nil:
		*into = map[K]Progress{key: p}
	default:
		(*into)[key] = p
	}
}

// Level writes a subject as "Stealth +2".
func Level(c *Character, subject Subject) Reading { return subject.level(subject.Of(c)) }

// LevelAndUses writes a subject as "Stealth +2 (14/200) Potential".
func LevelAndUses(c *Character, subject Subject) Reading {
	p := subject.Of(c)
	reading := subject.level(p)
	switch {
	case p.Flaw == Hopeless:
		reading.Value += " Hopeless"
	case subject.capped(p):
		reading.Value += " (max)"
	default:
		reading.Value += fmt.Sprintf(" (%v)", amounts.Pool{Now: p.Uses, Max: subject.UsesForNext(p)})
	}
	if p.Flaw == Weak {
		reading.Value += " Weak"
	}
	if p.Potential {
		reading.Value += " Potential"
	}
	return reading
}

// Trained lists the skills and weapon types that are not at a blank sheet's level.
func (c *Character) Trained() []Subject {
	return slices.DeleteFunc(slices.Clone(Trainable), func(s Subject) bool { return s.Of(c) == Progress{} })
}

// Reading is one line of a sheet in the game's own wording, such as "HP 12/20".
type Reading struct {
	Label, Value string
	Private      bool // for the character's player and the GM alone
}

func (r Reading) String() string { return r.Label + " " + r.Value }

// Trainable is every skill, and then every weapon type.
var Trainable = func() (all []Subject) {
	for _, rule := range Skills {
		all = append(all, rule.Skill)
	}
	for _, weapon := range WeaponTypes() {
		all = append(all, weapon)
	}
	return all
}()
