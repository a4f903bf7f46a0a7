// Package npcs makes an NPC that is ready to fight from its tier and role alone.
package npcs

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/format"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/sheets"
	"warpbot/rules/warpfield/starter"
	"warpbot/rules/warpfield/tiers"
)

// allowance is what we spend of a tier's budgets.
type allowance struct {
	abilities int
	weapon    int   // its level
	skills    []int // their levels
	lean      int   // how far a role moves an attribute
	veteran   bool  // it gets its role's better armor
}

var allowances = map[tiers.Tier]allowance{
	tiers.Grunt:   {abilities: 1, weapon: 2, skills: []int{1, 1}, lean: 1},
	tiers.Soldier: {abilities: 3, weapon: 2, skills: []int{2, 2, 1}, lean: 1},
	tiers.Elite:   {abilities: 5, weapon: 3, skills: []int{3, 2, 1, 1}, lean: 2, veteran: true},
	tiers.Boss:    {abilities: 8, weapon: 5, skills: []int{3, 3, 2, 2}, lean: 3, veteran: true},
}

// Order is what a GM asks for.
type Order struct {
	Name  string
	Tier  tiers.Tier
	Role  table.Role
	Given map[wf.Attribute]int // the attributes that Edits sets
	Edits sheets.Edits

	Weapon string // one of the starter library's, if not one of the role's
	Level  int    // of an attribute that the role does not move, if not the tier's typical one
}

// Create makes the NPC. With no role, one that has no tier, or all six attributes,
// is the GM's own stat block and gets nothing more.
func Create(g *wf.Game, o Order) error {
	if o.Role == "" && (o.Tier == "" || len(o.Given) == len(wf.Attributes)) {
		c, err := sheets.Create(g, "", o.Edits)
		if err != nil {
			return err
		}
		sheets.CheckTier(g, c)
		return nil
	}
	if o.Role != "" {
		o.Edits.Set(sheets.RoleField, string(o.Role))
	}
	kit := kits[o.Role]
	pressure := o.fillAttributes(kit)
	allowed := allowances[cmp.Or(o.Tier, tiers.Of(pressure))]

	// The name gives the variety, which leaves the dice to the table.
	usual := kit.weapons[crc32.ChecksumIEEE([]byte(rules.Fold(o.Name)))%uint32(len(kit.weapons))]
	weapon := sample(wf.WeaponShelf, cmp.Or(o.Weapon, usual))
	o.train(weapon.Weapon.Type, allowed.weapon)
	for i, level := range allowed.skills {
		o.train(kit.skills[i], level)
	}
	armor, abilities := kit.armor, kit.abilities[:allowed.abilities]
	if allowed.veteran && kit.veteranArmor != nil {
		armor = kit.veteranArmor
	}
	entries := []*wf.Entry{weapon}
	for _, name := range armor {
		entries = append(entries, sample(wf.ArmorShelf, name))
	}
	for _, name := range abilities {
		entries = append(entries, sample(wf.AbilityShelf, name))
	}

	c, err := sheets.Create(g, "", o.Edits)
	if err != nil {
		return err
	}
	var training []string
	for _, subject := range c.Trained() {
		training = append(training, fmt.Sprintf("%s %+d", subject, subject.Of(c).Level))
	}
	for _, line := range []string{
		fmt.Sprintf("Gear: %s (%v %s), %s", weapon.Name, weapon.Weapon.Damage, weapon.Weapon.DamageType, strings.Join(armor, ", ")),
		"Abilities: " + strings.Join(abilities, ", "),
		"Training: " + strings.Join(training, ", "),
	} {
		g.Report(wf.Noted{Who: c, Text: line})
	}
	if err := roster.Outfit(g, c, entries); err != nil {
		return err
	}
	sheets.CheckTier(g, c)
	return nil
}

// fillAttributes sets those that were not given, and returns the sum of all.
func (o *Order) fillAttributes(k kit) (pressure int) {
	tier := cmp.Or(o.Tier, tiers.Grunt)
	for i, a := range wf.Attributes {
		level, given := o.Given[a]
		if !given {
			level = cmp.Or(o.Level, tier.Typical()) + k.leans[i]*allowances[tier].lean
			o.Edits.Set(sheets.AttributeField(a), strconv.Itoa(level))
		}
		pressure += level
	}
	return pressure
}

func (o *Order) train(subject wf.Subject, level int) {
	const withoutPotential = 3
	o.Edits.Train(sheets.Training{Subject: subject, Level: &level, Potential: new(level > withoutPotential)})
}

// sample reads the starter library itself, so that a GM who hides or edits it still gets a whole NPC.
func sample(shelf wf.Shelf, name string) *wf.Entry {
	return format.Shelved(starter.Library(), shelf, name)
}
