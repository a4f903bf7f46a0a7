package warpfield

import (
	"slices"

	"warpbot/rules"
)

// MaxGear is how many weapons a character carries, and how many suits of armor.
const MaxGear = 20

// WeaponType is what a weapon proficiency applies to.
type WeaponType string

// Unarmed is the type that everyone has a weapon of.
const Unarmed WeaponType = "Unarmed"

type weaponRule struct {
	kind   WeaponType
	ranged bool
	reload int // AP, where the book gives it
}

var weaponRules = []weaponRule{
	{kind: "Axe"}, {kind: "Bludgeon"}, {kind: "Dagger"}, {kind: "Sword"}, {kind: "Greatsword"}, {kind: "Hammer"},
	{kind: "Halberd"}, {kind: "Spear"}, {kind: "Tonfa"}, {kind: "Twinblade"}, {kind: "Whip"}, {kind: Unarmed},
	{"Assault Rifle", true, 2}, {"Boomerang", true, 0}, {"Bow", true, 0}, {"Handgun", true, 1}, {"Launcher", true, 3},
	{"Rifle", true, 2}, {"Shotgun", true, 2}, {"SMG", true, 1}, {"Tuner", true, 0},
}

// WeaponTypes lists them in the book's order.
func WeaponTypes() (all []WeaponType) {
	for _, rule := range weaponRules {
		all = append(all, rule.kind)
	}
	return all
}

var weaponTypes = rules.NewGlossary("weapon type", WeaponTypes()...)

// Glossary implements rules.Term.
func (WeaponType) Glossary() *rules.Glossary { return weaponTypes }

func (w WeaponType) rule() weaponRule {
	return weaponRules[slices.IndexFunc(weaponRules, func(rule weaponRule) bool { return rule.kind == w })]
}

// Weapon is one that a character carries.
type Weapon struct {
	Name       string     `json:"name"`
	Type       WeaponType `json:"type"`
	Damage     Formula    `json:"damage"`
	DamageType DamageType `json:"damageType"`
	MinRange   int        `json:"minRange,omitzero"`
	MaxRange   int        `json:"maxRange,omitzero"`
	Capacity   int        `json:"capacity,omitzero"` // 0 if its ammunition is not counted
	Loaded     int        `json:"loaded,omitzero"`
}

// Ranged reports whether its type is.
func (w *Weapon) Ranged() bool { return w.Type.rule().ranged }

// ReloadAP is what a full reload costs.
func (w *Weapon) ReloadAP() int { return max(1, w.Type.rule().reload) }

// Armor is a suit that a character carries.
type Armor struct {
	Name      string   `json:"name"`
	Class     EffectID `json:"class"`
	Toughness int      `json:"toughness,omitzero"`
}

// bareClass is what wearing nothing counts as.
const bareClass EffectID = "armor:Light Armor"

// Worn is the armor that the character has on, or nil.
func (c *Character) Worn() *Armor {
	if at := slices.IndexFunc(c.Armor, func(a *Armor) bool { return a.Name == c.Wearing }); at >= 0 {
		return c.Armor[at]
	}
	return nil
}

func (c *Character) armorClass() EffectID {
	if worn := c.Worn(); worn != nil {
		return worn.Class
	}
	return bareClass
}

// Arsenal lists what the character can attack with, bare hands included.
func (c *Character) Arsenal() []*Weapon {
	if slices.ContainsFunc(c.Arms, func(w *Weapon) bool { return w.Type == Unarmed }) {
		return c.Arms
	}
	hands := &Weapon{Name: string(Unarmed), Type: Unarmed, Damage: Formula{{Count: 1, Sides: 4}}, DamageType: "Bludgeoning"}
	return append(slices.Clip(c.Arms), hands)
}

// Wielded is the weapon last added or used.
func (c *Character) Wielded() *Weapon {
	arsenal := c.Arsenal()
	return arsenal[max(0, slices.IndexFunc(arsenal, func(w *Weapon) bool { return w.Name == c.Wielding }))]
}

// Weapons is the glossary of the character's own, which also go by their type.
func (c *Character) Weapons() *rules.Glossary {
	names := rules.NewGlossary[string]("weapon of " + c.Name + "'s")
	for _, w := range c.Arsenal() {
		names.Also(w.Name, string(w.Type))
	}
	return names
}

// Weapon finds one by a typed name; with none it is the wielded one.
func (c *Character) Weapon(typed string) (*Weapon, error) {
	if typed == "" {
		return c.Wielded(), nil
	}
	name, err := c.Weapons().Find(typed)
	if err != nil {
		return nil, err
	}
	arsenal := c.Arsenal()
	return arsenal[slices.IndexFunc(arsenal, func(w *Weapon) bool { return w.Name == name })], nil
}

// Gear is the glossary of all that the character carries.
func (c *Character) Gear() *rules.Glossary {
	names := rules.NewGlossary[string]("gear of " + c.Name + "'s")
	for _, w := range c.Arms {
		names.Also(w.Name)
	}
	for _, a := range c.Armor {
		names.Also(a.Name)
	}
	return names
}

// Discard takes away whatever has this name.
func (c *Character) Discard(name string) {
	key := rules.Fold(name)
	c.Arms = slices.DeleteFunc(c.Arms, func(w *Weapon) bool { return rules.Fold(w.Name) == key })
	c.Armor = slices.DeleteFunc(c.Armor, func(a *Armor) bool { return rules.Fold(a.Name) == key })
}

// Arm gives a character a weapon to wield. One of the same name is replaced.
func (g *Game) Arm(c *Character, w Weapon) (err error) {
	if w.Name, err = CleanName(w.Name); err != nil {
		return err
	}
	if w.MaxRange != 0 && w.MinRange > w.MaxRange {
		return rules.Refuse("The minimum range, %d ft, is past the maximum, %d ft. Swap them.", w.MinRange, w.MaxRange)
	}
	return g.changeGear(c, w.Name, func() {
		c.Arms = slices.DeleteFunc(c.Arms, func(old *Weapon) bool { return rules.Fold(old.Name) == rules.Fold(w.Name) })
		w.Loaded = w.Capacity
		c.Arms, c.Wielding = append(c.Arms, &w), w.Name
	})
}

// Clothe gives a character armor to wear. A suit of the same name is replaced.
func (g *Game) Clothe(c *Character, a Armor) (err error) {
	if a.Name, err = CleanName(a.Name); err != nil {
		return err
	}
	return g.changeGear(c, a.Name, func() {
		c.Armor = slices.DeleteFunc(c.Armor, func(old *Armor) bool { return rules.Fold(old.Name) == rules.Fold(a.Name) })
		c.Armor, c.Wearing = append(c.Armor, &a), a.Name
	})
}

// Equip wields or wears something carried. Armor takes 2 AP in a fight.
func (g *Game) Equip(c *Character, name string, free bool) error {
	if !slices.ContainsFunc(c.Armor, func(a *Armor) bool { return a.Name == name }) {
		return g.changeGear(c, name, func() { c.Wielding = name })
	}
	return g.changeArmor(c, name, name, free)
}

// Unequip takes the armor off, which takes 2 AP in a fight.
func (g *Game) Unequip(c *Character, free bool) error {
	if c.Worn() == nil {
		return rules.Refuse("%s is wearing no armor.", c.Name)
	}
	return g.changeArmor(c, c.Wearing, "", free)
}

func (g *Game) changeArmor(c *Character, about, wearing string, free bool) error {
	change := func() error { return g.changeGear(c, about, func() { c.Wearing = wearing }) }
	if !g.Encounter().Has(c.ID) {
		return change()
	}
	return g.perform(&Deed{Name: "Change armor", Who: c, AP: Plain(2), Free: free}, change)
}

// Drop takes something off the sheet.
func (g *Game) Drop(c *Character, name string) error {
	return g.changeGear(c, name, func() { c.Discard(name) })
}

func (g *Game) changeGear(c *Character, name string, change func()) error {
	before := g.readings(c)
	g.reshape(c, change)
	named := func(other string) bool { return rules.Fold(other) == rules.Fold(name) }
	switch {
	case len(c.Arms) > MaxGear || len(c.Armor) > MaxGear:
		return rules.Refuse("A character carries %d weapons and %[1]d suits of armor at most. /gear drop makes room.", MaxGear)
	case slices.ContainsFunc(c.Arms, func(w *Weapon) bool { return named(w.Name) }) &&
		slices.ContainsFunc(c.Armor, func(a *Armor) bool { return named(a.Name) }):
		return rules.Refuse("%s can't have both a weapon and armor called %s. Pick another name.", c.Name, name)
	}
	g.report(Equipped{Who: c, Name: name})
	if changes := g.changesFrom(c, before); changes != nil {
		g.report(Edited{Who: c, Changes: changes})
	}
	return nil
}
