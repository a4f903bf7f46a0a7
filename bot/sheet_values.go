package bot

import (
	"warpbot/rules"
	"warpbot/rules/table"
)

// SheetValue is a number on a sheet that a roll can name.
type SheetValue struct {
	Name string
	Of   func(*Call, table.CharacterID) int
	Pool bool // each point of it is a die, so it is never summed with no dice beside it
}

// SheetValues is by every folded spelling.
type SheetValues map[string]SheetValue

// AddValues adds one for each word of a term, such as a game's skills.
func AddValues[T interface {
	~string
	rules.Term
}](values SheetValues, of func(*Call, table.CharacterID, T) int) {
	var term T
	for key, word := range term.Glossary().Spellings {
		values[key] = SheetValue{Name: word, Of: func(c *Call, id table.CharacterID) int { return of(c, id, T(word)) }}
	}
}

// AsPools marks them all as numbers of dice.
func (values SheetValues) AsPools() SheetValues {
	for key, value := range values {
		value.Pool = true
		values[key] = value
	}
	return values
}
