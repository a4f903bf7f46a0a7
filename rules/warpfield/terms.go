package warpfield

import (
	"slices"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/table"
)

// The values of these types are stored, so they keep their spelling.

// Attribute is one of the six.
type Attribute string

// The attributes.
const (
	STR Attribute = "STR"
	AGI Attribute = "AGI"
	END Attribute = "END"
	INT Attribute = "INT"
	SPD Attribute = "SPD"
	CHA Attribute = "CHA"
)

// Attributes lists them in the book's order.
var Attributes = []Attribute{STR, AGI, END, INT, SPD, CHA}

// place is where it stands among the Attributes.
func (a Attribute) place() int {
	switch a {
	case STR:
		return 0
	case AGI:
		return 1
	case END:
		return 2
	case INT:
		return 3
	case SPD:
		return 4
	case CHA:
		return 5
	}
	return -1
}

var attributeNames = map[Attribute][]string{
	STR: {"Strength"}, AGI: {"Agility"}, END: {"Endurance"},
	INT: {"Intellect", "Intelligence"}, SPD: {"Speed"}, CHA: {"Charisma"},
}

var attributeWords = func() *rules.Glossary {
	words := rules.NewGlossary("attribute", Attributes...)
	for attribute, names := range attributeNames {
		words.Also(string(attribute), names...)
	}
	return words
}()

// Glossary implements rules.Term.
func (Attribute) Glossary() *rules.Glossary { return attributeWords }

// Size is a size category.
type Size string

// The sizes.
const (
	Tiny   Size = "Tiny"
	Small  Size = "Small"
	Medium Size = "Medium"
	Large  Size = "Large"
	Huge   Size = "Huge"
	Giant  Size = "Giant"
)

// Sizes is the glossary of the sizes, smallest first.
var Sizes = rules.NewGlossary("size", Tiny, Small, Medium, Large, Huge, Giant)

// sizeRule has a stride in feet an AP. Its jumps, its damage from falls and its slots are percentages.
type sizeRule struct{ stride, jump, fall, slots int }

func (s Size) rule() sizeRule {
	switch s {
	case Tiny:
		return sizeRule{10, 200, 50, 50}
	case Small:
		return sizeRule{0, 150, 75, 75}
	case Medium:
		return sizeRule{0, 100, 100, 100}
	case Large:
		return sizeRule{-5, 50, 200, 200}
	case Huge:
		return sizeRule{-10, 0, 300, 300}
	case Giant:
		return sizeRule{-15, 0, 400, 400}
	}
	return sizeRule{}
}

// ExtraMove is the feet that this size adds to each Move.
func (s Size) ExtraMove() int { return s.rule().stride }

// JumpPercent scales how far and how high this size jumps.
func (s Size) JumpPercent() int { return s.rule().jump }

// CarryPercent scales what this size carries and lifts.
func (s Size) CarryPercent() int { return s.rule().slots }

// FallPercent scales the damage that this size takes from a fall.
func (s Size) FallPercent() int { return s.rule().fall }

// Glossary implements rules.Term.
func (Size) Glossary() *rules.Glossary { return Sizes }

// Body says what a character is made of.
type Body string

// The bodies.
const (
	Organic    Body = "organic"
	Mechanical Body = "mechanical"
	Both       Body = "both"
)

var bodies = rules.NewGlossary("body", Organic, Mechanical, Both)

// Glossary implements rules.Term.
func (Body) Glossary() *rules.Glossary { return bodies }

// admits reports whether a body can have what only this one can. The empty Body admits any.
func (b Body) admits(body Body) bool { return b == "" || body == b || body == Both }

// Is reports whether a body is this one, wholly or in part.
func (b Body) Is(kind Body) bool { return kind.admits(b) }

// HitDie is the die that a Being rolls for each point of END.
type HitDie string

var hitDice = rules.NewGlossary[HitDie]("hit die", "d4", "d6", "d8", "d10", "d12", "d20")

// HumanHitDie is the only one that the book gives, and so the default.
const HumanHitDie HitDie = "d8"

// Glossary implements rules.Term.
func (HitDie) Glossary() *rules.Glossary { return hitDice }

func (d HitDie) sides() int {
	sides, _ := strconv.Atoi(string(d[1:])) // the glossary admits nothing else
	return sides
}

// DamageType is one of the three physical types or the seven elements.
type DamageType string

// DamageTypes is the glossary of the damage types.
var DamageTypes = rules.NewGlossary[DamageType]("damage type",
	"Bludgeoning", "Piercing", "Slashing", "Pyro", "Cryo", "Voltaic", "Shade", "Toxic", "Sonic", "Laser").
	Also("Pyro", "Fire").Also("Cryo", "Cold", "Ice").Also("Voltaic", "Lightning", "Electric").Also("Toxic", "Poison")

// Glossary implements rules.Term.
func (DamageType) Glossary() *rules.Glossary { return DamageTypes }

// PhysicalTypes are the damage types that are no elements.
var PhysicalTypes = []DamageType{"Bludgeoning", "Piercing", "Slashing"}

// Elemental reports whether it is one of the seven elements.
func (t DamageType) Elemental() bool { return t != "" && !slices.Contains(PhysicalTypes, t) }

// Reactions says how a character wants to answer attacks.
type Reactions string

// The ways to react.
const (
	AskReactions   Reactions = "ask"
	AutoReactions  Reactions = "auto"
	NeverReactions Reactions = "never"
)

var reactionModes = rules.NewGlossary("way to react", AskReactions, AutoReactions, NeverReactions)

// Glossary implements rules.Term.
func (Reactions) Glossary() *rules.Glossary { return reactionModes }

// Side is whom a combatant fights for.
type Side = table.Side

// The sides.
const (
	PartySide = table.PartySide
	EnemySide = table.EnemySide
)

// LongNames lists the words that the attribute's letters stand for.
func (a Attribute) LongNames() []string { return attributeNames[a] }

// Skill is one of the twenty. Code names it by its constant, and a test holds it to that.
type Skill string

// The skills. Their words are stored.
const (
	Athletics    Skill = "Athletics"
	Acrobatics   Skill = "Acrobatics"
	Resilience   Skill = "Resilience"
	Scaling      Skill = "Scaling"
	Stealth      Skill = "Stealth"
	Crafting     Skill = "Crafting"
	Engineering  Skill = "Engineering"
	Sabotage     Skill = "Sabotage"
	Piloting     Skill = "Piloting"
	Technology   Skill = "Technology"
	Deception    Skill = "Deception"
	Leadership   Skill = "Leadership"
	Persuasion   Skill = "Persuasion"
	Insight      Skill = "Insight"
	Intimidation Skill = "Intimidation"
	Deduction    Skill = "Deduction"
	Lore         Skill = "Lore"
	Perception   Skill = "Perception"
	Medicine     Skill = "Medicine"
	Security     Skill = "Security"
)

// SkillCategory is a heading of the skill list.
type SkillCategory string

// The categories.
const (
	Physical  SkillCategory = "Physical"
	Technical SkillCategory = "Technical"
	Social    SkillCategory = "Social"
	Mental    SkillCategory = "Mental"
)

// SkillRule is a skill with the attribute that using it trains.
type SkillRule struct {
	Skill     Skill
	Category  SkillCategory
	Attribute Attribute
}

// Skills lists them in the book's order.
var Skills = []SkillRule{
	{Athletics, Physical, STR},
	{Acrobatics, Physical, AGI},
	{Resilience, Physical, END},
	{Scaling, Physical, STR},
	{Stealth, Physical, AGI},
	{Crafting, Technical, INT},
	{Engineering, Technical, INT},
	{Sabotage, Technical, INT},
	{Piloting, Technical, AGI},
	{Technology, Technical, INT},
	{Deception, Social, CHA},
	{Leadership, Social, CHA},
	{Persuasion, Social, CHA},
	{Insight, Social, CHA},
	{Intimidation, Social, CHA},
	{Deduction, Mental, INT},
	{Lore, Mental, INT},
	{Perception, Mental, INT},
	{Medicine, Mental, INT},
	{Security, Mental, INT},
}

// SkillNames is the glossary of the skills, and skillRules has each one's row of Skills.
var SkillNames, skillRules = func() (*rules.Glossary, map[Skill]SkillRule) {
	var names []Skill
	byName := map[Skill]SkillRule{}
	for _, rule := range Skills {
		names, byName[rule.Skill] = append(names, rule.Skill), rule
	}
	return rules.NewGlossary("skill", names...), byName
}()

// Glossary implements rules.Term.
func (Skill) Glossary() *rules.Glossary { return SkillNames }

// Category is the heading that it is listed under.
func (s Skill) Category() SkillCategory { return skillRules[s].Category }
