package warpfield

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/remedy"
)

// The most that a sheet holds, stashes included.
const (
	MaxGear  = 20 // weapons, and pieces of armor
	MaxItems = 100
	MaxCount = 9999 // of one item in one place
	MaxMoney = 999_999_999
)

// Kit is what all gear has.
type Kit struct {
	Slots      *int       `json:"slots,omitzero" doc:"slots" min:"0" max:"99" help:"Slots that one takes before its properties, if not the usual"`
	Weight     int        `json:"weight,omitzero" doc:"weight" min:"0" max:"9999" help:"Pounds that one weighs, if not the usual for its slots"`
	Price      int        `json:"price,omitzero" doc:"price" min:"0" max:"999999999" help:"What one costs"`
	Passive    []Modifier `json:"passive,omitempty" doc:"passive" max:"20" help:"Modifiers while it is wielded, worn or, for an item, carried"`
	Masterwork bool       `json:"masterwork,omitzero" doc:"masterwork" help:"Made with Crafting Focus 5: +2 to rolls for its purpose"`
	Text       string     `json:"text,omitzero" doc:"text,lines" also:"description,notes" max:"1000" help:"Anything else"`

	Packed bool   `json:"packed,omitzero"` // it is not in a Quick Access Slot
	Stash  string `json:"stash,omitzero"`  // where it is stored, if it is not carried
	Bound  bool   `json:"bound,omitzero"`  // an effect has lent it, so it can't be given or stored
}

// Belonging is a weapon, a piece of armor or a stack of items. Names are unique
// on a sheet, except that an item may have a stack in each stash too.
type Belonging struct {
	Name string
	*Kit
	Weapon *Weapon
	Armor  *Armor
	Item   *Item

	second bool // work on its properties is meant for the weapon's second form
}

// AsGear is the weapon as a Belonging.
func (w *Weapon) AsGear() Belonging { return Belonging{Name: w.Name, Kit: &w.Kit, Weapon: w} }

// AsGear is the armor as a Belonging.
func (a *Armor) AsGear() Belonging { return Belonging{Name: a.Name, Kit: &a.Kit, Armor: a} }

// AsGear is the stack as a Belonging.
func (i *Item) AsGear() Belonging { return Belonging{Name: i.Name, Kit: &i.Kit, Item: i} }

// Count is how many there are.
func (b Belonging) Count() int {
	if b.Item != nil {
		return max(b.Item.Count, 1)
	}
	return 1
}

// Noun says what sort of gear it is, as a refusal would.
func (b Belonging) Noun() string {
	switch {
	case b.Weapon != nil:
		return "a weapon"
	case b.Armor != nil:
		return "armor"
	}
	return "an item"
}

// Copy returns so many of it under a name, on no sheet yet.
func (b Belonging) Copy(name string, count int) Belonging {
	switch {
	case b.Weapon != nil:
		w := *b.Weapon
		w.Name = name
		if w.Second != nil {
			w.Second = new(*w.Second)
		}
		return w.AsGear()
	case b.Armor != nil:
		a := *b.Armor
		a.Name = name
		return a.AsGear()
	}
	i := *b.Item
	i.Name, i.Count = name, count
	return i.AsGear()
}

// Belongings lists all of a character's gear, stashes included.
func (c *Character) Belongings() []Belonging {
	all := make([]Belonging, 0, len(c.Arms)+len(c.Armor)+len(c.Items))
	for _, w := range c.Arms {
		all = append(all, w.AsGear())
	}
	for _, a := range c.Armor {
		all = append(all, a.AsGear())
	}
	for _, i := range c.Items {
		all = append(all, i.AsGear())
	}
	return all
}

// BareHands is what a character has to fight with when the sheet has no Unarmed weapon.
func (c *Character) BareHands() (hands Belonging, needed bool) {
	w := c.UnarmedWeapon()
	return w.AsGear(), !slices.Contains(c.Arms, w)
}

// InUse reports whether it is wielded or worn.
func (c *Character) InUse(b Belonging) bool {
	return b.Weapon != nil && b.Name == c.Wielded().Name || b.Armor != nil && c.HasOn(b.Armor)
}

// Gear is the glossary of all that the character owns.
func (c *Character) Gear() *rules.Glossary {
	names := rules.NewGlossary[string]("gear of " + c.Name + "'s")
	for _, b := range c.Belongings() {
		names.Also(b.Name)
	}
	return names
}

// FindGear finds something by a typed name. Of an item's stacks it is the carried one, if there is one.
func (c *Character) FindGear(typed string) (Belonging, error) {
	name, err := c.Gear().Find(typed)
	return c.GearNamed(name), err
}

// GearNamed finds gear by its name, a carried stack before a stored one. It is the zero Belonging if there is none.
func (c *Character) GearNamed(name string) (found Belonging) {
	for _, b := range c.Belongings() {
		if rules.SameName(b.Name, name) && (found.Kit == nil || b.Stash == "") {
			found = b
		}
	}
	return found
}

// Discard takes away the weapon or the armor of this name.
func (c *Character) Discard(name string) {
	c.Arms = slices.DeleteFunc(c.Arms, func(w *Weapon) bool { return rules.SameName(w.Name, name) })
	c.Armor = slices.DeleteFunc(c.Armor, func(a *Armor) bool { return rules.SameName(a.Name, name) })
}

// RemoveGear takes so many off the sheet, and returns them.
func (c *Character) RemoveGear(b Belonging, count int) Belonging {
	switch {
	case b.Item != nil:
		b.Item.Count = b.Count() - count
		if b.Item.Count == 0 {
			c.Items = slices.DeleteFunc(c.Items, func(i *Item) bool { return i == b.Item })
		}
		return b.Copy(b.Name, count)
	case b.Armor != nil:
		c.TakeOff(b.Armor)
	default:
		c.Sheathe(b.Weapon)
		b.Weapon.Reset()
	}
	c.Discard(b.Name)
	return b
}

// Backpack is the storage item that is carried, or nil. Of several, which a file may give, it is the largest.
func (c *Character) Backpack() (largest *Item) {
	for _, item := range c.Items {
		if item.Stash == "" && item.Storage > 0 && (largest == nil || item.Storage > largest.Storage) {
			largest = item
		}
	}
	return largest
}

// TakesQuickSlot is false for armor, and for a weapon with no bulk, which is always at hand.
func (b Belonging) TakesQuickSlot() bool {
	return b.Item != nil || b.Weapon != nil && b.Weapon.Type != Unarmed && (b.Slots == nil || *b.Slots > 0)
}

// Quick reports whether it is in a Quick Access Slot.
func (b Belonging) Quick() bool { return b.TakesQuickSlot() && !b.Packed && b.Stash == "" }

// InQuickAccess lists what is there.
func (c *Character) InQuickAccess() []Belonging {
	return slices.DeleteFunc(c.Belongings(), func(b Belonging) bool { return !b.Quick() })
}

// Quick is the Quick Access Slots that a character has filled.
func (g *Game) Quick(c *Character) amounts.Pool {
	return amounts.Pool{Now: len(c.InQuickAccess()), Max: g.Stats(c).QuickSlots}
}

// ErrTooMuchGear refuses a weapon or armor past MaxGear.
var ErrTooMuchGear = rules.Refuse("A character has %d weapons and %[1]d pieces of armor at most. %s makes room.", MaxGear, remedy.DropGear)

// CheckRoom refuses new gear that the sheet can't hold, even in place of gear with the same name.
func (c *Character) CheckRoom(b Belonging) error {
	old, stack := c.GearNamed(b.Name), c.Stack(b.Name, b.Stash)
	switch {
	case old.Kit != nil && old.Noun() != b.Noun():
		sorts := slices.Sorted(slices.Values([]string{old.Noun(), b.Noun()}))
		return rules.Refuse("%s can't have both %s and %s called %s. Pick another name.", c.Name, sorts[0], sorts[1], b.Name)
	case old.Kit == nil && (b.Weapon != nil && len(c.Arms) >= MaxGear || b.Armor != nil && len(c.Armor) >= MaxGear):
		return ErrTooMuchGear
	case b.Item != nil && stack == nil && len(c.Items) >= MaxItems:
		return rules.Refuse("A character has %d different items at most. %s makes room.", MaxItems, remedy.DropGear)
	case stack != nil && stack.Count+b.Count() > MaxCount:
		return rules.Refuse("A character has %d of an item in one place at most. Make it fewer.", MaxCount)
	}
	return c.checkStorage(b)
}

// checkStorage refuses a second storage item.
func (c *Character) checkStorage(b Belonging) error {
	if b.Item == nil || b.Item.Storage == 0 || b.Stash != "" {
		return nil
	}
	if carried := c.Backpack(); carried != nil {
		return rules.Refuse("Only one storage item can be carried, and %s has %s. Put that away first, with %s or drop.",
			c.Name, carried.Name, remedy.StoreGear)
	}
	if b.Count() > 1 || c.Item(b.Name) != nil {
		return rules.Refuse("Only one storage item can be carried, and %s would have several of %s. Make it one.", c.Name, b.Name)
	}
	return nil
}

// ItemSize is the bulk of a weapon or an item. Armor goes by its class.
type ItemSize string

// The sizes.
const (
	SmallItem  ItemSize = "Small"
	MediumItem ItemSize = "Medium"
	LargeItem  ItemSize = "Large"
)

var itemSizes = rules.NewGlossary("item size", SmallItem, MediumItem, LargeItem)

var sizeSlots = map[ItemSize]int{SmallItem: 1, MediumItem: 2, LargeItem: 4}

// Glossary implements rules.Term.
func (ItemSize) Glossary() *rules.Glossary { return itemSizes }

// Size is empty if none was given.
func (b Belonging) Size() ItemSize {
	switch {
	case b.Weapon != nil:
		return b.Weapon.Size
	case b.Item != nil:
		return b.Item.Size
	}
	return ""
}

// OwnSlots is what one of something takes, before its properties.
func (b Belonging) OwnSlots() int {
	switch {
	case b.Slots != nil:
		return *b.Slots
	case b.Armor != nil:
		return classRules[b.Armor.Class].slots
	case b.Size() != "":
		return sizeSlots[b.Size()]
	case b.Item != nil:
		return sizeSlots[SmallItem]
	case b.Weapon.Type == Unarmed:
		return 0
	}
	return sizeSlots[MediumItem]
}

// AddGear puts something on the sheet, with no check.
func (c *Character) AddGear(b Belonging) {
	switch {
	case b.Weapon != nil:
		c.Arms = append(c.Arms, b.Weapon)
	case b.Armor != nil:
		c.Armor = append(c.Armor, b.Armor)
	default:
		c.Items = append(c.Items, b.Item)
	}
}

// Condition is how far a weapon or armor has worn.
type Condition string

// The conditions.
const (
	Pristine  Condition = "Pristine"
	Worn      Condition = "Worn"
	BadlyWorn Condition = "Damaged"
	Broken    Condition = "Broken"
)

const encountersPerStep = 5

var (
	conditions     = []Condition{Pristine, Worn, BadlyWorn, Broken}
	conditionNames = rules.NewGlossary("condition", conditions...)
)

// Glossary implements rules.Term.
func (Condition) Glossary() *rules.Glossary { return conditionNames }

// Wear is the least that brings it about.
func (c Condition) Wear() int { return encountersPerStep * slices.Index(conditions, c) }

// Upkeep is what use and the workbench have made of a weapon or armor.
type Upkeep struct {
	CraftDR     int `json:"craftDR,omitzero" doc:"craft-dr" min:"0" max:"99" help:"Its base DR for modding, if not its recipe's or 6"`
	Wear        int `json:"wear,omitzero" doc:"wear" min:"0" max:"15" help:"Encounters of use: 5 is Worn, 10 Damaged and 15 Broken"`
	Instability int `json:"instability,omitzero" doc:"instability" min:"0" max:"99" help:"A point for each failed modding"`

	WornIn EncounterID `json:"wornIn,omitzero"` // the latest that has counted against it
}

// MaxInstability is where the count stops.
const MaxInstability = 99

// Condition goes by the Wear.
func (u Upkeep) Condition() Condition {
	return conditions[min(u.Wear, Broken.Wear())/encountersPerStep]
}

// Upkeep is nil for what neither wears nor takes mods: an item, a Style, bare hands.
func (b Belonging) Upkeep() *Upkeep {
	switch {
	case b.Armor != nil:
		return &b.Armor.Upkeep
	case b.Weapon != nil && b.Weapon.Type != Unarmed:
		return &b.Weapon.Upkeep
	}
	return nil
}

// Properties are those of armor, or of the form that a weapon is in, without its mods'.
func (b Belonging) Properties() []Property {
	if b.Armor != nil {
		return b.Armor.AllProperties()
	}
	return slices.Clone(b.form().Properties)
}

// SetProperties replaces them.
func (b Belonging) SetProperties(all []Property) {
	if b.Weapon != nil {
		b.form().Properties = all
		return
	}
	b.Armor.Properties = nil
	for _, p := range all {
		b.Armor.Properties = append(b.Armor.Properties, Lining{p})
	}
}
