package trade

import (
	"unicode/utf8"

	"warpbot/rules"
	"warpbot/rules/library"
)

// Maker makes one game's Things.
type Maker interface {
	// Shelves is where its library keeps them.
	Shelves() []library.Kind
	// Shelved refuses an entry that can't change hands.
	Shelved(*library.Record) (Thing, error)
	// Implied returns a thing that the library has no entry for, but that follows from one. Otherwise it returns nil.
	Implied(source library.Source, name string) *Thing
	// Plain is a thing with nothing but a name and a price.
	Plain(name string, price int) Thing
}

// Catalog is the things of one library.
type Catalog struct {
	Source library.Source
	Maker
	// Stocked is the wares of a shop that is being changed. An entry for one of them keeps what it does not mention.
	Stocked []Ware
}

// Named returns the thing whose whole name this is, or its plural. It is nil if there is none.
func (c Catalog) Named(name string) (*Thing, error) {
	for _, spelling := range spellingsOf(name) {
		if ware := c.stocked(spelling); ware != nil {
			return &ware.Thing, nil
		}
		for _, shelf := range c.Shelves() {
			if entry := c.Source.Get(shelf, library.KeyOf(spelling)); entry != nil {
				thing, err := c.Shelved(entry)
				return &thing, err
			}
		}
	}
	return c.Implied(c.Source, name), nil
}

func (c Catalog) stocked(name string) *Ware {
	for _, ware := range c.Stocked {
		if rules.SameName(ware.Name, name) {
			return &ware
		}
	}
	return nil
}

// Has reports whether Named knows the name.
func (c Catalog) Has(name string) bool {
	thing, _ := c.Named(name) // one that can't change hands is still there
	return thing != nil
}

func (c Catalog) names() (all []string) {
	for _, shelf := range c.Shelves() {
		all = append(all, c.Source.Listed(shelf)...)
	}
	return all
}

// slipFor returns the library's name that typed is all but sure to be a slip for, or "". It is strict, since any name may be meant.
func (c Catalog) slipFor(typed string) string {
	const lettersPerSlip, mostSlips = 5, 2
	key := rules.Fold(typed)
	allowed := min(utf8.RuneCountInString(key)/lettersPerSlip, mostSlips)
	nearest := rules.Nearest(typed, c.names())
	if nearest == "" || rules.Slips(key, nearest) > allowed {
		return ""
	}
	return nearest
}

// abbreviated returns the one name of the library that typed is short for, or "".
func (c Catalog) abbreviated(typed string) string {
	key := rules.Fold(typed)
	best := rules.Best(c.names(), func(name string) rules.Closeness { return rules.Compare(key, name) })
	if len(best) != 1 {
		return ""
	}
	return best[0]
}
