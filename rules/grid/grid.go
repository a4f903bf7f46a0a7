// Package grid is the geometry of a map, for any game: squares and hexes, distance, paths, sight, cover and areas of effect.
// Every length is in cells.
package grid

import (
	"iter"
	"regexp"
	"strconv"

	"warpbot/rules"
)

// MaxSide is the most columns, and the most rows, that a grid has.
const MaxSide = 128

// Shape is that of a grid's cells. It is stored.
type Shape string

// The shapes. Hexes have flat tops, and columns B, D, F… sit half a hex lower.
const (
	Squares Shape = "squares"
	Hexes   Shape = "hexes"
)

var shapes = rules.NewGlossary("grid", Squares, Hexes).Also(string(Hexes), "hexagons")

// Glossary implements rules.Term.
func (Shape) Glossary() *rules.Glossary { return shapes }

// Grid is a map's cells, with nothing on them.
type Grid struct {
	Shape   Shape `json:"shape"`
	Columns int   `json:"columns"`
	Rows    int   `json:"rows"`
}

var sizeForm = regexp.MustCompile(`^(?i)(\d{1,6}) *(?:x|×|\*|by) *(\d{1,6})$`)

// ParseSize reads columns by rows, such as "20x15".
func ParseSize(typed string, shape Shape) (Grid, error) {
	size := sizeForm.FindStringSubmatch(typed)
	if size == nil {
		return Grid{}, rules.Refuse("“%s” is no size. Give columns by rows, such as 20x15.", typed)
	}
	g := Grid{Shape: shape}
	g.Columns, _ = strconv.Atoi(size[1]) // both are a few digits
	g.Rows, _ = strconv.Atoi(size[2])
	return g, g.Vet()
}

// Vet refuses a grid that no map can have.
func (g Grid) Vet() error {
	if g.Shape != Squares && g.Shape != Hexes {
		return rules.Refuse("A map has squares or hexes.")
	}
	if min(g.Columns, g.Rows) < 1 || max(g.Columns, g.Rows) > MaxSide {
		return rules.Refuse("A map has 1 to %d columns and rows, and that one would be %d×%d.", MaxSide, g.Columns, g.Rows)
	}
	return nil
}

// Whole is all of its cells.
func (g Grid) Whole() Rect { return Rect{To: Cell{g.Columns - 1, g.Rows - 1}} }

// Has reports whether the cell is on the grid.
func (g Grid) Has(c Cell) bool {
	return c.Column >= 0 && c.Column < g.Columns && c.Row >= 0 && c.Row < g.Rows
}

// Check refuses a cell that is off the grid.
func (g Grid) Check(c Cell) error {
	if !g.Has(c) {
		return rules.Refuse("%s is off the map, which runs from A1 to %s.", c, g.Whole().To)
	}
	return nil
}

func (g Grid) index(c Cell) int { return c.Row*g.Columns + c.Column }

// Around is the grid's cells within so many columns and rows of a rectangle.
func (g Grid) Around(r Rect, margin int) Rect {
	return Rect{
		From: Cell{max(r.From.Column-margin, 0), max(r.From.Row-margin, 0)},
		To:   Cell{min(r.To.Column+margin, g.Columns-1), min(r.To.Row+margin, g.Rows-1)},
	}
}

// The ways out of a cell. Those across its edges come first, clockwise from the top.
var (
	squareWays  = []Cell{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}
	highHexWays = []Cell{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}}
	lowHexWays  = []Cell{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}
)

func (g Grid) ways(c Cell) []Cell {
	switch {
	case g.Shape == Squares:
		return squareWays
	case c.Column&1 == 0:
		return highHexWays
	}
	return lowHexWays
}

// Across is the cell beyond the edge that runs from this one of Corners to the next. It may be off the grid.
func (g Grid) Across(c Cell, edge int) Cell {
	way := g.ways(c)[edge]
	return Cell{c.Column + way.Column, c.Row + way.Row}
}

// Neighbours yields the cells of the grid that are one step away, diagonals included.
func (g Grid) Neighbours(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for way := range g.ways(c) {
			if next := g.Across(c, way); g.Has(next) && !yield(next) {
				return
			}
		}
	}
}

func (g Grid) isDiagonal(from, to Cell) bool {
	return g.Shape == Squares && from.Column != to.Column && from.Row != to.Row
}

// Distance takes no account of what is in the way. On squares every second diagonal counts twice.
func (g Grid) Distance(a, b Cell) int {
	columns := b.Column - a.Column
	if g.Shape == Squares {
		return Slant(abs(columns), abs(b.Row-a.Row))
	}
	slantedRows := (b.Row - b.Column>>1) - (a.Row - a.Column>>1)
	return max(abs(columns), abs(slantedRows), abs(columns+slantedRows))
}

// Slant joins two lengths at right angles as squares do, such as a distance and a height: the longer, and half of the shorter.
func Slant(a, b int) int { return max(a, b) + min(a, b)/2 }

func abs(n int) int { return max(n, -n) }
