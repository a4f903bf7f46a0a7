package picture

import (
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// A view of this many cells reads well on a phone, and one a little larger still does.
const (
	usualColumns, usualRows = 20, 15
	mostUncropped           = 24
)

// Action is the view that has every figure, or with none all that the audience knows of. A small map is not cropped.
func Action(s battlemap.Scene) grid.Rect {
	if max(s.Columns, s.Rows) <= mostUncropped {
		return s.Whole()
	}
	var cells []grid.Cell
	for _, f := range s.Figures {
		cells = append(cells, s.Footprint(f.Body())...)
	}
	if cells == nil && !s.ForGM {
		for _, known := range s.Without(grid.Area{s.Whole()}, s.Unseen) {
			cells = append(cells, known.From, known.To)
		}
	}
	if cells == nil {
		return s.Whole()
	}
	const margin = 2
	return Around(s.Grid, s.Around(grid.Span(cells[0], cells...), margin))
}

// Around widens some cells to a view of the usual size.
func Around(g grid.Grid, r grid.Rect) grid.Rect {
	widen := func(from, has, wanted, most int) (first, last int) {
		length := min(max(has, wanted), most)
		first = min(max(from-(length-has)/2, 0), most-length)
		return first, first + length - 1
	}
	var view grid.Rect
	view.From.Column, view.To.Column = widen(r.From.Column, r.Columns(), usualColumns, g.Columns)
	view.From.Row, view.To.Row = widen(r.From.Row, r.Rows(), usualRows, g.Rows)
	return view
}
