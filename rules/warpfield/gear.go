package warpfield

import (
	"slices"

	"warpbot/rules"
)

// MaxGear is how many weapons a character carries, and how many suits of armor.
const MaxGear = 20

// Kit is what all gear has.
type Kit struct {
	Slots   *int       `json:"slots,omitzero" doc:"slots" min:"0" max:"99" help:"Slots that one takes, if not the usual"`
	Price   int        `json:"price,omitzero" doc:"price" min:"0" max:"999999999" help:"What one costs"`
	Passive []Modifier `json:"passive,omitempty" doc:"passive" max:"20" help:"Modifiers while it is wielded, worn or, for an item, carried"`
	Text    string     `json:"text,omitzero" doc:"text,lines" also:"description,notes" max:"1000" help:"Anything else"`

	Packed bool   `json:"packed,omitzero"` // it is not in a Quick Access Slot
	Stash  string `json:"stash,omitzero"`  // where it is stored, if it is not carried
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
	return g.Perform(&Deed{Name: "Change armor", Who: c, AP: Plain(2), Free: free}, change)
}

// Drop takes something off the sheet.
func (g *Game) Drop(c *Character, name string) error {
	return g.changeGear(c, name, func() { c.Discard(name) })
}

func (g *Game) changeGear(c *Character, name string, change func()) error {
	before := g.readings(c)
	g.Reshape(c, change)
	named := func(other string) bool { return rules.Fold(other) == rules.Fold(name) }
	switch {
	case len(c.Arms) > MaxGear || len(c.Armor) > MaxGear:
		return rules.Refuse("A character carries %d weapons and %[1]d suits of armor at most. /gear drop makes room.", MaxGear)
	case slices.ContainsFunc(c.Arms, func(w *Weapon) bool { return named(w.Name) }) &&
		slices.ContainsFunc(c.Armor, func(a *Armor) bool { return named(a.Name) }):
		return rules.Refuse("%s can't have both a weapon and armor called %s. Pick another name.", c.Name, name)
	}
	g.Report(Equipped{Who: c, Name: name})
	if changes := g.changesFrom(c, before); changes != nil {
		g.Report(Edited{Who: c, Changes: changes})
	}
	return nil
}

// Equipped is a change to what a character carries, wields or wears.
type Equipped struct {
	Event
	Who  *Character
	Name string
}
