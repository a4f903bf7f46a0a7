package warpfield

import "slices"

// Preset is our sample of a way to spend a new character's points.
type Preset struct {
	Name   string
	aim    Scores
	skills []string // the one with Potential first
	weapon string
}

const plainSword, plainHandgun = "Plain Sword", "Plain Handgun"

var presets = []Preset{
	{"All-rounder", Scores{3, 4, 4, 3, 4, 3}, []string{"Perception", "Athletics", "Persuasion", "Technology"}, plainSword},
	{"Bruiser", Scores{5, 3, 5, 2, 3, 3}, []string{"Athletics", "Resilience", "Scaling", "Intimidation"}, plainSword},
	{"Skirmisher", Scores{2, 5, 3, 3, 5, 3}, []string{"Stealth", "Acrobatics", "Sabotage", "Perception"}, plainHandgun},
	{"Thinker", Scores{2, 3, 4, 6, 3, 3}, []string{"Deduction", "Technology", "Lore", "Medicine"}, plainHandgun},
	{"Talker", Scores{2, 3, 4, 3, 3, 6}, []string{"Leadership", "Deception", "Persuasion", "Insight"}, plainHandgun},
}

// plainWeapons arm a character whatever the library has.
var plainWeapons = []Form{
	{Name: plainSword, Type: "Sword", Damage: Formula{{Count: 1, Sides: 8}}, DamageType: "Slashing"},
	{Name: plainHandgun, Type: "Handgun", Damage: Formula{{Count: 1, Sides: 6}}, DamageType: "Piercing", MaxRange: 60},
}

func plainWeapon(name string) *Entry {
	for _, form := range plainWeapons {
		if form.Name == name {
			form.Damage = slices.Clone(form.Damage)
			return &Entry{Shelf: WeaponShelf, Name: name, Weapon: &Weapon{Form: form}}
		}
	}
	return nil
}

// PresetNamed is the first for a name that none has.
func PresetNamed(name string) Preset {
	return presets[max(0, slices.IndexFunc(presets, func(p Preset) bool { return p.Name == name }))]
}

func (b *Blueprint) preset() Preset {
	for _, name := range b.Picks[PresetDecision] {
		return PresetNamed(name)
	}
	return presets[0]
}

// Spread starts from 1 and the School's bonus, and gives each further point to
// the attribute that is furthest from the aim and has room.
func (p Preset) Spread(traits *Traits) (levels Scores) {
	bonus, most, left := traits.bonus(), traits.Maximums(), StartingPressure
	for i := range levels {
		levels[i] = MinAttribute + bonus[i]
		left -= levels[i]
	}
	// A tie goes to the higher aim, so that a School's bonus is not paid for by the preset's best.
	need := func(i int) int { return (p.aim[i]+bonus[i]-levels[i])*StartingPressure + p.aim[i] }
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
