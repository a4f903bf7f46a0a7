package warpfield

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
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
	Slots   *int       `json:"slots,omitzero" doc:"slots" min:"0" max:"99" help:"Slots that one takes, if not the usual"`
	Price   int        `json:"price,omitzero" doc:"price" min:"0" max:"999999999" help:"What one costs"`
	Passive []Modifier `json:"passive,omitempty" doc:"passive" max:"20" help:"Modifiers while it is wielded, worn or, for an item, carried"`
	Text    string     `json:"text,omitzero" doc:"text,lines" also:"description,notes" max:"1000" help:"Anything else"`

	Packed bool   `json:"packed,omitzero"` // it is not in a Quick Access Slot
	Stash  string `json:"stash,omitzero"`  // where it is stored, if it is not carried
}

// Belonging is a weapon, a piece of armor or a stack of items. Names are unique
// on a sheet, except that an item may have a stack in each stash too.
type Belonging struct {
	Name string
	*Kit
	Weapon *Weapon
	Armor  *Armor
	Item   *Item
}

func (w *Weapon) belonging() Belonging { return Belonging{Name: w.Name, Kit: &w.Kit, Weapon: w} }
func (a *Armor) belonging() Belonging  { return Belonging{Name: a.Name, Kit: &a.Kit, Armor: a} }
func (i *Item) belonging() Belonging   { return Belonging{Name: i.Name, Kit: &i.Kit, Item: i} }

// Count is how many there are.
func (b Belonging) Count() int {
	if b.Item != nil {
		return max(b.Item.Count, 1)
	}
	return 1
}

func (b Belonging) sort() string {
	switch {
	case b.Weapon != nil:
		return "a weapon"
	case b.Armor != nil:
		return "armor"
	}
	return "an item"
}

// copied is so many of it, on no sheet yet.
func (b Belonging) copied(name string, count int) Belonging {
	switch {
	case b.Weapon != nil:
		w := *b.Weapon
		if w.Name = name; w.Second != nil {
			w.Second = new(*w.Second)
		}
		return w.belonging()
	case b.Armor != nil:
		a := *b.Armor
		a.Name = name
		return a.belonging()
	}
	i := *b.Item
	i.Name, i.Count = name, count
	return i.belonging()
}

func alike(name, other string) bool { return rules.Fold(name) == rules.Fold(other) }

// Belongings lists all of a character's gear, stashes included.
func (c *Character) Belongings() []Belonging {
	all := make([]Belonging, 0, len(c.Arms)+len(c.Armor)+len(c.Items))
	for _, w := range c.Arms {
		all = append(all, w.belonging())
	}
	for _, a := range c.Armor {
		all = append(all, a.belonging())
	}
	for _, i := range c.Items {
		all = append(all, i.belonging())
	}
	return all
}

// BareHands is what a character has to fight with when the sheet has no Unarmed weapon.
func (c *Character) BareHands() (hands Belonging, needed bool) {
	arsenal := c.Arsenal()
	last := arsenal[len(arsenal)-1]
	return last.belonging(), !slices.Contains(c.Arms, last)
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
	return c.belonging(name), err
}

// belonging is the zero Belonging if there is none.
func (c *Character) belonging(name string) (found Belonging) {
	for _, b := range c.Belongings() {
		if alike(b.Name, name) && (found.Kit == nil || b.Stash == "") {
			found = b
		}
	}
	return found
}

// Discard takes away the weapon or the armor of this name.
func (c *Character) Discard(name string) {
	c.Arms = slices.DeleteFunc(c.Arms, func(w *Weapon) bool { return alike(w.Name, name) })
	c.Armor = slices.DeleteFunc(c.Armor, func(a *Armor) bool { return alike(a.Name, name) })
}

// remove takes so many off the sheet, and returns them.
func (c *Character) remove(b Belonging, count int) Belonging {
	switch {
	case b.Item != nil:
		if b.Item.Count = b.Count() - count; b.Item.Count == 0 {
			c.Items = slices.DeleteFunc(c.Items, func(i *Item) bool { return i == b.Item })
		}
		return b.copied(b.Name, count)
	case b.Armor != nil:
		c.takeOff(b.Armor)
	default:
		c.sheathe(b.Weapon)
		b.Weapon.Released, b.Weapon.Bled = false, 0
	}
	c.Discard(b.Name)
	return b
}

// put adds what checkRoom has let through. A weapon or a Handy item goes into Quick Access while there is room.
func (g *Game) put(c *Character, b Belonging) {
	quick := g.Quick(c)
	b.Packed = b.TakesQuickSlot() && (b.Stash != "" || quick.Now >= quick.Max || b.Item != nil && !b.Item.Handy())
	switch {
	case b.Weapon != nil:
		c.Arms = append(c.Arms, b.Weapon)
	case b.Armor != nil:
		c.Armor = append(c.Armor, b.Armor)
	case c.stack(b.Name, b.Stash) != nil:
		stack := c.stack(b.Name, b.Stash)
		stack.Count = stack.belonging().Count() + b.Count()
	default:
		c.Items = append(c.Items, b.Item)
	}
}

// checkRoom refuses a newcomer that the sheet can't hold, even in the place of one of its name.
func (c *Character) checkRoom(b Belonging) error {
	old, stack := c.belonging(b.Name), c.stack(b.Name, b.Stash)
	switch {
	case old.Kit != nil && old.sort() != b.sort():
		sorts := slices.Sorted(slices.Values([]string{old.sort(), b.sort()}))
		return rules.Refuse("%s can't have both %s and %s called %s. Pick another name.", c.Name, sorts[0], sorts[1], b.Name)
	case old.Kit == nil && (b.Weapon != nil && len(c.Arms) >= MaxGear || b.Armor != nil && len(c.Armor) >= MaxGear):
		return rules.Refuse("A character has %d weapons and %[1]d pieces of armor at most. /gear drop makes room.", MaxGear)
	case b.Item != nil && stack == nil && len(c.Items) >= MaxItems:
		return rules.Refuse("A character has %d different items at most. /gear drop makes room.", MaxItems)
	case stack != nil && stack.Count+b.Count() > MaxCount:
		return rules.Refuse("A character has %d of an item in one place at most. Make it fewer.", MaxCount)
	}
	return nil
}

// nameFor is the newcomer's own, with a number if something else has that.
func (c *Character) nameFor(b Belonging) string {
	name := b.Name
	for n := 2; ; n++ {
		old := c.belonging(name)
		if old.Kit == nil || old.Item != nil && b.Item != nil && old.Item.sameAs(*b.copied(old.Name, 1).Item) {
			return cmp.Or(old.Name, name)
		}
		number, letters := fmt.Sprint(" ", n), []rune(b.Name)
		name = rules.Tidy(string(letters[:min(len(letters), MaxName-len(number))]) + number)
	}
}

// receive gives a character what comes from elsewhere, and replaces nothing. A
// first weapon is wielded and, outside a fight, armor is put on if its place is free.
func (g *Game) receive(c *Character, b Belonging, count int) error {
	b = b.copied(c.nameFor(b), count)
	b.Stash = ""
	if err := c.checkRoom(b); err != nil {
		return err
	}
	g.changeGear(c, b.Name, func() {
		unarmed := !slices.ContainsFunc(c.Arms, func(w *Weapon) bool { return w.Stash == "" })
		switch g.put(c, b); {
		case b.Weapon != nil && unarmed:
			c.Wielding = b.Name
		case b.Armor != nil && c.rival(b.Armor) == nil && b.Armor.Fits(c) && !g.Encounter().Has(c.ID):
			c.putOn(b.Armor)
		}
	})
	return nil
}

// Kit is that of a weapon, armor or an item, and otherwise nil.
func (e *Entry) Kit() *Kit { return e.belonging().Kit }

func (e *Entry) belonging() Belonging {
	switch {
	case e.Weapon != nil:
		return e.Weapon.belonging()
	case e.Armor != nil:
		return e.Armor.belonging()
	case e.Item != nil:
		return e.Item.belonging()
	}
	return Belonging{}
}

// Acquire gives a character so many of a library's weapon, armor or item. It
// replaces nothing, and equips a first weapon or suit.
func (g *Game) Acquire(c *Character, entry *Entry, count int) (err error) {
	switch {
	case entry.Item != nil:
		if err := entry.Item.Check(); err != nil {
			return err
		}
		return g.receive(c, entry.belonging(), count)
	case entry.Weapon != nil:
		err = g.Book.CheckWeapon(entry.Weapon)
		entry.Weapon.load()
	default:
		err = g.Book.CheckArmor(entry.Armor)
	}
	for ; err == nil && count > 0; count-- {
		err = g.receive(c, entry.belonging(), 1)
	}
	return err
}

// handle makes a change to the doer's gear, which in a fight is a deed.
func (g *Game) handle(d *Deed, name string, change func()) error {
	do := func() error {
		g.changeGear(d.Who, name, change)
		return nil
	}
	if !g.Encounter().Has(d.Who.ID) {
		return do()
	}
	return g.Perform(d, do)
}

// changeGear tells of the gear of this name, and of all else that the change has moved.
func (g *Game) changeGear(c *Character, name string, change func()) {
	before, placed, quick := g.readings(c), c.placings(), g.Quick(c)
	g.Reshape(c, change)
	for range min(quick.Max, g.Quick(c).Now) - g.Quick(c).Max { // a released sheet may hold more than its slots, and keeps them
		c.leastNeeded(Belonging{}).Packed = true
	}
	g.reportGear(c, placed, name)
	if changes := g.changesFrom(c, before); changes != nil {
		g.Report(Edited{Who: c, Changes: changes})
	}
}

// placing is where a Belonging is.
type placing struct {
	name, stash   string
	count         int
	packed, inUse bool
}

func (c *Character) placings() (all []placing) {
	for _, b := range c.Belongings() {
		all = append(all, placing{b.Name, b.Stash, b.Count(), b.Packed, c.InUse(b)})
	}
	return all
}

func (g *Game) reportGear(c *Character, before []placing, about string) {
	news, all := Equipped{Who: c}, c.Belongings()
	for i, now := range c.placings() {
		held := now
		held.inUse = held.inUse || all[i].Weapon != nil // that one weapon is drawn says that the other is not
		if alike(now.name, about) || !slices.Contains(before, now) && !slices.Contains(before, held) {
			news.Changed = append(news.Changed, all[i])
		}
	}
	for _, was := range before {
		if c.belonging(was.name).Kit == nil {
			news.Gone = with(news.Gone, was.name)
		}
	}
	if news.Changed != nil || news.Gone != nil {
		g.reportEquipped(news)
	}
}

func (g *Game) reportEquipped(news Equipped) {
	news.Burden, news.Quick = g.Burden(news.Who), g.Quick(news.Who)
	g.Report(news)
}

// Equipped is a change to what a character owns, wields or wears.
type Equipped struct {
	Event
	Who     *Character
	Changed []Belonging
	Gone    []string

	Burden, Quick Pool
}
