package grid

import (
	"regexp"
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

var cellForm = regexp.MustCompile(`^(?:([A-Z]{1,2}) *(\d{1,3})|(\d{1,3}) *([A-Z]{1,2}))$`)

// ParseCell reads "C4", "c 4" or "4C". It knows no map, so the cell may be off it.
func ParseCell(typed string) (Cell, error) {
	typed = strings.TrimSpace(typed)
	parts := cellForm.FindStringSubmatch(strings.ToUpper(typed))
	if parts == nil {
		return Cell{}, rules.Refuse("“%s” is no cell. Give a column and a row, such as C4.", typed)
	}
	row, _ := strconv.Atoi(parts[2] + parts[3]) // it is three digits at most
	if row == 0 {
		return Cell{}, rules.Refuse("“%s” is no cell, since rows count from 1.", typed)
	}
	column := 0
	for _, letter := range parts[1] + parts[4] {
		column = column*letters + int(letter-'A') + 1
	}
	return Cell{column - 1, row - 1}, nil
}

// MarshalText implements encoding.TextMarshaler.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}
