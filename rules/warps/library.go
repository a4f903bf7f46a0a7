package warps

import "cmp"

// Content is found by name only through this file. Whatever it returns is the caller's own copy.

func cultures() []Culture { return []Culture{human(), elf(), dwarf()} }

func cultureName(c Culture) string { return c.Name }

// CultureNames lists the Cultures that there are.
func (g *Game) CultureNames() []string { return namesOf(cultures(), cultureName) }

// FindCulture returns the Culture that a typed name means. No name means Human.
func (g *Game) FindCulture(typed string) (Culture, error) {
	return pick("Culture", cmp.Or(typed, "Human"), cultures(), cultureName)
}

func items() []Item { return []Item{armetHelm(), club(), greatHammer(), legGuards()} }

func itemName(i Item) string { return i.Name }

// ItemNames lists the items that there are.
func (g *Game) ItemNames() []string { return namesOf(items(), itemName) }

// FindItem returns the item that a typed name means.
func (g *Game) FindItem(typed string) (Item, error) { return pick("item", typed, items(), itemName) }

// ItemNamed returns the item whose whole name this is: one like the character has, the library's, or else a plain one of 1E.
func (g *Game) ItemNamed(c *Character, name string) Item {
	if owned := c.gearNamed(name); owned != nil {
		return *cloned(&owned.Item)
	}
	if found, err := g.FindItem(name); err == nil && sameName(found.Name, name) {
		return found
	}
	return Item{Name: name, Bulk: OneE}
}
