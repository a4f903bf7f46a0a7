package terms

import (
	"cmp"

	"warpbot/rules"
)

// Stat is one of the nine aptitudes, by its short name.
type Stat string

// The Stats.
const (
	Str    Stat = "Str"
	Fort   Stat = "Fort"
	Endr   Stat = "Endr"
	Agl    Stat = "Agl"
	Dex    Stat = "Dex"
	Sense  Stat = "Sense"
	Cha    Stat = "Cha"
	Int    Stat = "Int"
	Spirit Stat = "Spirit"
)

// Stats has them in the book's order.
var Stats = []Stat{Str, Fort, Endr, Agl, Dex, Sense, Cha, Int, Spirit}

var fullNames = map[Stat]string{
	Str: "Strength", Fort: "Fortitude", Endr: "Endurance", Agl: "Agility", Dex: "Dexterity", Cha: "Charisma", Int: "Intellect",
}

// FullName is the Stat's name written out.
func (s Stat) FullName() string { return cmp.Or(fullNames[s], string(s)) }

var statNames = func() *rules.Glossary {
	names := rules.NewGlossary("Stat", Stats...).Also(string(Int), "Intelligence")
	for _, s := range Stats {
		names.Also(string(s), s.FullName())
	}
	return names
}()

// Glossary implements rules.Term.
func (Stat) Glossary() *rules.Glossary { return statNames }

// Scores is a number for some of the Stats.
type Scores map[Stat]int

// ScoresOf takes a value or nil for each Stat, in the book's order.
func ScoresOf(values ...*int) Scores {
	given := Scores{}
	for i, value := range values {
		if value != nil {
			given[Stats[i]] = *value
		}
	}
	return given
}

// MaxStat is the most that a sheet holds.
const MaxStat = 99
