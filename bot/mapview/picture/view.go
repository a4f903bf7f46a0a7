package picture

import (
	"cmp"
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
)

// A close view is large on a phone, and the widest can still be read there.
const (
	closeColumns, closeRows   = 14, 9
	usualColumns, usualRows   = 20, 15
	widestColumns, widestRows = 24, 24
	margin                    = 2
)

// Overview is all of a small map, and on a large one the usual view of the action.
func Overview(s battlemap.Scene) grid.Rect {
	if s.Columns <= widestColumns && s.Rows <= widestRows {
		return s.Whole()
	}
	return Around(s.Grid, Action(s))
}

// Action is a close view of whoever is up, and of as many others as can be read with them, from the nearest.
// With nobody on the map it is all that the audience knows of.
func Action(s battlemap.Scene) grid.Rect {
	if len(s.Figures) == 0 {
		return knownPart(s)
	}
	first := s.Figures[max(slices.IndexFunc(s.Figures, func(f battlemap.Figure) bool { return f.Up }), 0)]
	others := slices.SortedStableFunc(slices.Values(s.Figures), func(a, b battlemap.Figure) int {
		return cmp.Compare(s.Distance(first.At, a.At), s.Distance(first.At, b.At))
	})
	span := grid.Span(first.At, s.Footprint(first.Body())...)
	include := func(cells []grid.Cell) {
		wider := grid.Span(span.From, append(slices.Clone(cells), span.To)...)
		if wider.Columns() <= widestColumns && wider.Rows() <= widestRows {
			span = wider
		}
	}
	for _, f := range others {
		if f.Health.Left > 0 || f.Played {
			include(s.Footprint(f.Body()))
		}
	}
	include(s.Trail.Cells)
	return closeOn(s.Grid, span)
}

func knownPart(s battlemap.Scene) grid.Rect {
	var corners []grid.Cell
	for _, known := range s.Without(grid.Area{s.Whole()}, s.Unseen) {
		corners = append(corners, known.From, known.To)
	}
	if corners == nil || s.ForGM {
		return s.Whole()
	}
	return closeOn(s.Grid, grid.Span(corners[0], corners...))
}

// Marked is a close view of a marking that the audience knows all of, with whoever is up if they are near.
func Marked(s battlemap.Scene, m battlemap.Marking) grid.Rect {
	cells := slices.Concat(m.Cells, m.Path)
	if len(cells) == 0 {
		return Action(s)
	}
	for _, f := range s.Figures {
		if slices.Contains(m.Caught, f.Who) || f.Up && s.Distance(f.At, cells[0]) <= usualRows {
			cells = append(cells, s.Footprint(f.Body())...)
		}
	}
	return closeOn(s.Grid, grid.Span(cells[0], cells...))
}

// closeOn is never taller than it is wide, if the map allows, since it has to share a phone's screen.
func closeOn(g grid.Grid, r grid.Rect) grid.Rect {
	r = g.Around(r, margin)
	return widened(g, r, max(closeColumns, r.Rows()*5/4), closeRows)
}

// Around widens some cells to a view of the usual size.
func Around(g grid.Grid, r grid.Rect) grid.Rect { return widened(g, r, usualColumns, usualRows) }

func widened(g grid.Grid, r grid.Rect, columns, rows int) grid.Rect {
	widen := func(from, has, wanted, most int) (first, last int) {
		length := max(has, wanted)
		if length >= most-1 { // one line is not worth cutting off
			length = most
		}
		first = min(max(from-(length-has)/2, 0), most-length)
		return first, first + length - 1
	}
	var view grid.Rect
	view.From.Column, view.To.Column = widen(r.From.Column, r.Columns(), columns, g.Columns)
	view.From.Row, view.To.Row = widen(r.From.Row, r.Rows(), rows, g.Rows)
	return view
}
