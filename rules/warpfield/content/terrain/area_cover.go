package terrain

import (
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
)

// This file has what cover does against an area, and what an area does to cover.

var (
	coverEvasion = map[wf.Cover]int{wf.HalfCover: 1, wf.ThreeQuartersCover: 3}
	// durability is the damage that destroys cover on a map. The book gives no figures, so these are ours.
	durability = map[wf.Cover]int{wf.HalfCover: 10, wf.ThreeQuartersCover: 20}
	cellCover  = map[grid.Feature]wf.Cover{grid.HalfCover: wf.HalfCover, grid.ThreeQuartersCover: wf.ThreeQuartersCover}
)

var areaCover = []wf.Effect{{
	ID:       "rule:Cover from areas",
	Does:     "Cover takes nothing off an area attack's roll. Half cover adds 1 to the Evasion, and three-quarters cover 3.",
	Reminder: "Enough damage destroys the cover, as the GM judges.",
	OnMap: wf.OnMap{
		Does: "Cover counts from the centre of the area, and for the one who is aimed at from the attacker. " +
			"A hit whose damage roll is 10 or more destroys the half cover that its target is behind, and 20 three-quarters cover.",
	},
	OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
		if t.Is(wf.EvasionRoll) && shelters(t.Threat) {
			h.As(h.Holder, string(t.Threat.Cover)+" cover").Add(t, coverEvasion[t.Threat.Cover])
		}
	}},
	OnDamage: wf.OnDamage{Took: batterCover},
}}

func shelters(t *wf.Threat) bool {
	return t != nil && t.Cover != "" && t.Attack().Area && !t.Attack().IgnoresCover
}

// batterCover goes by the roll, so that nothing tells of the holder's defences.
func batterCover(h wf.Hook, d *wf.Damage) {
	if !shelters(d.Threat) {
		return
	}
	cells, taken := shieldingCells(h, d), coverTaken(h.View)
	if !h.Mapped(h.Holder) || cells == nil && taken == "" { // only the table knows what the cover is
		h.Say(h.Effect.Reminder)
		return
	}
	points := 0
	for _, part := range d.Impact() {
		points += part.Points
	}
	if taken != "" && points >= durability[taken] {
		h.Say("The cover that it had taken is destroyed.")
		h.Clear(h.Holder, behind(taken))
	}
	if !h.Watched(h.Holder) { // the gap would show where it is
		return
	}
	for _, cell := range cells {
		if points >= durability[coverIn(h, cell)] {
			destroyCover(h, cell)
		}
	}
}

func coverIn(h wf.Hook, at grid.Cell) wf.Cover { return cellCover[h.Ground().Board().FeatureAt(at)] }

// shieldingCells lists the cells of cover beside the holder on the line from an area's centre.
// For one who is at the centre, the line is from the attacker.
func shieldingCells(h wf.Hook, d *wf.Damage) (cells []grid.Cell) {
	body, holderOnMap := h.BodyOf(h.Holder)
	source, attackerOnMap := h.BodyOf(d.From)
	if !holderOnMap || !attackerOnMap {
		return nil
	}
	board := h.Ground().Board()
	if centre := wf.SourceAt(d.Attack.Centre); centre != nil && board.Gap(*centre, body) > 0 {
		source = *centre
	}
	for _, own := range board.Footprint(body) {
		for _, cell := range board.Course(own, source.At, min(body.Size, board.Distance(own, source.At)-1)) {
			if coverIn(h, cell) != "" && board.Gap(grid.Body{At: cell}, body) == 1 {
				cells = rules.AppendNew(cells, cell)
			}
		}
	}
	return cells
}

func destroyCover(h wf.Hook, at grid.Cell) {
	err := battlemap.Repaint(h.Game, func(layout *battlemap.Layout) { layout.Paint(grid.Area{grid.Span(at)}, grid.Floor) })
	if err == nil { // a map that is at its limits keeps the cover
		h.Say("The cover at " + at.String() + " is destroyed.")
	}
}
