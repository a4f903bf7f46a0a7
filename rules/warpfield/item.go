package warpfield

import (
	"fmt"
	"reflect"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
)

// UseItemAct is the action that uses one.
const UseItemAct ActName = "Use item"

// Item is gear that is neither a weapon nor armor.
type Item struct {
	Name       string   `json:"name" doc:"name,required" max:"32" help:"Its name"`
	Consumable bool     `json:"consumable,omitzero" doc:"consumable" help:"Using one uses it up"`
	Medical    bool     `json:"medical,omitzero" doc:"medical" help:"It is a medical tool or a stim"`
	Storage    int      `json:"storage,omitzero" doc:"storage" min:"0" max:"999" help:"Slots that it adds, as a backpack does"`
	Size       ItemSize `json:"size,omitzero" doc:"size" help:"If not Small"`
	Sync       bool     `json:"sync,omitzero" doc:"sync" help:"It is a device with the Sync property, such as a drone"`
	Power
	Kit

	Count      int     `json:"count,omitzero"`
	WeaponForm *Weapon `json:"weaponForm,omitzero"` // the Transformable weapon that it is the other form of
}

// Check refuses what no one field can, and tidies the name.
func (i *Item) Check() (err error) {
	i.Name, err = CleanName(i.Name)
	if err != nil {
		return err
	}
	return i.Power.Check()
}

// Acts reports whether using it does anything that the bot applies.
func (i *Item) Acts() bool { return !reflect.ValueOf(i.Outcome).IsZero() || i.Trial() != Outright }

// Handy reports whether it is made for use in a fight, unlike supplies and salvage.
func (i *Item) Handy() bool { return i.Acts() || i.Medical || i.Consumable && i.Text != "" }

// Item is the carried stack of this name, or nil.
func (c *Character) Item(name string) *Item { return c.Stack(name, "") }

// Stack is the item of this name in a stash, or among what is carried if the stash is empty. It is nil if there is none.
func (c *Character) Stack(name, stash string) *Item {
	if at := slices.IndexFunc(c.Items, func(i *Item) bool { return i.Stash == stash && rules.SameName(i.Name, name) }); at >= 0 {
		return c.Items[at]
	}
	return nil
}

// UsableItems names those that are worth a place in a menu, those in Quick Access first.
func (c *Character) UsableItems() []string {
	var quick, packed []string
	for _, item := range c.Items {
		switch {
		case item.Stash != "":
		case !item.Packed:
			quick = append(quick, item.Name)
		case item.Consumable || item.Handy():
			packed = append(packed, item.Name)
		}
	}
	return append(quick, packed...)
}

// UseAP is 1 from Quick Access, and otherwise 2.
func (i *Item) UseAP() int {
	if i.Packed {
		return 2
	}
	return 1
}

// MaxRecipes is how many a sheet holds.
const MaxRecipes = 100

// Recipe is a way to make something or, as a blueprint, to add a property to gear.
type Recipe struct {
	Name      string       `json:"name" doc:"name,required" max:"32" help:"Its name"`
	DR        int          `json:"dr,omitzero" doc:"dr" min:"0" max:"99" help:"Of the Crafting check, if not 6; a blueprint goes by the gear's"`
	Time      table.Minute `json:"time,omitzero" doc:"time" help:"Such as 4 hours; left out, it goes by the DR"`
	Materials []Material   `json:"materials,omitempty" doc:"materials" max:"10" help:"Carried items, such as 3 Metal"`
	Makes     string       `json:"makes,omitzero" doc:"makes" max:"32" help:"The library's weapon, armor or item, or any name, if not the recipe's own"`
	Count     int          `json:"count,omitzero" doc:"count" min:"0" max:"9999" help:"How many it makes, if more than one"`
	Adds      string       `json:"adds,omitzero" doc:"adds" max:"60" help:"For a blueprint: the property that it adds to a weapon or armor"`
	Backfire  int          `json:"backfire,omitzero" doc:"backfire" min:"0" max:"999" help:"Its Backfire Chance: a penalty until it first succeeds"`
	Text      string       `json:"text,omitzero" doc:"text,lines" also:"description,notes" max:"1000" help:"Anything else"`
}

// Recipe is the known one of this name, or nil.
func (c *Character) Recipe(name string) *Recipe {
	if at := slices.IndexFunc(c.Recipes, func(r *Recipe) bool { return rules.SameName(r.Name, name) }); at >= 0 {
		return c.Recipes[at]
	}
	return nil
}

// Material is so many of the carried item of a name.
type Material struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

func (m Material) String() string {
	plain := fmt.Sprint(m.Count, " ", m.Name)
	if name, _ := rules.CutAnyCount(plain); name != m.Name { // the x of "2 x Factor" would be read as a sign
		return fmt.Sprint(m.Count, "× ", m.Name)
	}
	return plain
}

// Has is how much of a material the character carries.
func (m Material) Has(c *Character) int {
	if item := c.Item(m.Name); item != nil {
		return item.AsGear().Count()
	}
	return 0
}
