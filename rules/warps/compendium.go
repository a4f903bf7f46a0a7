package warps

import "warpbot/rules"

// The figures in this file are those of the game's public compendium.

// PublishedCultures returns its Cultures.
func PublishedCultures() []Culture { return []Culture{human(), elf(), dwarf()} }

// PublishedItems returns its example items.
func PublishedItems() []Item { return []Item{armetHelm(), club(), greatHammer(), legGuards()} }

func human() Culture {
	c := Culture{
		Name: "Human", StatPoints: 6, CP: 20, Start: Scores{},
		Species: Species{
			Areas: []Area{
				{Name: "Head", Hit: 3, Vital: true, Shares: "Torso"},
				{Name: "Torso", Hit: 2, Vital: true, Damage: Damage{3, 4, 2, 1}},
				{Name: "Main Arm", Hit: 1, Hand: true, Faces: []int{3, 4}, Damage: Damage{2, 2, 2, 1}},
				{Name: "Off Arm", Hit: 1, Hand: true, Faces: []int{1, 2}, Damage: Damage{2, 2, 2, 1}},
				{Name: "Legs", Hit: 1, Mobile: true, Faces: []int{5, 6}, Damage: Damage{2, 3, 2, 1}},
			},
			FreeCon: 5, StatusMeter: 3, SlowedBy: 1,
			Needs: map[ConPoint]int{Hunger: 1, Thirst: 2, Sleep: 1},
			Perks: Perks{Capacity: 10, Pace: 3},
		},
		Subcultures: []string{"Ersonia", "Venica", "Cressen", "Salessia", "Skelvaar", "Vorsek", "Crossbone Isles"},
		Backgrounds: []Background{
			{Name: "Peasant", Gold: 35}, {Name: "Urchin", Gold: 25}, {Name: "Wilderness", Gold: 25}, {Name: "Apprentice", Gold: 35},
			{Name: "Acolyte", Gold: 30}, {Name: "Sailor", Gold: 35}, {Name: "Merchant", Gold: 70}, {Name: "Noble"},
		},
	}
	for _, s := range Stats {
		c.Start[s] = 1
	}
	return c
}

// torso is its place in a humanoid's Areas.
const torso = 1

func elf() Culture {
	c := human()
	c.Name, c.StatPoints, c.CP, c.Capacity = "Elf", 4, 16, 8
	c.Start[Sense], c.Most = 2, Scores{Str: 1, Fort: 1}
	c.Areas[torso].Wound--
	c.Mods = []Modifier{aDieTo("Sense Challenges"), aDieTo("resist Hunger"), aDieTo("resist Thirst"), aDieTo("resist Sleep")}
	c.Barred, c.Subcultures, c.Backgrounds = []string{"Barbarian", "Cleric"}, nil, nil
	for _, b := range []struct {
		name         string
		always, pick Stat
		text         string
	}{{"Forest", Dex, Sense, ""}, {"High", Int, Cha, ""}, {"Night", Agl, Dex, "Dark Vision 2R."}} {
		for _, second := range []Stat{b.pick, Spirit} {
			c.Backgrounds = append(c.Backgrounds, Background{
				Name: b.name + " (" + string(second) + ")", Gold: 30, Perks: Perks{Raises: Scores{b.always: 1, second: 1}, Text: b.text},
			})
		}
	}
	return c
}

func dwarf() Culture {
	c := human()
	c.Name, c.StatPoints, c.Capacity, c.Pace = "Dwarf", 3, 12, 2
	c.Start[Str], c.Start[Fort], c.Most = 2, 2, Scores{Agl: 1}
	c.Areas[torso].Harm++
	c.Mods = []Modifier{aDieTo("repair")}
	c.Text = "1 Stamina gives Pace 3 for a round. Sink 1 in water. Dark Vision 2R. Trained in Hammer and Axe."
	c.Barred, c.Subcultures = []string{"Mage", "Druid"}, nil
	c.Backgrounds = []Background{
		{Name: "Stone", Gold: 45, Perks: Perks{Raises: Scores{Endr: 1}}},
		{Name: "Deep", Gold: 45, Perks: Perks{Raises: Scores{Endr: 2}, Morale: -2, Text: "A Con Point while in sunlight. Never a Bard or a Musician."}},
		{Name: "Lava", Gold: 45, Perks: Perks{Raises: Scores{Int: 1}, Mods: []Modifier{{Check{{Dice: 2}}, "resist Heat"}}}},
	}
	return c
}

func aDieTo(what string) Modifier { return Modifier{Check{{Dice: 1}}, what} }

func club() Item {
	return Item{
		Name: "Club", Bulk: OneE, Price: 3, Absorb: AbsorbAll, DR: 1, Brk: 5, DmgBack: notation("1D"),
		Delivery: Strike, Hit: notation("Dex+1D+1S"), Damage: notation("Str+1D+2S"), DamageTypes: []DamageType{Bash}, Piercing: notation("1D"),
	}
}

func greatHammer() Item {
	return Item{
		Name: "Great Hammer", Bulk: 3 * OneE, Price: 30, Hands: 2, Needs: Scores{Str: 3}, DR: 2, Dmg: 5, Brk: 5, DmgBack: notation("1D"),
		Delivery: Strike, Hit: notation("Dex+1D"), Damage: notation("Str+2D+3S"), DamageTypes: []DamageType{Bash}, Piercing: notation("5D"),
		Perks: Perks{Text: "6 Only if untrained. 1 Stamina buys +1S to Hit, or +3D to pierce armor."},
	}
}

func legGuards() Item {
	return Item{
		Name: "Leg Guards", Bulk: OneE, Price: 5, Covers: []AreaName{"Legs"},
		DRAgainst: map[DamageType]int{Slash: 1}, Absorb: 1, Bypass: 1, Dmg: 4, Brk: 4, DmgBack: notation("1D"),
	}
}

func armetHelm() Item {
	return Item{
		Name: "Armet Helm", Bulk: 2 * OneE, Price: 75, Covers: []AreaName{"Head"},
		DR: 2, DRAgainst: map[DamageType]int{Slash: 3}, Absorb: 1, Bypass: 2, Dmg: 5, Brk: 9, DmgBack: notation("2D"),
		Perks: Perks{Mods: []Modifier{{notation("-1S[Armor]"), "Stealth"}}, Text: "With the visor up, 1 success bypasses it."},
	}
}

// ArmorClass picks the figures that a new piece of armor starts from.
type ArmorClass string

// The classes.
const (
	LightArmor ArmorClass = "Light"
	HeavyArmor ArmorClass = "Heavy"
)

// Like returns a nameless piece with the figures of the compendium's armor of that class.
func (class ArmorClass) Like() Item {
	like := legGuards()
	if class == HeavyArmor {
		like = armetHelm()
	}
	return Item{Bulk: like.Bulk, DR: like.DR, Absorb: like.Absorb, Bypass: like.Bypass, Dmg: like.Dmg, Brk: like.Brk, DmgBack: like.DmgBack}
}

var armorClasses = rules.NewGlossary("armor class", LightArmor, HeavyArmor)

// Glossary implements rules.Term.
func (ArmorClass) Glossary() *rules.Glossary { return armorClasses }
