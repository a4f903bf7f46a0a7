// Package blueprint builds a new player's character from picks in menus.
package blueprint

import (
	"cmp"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/sheets"
)

// The books give a new PC no points, so it has the least that they give a Soldier, whose Pressure it shares.
const (
	StartingSkillPoints = 5
	StartingAbilities   = 3
	startingProficiency = 2
	startingMoney       = 100
	// From menus, the skill with Potential takes this many of the points, and other skills one each.
	potentialPoints = 2
)

// Decision is one choice in building a character. Those among a library's entries are their Shelf.
type Decision string

// The decisions.
const (
	BeingDecision              = Decision(wf.BeingShelf)
	SchoolDecision             = Decision(wf.SchoolShelf)
	VirtueDecision             = Decision(wf.VirtueShelf)
	FlawDecision               = Decision(wf.FlawShelf)
	WeaponDecision             = Decision(wf.WeaponShelf)
	ArmorDecision              = Decision(wf.ArmorShelf)
	AbilityDecision            = Decision(wf.AbilityShelf)
	ReadyDecision              = Decision(wf.CharacterShelf)
	PresetDecision    Decision = "preset"
	PotentialDecision Decision = "potential"
	SkillDecision     Decision = "skills"
	GoalDecision      Decision = "goals"
)

// Shelf is where the library has what can be picked, if anywhere.
func (d Decision) Shelf() wf.Shelf {
	if slices.Contains(wf.Shelves.Words(), string(d)) {
		return wf.Shelf(d)
	}
	return ""
}

// Range is how many picks it takes.
func (d Decision) Range() (least, most int) {
	switch d {
	case VirtueDecision, FlawDecision, ArmorDecision:
		return 0, 1
	case AbilityDecision:
		return 0, StartingAbilities
	case SkillDecision:
		return StartingSkillPoints - potentialPoints, StartingSkillPoints - potentialPoints
	case GoalDecision:
		return 1, wf.MaxGoals
	}
	return 1, 1
}

// Blueprint is a PC in the making. What is not picked has a default, so it can be built at any point.
type Blueprint struct {
	Name   string                `json:"name"`
	Size   wf.Size               `json:"size,omitzero"`
	HitDie wf.HitDie             `json:"hitDie,omitzero"`
	Picks  map[Decision][]string `json:"picks"`

	// These are typed, and take the place of picks.
	Attributes *wf.Scores               `json:"attributes,omitzero"`
	Skills     map[wf.Skill]wf.Progress `json:"skills,omitzero"`
}

// Builder works on a Blueprint with a campaign's library.
type Builder struct {
	*Blueprint
	game *wf.Game
}

// NewBuilder takes up a Blueprint.
func NewBuilder(g *wf.Game, b *Blueprint) Builder { return Builder{b, g} }

// Picked is what a decision stands at, be it by default.
func (b Builder) Picked(d Decision) []string {
	picks := b.Picks[d]
	switch {
	case d == GoalDecision:
		return b.goalsOf()
	case d == PresetDecision && b.Attributes != nil, (d == SkillDecision || d == PotentialDecision) && b.Skills != nil:
		return nil
	case picks != nil:
		return picks
	}
	preset := b.preset()
	switch d {
	case BeingDecision:
		return []string{"Human"}
	case PresetDecision:
		return []string{preset.Name}
	case WeaponDecision:
		return []string{preset.weapon}
	case PotentialDecision:
		return preset.skills[:1]
	case SkillDecision:
		return preset.skills[1:]
	}
	return nil
}

func (b Builder) pick(d Decision) string { return cmp.Or(b.Picked(d)...) }

// Options lists what can be picked besides a library's entries.
func (b Builder) Options(d Decision) (names []string) {
	switch d {
	case PresetDecision:
		for _, preset := range presets {
			names = append(names, preset.Name)
		}
	case PotentialDecision:
		return wf.SkillNames.Words()
	case SkillDecision:
		potential := cmp.Or(b.pick(PotentialDecision), b.preset().skills[0])
		return slices.DeleteFunc(wf.SkillNames.Words(), func(skill string) bool { return skill == potential })
	case WeaponDecision:
		for _, weapon := range plainWeapons {
			names = append(names, weapon.Name)
		}
	case GoalDecision:
		return b.goalOptions()
	}
	return names
}

// Offer is the entry that a pick stands for, or nil.
func (b Builder) Offer(d Decision, name string) *wf.Entry {
	if d.Shelf() == "" || name == "" {
		return nil
	}
	entry := b.game.Shelved(d.Shelf(), name)
	switch {
	case d != WeaponDecision:
		return entry
	case entry == nil:
		return plainWeapon(name)
	case entry.Weapon.IsStyle(): // one has to be learned in play
		return nil
	}
	return entry
}

// Decide replaces a decision's picks.
func (b Builder) Decide(d Decision, picks []string) error {
	if least, most := d.Range(); len(picks) < least || len(picks) > most {
		return rules.Refuse("That menu takes %d to %d picks, not %d.", least, most, len(picks))
	}
	signatures := 0
	for _, name := range picks {
		entry := b.Offer(d, name)
		if entry == nil && !slices.Contains(b.Options(d), name) {
			return errNotOffered(name)
		}
		if d == AbilityDecision && entry.Ability.Signature {
			signatures++
		}
	}
	if signatures > 1 {
		return rules.Refuse("A new character has one Signature Ability at most. Pick just one of them.")
	}
	switch d {
	case SchoolDecision:
		if b.pick(d) != picks[0] {
			delete(b.Picks, AbilityDecision)
		}
	case PresetDecision:
		b.Attributes = nil
	case SkillDecision, PotentialDecision:
		b.settleSkills(d, picks)
	}
	b.Picks[d] = append([]string{}, picks...)
	return nil
}

func errNotOffered(name string) error {
	return rules.Refuse("%s is not on offer any more. Pick another.", name)
}

// settleSkills keeps both menus' picks whatever the preset, and the skill with Potential apart from the others.
func (b Builder) settleSkills(d Decision, picks []string) {
	b.Skills = nil
	potential, others := b.pick(PotentialDecision), slices.Clone(b.Picked(SkillDecision))
	if at := slices.Index(others, picks[0]); at >= 0 && d == PotentialDecision {
		others[at] = potential
	}
	b.Picks[PotentialDecision], b.Picks[SkillDecision] = []string{potential}, others
}

// Enrol picks the first of a School's abilities that a new character can have together.
func (b Builder) Enrol(abilities []string) {
	b.Picks[AbilityDecision] = []string{}
	for _, name := range abilities {
		picks := b.Picks[AbilityDecision]
		if len(picks) == StartingAbilities {
			return
		}
		_ = b.Decide(AbilityDecision, append(picks, name)) // a second Signature is passed over
	}
}

// Sketch is the character as far as it needs no dice and no gear.
func (b Builder) Sketch() *wf.Character {
	c := wf.Blank("sketch")
	c.Name, c.Being, c.School = b.Name, b.pick(BeingDecision), b.pick(SchoolDecision)
	sheets.AdoptBeing(b.game, c, sheets.Edits{})
	sheets.AdoptSchool(b.game, c, sheets.Edits{})
	c.Traits.Virtues = sheets.NamedTraits(b.game, wf.VirtueShelf, b.pick(VirtueDecision), nil)
	c.Traits.Flaws = sheets.NamedTraits(b.game, wf.FlawShelf, b.pick(FlawDecision), nil)
	levels := b.preset().Spread(&c.Traits)
	for _, a := range wf.Attributes {
		a.Set(c, wf.Progress{Level: cmp.Or(b.Attributes, &levels).Of(a)})
	}
	for skill, progress := range b.Skills {
		skill.Set(c, progress)
	}
	for _, name := range b.Picked(SkillDecision) {
		wf.Skill(name).Set(c, wf.Progress{Level: 1})
	}
	for _, name := range b.Picked(PotentialDecision) {
		wf.Skill(name).Set(c, wf.Progress{Level: potentialPoints, Potential: true})
	}
	if entry := b.Offer(WeaponDecision, b.pick(WeaponDecision)); entry != nil {
		entry.Weapon.Type.Set(c, wf.Progress{Level: startingProficiency})
	}
	return c
}

// goalOptions is what can still grow: the default Goals, and then the rest.
func (b Builder) goalOptions() (names []string) {
	c := b.Sketch()
	var firsts, rest []wf.Subject
	for _, subject := range c.Trained() {
		p := subject.Of(c)
		_, isWeapon := subject.(wf.WeaponType)
		switch _, high := p.LevelRange(); {
		case p.Level >= high:
		case p.Potential || isWeapon:
			firsts = append(firsts, subject)
		default:
			rest = append(rest, subject)
		}
	}
	most := c.Traits.Maximums()
	highestFirst := func(x, y wf.Attribute) int { return c.Attribute(y) - c.Attribute(x) }
	for _, a := range slices.SortedStableFunc(slices.Values(wf.Attributes), highestFirst) {
		if most.Of(a) == 0 || c.Attribute(a) < most.Of(a) {
			firsts = append(firsts, a)
		}
	}
	for _, subject := range append(firsts, rest...) {
		names = append(names, subject.AsGoal().String())
	}
	return names
}

// goalsOf drops picks that later ones have made pointless, and then fills up again.
func (b Builder) goalsOf() []string {
	options, picks := b.goalOptions(), b.Picks[GoalDecision]
	goals := slices.DeleteFunc(slices.Clone(picks), func(name string) bool { return !slices.Contains(options, name) })
	for _, name := range options {
		if len(goals) < cmp.Or(len(picks), wf.MaxGoals) && !slices.Contains(goals, name) {
			goals = append(goals, name)
		}
	}
	return goals
}
