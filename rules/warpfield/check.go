package warpfield

import (
	"slices"

	"warpbot/rules"
)

// Edge is Advantage or Disadvantage; the empty Edge is neither.
type Edge string

// The edges.
const (
	Advantage    Edge = "advantage"
	Disadvantage Edge = "disadvantage"
)

var edges = rules.NewGlossary("edge", Advantage, Disadvantage)

// Glossary implements rules.Term.
func (Edge) Glossary() *rules.Glossary { return edges }

// Mod is a modifier with its source.
type Mod struct {
	Source string
	Value  int
}

// Roll is a d10 roll with its working.
type Roll struct {
	Faces []int // two with an Edge
	Edge  Edge
	Mods  []Mod
}

// Face is the die that counts.
func (r Roll) Face() int {
	if r.Edge == Disadvantage {
		return slices.Min(r.Faces)
	}
	return slices.Max(r.Faces)
}

// Total is the die plus every modifier.
func (r Roll) Total() int { return r.Face() + sum(r.Mods) }

func sum(mods []Mod) (total int) {
	for _, mod := range mods {
		total += mod.Value
	}
	return total
}

// Situation is what the table adds to a roll.
type Situation struct {
	Mod  int
	Edge Edge
}

func (g *Game) d10(situation Situation, mods ...Mod) Roll {
	roll := Roll{Faces: []int{g.die(10)}, Edge: situation.Edge, Mods: mods}
	if roll.Edge != "" {
		roll.Faces = append(roll.Faces, g.die(10))
	}
	if situation.Mod != 0 {
		roll.Mods = append(roll.Mods, Mod{"mod", situation.Mod})
	}
	return roll
}

// Attempt is a character trying a skill. Roll is filled in when it is made.
type Attempt struct {
	Who   *Character
	Skill Skill
	Situation
	Roll Roll
}

func (g *Game) attempt(a Attempt) Attempt {
	mods := []Mod{{string(a.Skill), a.Skill.Of(a.Who).Level}}
	if a.Who.Fatigue > 0 {
		mods = append(mods, Mod{"Fatigue", -a.Who.Fatigue})
	}
	a.Roll = g.d10(a.Situation, mods...)
	return a
}

// learn counts an attempt, won or lost.
func (g *Game) learn(a Attempt) {
	g.use(a.Who, a.Skill)
	g.use(a.Who, skillRules[a.Skill].Attribute)
}

// Check rolls a skill, against a DR if there is one. An NPC that rolls in the open is met.
func (g *Game) Check(a Attempt, dr *int, secret bool) {
	g.report(Checked{Attempt: g.attempt(a), DR: dr})
	if !secret {
		g.meet(a.Who)
	}
	g.learn(a)
}

// Succeeded reports whether the check met its DR.
func (c Checked) Succeeded() bool { return c.DR != nil && c.Roll.Total() >= *c.DR }

// Contest rolls for one character and then for the other.
func (g *Game) Contest(a, b Attempt, secret bool) error {
	if a.Who == b.Who {
		return rules.Refuse("%s can't be on both sides of a contest. Name someone else to roll against.", a.Who.Name)
	}
	g.report(Contested{Attempts: [2]Attempt{g.attempt(a), g.attempt(b)}})
	if !secret {
		g.meet(a.Who)
		// It stays hidden if it was, or players could find it by naming it.
		b.Who.Met = b.Who.IsNPC()
	}
	g.learn(a)
	g.learn(b)
	return nil
}

// Winner is nil for a tie, which is the GM's to settle.
func (c Contested) Winner() *Character {
	switch a, b := c.Attempts[0], c.Attempts[1]; {
	case a.Roll.Total() > b.Roll.Total():
		return a.Who
	case a.Roll.Total() < b.Roll.Total():
		return b.Who
	}
	return nil
}
