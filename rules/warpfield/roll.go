package warpfield

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
)

// Edge is Advantage or Disadvantage; the empty Edge is neither.
type Edge string

// The edges.
const (
	Advantage    Edge = "advantage"
	Disadvantage Edge = "disadvantage"
)

// Edges is the glossary of the edges.
var Edges = rules.NewGlossary("edge", Advantage, Disadvantage)

// Glossary implements rules.Term.
func (Edge) Glossary() *rules.Glossary { return Edges }

// Circumstance is what a roll is about, where effects care and the bot can't tell.
type Circumstance string

// The circumstances.
const (
	Sight          Circumstance = "sight"
	Hearing        Circumstance = "hearing"
	AreaEffect     Circumstance = "area effect"
	ForcedMovement Circumstance = "forced movement"
)

// Situation is what the table adds to a roll.
type Situation struct {
	Mod   int          `json:"mod,omitzero"`
	Edge  Edge         `json:"edge,omitzero"`
	About Circumstance `json:"about,omitzero"`
}

// Roll is a d10 roll with its working.
type Roll struct {
	Faces   []int            `json:"faces"` // two with an Edge
	Edge    Edge             `json:"edge,omitzero"`
	EdgeWhy string           `json:"edgeWhy,omitzero"`
	Mods    []amounts.Part   `json:"mods,omitempty"`
	Factors []amounts.Factor `json:"factors,omitempty"`
}

// Face is the die that counts, or 0 if none was rolled.
func (r Roll) Face() int {
	if len(r.Faces) == 0 {
		return 0
	}
	if r.Edge == Disadvantage {
		return slices.Min(r.Faces)
	}
	return slices.Max(r.Faces)
}

// Total is the die plus every modifier.
func (r Roll) Total() int {
	if r.Factors != nil {
		return amounts.Amount{Factors: r.Factors}.Scale(r.Face() + amounts.Sum(r.Mods))
	}
	return r.Face() + amounts.Sum(r.Mods)
}

// RollKind is what a d10 is rolled for.
type RollKind string

// The kinds of roll.
const (
	CheckRoll      RollKind = "Check"
	ContestRoll    RollKind = "Contest"
	AttackRoll     RollKind = "Attack"
	AbilityRoll    RollKind = "Ability"
	EvasionRoll    RollKind = "Evasion"
	InitiativeRoll RollKind = "Initiative"
	SurvivalRoll   RollKind = "Survival"
	// DefendRoll is no d10. Only Rolled hooks hear of it.
	DefendRoll RollKind = "Defend"
)

// Test is a d10 roll in the making. Hooks add to its Amount.
type Test struct {
	Kind      RollKind
	Who       *Character
	Against   *Character
	Skill     Skill
	Attribute Attribute // added where a rule says "roll END"
	Attack    *Attack   // that the roll is for, which a Counter-Strike's is not
	Nth       int       // which of the attack's targets it is against, from 0
	Threat    *Threat   // that the roll evades or resists
	Weapon    *Weapon
	Ability   *Ability
	Cover     Cover
	DR        *int
	Chosen    bool // the character set out to do it, rather than being made to roll
	Situation

	amounts.Amount
	Fails     string // the effect that makes it fail whatever the die shows
	Roll      Roll   // once it is made
	Won, Lost bool   // a contest
	Opposed   int    // the other side's total in it

	edges  map[Edge]string
	PutOff bool
	Aimed  PartRange
}

// PartRange is some of a roll's modifiers, from one place up to another.
type PartRange struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Concerns reports whether the roll is about a circumstance, which the table has said or the bot can see.
func (t *Test) Concerns(about Circumstance) bool {
	if about == ForcedMovement && t.Kind == CheckRoll && t.Threat != nil && t.Threat.Attack().Power.Push > 0 {
		return true
	}
	return t.About == about
}

// Is reports whether the roll is of any of these kinds.
func (t *Test) Is(kinds ...RollKind) bool { return slices.Contains(kinds, t.Kind) }

// Melee reports whether it is a melee attack, or the roll of an ability on paper that is tagged so.
func (t *Test) Melee() bool {
	if t.Weapon == nil {
		return t.Ability.Tagged(MeleeTag) || t.Ability.Tagged(MeleeWeaponTag) && !t.Ability.Tagged(RangedTag)
	}
	return !t.Weapon.Ranged()
}

// Ranged is the same for a ranged attack.
func (t *Test) Ranged() bool {
	if t.Weapon == nil {
		return t.Ability.Tagged(RangedTag) || t.Ability.Tagged(RangedWeaponTag) && !t.Ability.Tagged(MeleeTag)
	}
	return t.Weapon.Ranged()
}

// Passed reports whether the roll met its DR.
func (t *Test) Passed() bool { return t.Fails == "" && t.DR != nil && t.Roll.Total() >= *t.DR }

// Succeeded reports whether the roll met its DR or won its contest.
func (t *Test) Succeeded() bool { return t.Won || t.Passed() }

// SucceededBy reports whether it did so with this much to spare.
func (t *Test) SucceededBy(margin int) bool {
	if t.Won {
		return t.Roll.Total() >= t.Opposed+margin
	}
	return t.Passed() && t.Roll.Total() >= *t.DR+margin
}

// Failed reports whether it is known to have failed, which a roll with no DR is not.
func (t *Test) Failed() bool { return t.Lost || t.Fails != "" || t.DR != nil && !t.Passed() }

// Label says what was rolled: the skill, the attribute, or else the kind.
func (t *Test) Label() string {
	switch {
	case t.Skill != "":
		return string(t.Skill)
	case t.Is(CheckRoll, ContestRoll):
		return string(t.Attribute)
	}
	return string(t.Kind)
}

// Tilt gives a roll an Edge.
func (h View) Tilt(t *Test, edge Edge) { t.edges[edge] = h.Name() }

// NetEdge is the roll's Edge, once any Advantage and any Disadvantage have cancelled out.
func (t *Test) NetEdge() (only Edge) {
	for edge := range t.edges {
		only = edge
		if len(t.edges) > 1 {
			return ""
		}
	}
	return only
}

// PrepareTest gathers the modifiers, and rolls nothing.
func (g *Game) PrepareTest(t *Test) {
	var own []amounts.Part
	if t.Skill != "" {
		own = append(own, amounts.Flat(string(t.Skill), t.Skill.Of(t.Who).Level))
	}
	if t.Attribute != "" {
		own = append(own, amounts.Flat(string(t.Attribute), g.Stats(t.Who).Of(t.Attribute)))
	}
	if t.Weapon != nil && t.Weapon.Type != "" {
		own = append(own, amounts.Flat(string(t.Weapon.Type), t.Weapon.Type.Of(g.Operator(t.Who)).Level))
	}
	t.Parts, t.edges = append(own, t.Parts...), map[Edge]string{}
	if t.Edge != "" {
		t.edges[t.Edge] = ""
	}
	g.Hooks().Rolling.Ask(g, t.Who, t)
	t.Aimed.From = len(t.Parts)
	t.addTargetModifiers(g)
	t.Aimed.To = len(t.Parts)
	if t.Mod != 0 {
		t.Parts = append(t.Parts, amounts.Flat("mod", t.Mod))
	}
}

// addTargetModifiers gathers the modifiers that belong to whom the roll is against.
func (t *Test) addTargetModifiers(g *Game) {
	if t.Against == nil {
		return
	}
	g.Hooks().Aiming.Ask(g, t.Who, t)
	if t.Kind != AttackRoll {
		return
	}
	g.Hooks().Targeted.Ask(g, t.Against, t)
	if t.Cover == "" && (t.Attack == nil || !t.Attack.Area) {
		t.Cover = g.CoverBetween(t.Who, t.Against)
	}
	t.Cover = g.CoverOf(t.Against, t.Cover)
	if penalty := coverPenalty[t.Cover]; penalty != 0 && (t.Attack == nil || !t.Attack.Area && !t.Attack.IgnoresCover) {
		t.Parts = append(t.Parts, amounts.Flat(string(t.Cover)+" cover", penalty))
	}
}

// What the d10s of a roll are thrown for.
const (
	FirstD10  = "d10"
	SecondD10 = "second d10"
)

// RollSilently makes the roll and tells nobody. Rolls that share their Throws share their dice.
func (g *Game) RollSilently(t *Test, throws *amounts.Throws) {
	g.PrepareTest(t)
	d10 := amounts.Dice{Count: 1, Sides: 10}
	earlier := len(*throws)
	edge := t.NetEdge()
	t.Roll = Roll{Faces: throws.Faces(g.Dice, FirstD10, d10), Edge: edge, EdgeWhy: t.edges[edge], Mods: t.Parts, Factors: t.Factors}
	if t.Roll.Edge != "" {
		t.Roll.Faces = slices.Concat(t.Roll.Faces, throws.Faces(g.Dice, SecondD10, d10))
	}
	if !t.Who.IsNPC() {
		for _, fresh := range (*throws)[earlier:] {
			g.D10s = append(g.D10s, Thrown{t.Who, fresh.Faces})
		}
	}
	throws.Roll(g.Dice, t.Roll.Mods, "d10 ")
}

// Thrown is dice as they fell for someone.
type Thrown struct {
	Who   *Character
	Faces []int
}

// AfterRoll counts the uses of a roll that has been reported, and lets effects answer it.
func (g *Game) AfterRoll(t *Test) {
	t.CountUses(g)
	g.Hooks().Rolled.Run(g, t.Who, t)
	if t.Skill != "" && !t.PutOff {
		t.TakeEffect(g)
	}
}

// MakeTest makes a roll, reports it under a source's name, and lets effects answer it.
func (g *Game) MakeTest(t Test, source string) *Test {
	g.RollSilently(&t, &amounts.Throws{})
	g.Report(Checked{Test: t, Source: source})
	g.AfterRoll(&t)
	return &t
}

// Attempt is a character trying a skill.
type Attempt struct {
	Who       *Character
	Skill     Skill
	Attribute Attribute  // for a contest that is rolled with one
	Toward    *Character // whom a check is about, if anyone
	Situation
}

// BestSkill is the one of these with the highest level, and the first of equals.
func (c *Character) BestSkill(skills ...Skill) Skill {
	best := skills[0]
	for _, skill := range skills {
		if skill.Of(c).Level > best.Of(c).Level {
			best = skill
		}
	}
	return best
}

// Check rolls a skill, against a DR if there is one, and reports whether it met
// it. An NPC that rolls in the open is met.
func (g *Game) Check(a Attempt, dr *int, secret bool) bool {
	if !secret {
		g.Meet(a.Who)
		if a.Toward != nil {
			g.MarkMet(a.Toward)
		}
	}
	return g.MakeTest(a.AsTest(dr), "").Passed()
}

// CheckMayRoll refuses a player's roll for one who is Gone.
func (g *Game) CheckMayRoll(c *Character) error {
	if g.Gone(c) && !g.ByGM {
		return rules.Refuse("%s is dead, and only a GM can roll for them.", c.Name)
	}
	return nil
}

// AsTest is the attempt as a check that is not yet rolled.
func (a Attempt) AsTest(dr *int) Test {
	return Test{Kind: CheckRoll, Who: a.Who, Against: a.Toward, Skill: a.Skill, Situation: a.Situation, DR: dr, Chosen: true}
}

// Oppose plays a contest and returns its winner, or nil for a tie.
func (g *Game) Oppose(a, b Attempt) *Character {
	contested := Contested{Tests: [2]Test{
		{Kind: ContestRoll, Who: a.Who, Against: b.Who, Skill: a.Skill, Attribute: a.Attribute, Situation: a.Situation, Chosen: true},
		{Kind: ContestRoll, Who: b.Who, Against: a.Who, Skill: b.Skill, Attribute: b.Attribute, Situation: b.Situation},
	}}
	for i := range contested.Tests {
		g.RollSilently(&contested.Tests[i], &amounts.Throws{})
	}
	g.Report(contested)
	winner := contested.Winner()
	for i, t := range contested.Tests {
		t.Won, t.Lost = winner == t.Who, winner == t.Against
		t.Opposed = contested.Tests[1-i].Roll.Total()
		g.AfterRoll(&t)
	}
	return winner
}

// Winner is nil for a tie, which is the GM's to settle.
func (c Contested) Winner() *Character {
	switch a, b := c.Tests[0], c.Tests[1]; {
	case a.Fails != "" && b.Fails != "":
		return nil
	case b.Fails != "" || a.Fails == "" && a.Roll.Total() > b.Roll.Total():
		return a.Who
	case a.Fails != "" || a.Roll.Total() < b.Roll.Total():
		return b.Who
	}
	return nil
}

// RollAmount rolls the dice of an amount. Amounts that share their Throws share their dice.
func (g *Game) RollAmount(a *amounts.Amount, throws *amounts.Throws) {
	throws.Roll(g.Dice, a.Parts, "")
}

// ChanceOf is how likely a face is to be the one that counts.
func (e Edge) ChanceOf(face int) float64 {
	switch e {
	case Advantage:
		return float64(2*face-1) / 100
	case Disadvantage:
		return float64(21-2*face) / 100
	}
	return 0.1
}

// TakeEffect tells effects that a skill roll now counts.
func (t *Test) TakeEffect(g *Game) {
	g.Hooks().Resolved.Run(g, t.Who, t)
}
