// Package tiers makes a ready fighter of a new NPC, by its difficulty and its role. All its figures are our samples.
package tiers

import (
	"slices"

	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/terms"
)

// tier is what a difficulty gives.
type tier struct {
	main, second, others int // added to the role's main Stats, to its second ones, and to the rest
	body                 int // its Harm and Wound, in halves of its Culture's
	cards                int // the first so many of the role's
	veteran              bool
}

var tiers = map[warps.Difficulty]tier{
	warps.Normal:  {main: 1, body: 2, cards: 1},
	"Normal Plus": {main: 2, second: 1, body: 2, cards: 2},
	"Hard":        {main: 3, second: 2, body: 4, cards: 2, veteran: true},
	"Dire":        {main: 5, second: 3, others: 1, body: 7, cards: 3, veteran: true},
	"Epic":        {main: 7, second: 4, others: 2, body: 12, cards: 4, veteran: true},
	"Godly":       {main: 11, second: 7, others: 4, body: 24, cards: 4, veteran: true},
}

// kit is a role's, in names from the starter library. Its first item is the weapon in hand.
type kit struct {
	main, second      []terms.Stat
	gear, veteranGear []string
	cards             [4]string
}

var kits = map[table.Role]kit{
	table.Rusher: {
		main: []terms.Stat{terms.Str, terms.Dex}, second: []terms.Stat{terms.Agl, terms.Endr},
		gear: []string{"Curved Sword"}, veteranGear: []string{"Leather Vest"},
		cards: [...]string{"Low Cunning", "Bulwark 1", "Bulwark 2", "Bulwark 3"},
	},
	table.Sniper: {
		main: []terms.Stat{terms.Dex, terms.Sense}, second: []terms.Stat{terms.Str, terms.Agl},
		gear: []string{"Sling", "Knife"}, veteranGear: []string{"Leather Vest"},
		cards: [...]string{"Pathwarden 1", "Pathwarden 2", "Pathwarden 3", "Houndkeeper"},
	},
	table.Support: {
		main: []terms.Stat{terms.Spirit, terms.Cha}, second: []terms.Stat{terms.Dex, terms.Str},
		gear: []string{"Club", "Healing Potion"}, veteranGear: []string{"Leather Vest"},
		cards: [...]string{"Lampkeeper 1", "Lampkeeper 2", "Lampkeeper 3", "Last Light"},
	},
	table.Tank: {
		main: []terms.Stat{terms.Str, terms.Fort}, second: []terms.Stat{terms.Dex, terms.Agl},
		gear: []string{"Club", "Round Shield"}, veteranGear: []string{"Brigandine"},
		cards: [...]string{"Bulwark 1", "Bulwark 2", "Bulwark 3", "Standard Bearer"},
	},
	table.GlassCannon: {
		main: []terms.Stat{terms.Int, terms.Spirit}, second: []terms.Stat{terms.Endr, terms.Sense},
		gear:  []string{"Knife"},
		cards: [...]string{"Kindler 1", "Kindler 2", "Kindler 3", "Heat Thief"},
	},
	table.Assassin: {
		main: []terms.Stat{terms.Dex, terms.Agl}, second: []terms.Stat{terms.Sense, terms.Cha},
		gear: []string{"Knife"}, veteranGear: []string{"Leather Vest"},
		cards: [...]string{"Alleyblade 1", "Alleyblade 2", "Alleyblade 3", "Bogeyman"},
	},
}

// Outfit gives a new NPC the Stats, body, gear and cards of its difficulty and a role. The Stats that are given stay as they are.
func Outfit(c *warps.Character, role table.Role, given terms.Scores, samples library.Source) error {
	t, k := tiers[c.NPCCard.Difficulty], kits[role]
	c.NPCCard.Role = role
	for _, stat := range terms.Stats {
		if _, isGiven := given[stat]; !isGiven {
			c.Stats[stat] += k.raise(stat, t)
		}
	}
	for i := range c.Culture.Areas {
		area := &c.Culture.Areas[i]
		area.Harm, area.Wound = min(area.Harm*t.body/2, mostBoxes), min(area.Wound*t.body/2, mostBoxes)
	}
	for _, name := range k.cards[:t.cards] {
		card := catalog.CardShelf.Named(samples, name)
		c.Growth.Cards = append(c.Growth.Cards, &warps.HeldCard{Card: *card, Marks: card.Tallies})
	}
	names := k.gear
	if t.veteran {
		names = slices.Concat(names, k.veteranGear)
	}
	for _, name := range names {
		gear, err := c.Receive(warps.Gear{Item: *catalog.ItemShelf.Named(samples, name), Count: 1})
		if err != nil {
			return err
		}
		c.PutToUse(gear)
		if gear.Stacks() && gear.CanBeReadied() {
			gear.Place, gear.In = warps.Readied, ""
		}
	}
	c.Combat.Weapon = names[0]
	return nil
}

// mostBoxes is what a sheet's file allows in one Phase.
const mostBoxes = 999

func (k kit) raise(stat terms.Stat, t tier) int {
	switch {
	case slices.Contains(k.main, stat):
		return t.main
	case slices.Contains(k.second, stat):
		return t.second
	}
	return t.others
}
