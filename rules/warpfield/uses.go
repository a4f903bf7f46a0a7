package warpfield

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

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
