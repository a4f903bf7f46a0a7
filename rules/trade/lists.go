package trade

import (
	"regexp"
	"slices"
	"strings"

	"warpbot/rules"
)

// This file reads lists of things as people type them.

const (
	figure   = `(` + rules.NumberPattern + `)`
	currency = `(?:g|gp|gold|money|credits?|coins?)`
)

var (
	joiner       = regexp.MustCompile(`(?i)\s+(?:and|&|\+)\s+`)
	filler       = regexp.MustCompile(`(?i)^(?:(?:[-•]|and|an?|one)\s+)+`)
	countInParen = regexp.MustCompile(`^(.+?) *\(` + figure + `\)$`)
	quoted       = regexp.MustCompile(`^["“„«](.+)["”“»]$`)
	onlyMoney    = regexp.MustCompile(`(?i)^\$?` + figure + ` ?` + currency + `?$`)
	priceForms   = []*regexp.Regexp{
		regexp.MustCompile(`(?i)^(.+?)(?: +(?:for|at|costs?|[-–—]) +| *[@=:] *)\$?` + figure + ` ?` + currency + `?(?: each)?$`),
		regexp.MustCompile(`(?i)^(.+?) +\(?` + figure + ` ?` + currency + `(?: each)?\)?$`),
	}
)

// Counted parts “Tonic x2” or “2 Tonic” into a name and a count, which is the option's if the name has none.
func Counted(typed string, option int, known func(name string) bool) (name string, count int, err error) {
	name, number := cutCount(typed, known)
	if number == "" {
		return typed, option, nil
	}
	count, err = rules.Number("A count", number, 1, MaxCount)
	if err != nil {
		return "", 0, err
	}
	if option != 0 && option != count {
		return "", 0, rules.Refuse("“%s” counts %d, and the count option %d. Leave one of them out.", typed, count, option)
	}
	return name, count, nil
}

// cutCount leaves whole a name that is known as it stands. A bare number counts only beside a known name: “10 ft Pole” is one pole.
func cutCount(typed string, known func(name string) bool) (name, number string) {
	if known(typed) {
		return typed, ""
	}
	name, number = rules.CutAnyCount(typed)
	if known(name) {
		return name, number
	}
	if part := countInParen.FindStringSubmatch(typed); part != nil && known(part[1]) {
		return part[1], part[2]
	}
	return rules.CutCount(typed)
}

// entry is one of a list, with its numbers as they were typed.
type entry struct {
	name, count, price string
	literal            bool // the name was in quotes, so it is no slip
}

// entryOf takes the count and the price in either order.
func (c Catalog) entryOf(typed string, priced bool) (e entry) {
	e.name = rules.Tidy(typed)
	if bare := filler.ReplaceAllString(e.name, ""); !c.Has(e.name) && c.Has(bare) {
		e.name = bare
	}
	e.name, e.count = cutCount(strings.TrimPrefix(e.name, "and "), c.Has)
	if priced && !c.Has(e.name) {
		e.name, e.price = cutPrice(e.name)
	}
	if e.count == "" {
		e.name, e.count = cutCount(e.name, c.Has)
	}
	if part := quoted.FindStringSubmatch(e.name); part != nil {
		e.name, e.literal = part[1], true
	}
	return e
}

func cutPrice(typed string) (name, price string) {
	for _, form := range priceForms {
		if part := form.FindStringSubmatch(typed); part != nil {
			return part[1], part[2]
		}
	}
	return typed, ""
}

// Entries parts a typed list. A comma or an “and” within a name of the library parts nothing.
func (c Catalog) Entries(typed string) (entries []string) {
	isKnown := func(piece string) bool { return onlyMoney.MatchString(piece) || c.Has(c.entryOf(piece, true).name) }
	for line := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ';' || r == '\n' }) {
		if isKnown(line) {
			entries = append(entries, rules.Tidy(line))
			continue
		}
		for _, piece := range rules.List(line) {
			halves := joiner.Split(piece, -1)
			if !isKnown(piece) && slices.ContainsFunc(halves, isKnown) {
				entries = append(entries, halves...)
			} else {
				entries = append(entries, piece)
			}
		}
	}
	return entries
}

// Loot reads one entry of a list of loot. A name that the library lacks is a plain thing, and “50 gold” is money.
func (c Catalog) Loot(typed string) (Hoard, error) {
	if part := onlyMoney.FindStringSubmatch(rules.Tidy(typed)); part != nil && !c.Has(typed) {
		money, err := rules.Number("Money", part[1], 1, MaxMoney)
		return Hoard{Money: money}, err
	}
	e := c.entryOf(typed, false)
	lot := Lot{Count: 1}
	var err error
	if e.count != "" {
		lot.Count, err = rules.Number("A count", e.count, 1, MaxCount)
		if err != nil {
			return Hoard{}, err
		}
	}
	lot.Thing, err = c.namedOrPlain(e.name, 0)
	if err != nil {
		return Hoard{}, err
	}
	return Hoard{Lots: []Lot{lot}}, nil
}

func (c Catalog) namedOrPlain(typed string, price int) (Thing, error) {
	thing, err := c.Named(typed)
	if thing != nil {
		return *thing, err
	}
	name, err := cleanName(typed)
	if err != nil {
		return Thing{}, err
	}
	return c.Plain(name, price), nil
}

// Ware reads one entry of a shop's stock, such as “Rope”, or “Rope x3 for 5”, of which there are three at 5 each.
func (c Catalog) Ware(typed string) (w Ware, err error) {
	e := c.entryOf(typed, true)
	w, err = c.pricedWare(e)
	if err != nil {
		return Ware{}, err
	}
	if old := c.stocked(w.Name); old != nil {
		w.Limited, w.Left = old.Limited, old.Left
	}
	if e.count != "" {
		w.Limited = true
		w.Left, err = rules.Number("A count", e.count, 0, MaxCount)
	}
	return w, err
}

func (c Catalog) pricedWare(e entry) (w Ware, err error) {
	if e.price == "" {
		return c.atUsualPrice(e.name)
	}
	w.Asks, err = rules.Number("A price", e.price, 0, MaxPrice)
	if err != nil {
		return Ware{}, err
	}
	w.Thing, err = c.namedOrPlain(e.name, w.Asks)
	return w, err
}

// atUsualPrice finds a thing that has a price already. It can take an abbreviation, since no other thing could be meant.
func (c Catalog) atUsualPrice(typed string) (Ware, error) {
	name := typed
	if !c.Has(name) {
		name = c.abbreviated(typed)
	}
	if name == "" {
		return Ware{}, rules.Refuse("The library has nothing called “%s”. Pick one of its things, or give a price: “%[1]s for 10”.", typed)
	}
	thing, err := c.Named(name)
	switch {
	case err != nil:
		return Ware{}, err
	case c.stocked(thing.Name) != nil:
		return *c.stocked(thing.Name), nil
	case thing.Price == 0:
		return Ware{}, rules.Refuse("%s has no price. Give it one: “%[1]s for 10”.", thing.Name)
	}
	return Ware{Thing: *thing, Asks: thing.Price}, nil
}

// VetLoot refuses an entry that Loot does, or that looks like a slip for a name of the library.
func VetLoot(c Catalog, typed string) error {
	loot, err := c.Loot(typed)
	if err != nil || loot.Lots == nil {
		return err
	}
	return c.checkSpelling(c.entryOf(typed, false))
}

// VetStock is VetLoot for an entry of a shop's stock.
func VetStock(c Catalog, typed string) error {
	w, err := c.Ware(typed)
	e := c.entryOf(typed, true)
	if err == nil && !rules.SameName(w.Name, e.name) { // it was a plural or an abbreviation
		return nil
	}
	if slip := c.checkSpelling(e); slip != nil {
		return slip
	}
	return err
}

func (c Catalog) checkSpelling(e entry) error {
	if e.literal || c.Has(e.name) {
		return nil
	}
	name, _ := rules.CutAnyCount(e.name)
	if meant := c.slipFor(name); meant != "" {
		return rules.Refuse("The library has nothing called “%s”. Did you mean %s? For a thing of that very name, put it in quotes.", name, meant)
	}
	return nil
}
