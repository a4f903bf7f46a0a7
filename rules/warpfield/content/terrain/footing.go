package terrain

import (
	"cmp"
	"slices"

	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/states"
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

// JoinedCells lists the cells with a tag that are joined to those under a character. It is empty if none of those has the tag.
func JoinedCells(g wf.Reader, c *wf.Character, tag wf.EffectID) []grid.Cell {
	body, onMap := g.BodyOf(c)
	if !onMap {
		return nil
	}
	layout := g.Ground().Layout()
	joined := scene.Tagged(g, layout.Footprint(body), tag)
	found := layout.SetOf(slices.Values(joined))
	for i := 0; i < len(joined); i++ {
		for next := range layout.Neighbours(joined[i]) {
			if !found.Has(next) && g.ZoneAt(grid.Body{At: next}).StacksOf(tag) > 0 {
				found.Put(next, true)
				joined = append(joined, next)
			}
		}
	}
	return slices.Collect(found.Area().Cells)
}

// magnetOf is the middle of the Magnetic cells that are joined to those under the holder. It is nil if its zone has no cells.
func magnetOf(h wf.Hook) *grid.Body {
	field := JoinedCells(h.Game, h.Holder, h.Effect.ID)
	if len(field) == 0 {
		return nil
	}
	layout, box := h.Ground().Layout(), grid.Span(field[0], field...)
	middle := grid.Cell{Column: box.From.Column + box.Columns()/2, Row: box.From.Row + box.Rows()/2}
	nearest := slices.MinFunc(field, func(a, b grid.Cell) int { return cmp.Compare(layout.Distance(middle, a), layout.Distance(middle, b)) })
	return &grid.Body{At: nearest}
}

func attract(h wf.Hook) {
	if !h.Holder.Body.Is(wf.Mechanical) || h.Save(wf.UsualDR, wf.ForcedMovement, wf.Athletics) {
		return
	}
	magnet := magnetOf(h)
	if !scene.Force(h, h.Holder, wf.Push{Way: wf.ToSource, Feet: 10 * h.Stacks, From: magnet}) {
		return
	}
	if magnet == nil {
		h.Say(h.Effect.Reminder)
		return
	}
	if h.Gone(h.Holder) || h.FeetFrom(*magnet, h.Holder) > wf.Step || h.CoverAt(magnet.At, h.Holder) == wf.FullCover {
		return
	}
	h.Say("It has met the magnet.")
	if !h.Save(wf.UsualDR, "", wf.Resilience) {
		h.Give(h.Holder, states.Glitched, wf.Gain{State: wf.State{Source: h.Name()}, Lasts: wf.Rounds(1)})
	}
}
