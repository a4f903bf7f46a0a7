package grid

import (
	"iter"
	"regexp"
	"strings"

	"warpbot/rules"
)

// Rect is the cells from a top left one to a bottom right one, both included.
type Rect struct{ From, To Cell }

// Span is the smallest Rect that has these cells.
func Span(first Cell, others ...Cell) Rect {
	r := Rect{first, first}
	for _, c := range others {
		r.From = Cell{min(r.From.Column, c.Column), min(r.From.Row, c.Row)}
		r.To = Cell{max(r.To.Column, c.Column), max(r.To.Row, c.Row)}
	}
	return r
}

// Columns is its width.
func (r Rect) Columns() int { return r.To.Column - r.From.Column + 1 }

// Rows is its height.
func (r Rect) Rows() int { return r.To.Row - r.From.Row + 1 }

// Has reports whether the cell is in it.
func (r Rect) Has(c Cell) bool {
	return r.From.Column <= c.Column && c.Column <= r.To.Column && r.From.Row <= c.Row && c.Row <= r.To.Row
}

// Cells yields them row by row.
func (r Rect) Cells(yield func(Cell) bool) {
	for row := r.From.Row; row <= r.To.Row; row++ {
		for column := r.From.Column; column <= r.To.Column; column++ {
			if !yield(Cell{column, row}) {
				return
			}
		}
	}
}

func (r Rect) String() string {
	if r.From == r.To {
		return r.From.String()
	}
	return r.From.String() + "-" + r.To.String()
}

// Area is any cells, as they are typed and stored: "C2-E5, G7".
type Area []Rect

var dash = regexp.MustCompile(`[-–—:]`)

// ParseArea reads cells and rectangles, with commas between them.
func ParseArea(typed string) (Area, error) {
	var area Area
	for entry := range strings.SplitSeq(typed, ",") {
		if strings.TrimSpace(entry) == "" {
			continue
		}
		corners := dash.Split(entry, 2)
		from, err := ParseCell(corners[0])
		if err != nil {
			return nil, err
		}
		to, err := ParseCell(corners[len(corners)-1])
		if err != nil {
			return nil, err
		}
		area = append(area, Span(from, to))
	}
	return area, nil
}

func (a Area) String() string {
	var entries []string
	for _, r := range a {
		entries = append(entries, r.String())
	}
	return strings.Join(entries, ", ")
}

// MarshalText implements encoding.TextMarshaler.
func (a Area) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (a *Area) UnmarshalText(text []byte) (err error) {
	*a, err = ParseArea(string(text))
	return err
}

// Has reports whether the cell is in it.
func (a Area) Has(c Cell) bool {
	for _, r := range a {
		if r.Has(c) {
			return true
		}
	}
	return false
}

// Cells yields a cell once for each rectangle that has it.
func (a Area) Cells(yield func(Cell) bool) {
	for _, r := range a {
		for c := range r.Cells {
			if !yield(c) {
				return
			}
		}
	}
}

// Count is how many Cells yields.
func (a Area) Count() (cells int) {
	for _, r := range a {
		cells += r.Columns() * r.Rows()
	}
	return cells
}

// ReadArea is ParseArea for some cells of this grid.
func (g Grid) ReadArea(typed string) (Area, error) {
	area, err := ParseArea(typed)
	if err != nil {
		return nil, err
	}
	if area == nil {
		return nil, rules.Refuse("Name a cell such as C4, or a rectangle such as C2-E5.")
	}
	for _, r := range area {
		if err := g.Check(r.To); err != nil {
			return nil, err
		}
	}
	return g.SetOf(area.Cells).Area(), nil
}

// Set is cells of one grid, in the form that is quick to ask. The zero Set has none.
type Set struct {
	grid Grid
	has  []bool
}

// SetOf leaves out the cells that are off the grid.
func (g Grid) SetOf(cells iter.Seq[Cell]) Set {
	s := Set{g, make([]bool, g.Columns*g.Rows)}
	for c := range cells {
		s.Put(c, true)
	}
	return s
}

// Has reports whether the cell is in it.
func (s Set) Has(c Cell) bool { return s.grid.Has(c) && s.has[s.grid.index(c)] }

// Put adds a cell of the grid, or takes it out.
func (s Set) Put(c Cell, in bool) {
	if s.grid.Has(c) {
		s.has[s.grid.index(c)] = in
	}
}

// Area is the same for the same cells, however they were put in. A run of cells joins one of its width just above it.
func (s Set) Area() (area Area) {
	latest := make([]int, s.grid.Columns) // by column, 1 + the index of the last rectangle that starts there
	for c := range s.grid.Whole().Cells {
		if !s.Has(c) || s.Has(Cell{c.Column - 1, c.Row}) {
			continue
		}
		end := c
		for s.Has(Cell{end.Column + 1, c.Row}) {
			end.Column++
		}
		if above := latest[c.Column] - 1; above >= 0 && area[above].To == (Cell{end.Column, c.Row - 1}) {
			area[above].To = end
			continue
		}
		area = append(area, Rect{c, end})
		latest[c.Column] = len(area)
	}
	return area
}

// Union is the cells of either area.
func (g Grid) Union(a, b Area) Area {
	s := g.SetOf(a.Cells)
	for c := range b.Cells {
		s.Put(c, true)
	}
	return s.Area()
}

// Without is the cells of a that are not in b.
func (g Grid) Without(a, b Area) Area {
	s := g.SetOf(a.Cells)
	for c := range b.Cells {
		s.Put(c, false)
	}
	return s.Area()
}
