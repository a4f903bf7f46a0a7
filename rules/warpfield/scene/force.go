package scene

import (
	"fmt"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// This file moves characters against their will.

// Shove is forced movement as the map lets it go.
type Shove struct {
	battlemap.Shove
	End  grid.Body
	Feet int // that it covers
	Drop int // feet that it falls at the end
}

// Foresee works out a push along the map, and changes nothing. It reports false if the map has no say in it.
// A hidden NPC stops no push, since where it ended would show them.
func Foresee(g wf.Reader, pusher, target *wf.Character, push wf.Push) (Shove, bool) {
	return shoveOn(g, groundWithout(g, isHiddenNPC), pusher, target, push)
}

// Expect is Foresee as the pusher would work it out, who does not know of a foe who hides either.
func Expect(g wf.Reader, pusher, target *wf.Character, push wf.Push) (Shove, bool) {
	isUnknown := func(o battlemap.Occupant) bool { return isHiddenNPC(o) || o.Hiding && o.Side != pusher.Side }
	return shoveOn(g, groundWithout(g, isUnknown), pusher, target, push)
}

func isHiddenNPC(o battlemap.Occupant) bool { return o.Hiding && !o.Played }

// groundWithout is the map with some characters left off it, or nil.
func groundWithout(g wf.Reader, isLeftOff func(battlemap.Occupant) bool) *battlemap.Ground {
	whole := g.Ground()
	return battlemap.GroundOf(g, func(id table.CharacterID) (battlemap.Presence, bool) {
		o, present := whole.Find(id)
		return o.Presence, present && !isLeftOff(o)
	})
}

func shoveOn(g wf.Reader, ground *battlemap.Ground, pusher, target *wf.Character, push wf.Push) (Shove, bool) {
	o, onMap := g.Locate(target)
	if !onMap || o.Who != target.ID {
		return Shove{}, false
	}
	source, known := sourceOf(g, pusher, o, push)
	if !known {
		return Shove{}, false
	}
	cells := push.Feet / wf.Step
	shove := Shove{End: o.Body()}
	switch push.Way {
	case wf.Upward:
		return Shove{}, false
	case wf.Closer, wf.ToSource, wf.Into:
		shove.Shove = ground.Pull(o, source, cells)
	case wf.Onward, wf.Adrift:
		shove.Shove = ground.Slide(o, ground.Layout().Beyond(source.At, o.At, cells), cells)
	case wf.Away, wf.Flung:
		shove.Shove = ground.Push(o, source, cells)
	}
	if len(shove.Cells) > 0 {
		shove.End.At = shove.Cells[len(shove.Cells)-1]
	}
	shove.Feet = wf.Step * (cells - shove.Left)
	if o.Aloft == 0 {
		shove.Drop = DropBetween(g, o.Body(), shove.End)
	}
	return shove, true
}

// sourceOf is where a push comes from. One who is at the very centre of a blast goes away from whoever made it.
func sourceOf(g wf.Reader, pusher *wf.Character, target battlemap.Occupant, push wf.Push) (grid.Body, bool) {
	outward := push.Way == wf.Away || push.Way == wf.Flung
	if push.From != nil && (!outward || g.Ground().Layout().Gap(*push.From, target.Body()) > 0) {
		return *push.From, true
	}
	body, onMap := g.BodyOf(pusher)
	return body, onMap && pusher.ID != target.Who
}

// DropBetween is how many feet the ground at one place of the map is above that at another, or 0.
func DropBetween(g wf.Reader, from, to grid.Body) int {
	layout := g.Ground().Layout()
	return wf.Step * max(0, layout.HeightOf(from)-layout.HeightOf(to))
}

// Force has the holder move someone against their will, and reports whether it could.
func Force(h wf.Hook, target *wf.Character, push wf.Push) bool {
	how := fmt.Sprintf(string(push.Way), push.Feet)
	h.Hooks().Pushing.Ask(h.Game, target, &push)
	if push.Barred != "" {
		h.Report(wf.Said{Who: target, Source: push.Barred, Text: "Is not " + how + ".", Fate: "not " + how})
		return false
	}
	m := forcedMove(h.Holder, target, push)
	if shove, onMap := Foresee(h.Game, h.Holder, target, push); onMap {
		shoveAlong(h, m, push.Way, shove)
		return true
	}
	h.Report(wf.Said{Who: target, Source: h.Name(), Text: "Is " + how + ".", Fate: how})
	if push.Way == wf.Upward {
		Raise(h.Game, target, push.Feet)
	}
	Displace(h.Game, m)
	return true
}

func forcedMove(pusher, target *wf.Character, push wf.Push) wf.Movement {
	m := wf.Movement{Who: target, Gait: wf.Shoved, Feet: push.Feet, Quiet: push.Quiet}
	switch push.Way {
	case wf.Away:
		m.AwayFrom = pusher
	case wf.Upward, wf.Flung:
		m.Gait, m.AwayFrom = wf.Hurled, pusher
	case wf.Onward:
		m.Gait = wf.Sliding
	}
	return m
}

// shoveAlong names nothing that is in the way, since that may be hidden.
func shoveAlong(h wf.Hook, m wf.Movement, way wf.Way, shove Shove) {
	if shove.Into != nil {
		if blocker := h.Character(shove.Into.Who); !h.Watched(blocker) {
			h.Report(wf.Noted{Who: blocker, Text: blocker.Name + " is in " + m.Who.Name + "'s way, unseen."})
		}
	}
	if len(shove.Cells) == 0 && !shove.Blocked {
		return
	}
	if len(shove.Cells) == 0 {
		h.Report(wf.Said{Who: m.Who, Source: h.Name(), Text: "Has no room to be moved.", Fate: "no room to be moved"})
		return
	}
	how := fmt.Sprintf(string(way), shove.Feet)
	if shove.Blocked {
		how += ", into something"
	}
	h.Report(wf.Said{Who: m.Who, Source: h.Name(), Text: "Is " + how + ".", Fate: how})
	m.Path, m.Feet, m.Drop = shove.Cells, shove.Feet, shove.Drop
	if FeetAloft(h.Game, m.Who) > 0 {
		m.Gait = wf.Hurled
	}
	Displace(h.Game, m)
	makeWay(h.Game, m.Who)
}

// makeWay has each hidden NPC step aside whose place someone has been pushed into.
func makeWay(g *wf.Game, pushed *wf.Character) {
	self, onMap := g.Locate(pushed)
	if !onMap || self.Shares {
		return
	}
	ground := g.Ground()
	for _, o := range ground.In(ground.Layout().Footprint(self.Body())) {
		if o.Who == self.Who || !isHiddenNPC(o) || o.Shares || o.Aloft != self.Aloft {
			continue
		}
		c := g.Character(o.Who)
		g.Discreetly(c, func() {
			PutBeside(g, c, o.At)
			g.Report(wf.Noted{Who: c, Text: c.Name + " steps out of " + pushed.Name + "'s way, unseen."})
		})
	}
}
