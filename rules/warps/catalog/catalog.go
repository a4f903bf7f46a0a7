// Package catalog finds Cultures, cards, items and characters on the shelves of a campaign's library.
package catalog

import (
	"cmp"
	"strings"

	"warpbot/rules/library"
	"warpbot/rules/warps"
)

// Shelf holds the library's entries of one type. Whatever it returns is the caller's own copy.
type Shelf[T any] library.Kind

// The shelves. Their words are stored.
const (
	CultureShelf   Shelf[warps.Culture]   = "culture"
	CardShelf      Shelf[warps.Card]      = "card"
	AspectShelf    Shelf[warps.Aspect]    = "aspect"
	ItemShelf      Shelf[warps.Item]      = "item"
	CharacterShelf Shelf[warps.Character] = "character"
	NPCShelf       Shelf[warps.Character] = "npc"
)

// Kind is the shelf as the library knows it.
func (s Shelf[T]) Kind() library.Kind { return library.Kind(s) }

// Named returns the entry whose whole name this is, or nil.
func (s Shelf[T]) Named(source library.Source, name string) *T {
	return library.Open[T](source.Get(s.Kind(), library.KeyOf(name)))
}

// Find returns the entry that a typed name means.
func (s Shelf[T]) Find(g *warps.Game, typed string) (entry T, err error) {
	r, err := g.Library().FindOn(s.Kind(), typed)
	if err != nil {
		return entry, err
	}
	return *library.Open[T](r), nil
}

// Suggest lists names for what is typed.
func (s Shelf[T]) Suggest(g *warps.Game, typed string) []string {
	return g.Library().SuggestOn(s.Kind(), typed)
}

// UsualCulture is that of a character who names none.
const UsualCulture = "Human"

// FindCulture returns the Culture that a typed name means, or with none the usual one.
func FindCulture(g *warps.Game, typed string) (warps.Culture, error) {
	return CultureShelf.Find(g, cmp.Or(typed, UsualCulture))
}

// FindItem returns the item that a typed name means.
func FindItem(g *warps.Game, typed string) (warps.Item, error) { return ItemShelf.Find(g, typed) }

// ShelvedItem returns the library's item of a whole name, or of its singular, or nil.
func ShelvedItem(source library.Source, name string) *warps.Item {
	return cmp.Or(ItemShelf.Named(source, name), ItemShelf.Named(source, strings.TrimSuffix(name, "s")))
}
