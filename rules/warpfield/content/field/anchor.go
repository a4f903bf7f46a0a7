package field

import (
	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

// This file has what becomes of a Field that is left unresolved.

var errAnchored = rules.Refuse("That Field has anchored, and is a part of the world now. A GM takes that back with %s.",
	remedy.UnanchorField)

// SetAnchoring has the Field anchor so many hours from now, wherever the party is. 0 calls that off. Either frees one that has anchored.
func (f *Field) SetAnchoring(g *wf.Game, hours int) error {
	if err := f.checkStanding(); err != nil {
		return err
	}
	f.Anchored, f.Anchors = false, 0
	if hours > 0 {
		f.Anchors = g.Clock().Now + table.Minute(hours)*table.Hour
	}
	g.Report(AnchoringSet{Field: f})
	return nil
}

// Anchor fuses the Field with the place where it is. Its distortions and its terrain stay, and it no longer collapses.
func (f *Field) Anchor(g *wf.Game) error {
	if err := f.checkLoose(); err != nil {
		return err
	}
	f.anchor(g)
	return nil
}

func (f *Field) anchor(g *wf.Game) {
	f.Anchored, f.Anchors, f.Collapses, f.Timer = true, 0, 0, 0
	g.Report(Fused{Field: f})
}

// anchorsBy reports whether the Field anchors by this time, and before it would collapse.
func (f *Field) anchorsBy(then table.Minute) bool {
	return f.Anchors != 0 && f.Anchors <= then && (f.Collapses == 0 || f.Anchors < f.Collapses)
}

// checkLoose refuses a Field whose fate is settled.
func (f *Field) checkLoose() error {
	if f.Anchored {
		return errAnchored
	}
	return f.checkStanding()
}
