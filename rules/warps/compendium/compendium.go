// Package compendium has the Cultures and items of the game's public compendium, with its figures.
package compendium

import (
	"cmp"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// PublishedCultures returns its Cultures.
func PublishedCultures() []warps.Culture { return []warps.Culture{Human(), elf(), dwarf()} }

// PublishedItems returns its example items.
func PublishedItems() []warps.Item {
	return append([]warps.Item{
		armetHelm(), club(), greatHammer(), legGuards(), straightSword(), javelin(), bow(), roundShield(), explosionPotion(),
	}, arrows()...)
}

// Human is the usual Culture, and the body that the others start from.
func Human() warps.Culture {
	c := warps.Culture{
		Name: "Human", StatPoints: 6, CP: 20, Start: terms.Scores{},
		Species: warps.Species{
			Areas: []warps.Area{
				{Name: "Head", Hit: 3, Vital: true, Shares: "Torso"},
				{Name: "Torso", Hit: 2, Vital: true, Damage: warps.Damage{Harm: 3, Wound: 4, Harm2: 2, Critical: 1}},
				{Name: "Main Arm", Hit: 1, Hand: true, Faces: []int{3, 4}, Damage: warps.Damage{Harm: 2, Wound: 2, Harm2: 2, Critical: 1}},
				{Name: "Off Arm", Hit: 1, Hand: true, Faces: []int{1, 2}, Damage: warps.Damage{Harm: 2, Wound: 2, Harm2: 2, Critical: 1}},
				{Name: "Legs", Hit: 1, Mobile: true, Faces: []int{5, 6}, Damage: warps.Damage{Harm: 2, Wound: 3, Harm2: 2, Critical: 1}},
			},
			FreeCon: 5, StatusMeter: 3, SlowedBy: 1,
			Needs: map[terms.ConPoint]int{terms.Hunger: 1, terms.Thirst: 2, terms.Sleep: 1},
			Perks: warps.Perks{Capacity: 10, Pace: 3},
		},
		Subcultures: []string{"Ersonia", "Venica", "Cressen", "Salessia", "Skelvaar", "Vorsek", "Crossbone Isles"},
		Backgrounds: []warps.Background{
			{Name: "Peasant", Gold: 35}, {Name: "Urchin", Gold: 25}, {Name: "Wilderness", Gold: 25}, {Name: "Apprentice", Gold: 35},
			{Name: "Acolyte", Gold: 30}, {Name: "Sailor", Gold: 35}, {Name: "Merchant", Gold: 70}, {Name: "Noble"},
		},
	}
	for _, s := range terms.Stats {
		c.Start[s] = 1
	}
	for i := range c.Backgrounds {
		c.Backgrounds[i].Gift = warps.ATalentOrEdge
	}
	return c
}

// torso is its place in a humanoid's Areas.
const torso = 1

const darkVision = 6 // Spaces

func elf() warps.Culture {
	c := Human()
	c.Name, c.StatPoints, c.CP, c.Capacity = "Elf", 4, 16, 8
	c.Start[terms.Sense], c.Most = 2, terms.Scores{terms.Str: 1, terms.Fort: 1}
	c.Size = 25
	c.Areas[torso].Wound--
	c.Mods = []terms.Modifier{aDieTo("Sense Challenges"), aDieTo("resist Hunger"), aDieTo("resist Thirst"), aDieTo("resist Sleep")}
	c.Barred, c.Subcultures, c.Backgrounds = []string{"Barbarian", "Cleric"}, nil, nil
	for _, b := range []struct {
		name         string
		always, pick terms.Stat
		sight        int
	}{{"Forest", terms.Dex, terms.Sense, 0}, {"High", terms.Int, terms.Cha, 0}, {"Night", terms.Agl, terms.Dex, darkVision}} {
		for _, second := range []terms.Stat{b.pick, terms.Spirit} {
			c.Backgrounds = append(c.Backgrounds, warps.Background{
				Name: b.name + " (" + string(second) + ")", Gold: 30, Gift: warps.ATalent,
				Perks: warps.Perks{Raises: terms.Scores{b.always: 1, second: 1}, Sight: b.sight},
			})
		}
	}
	return c
}

func dwarf() warps.Culture {
	c := Human()
	c.Name, c.StatPoints, c.Capacity, c.Pace = "Dwarf", 3, 12, 2
	c.Start[terms.Str], c.Start[terms.Fort], c.Most = 2, 2, terms.Scores{terms.Agl: 1}
	c.Areas[torso].Harm++
	c.Mods = []terms.Modifier{aDieTo("repair")}
	c.Hurry, c.Sinks, c.Trains, c.Sight = 1, 1, []string{"Hammer", "Axe"}, darkVision
	c.Barred, c.Subcultures = []string{"Mage", "Druid"}, nil
	c.Backgrounds = []warps.Background{
		{Name: "Stone", Gold: 45, Perks: warps.Perks{Raises: terms.Scores{terms.Endr: 1}}},
		{Name: "Deep", Gold: 45, Barred: []string{"Bard", "Musician"}, Perks: warps.Perks{
			Raises: terms.Scores{terms.Endr: 2}, Morale: -2, Glare: 1, Text: "A Con Point while in sunlight. Never a Bard or a Musician.",
		}},
		{Name: "Lava", Gold: 45, Perks: warps.Perks{
			Raises: terms.Scores{terms.Int: 1}, Mods: []terms.Modifier{{Adds: terms.Check{{Dice: 2}}, To: "resist Heat"}},
		}},
	}
	return c
}

func aDieTo(what string) terms.Modifier {
	return terms.Modifier{Adds: terms.Check{{Dice: 1}}, To: what}
}

func legGuards() warps.Item {
	return warps.Item{
		Name: "Leg Guards", Bulk: terms.OneE, Price: 5, Covers: []warps.AreaName{"Legs"},
		DRAgainst: map[terms.DamageType]int{terms.Slash: 1}, Absorb: 1, Bypass: 1, Dmg: 4, Brk: 4, DmgBack: terms.Notation("1D"),
	}
}

func armetHelm() warps.Item {
	return warps.Item{
		Name: "Armet Helm", Bulk: 2 * terms.OneE, Price: 75, Covers: []warps.AreaName{"Head"},
		DR: 2, DRAgainst: map[terms.DamageType]int{terms.Slash: 3}, Absorb: 1, Bypass: 2, Dmg: 5, Brk: 9, DmgBack: terms.Notation("2D"),
		Armament: warps.Armament{VisorOpen: 1},
		Perks:    warps.Perks{Sinks: 1, Mods: []terms.Modifier{{Adds: terms.Notation("-1S[Armor]"), To: "Stealth"}}},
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
func (class ArmorClass) Like() warps.Item {
	like := legGuards()
	if class == HeavyArmor {
		like = armetHelm()
	}
	return warps.Item{
		Bulk: like.Bulk, DR: like.DR, Absorb: like.Absorb, Bypass: like.Bypass, Dmg: like.Dmg, Brk: like.Brk, DmgBack: like.DmgBack,
	}
}

var armorClasses = rules.NewGlossary("armor class", LightArmor, HeavyArmor)

// Glossary implements rules.Term.
func (ArmorClass) Glossary() *rules.Glossary { return armorClasses }

// SettleCulture gives a Culture with no Hit Box a Human's, with whatever else of a Human's body it leaves out, and then Settles it.
func SettleCulture(c *warps.Culture) error {
	if c.Areas != nil {
		return c.Settle()
	}
	like := Human()
	c.Areas = like.Areas
	c.FreeCon = cmp.Or(c.FreeCon, like.FreeCon)
	c.StatusMeter = cmp.Or(c.StatusMeter, like.StatusMeter)
	c.SlowedBy = cmp.Or(c.SlowedBy, like.SlowedBy)
	c.Capacity = cmp.Or(c.Capacity, like.Capacity)
	c.Pace = cmp.Or(c.Pace, like.Pace)
	if c.Needs == nil {
		c.Needs = like.Needs
	}
	return c.Settle()
}
