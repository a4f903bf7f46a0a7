package warpfield

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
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

// Earning is the uses that one deed, or one day of training, counts toward a subject.
type Earning struct {
	amounts.Amount
	Subject Subject
	Failed  bool // it is a skill's, and the roll failed
	Trained bool
}

// Peaked reports whether use can raise a subject no further.
func (g *Game) Peaked(c *Character, subject Subject) bool {
	p := subject.Of(c)
	if a, isAttribute := subject.(Attribute); isAttribute {
		if most := g.Stats(c).Maximums.Of(a); most > 0 && p.Level >= most {
			return true
		}
	}
	return c.Vehicle != nil || subject.capped(p)
}

// CountUse counts one deed.
func (g *Game) CountUse(c *Character, subject Subject) {
	g.EarnUses(c, &Earning{Amount: amounts.Plain(1), Subject: subject})
}

// CountUses counts the uses that a d10 roll is.
func (t *Test) CountUses(g *Game) {
	if t.Skill != "" {
		g.EarnUses(t.Who, &Earning{Amount: amounts.Plain(1), Subject: t.Skill, Failed: t.Failed()})
		g.CountUse(t.Who, skillRules[t.Skill].Attribute)
	} else if t.Is(CheckRoll, ContestRoll) {
		g.CountUse(t.Who, t.Attribute)
	}
}

// EarnUses lets effects change an Earning, rolls it, and adds its uses.
func (g *Game) EarnUses(c *Character, e *Earning) {
	if g.Peaked(c, e.Subject) {
		return
	}
	g.Hooks().Earning.Ask(g, c, e)
	if e.Trained {
		g.BoostRoll(c, &e.Amount)
	}
	g.RollAmount(&e.Amount, &amounts.Throws{})
	if c.Pursues(e.Subject) {
		c.Routine.GoalsFixed = true
	}
	g.AddUses(c, e.Subject, e.Total())
}

// AddUses adds uses. A new level restarts the count, so those left over are lost.
func (g *Game) AddUses(c *Character, subject Subject, uses int) {
	p := subject.Of(c)
	p.Uses += uses
	if p.Uses < subject.UsesForNext(p) {
		subject.Set(c, p)
		return
	}
	p.Level, p.Uses = p.Level+1, 0
	grew := Grew{Who: c, Reached: subject.level(p)}
	for _, focus := range g.Book.focuses(subject) {
		if focus.Level == p.Level && focus.Level > 0 {
			grew.Unlocked = append(grew.Unlocked, focus)
		}
	}
	g.Report(grew)
	ranked := c.Ranking()
	g.Reshape(c, func() { subject.Set(c, p) })
	c.UpdateTier(ranked)
	c.UpdateReactions(ranked)
	if c.Tier != ranked.tier {
		g.Report(Noted{Who: c, Text: fmt.Sprintf("With Pressure %d, %s's tier is now %s.", c.OwnPressure(), c.Name, c.Tier)})
	}
	if c.Pursues(subject) && g.Peaked(c, subject) {
		c.Goals = g.Goals(c)
		g.Report(GoalMet{Who: c, Goal: subject.AsGoal()})
	}
}

// Grew is a new level earned by use.
type Grew struct {
	Event
	Who      *Character
	Reached  Reading
	Unlocked []*Effect
}

// Credit is a weapon type's use from a fight, kept so that the GM can strike it.
type Credit struct {
	Token  table.Token `json:"token"`
	Weapon WeaponType  `json:"weapon"`
	Was    Progress    `json:"was,omitzero"`
	Now    Progress    `json:"now,omitzero"`
	Goal   bool        `json:"goal,omitzero"`
}

// MaxGoals is how many Goals a character has at once.
const MaxGoals = 3

// Goal is what a character is working toward. One of its fields is set.
type Goal struct {
	Attribute Attribute  `json:"attribute,omitzero"`
	Skill     Skill      `json:"skill,omitzero"`
	Weapon    WeaponType `json:"weapon,omitzero"`
	Ability   string     `json:"ability,omitzero"`
}

func (goal Goal) String() string {
	return cmp.Or(string(goal.Attribute), string(goal.Skill), string(goal.Weapon), goal.Ability)
}

// Subject is nil for an ability.
func (goal Goal) Subject() Subject {
	switch {
	case goal.Attribute != "":
		return goal.Attribute
	case goal.Skill != "":
		return goal.Skill
	case goal.Weapon != "":
		return goal.Weapon
	}
	return nil
}

// Pursues reports whether a subject is one of the character's Goals.
func (c *Character) Pursues(subject Subject) bool { return slices.Contains(c.Goals, subject.AsGoal()) }

// Goals lists those that are still ahead. An edit by hand may have finished others.
func (g *Game) Goals(c *Character) []Goal {
	return slices.DeleteFunc(slices.Clone(c.Goals), func(goal Goal) bool { return g.CheckAhead(c, goal) != nil })
}

// CheckAhead refuses what uses can't bring the character any nearer to.
func (g *Game) CheckAhead(c *Character, goal Goal) error {
	subject := goal.Subject()
	if subject == nil {
		switch known := c.Ability(goal.Ability); {
		case known == nil:
			return rules.Refuse("%s is not learning %v. Make it a Goal first, with %s.", c.Name, goal, remedy.SetGoal)
		case !known.Growing():
			return rules.Refuse("%s knows %v already, and it has no further level. Pick something else.", c.Name, goal)
		}
		return nil
	}
	switch p := subject.Of(c); {
	case !g.Peaked(c, subject):
		return nil
	case p.Flaw == Hopeless:
		return rules.Refuse("%s is Hopeless at %v, which never improves. Pick something else.", c.Name, goal)
	case goal.Attribute == "" && p.Flaw == "" && !p.Potential:
		return rules.Refuse("%v is as far as %s goes without Potential in it. Pick something else.", Level(c, subject), c.Name)
	}
	return rules.Refuse("%v is as far as %s can go. Pick something else.", Level(c, subject), c.Name)
}

// GoalMet is a Goal that has gone as far as it can, and frees its place.
type GoalMet struct {
	Event
	Who  *Character
	Goal Goal
}
