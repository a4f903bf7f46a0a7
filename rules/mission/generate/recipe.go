package generate

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/mission"
)

// Length is how many scenes a mission has. It rides in buttons.
type Length string

// The lengths.
const (
	Short  Length = "short"
	Medium Length = "medium"
	Long   Length = "long"
)

var (
	byLength = []Length{Short, Medium, Long}
	lengths  = rules.NewGlossary("length", byLength...)
)

// Glossary implements rules.Term.
func (Length) Glossary() *rules.Glossary { return lengths }

// reaches reports whether it is as long as another. Any is as long as none.
func (l Length) reaches(least Length) bool {
	return slices.Index(byLength, l) >= slices.Index(byLength, least)
}

// MaxSeed is the highest. The lowest is 1.
const MaxSeed = 999_999_999

// Recipe is all that decides a mission, beside the party.
type Recipe struct {
	Seed       int
	Difficulty mission.Difficulty
	Length     Length
	Rolls      Rolls
}

// Rolls is how often each Part has been rerolled, a letter for each. It rides in buttons.
type Rolls string

const letters = "abcdefghijklmnopqrstuvwxyz"

func (r Rolls) of(part int) int {
	if part >= len(r) {
		return 0
	}
	return max(strings.IndexByte(letters, r[part]), 0)
}

// Part is something that was dealt for a mission, and that can be rerolled.
type Part struct {
	Table, Row string

	index, rows int
}

// Again is the recipe with the next row of one part, and all else as it is.
func (r Recipe) Again(p Part) Recipe {
	rolls := []byte(r.Rolls)
	for len(rolls) <= p.index {
		rolls = append(rolls, letters[0])
	}
	rolls[p.index] = letters[(r.Rolls.of(p.index)+1)%min(p.rows, len(letters))]
	r.Rolls = Rolls(rolls)
	return r
}

// Varies reports whether there is another row to be had.
func (p Part) Varies() bool { return p.rows > 1 }

// deal picks a table's row. Seeds in a row go through a shuffled deck of them, so that none comes twice until all have come.
func (r Recipe) deal(part int, t Table) Row {
	rows := len(t.Rows)
	round, place := (r.Seed-1)/rows, (r.Seed-1)%rows
	source := dice.NewSeeded(hashOf(round, t.Name))
	deck := slices.Clone(t.Rows)
	for i := range deck {
		other := source.Between(i, rows-1)
		deck[i], deck[other] = deck[other], deck[i]
	}
	return deck[(place+r.Rolls.of(part))%rows]
}

// FirstSeed makes a seed of any text. It is one at which the decks of the usual sizes are full.
func FirstSeed(text string) int {
	const fullDecks, starts = 120, 800
	return pick(0, text, starts)*fullDecks + 1
}

// pick is one of so many, and always the same for a seed and a matter. So rerolling one part leaves the others' words alone.
func pick(seed int, matter string, among int) int {
	return dice.NewSeeded(hashOf(seed, matter)).Between(0, among-1)
}

func hashOf(seed int, matter string) uint64 {
	hash := fnv.New64a()
	_, _ = fmt.Fprint(hash, seed, " ", matter) // a hash takes any bytes
	return hash.Sum64()
}
