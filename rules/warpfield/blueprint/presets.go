package blueprint

import (
	"cmp"
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/sheets"
)

// Preset is our sample of a way to spend a new character's points.
type Preset struct {
	Name   string
	aim    wf.Scores
	skills []string // the one with Potential first
	weapon string
}

const plainSword, plainHandgun = "Plain Sword", "Plain Handgun"

var presets = []Preset{
	{"All-rounder", wf.Scores{3, 4, 4, 3, 4, 3}, skillWords(wf.Perception, wf.Athletics, wf.Persuasion, wf.Technology), plainSword},
	{"Bruiser", wf.Scores{5, 3, 5, 2, 3, 3}, skillWords(wf.Athletics, wf.Resilience, wf.Scaling, wf.Intimidation), plainSword},
	{"Skirmisher", wf.Scores{2, 5, 3, 3, 5, 3}, skillWords(wf.Stealth, wf.Acrobatics, wf.Sabotage, wf.Perception), plainHandgun},
	{"Thinker", wf.Scores{2, 3, 4, 6, 3, 3}, skillWords(wf.Deduction, wf.Technology, wf.Lore, wf.Medicine), plainHandgun},
	{"Talker", wf.Scores{2, 3, 4, 3, 3, 6}, skillWords(wf.Leadership, wf.Deception, wf.Persuasion, wf.Insight), plainHandgun},
}

// plainWeapons arm a character whatever the library has.
var plainWeapons = []wf.Form{
	{Name: plainSword, Type: "Sword", Damage: amounts.Formula{{Count: 1, Sides: 8}}, DamageType: "Slashing"},
	{Name: plainHandgun, Type: "Handgun", Damage: amounts.Formula{{Count: 1, Sides: 6}}, DamageType: "Piercing", MaxRange: 60},
}

func plainWeapon(name string) *wf.Entry {
	for _, form := range plainWeapons {
		if form.Name == name {
			form.Damage = slices.Clone(form.Damage)
			return &wf.Entry{Shelf: wf.WeaponShelf, Name: name, Weapon: &wf.Weapon{Form: form}}
		}
	}
	return nil
}

// PresetNamed is the first for a name that none has.
func PresetNamed(name string) Preset {
	return presets[max(0, slices.IndexFunc(presets, func(p Preset) bool { return p.Name == name }))]
}

func (b *Blueprint) preset() Preset { return PresetNamed(cmp.Or(b.Picks[PresetDecision]...)) }

// Spread starts from 1 and the School's bonus, and gives each further point to
// the attribute that is furthest from the aim and has room.
func (p Preset) Spread(traits *wf.Traits) (levels wf.Scores) {
	bonus, most, left := traits.SchoolBonus(), traits.Maximums(), sheets.StartingPressure
	for i := range levels {
		levels[i] = wf.MinAttribute + bonus[i]
		left -= levels[i]
	}
	// A tie goes to the higher aim, so that a School's bonus is not paid for by the preset's best.
	need := func(i int) int { return (p.aim[i]+bonus[i]-levels[i])*sheets.StartingPressure + p.aim[i] }
	for range left {
		best := -1
		for i := range levels {
			if (most[i] == 0 || levels[i] < most[i]) && (best < 0 || need(i) > need(best)) {
				best = i
			}
		}
		if best >= 0 {
			levels[best]++
		}
	}
	return levels
}

func skillWords(skills ...wf.Skill) (words []string) {
	for _, skill := range skills {
		words = append(words, string(skill))
	}
	return words
}
