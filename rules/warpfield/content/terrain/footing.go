package terrain

import (
	"cmp"
	"slices"

	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
)

// This file has the ways in which the ground of a map moves whoever is on it.

// tumble takes the holder over the edge of raised ground, if it stands at one.
func tumble(h wf.Hook) {
	o, onMap := h.Ground().Find(h.Holder.ID)
	if !onMap {
		return
	}
	board := h.Ground().Board()
	fall := wf.Movement{Who: h.Holder, Gait: wf.Hurled, Quiet: true}
	for next := range board.Neighbours(o.At) {
		body := grid.Body{At: next, Size: o.Size}
		drop := scene.DropBetween(h.Game, o.Body(), body)
		if drop > fall.Drop && board.CanStep(o.At, next) && board.Fits(body) && !scene.Taken(h.Game, h.Holder, next) {
			fall.Path, fall.Drop = []grid.Cell{next}, drop
		}
	}
	if fall.Path != nil {
		scene.Displace(h.Game, fall)
	}
}

// magnetOf is the middle of the Magnetic cells that are joined to those under the holder. It is nil off the map.
func magnetOf(h wf.Hook) *grid.Body {
	body, onMap := h.BodyOf(h.Holder)
	if !onMap {
		return nil
	}
	layout := h.Ground().Layout()
	field := scene.Tagged(h.Game, layout.Footprint(body), h.Effect.ID)
	if len(field) == 0 { // its zone has no cells
		return nil
	}
	found := layout.SetOf(slices.Values(field))
	for i := 0; i < len(field); i++ {
		for _, next := range scene.Tagged(h.Game, slices.Collect(layout.Neighbours(field[i])), h.Effect.ID) {
			if !found.Has(next) {
				found.Put(next, true)
				field = append(field, next)
			}
		}
	}
	box := grid.Span(field[0], field...)
	middle := grid.Cell{Column: box.From.Column + box.Columns()/2, Row: box.From.Row + box.Rows()/2}
	nearest := slices.MinFunc(slices.Collect(found.Area().Cells), func(a, b grid.Cell) int {
		return cmp.Compare(layout.Distance(middle, a), layout.Distance(middle, b))
	})
	return &grid.Body{At: nearest}
}

func attract(h wf.Hook) {
	if !h.Holder.Body.Is(wf.Mechanical) || h.Save(wf.UsualDR, wf.ForcedMovement, wf.Athletics) {
		return
	}
	magnet := magnetOf(h)
	switch {
	case !scene.Force(h, h.Holder, wf.Push{Way: wf.ToSource, Feet: 10 * h.Stacks, From: magnet}):
	case magnet == nil:
		h.Say(h.Effect.Reminder)
	case h.FeetFrom(*magnet, h.Holder) <= wf.Step:
		h.Remind()
	}
}

// cameFrom is where the last step of a move on the map began. It is nil for any other move.
func cameFrom(m *wf.Movement) *grid.Body {
	switch len(m.Path) {
	case 0:
		return nil
	case 1:
		return &m.Start
	}
	return &grid.Body{At: m.Path[len(m.Path)-2]}
}
