package grid

import (
	"strconv"
	"strings"

	"warpbot/rules"
)

// Cell is a square or a hex, counted from 0 at the top left. It is written, and stored, as "C4".
type Cell struct{ Column, Row int }

const letters = 26

// ColumnName is A for 0, and AA after Z.
func ColumnName(column int) string {
	last := string(rune('A' + column%letters))
	if column < letters {
		return last
	}
	return ColumnName(column/letters-1) + last
}

func (c Cell) String() string { return ColumnName(c.Column) + strconv.Itoa(c.Row+1) }

// ParseCell reads "C4", "c 4" or "4C". It knows no map, so the cell may be off it.
func ParseCell(typed string) (Cell, error) {
	typed = strings.TrimSpace(typed)
	name, number, isCell := splitCell(strings.ToUpper(typed))
	if !isCell {
		return Cell{}, rules.Refuse("“%s” is no cell. Give a column and a row, such as C4.", typed)
	}
	row, _ := strconv.Atoi(number) // it is three digits at most
	if row == 0 {
		return Cell{}, rules.Refuse("“%s” is no cell, since rows count from 1.", typed)
	}
	column := 0
	for _, letter := range name {
		column = column*letters + int(letter-'A') + 1
	}
	return Cell{column - 1, row - 1}, nil
}

// splitCell takes one or two letters and up to three digits, in either order.
func splitCell(upper string) (name, number string, isCell bool) {
	const alphabet, digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"
	name, number = strings.Trim(upper, digits+" "), strings.Trim(upper, alphabet+" ")
	isPure := strings.Trim(name, alphabet) == "" && strings.Trim(number, digits) == ""
	return name, number, isPure && len(name) >= 1 && len(name) <= 2 && len(number) >= 1 && len(number) <= 3
}

// MarshalText implements encoding.TextMarshaler.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}
