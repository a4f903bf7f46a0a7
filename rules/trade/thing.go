// Package trade is how things and money change hands in any game: the party's stash, loot, shops and their prices.
package trade

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
)

// The most of one thing, and of money, in one place.
const (
	MaxCount = 9999
	MaxMoney = 999_999_999
)

// Terms is what sets one game's trade apart.
type Terms struct {
	Currency string // as a sheet has it, such as Gold
	// PercentWithNoShop is how much of its price a thing fetches while no shop is open.
	PercentWithNoShop int
	Haggles           bool // a roll can change a price
}

// Sum is an amount of money, for a sentence.
func (t Terms) Sum(amount int) string { return fmt.Sprint(amount, " ", strings.ToLower(t.Currency)) }

// Thing is a weapon, armor or an item that is on no sheet.
type Thing struct {
	Name  string `json:"name"`
	Price int    `json:"price,omitzero"` // its list price; 0 if it has none, or is broken
	Card  string `json:"card"`           // all that its game knows of it, wear and mods too, as JSON
}

// Pack makes a Thing of a game's own value.
func Pack[T any](name string, price int, card T) Thing {
	encoded, err := json.Marshal(card)
	if err != nil {
		panic(err) // what is on a sheet is plain data
	}
	return Thing{Name: name, Price: price, Card: string(encoded)}
}

// Unpack returns a new copy of the value that was packed.
func Unpack[T any](t Thing) (*T, error) {
	card := new(T)
	decoder := json.NewDecoder(strings.NewReader(t.Card))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(card); err != nil {
		return nil, fmt.Errorf("the card of %s: %w", t.Name, err)
	}
	return card, nil
}

// Key stands for a Thing on a button. Things that are alike in every way have the same one.
type Key string

// Key returns the thing's.
func (t Thing) Key() Key {
	hash := fnv.New64a()
	hash.Write([]byte(t.Card))
	return Key(strconv.FormatUint(hash.Sum64(), 36))
}

var errOutOfRange = errors.New("a thing's name, count or price is out of range")

func (t Thing) vet() error {
	if _, err := cleanName(t.Name); err != nil || !isMoney(t.Price) {
		return errOutOfRange
	}
	return nil
}

func isMoney(amount int) bool { return amount >= 0 && amount <= MaxMoney }

func cleanName(typed string) (string, error) {
	name, err := table.Wording{BadName: "%d"}.CleanName(typed)
	if err != nil {
		return "", rules.Refuse("“%s” is no name for a thing. Give one of 1 to %d characters.", typed, table.MaxName)
	}
	return name, nil
}

// Lot is so many of one Thing.
type Lot struct {
	Thing
	Count int `json:"count"`
}

// Of is another number of the same thing.
func (l Lot) Of(count int) Lot { return Lot{l.Thing, count} }

// String is plain text: "Rope", or "Rope ×2".
func (l Lot) String() string {
	if l.Count == 1 {
		return l.Name
	}
	return fmt.Sprint(l.Name, " ×", l.Count)
}

// Names is the glossary of some lots. The noun says in a refusal what they are.
func Names(noun string, lots []Lot) *rules.Glossary {
	names := rules.NewGlossary[string](noun)
	for _, lot := range lots {
		names.Also(lot.Name)
	}
	return names
}

// Pick finds the first lot that a typed name means, and how many are meant. The count is an option's, or 0, and may be in the name instead.
func Pick(noun string, lots []Lot, typed string, count int) (at, meant int, err error) {
	indexOf := func(name string) int {
		for _, spelling := range spellingsOf(name) {
			if at := slices.IndexFunc(lots, func(lot Lot) bool { return rules.SameName(lot.Name, spelling) }); at >= 0 {
				return at
			}
		}
		return -1
	}
	name, count, err := Counted(typed, count, func(name string) bool { return indexOf(name) >= 0 })
	if err != nil {
		return 0, 0, err
	}
	if indexOf(name) < 0 {
		name, err = Names(noun, lots).Find(name)
	}
	return indexOf(name), max(count, 1), err
}

// spellingsOf is a name as it stands, and then what it may be the plural of.
func spellingsOf(name string) []string {
	return []string{name, strings.TrimSuffix(name, "s"), strings.TrimSuffix(name, "es")}
}
