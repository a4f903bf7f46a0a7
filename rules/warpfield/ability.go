package warpfield

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/warpfield/remedy"
)

// Ability is one that a table has defined. One that it keeps on paper has only
// what effects care about: its name, School, category and tags, and whether it is the Signature.
type Ability struct {
	Name        string          `json:"name" doc:"name,required" max:"32" help:"Its name"`
	School      string          `json:"school,omitzero" doc:"school" max:"50" help:"Its School"`
	Category    AbilityCategory `json:"category,omitzero" doc:"category" help:"Its category"`
	Attribute   Attribute       `json:"attribute,omitzero" doc:"attribute" also:"governing attribute" help:"Its governing attribute"`
	Proficiency Proficiency     `json:"proficiency,omitzero" doc:"proficiency" help:"The skill or weapon type whose level adds to its attack roll or DR"`
	AP          int             `json:"ap,omitzero" doc:"ap" also:"cost,ap cost" min:"0" max:"99" help:"Its cost in AP"`
	RP          int             `json:"rp,omitzero" doc:"rp" also:"rp cost" min:"0" max:"99" help:"Its cost in RP, which makes it a reaction"`
	SP          int             `json:"sp,omitzero" doc:"sp" also:"sp cost" min:"0" max:"999" help:"Its cost in SP"`
	Recharge    Recharge        `json:"recharge,omitzero" doc:"recharge" help:"The roll that brings it back, such as 5-6"`
	Signature   bool            `json:"signature,omitzero" doc:"signature" help:"It is a Signature Ability"`
	Tuning      bool            `json:"tuning,omitzero" doc:"tuning" help:"It is a Tuning ability"`
	Tags        []AbilityTag    `json:"tags,omitempty" doc:"tags" also:"tag" max:"7" help:"What it depends on, and whether it is melee"`
	Power
	Passive  []Modifier `json:"passive,omitempty" doc:"passive" max:"20" help:"Modifiers for whoever knows it"`
	Learn    int        `json:"learn,omitzero" doc:"learn" min:"0" max:"999" help:"The uses that it takes to learn as a Goal"`
	Goal     string     `json:"goal,omitzero" doc:"goal" max:"200" help:"A feat that the GM counts toward learning it, in place of its uses"`
	Practice *Outcome   `json:"practice,omitzero" doc:"practice" help:"What it does while it is being learned"`
	Text     string     `json:"text,omitzero" doc:"text,lines" also:"description,notes" max:"1000" help:"Anything else"`

	Level  int            `json:"level,omitzero" doc:"level" min:"0" max:"99" help:"The level that the other fields describe, if not the first"`
	Levels []AbilityLevel `json:"levels,omitempty" doc:"levels" max:"9" help:"The further levels, in order"`

	Parts []Ability `json:"parts,omitempty"` // of a combination in use
}

// Check refuses what no one field can, and tidies the name.
func (a *Ability) Check() (err error) {
	a.Name, err = CleanName(a.Name)
	if err != nil {
		return err
	}
	if a.Practice != nil && a.Practice.Damage != nil && a.Damage == nil {
		return rules.Refuse("Its practice version deals damage, and the ability itself none. Give both damage, or neither.")
	}
	if err := a.checkTags(); err != nil {
		return err
	}
	if err := a.Power.Check(); err != nil {
		return err
	}
	return a.checkLevels()
}

// Each lists a combination's parts, or the ability alone.
func (a *Ability) Each() []Ability {
	if a.Parts != nil {
		return a.Parts
	}
	return []Ability{*a}
}

// Powers lists those of a combination's parts, or the ability's own.
func (a *Ability) Powers() (powers []Power) {
	for _, part := range a.Each() {
		powers = append(powers, part.Power)
	}
	return powers
}

// OnPaper reports whether the deed is an ability that the bot knows nothing of but its cost.
func (d *Deed) OnPaper() bool { return d.Kind == AbilityDeed && d.Targets == nil }

// AbilityCategory is one of the five.
type AbilityCategory string

// The categories that rules name.
const (
	PhysicalAbility AbilityCategory = "Physical"
	WarperAbility   AbilityCategory = "Warper"
	MentalAbility   AbilityCategory = "Mental"
	SupportAbility  AbilityCategory = "Support"
)

var abilityCategories = rules.NewGlossary("ability category", PhysicalAbility, WarperAbility, SupportAbility, MentalAbility, "Link")

// Glossary implements rules.Term.
func (AbilityCategory) Glossary() *rules.Glossary { return abilityCategories }

// Proficiency is a skill or a weapon type.
type Proficiency string

var proficiencies = rules.NewGlossary("skill or weapon type", append(SkillNames.Words(), weaponTypes.Words()...)...)

// Glossary implements rules.Term.
func (Proficiency) Glossary() *rules.Glossary { return proficiencies }

// Subject is the skill or the weapon type.
func (p Proficiency) Subject() Subject {
	if _, isSkill := skillRules[Skill(p)]; isSkill {
		return Skill(p)
	}
	return WeaponType(p)
}

// AbilityTag says what an ability depends on, or how it strikes. Its values are stored.
type AbilityTag string

// The tags.
const (
	SightTag        AbilityTag = "sight"    // its user has to see
	HearingTag      AbilityTag = "hearing"  // its user has to hear
	MovementTag     AbilityTag = "movement" // it needs or gives movement
	RangedWeaponTag AbilityTag = "ranged weapon"
	MeleeWeaponTag  AbilityTag = "melee weapon"
	MeleeTag        AbilityTag = "melee" // whatever its range
	RangedTag       AbilityTag = "ranged"
)

var abilityTags = rules.NewGlossary("ability tag", SightTag, HearingTag, MovementTag, RangedWeaponTag, MeleeWeaponTag, MeleeTag, RangedTag).
	Also(string(SightTag), "vision", "sight-based").Also(string(HearingTag), "sound").Also(string(MeleeTag), "touch")

// Glossary implements rules.Term.
func (AbilityTag) Glossary() *rules.Glossary { return abilityTags }

// Tagged reports whether the ability has a tag. A nil Ability has none.
func (a *Ability) Tagged(tag AbilityTag) bool { return a != nil && slices.Contains(a.Tags, tag) }

// Tags lists those of the deed's ability. One on paper that is given none has those of its namesake on the sheet.
func (d *Deed) Tags() []AbilityTag {
	if d.Ability == nil {
		return nil
	}
	if d.OnPaper() && d.Ability.Tags == nil {
		if known := d.Who.Ability(d.Ability.Name); known != nil {
			return known.Tags
		}
	}
	return d.Ability.Tags
}

func (a *Ability) checkTags() error {
	if a.Tagged(MeleeTag) && a.Tagged(RangedTag) {
		return rules.Refuse("An ability is melee or ranged, not both. Leave out one of those tags.")
	}
	if a.Tagged(MeleeWeaponTag) && a.Tagged(RangedWeaponTag) {
		return rules.Refuse("One weapon is in hand at a time. Leave out the tag melee weapon, or ranged weapon.")
	}
	return nil
}

// Melee reports whether the ability strikes at close quarters. The first of these that it has decides:
// a tag that says so, its range, the weapon that it needs or is rolled with, and its category.
func (a *Ability) Melee() bool {
	weapon := WeaponType(a.Proficiency).rule()
	switch {
	case a.Tagged(MeleeTag), a.Tagged(RangedTag):
		return a.Tagged(MeleeTag)
	case a.Range > 0:
		return a.Range <= MeleeReach
	case a.Tagged(MeleeWeaponTag), a.Tagged(RangedWeaponTag):
		return a.Tagged(MeleeWeaponTag)
	case !a.Strikes():
		return false
	case weapon.kind != "":
		return !weapon.ranged
	}
	return a.Category == PhysicalAbility && !a.Area
}

// Disabler is the held effect that shuts off abilities with one of these tags, or nil.
func (g *Game) Disabler(c *Character, tags []AbilityTag) *Effect {
	if tags == nil {
		return nil
	}
	for _, state := range c.States {
		if effect := g.Book.Effect(state.ID); slices.Contains(tags, effect.Disables) {
			return effect
		}
	}
	for _, h := range g.pilotHooks(c) {
		if slices.Contains(tags, h.Effect.Disables) {
			return h.Effect
		}
	}
	return nil
}

// Recharge is the lowest roll that brings an ability back, and the die.
type Recharge struct {
	Least int `json:"least"`
	Sides int `json:"sides"`
}

func (r Recharge) String() string {
	switch r.Least {
	case 0:
		return ""
	case r.Sides:
		return strconv.Itoa(r.Sides)
	}
	return fmt.Sprintf("%d-%d", r.Least, r.Sides)
}

// Recharging lists the abilities that wait for a Recharge roll, the next to get one first.
func (c *Character) Recharging() []*Known {
	line := slices.DeleteFunc(slices.Clone(c.Abilities), func(k *Known) bool { return k.Waiting == 0 })
	slices.SortFunc(line, func(a, b *Known) int { return a.Waiting - b.Waiting })
	return line
}

// UsesToLearn is what learning an ability or a level of it takes, unless it says otherwise.
const UsesToLearn = 20

const maxAbilityLevel = 99

// AbilityLevel is a further level of an ability: its goal, and what it changes. What it leaves out stays.
type AbilityLevel struct {
	Uses int    `json:"uses,omitzero" doc:"uses" min:"0" max:"999" help:"The uses that it takes, if not 20, or 1 with a goal"`
	Goal string `json:"goal,omitzero" doc:"goal" max:"200" help:"A feat that the GM counts, in place of the ability's uses"`

	AP       *int     `json:"ap,omitzero" doc:"ap" min:"0" max:"99" help:"Its new cost in AP"`
	Recharge Recharge `json:"recharge,omitzero" doc:"recharge" help:"Its new Recharge"`
	Range    int      `json:"range,omitzero" doc:"range" min:"0" max:"9999" help:"Its new range in feet"`
	Targets  int      `json:"targets,omitzero" doc:"targets" min:"0" max:"60" help:"How many it takes now"`
	Outcome
	Passive []Modifier `json:"passive,omitempty" doc:"passive" max:"20" help:"Its new modifiers"`
	Text    string     `json:"text,omitzero" doc:"text,lines" also:"description,notes" max:"300" help:"Its new text"`
}

// LevelNow is the ability's level, from 1.
func (a *Ability) LevelNow() int { return max(a.Level, 1) }

// Raised is the ability at its next level, which it must have.
func (a *Ability) Raised() Ability {
	raised, next := *a, a.Levels[0]
	raised.Level, raised.Levels = a.LevelNow()+1, nil
	if len(a.Levels) > 1 {
		raised.Levels = a.Levels[1:]
	}
	if next.AP != nil {
		raised.AP = *next.AP
	}
	raised.Recharge = cmp.Or(next.Recharge, a.Recharge)
	raised.Range, raised.Targets = cmp.Or(next.Range, a.Range), cmp.Or(next.Targets, a.Targets)
	raised.Passive, raised.Text = orList(next.Passive, a.Passive), cmp.Or(next.Text, a.Text)
	raised.Outcome = next.over(a.Outcome)
	return raised
}

// over is an outcome with the gaps filled in from an earlier one.
func (o Outcome) over(earlier Outcome) Outcome {
	return Outcome{
		Damage:     orList(o.Damage, earlier.Damage),
		DamageType: cmp.Or(o.DamageType, earlier.DamageType),
		Healing:    orList(o.Healing, earlier.Healing),
		Guard:      orList(o.Guard, earlier.Guard),
		Barrier:    orList(o.Barrier, earlier.Barrier),
		States:     orList(o.States, earlier.States),
		Cures:      orList(o.Cures, earlier.Cures),
		OwnStates:  orList(o.OwnStates, earlier.OwnStates),
		Push:       cmp.Or(o.Push, earlier.Push),
		Ascend:     cmp.Or(o.Ascend, earlier.Ascend),
	}
}

func orList[L ~[]T, T any](list, otherwise L) L {
	if len(list) > 0 {
		return list
	}
	return otherwise
}

// RaisedTo is the ability at this level, or at the nearest that it has.
func (a *Ability) RaisedTo(level int) Ability {
	raised := *a
	for raised.LevelNow() < level && len(raised.Levels) > 0 {
		raised = raised.Raised()
	}
	return raised
}

// SetLevel raises an ability by hand. It keeps nothing of the levels behind it, so it can't go back.
func (a *Ability) SetLevel(level int) error {
	switch highest := a.LevelNow() + len(a.Levels); {
	case level < a.LevelNow():
		return rules.Refuse("%s is at level %d, and keeps nothing of earlier ones. "+
			"Forget it and learn it again, or edit it with %s.", a.Name, a.LevelNow(), remedy.CreateAbility)
	case level > highest:
		return rules.Refuse("%s goes no higher than level %d. Add levels in the form of %s.", a.Name, highest, remedy.CreateAbility)
	}
	*a = a.RaisedTo(level)
	return nil
}

// Outcomes lists all that the ability can do: now, in practice, and at each further level.
func (a *Ability) Outcomes() []*Outcome {
	all := []*Outcome{&a.Outcome}
	if a.Practice != nil {
		all = append(all, a.Practice)
	}
	for i := range a.Levels {
		all = append(all, &a.Levels[i].Outcome)
	}
	return all
}

func (a *Ability) checkLevels() error {
	if a.LevelNow()+len(a.Levels) > maxAbilityLevel {
		return rules.Refuse("An ability stops at level %d. Leave out some levels.", maxAbilityLevel)
	}
	for raised := *a; len(raised.Levels) > 0; {
		raised = raised.Raised()
		if err := raised.Power.Check(); err != nil {
			return rules.Refuse("At level %d: %v", raised.Level, err)
		}
	}
	return nil
}
