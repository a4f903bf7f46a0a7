// Package tiers has the weight classes of NPCs: the Pressure of each, and what it allows on a sheet.
package tiers

import (
	"fmt"
	"math"
	"slices"

	"warpbot/rules"
)

// Tier is an NPC's weight class.
type Tier string

// The tiers.
const (
	Grunt   Tier = "Grunt"
	Soldier Tier = "Soldier"
	Elite   Tier = "Elite"
	Boss    Tier = "Boss"
)

// All lists the tiers, the weakest first.
var All = []Tier{Grunt, Soldier, Elite, Boss}

var tierWords = rules.NewGlossary("tier", All...)

// Glossary implements rules.Term.
func (Tier) Glossary() *rules.Glossary { return tierWords }

// tierRule is a tier as the book has it, and our Pressure for an NPC that is given no attributes.
type tierRule struct {
	tier                        Tier
	pressure                    allowance
	typical                     int
	abilities, weapons, skills  allowance // the last two in points, of which a level is one
	signature, asksForReactions bool
}

// allowance is a range, both ends included.
type allowance struct{ least, most int }

func atLeast(least int) allowance { return allowance{least, math.MaxInt} }

func (a allowance) has(number int) bool { return number >= a.least && number <= a.most }

func (a allowance) String() string {
	switch {
	case a.most == math.MaxInt:
		return fmt.Sprintf("%d or more", a.least)
	case a.least == 0:
		return fmt.Sprintf("up to %d", a.most)
	case a.least == a.most:
		return fmt.Sprint(a.least)
	}
	return fmt.Sprintf("%d–%d", a.least, a.most)
}

var tierRules = []tierRule{
	{tier: Grunt, pressure: allowance{0, 20}, typical: 12, abilities: allowance{1, 3}, weapons: allowance{2, 2}, skills: allowance{2, 2}},
	{tier: Soldier, pressure: allowance{21, 39}, typical: 30, abilities: allowance{3, 5}, weapons: allowance{2, 3}, skills: allowance{5, 5}},
	{
		tier: Elite, pressure: allowance{40, 59}, typical: 48, abilities: allowance{5, 8}, weapons: allowance{3, 5}, skills: allowance{6, 9},
		signature: true, asksForReactions: true,
	},
	{
		tier: Boss, pressure: atLeast(60), typical: 66, abilities: atLeast(8), weapons: atLeast(5), skills: atLeast(10),
		signature: true, asksForReactions: true,
	},
}

// rule is a Grunt's for the empty Tier.
func (t Tier) rule() tierRule {
	return tierRules[max(0, slices.IndexFunc(tierRules, func(rule tierRule) bool { return rule.tier == t }))]
}

// Typical is the level of each attribute that an NPC of the tier is not given.
func (t Tier) Typical() int { return t.rule().typical / attributeCount }

const attributeCount = 6

// Summary is the tier's Pressure and what it allows, in one line.
func (t Tier) Summary() string {
	r := t.rule()
	return fmt.Sprintf("Pressure %v, abilities %v, weapon points %v, skill points %v", r.pressure, r.abilities, r.weapons, r.skills)
}

// Of is the tier whose range has that Pressure.
func Of(pressure int) Tier {
	for _, rule := range tierRules {
		if rule.pressure.has(pressure) {
			return rule.tier
		}
	}
	return Grunt
}

// AsksForReactions reports whether an NPC of the tier is worth a prompt when it is attacked.
func (t Tier) AsksForReactions() bool { return t.rule().asksForReactions }

// Spending is what a sheet has of the things that a tier limits.
type Spending struct {
	Abilities, WeaponPoints, SkillPoints int
	Signature                            bool
}

// Departures lists where a sheet has more or less than the tier allows.
func (t Tier) Departures(sheet Spending) []string {
	rule := t.rule()
	var departures []string
	for _, budget := range []struct {
		name    string
		spent   int
		allowed allowance
	}{
		{"abilities", sheet.Abilities, rule.abilities},
		{"weapon points", sheet.WeaponPoints, rule.weapons},
		{"skill points", sheet.SkillPoints, rule.skills},
	} {
		if !budget.allowed.has(budget.spent) {
			departures = append(departures, fmt.Sprintf("%s %d, not %v", budget.name, budget.spent, budget.allowed))
		}
	}
	if sheet.Signature && !rule.signature {
		departures = append(departures, "a Signature, which is for Elites and Bosses")
	}
	return departures
}
