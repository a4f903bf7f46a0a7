package feats

import (
	"slices"

	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/scene"
)

// attempt is a feat that has been paid for, and has yet to be rolled. It is plain
// data, since an effect can put it off until a later turn.
type attempt struct {
	Name      string            `json:"name"`
	Who       table.CharacterID `json:"who"`
	Situation wf.Situation      `json:"situation,omitzero"`
	DR        int               `json:"dr,omitzero"`
	Path      path              `json:"path,omitzero"`

	// With none of these it is a stroke.
	Jump    *jump `json:"jump,omitzero"`
	Haul    *haul `json:"haul,omitzero"`
	Surface bool  `json:"surface,omitzero"`
}

// path is the move that a feat makes if it succeeds.
type path struct {
	Feet    int    `json:"feet,omitzero"`
	Zone    string `json:"zone,omitzero"`
	Leaves  bool   `json:"leaves,omitzero"`
	Through int    `json:"through,omitzero"`
	Quiet   bool   `json:"quiet,omitzero"`

	From  *grid.Cell  `json:"from,omitzero"` // on the map: where it begins, and each cell that it enters
	Cells []grid.Cell `json:"cells,omitempty"`
}

var waiting = states.Backlog[attempt]{Record: table.Record[[]attempt]{Kind: "put-off feats"}}

// Records lists what the package keeps for a whole campaign.
func Records() table.RecordKinds { return table.KindsOf(waiting) }

var puttingOff = []wf.Effect{{
	ID:     "rule:Put-off feats",
	Does:   "A jump, a lift, a drag or a stroke that is put off is paid for at once, and rolled when it takes effect.",
	OnDeed: wf.OnDeed{Resuming: resumeFeats},
}}

func newAttempt(g *wf.Game, e Effort, d *wf.Deed, dr int) attempt {
	way := path{Feet: d.Number, Leaves: d.Leaves, Through: d.Through, Quiet: d.Quiet}
	if body, onMap := g.BodyOf(e.Who); onMap && d.Path != nil {
		way.From, way.Cells = &body.At, d.Path
	}
	if d.Zone != nil {
		way.Zone = d.Zone.Name
	}
	return attempt{Name: d.Name, Who: e.Who.ID, Situation: e.Situation, DR: dr, Path: way}
}

// begin carries the attempt out, unless it takes a roll and an effect puts that off.
func (a attempt) begin(g *wf.Game, d *wf.Deed, rolled bool) {
	if !rolled {
		a.carryOut(g)
		return
	}
	d.Feat = true
	actions.AnnounceAttempt(g, d)
	if !d.PutOff {
		actions.RollAsAttempted(g, func() { a.carryOut(g) })
		return
	}
	waiting.Add(g, a)
}

// resumeFeats carries out the holder's feats that were put off, as far as there is still a call for them.
func resumeFeats(h wf.Hook) {
	for _, a := range waiting.Take(h.Game, func(a attempt) bool { return a.Who == h.Holder.ID }) {
		feat := h.As(h.Holder, a.Name)
		if !a.possible(h.Game) {
			feat.Say("It is too late for that.")
			continue
		}
		feat.Say("It takes effect now.")
		actions.RollAsAttempted(h.Game, func() { a.carryOut(h.Game) })
	}
}

func (a attempt) possible(g *wf.Game) bool {
	c := g.Character(a.Who)
	switch {
	case g.Unable(c), a.Path.Feet > 0 && g.Stats(c).Move == 0, !a.Path.isOpen(g, c):
		return false
	case a.Jump != nil, a.Haul != nil:
		return true
	case a.Surface:
		return c.Has(submerged)
	}
	return c.Has(inWater)
}

func (a attempt) carryOut(g *wf.Game) {
	e := Effort{Who: g.Character(a.Who), Situation: a.Situation}
	switch {
	case a.Jump != nil:
		a.leap(g, e)
	case a.Haul != nil:
		a.heave(g, e)
	case a.Surface:
		comeUp(g, e)
	default:
		a.stroke(g, e)
	}
}

// travel makes the attempt's move. A zone that has gone since is left out of it.
func (a attempt) travel(h wf.Hook, gait wf.Gait) {
	route := wf.Route{Leaves: a.Path.Leaves, Through: a.Path.Through, Path: scene.ShortOfOthers(h.Game, h.Holder, a.Path.Cells)}
	if a.Path.Zone != "" {
		route.Zone = scene.ZoneNamed(h.Game, a.Path.Zone)
	}
	scene.Displace(h.Game, wf.Movement{Who: h.Holder, Gait: gait, Feet: a.Path.Feet, Route: route, Quiet: a.Path.Quiet})
}

// isOpen reports whether a path on the map still begins where the character is, and has room at each of its cells.
func (p path) isOpen(g *wf.Game, c *wf.Character) bool {
	if p.Cells == nil {
		return true
	}
	body, onMap := g.BodyOf(c)
	isShut := func(at grid.Cell) bool { return g.Ground().Board().FeatureAt(at).Solid() }
	return onMap && p.From != nil && body.At == *p.From && !slices.ContainsFunc(p.Cells, isShut)
}
