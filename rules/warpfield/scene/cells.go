package scene

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
)

// This file moves characters on the map.

// Went is a move across the map.
type Went struct {
	wf.Event
	Who      *wf.Character
	Gait     wf.Gait
	Feet     int // 0 if the table sees where it has ended, but not where it began
	To       grid.Cell
	Zone     *wf.Zone // that it has come into, if any
	Watched  bool     // the table sees where it has ended
	Vanished bool     // the table saw it begin, and no longer sees the mover
}

// followPath moves the piece, and fills in what the hooks are told of the cells.
func followPath(g *wf.Game, m *wf.Movement) {
	c := m.Who
	m.Start, _ = g.BodyOf(c)
	if m.Feet == 0 {
		m.Feet = wf.Step * g.Ground().Layout().Distance(m.Start.At, m.End())
	}
	for _, cell := range m.Path {
		if zone := g.ZoneAt(grid.Body{At: cell, Size: m.Start.Size}); zone != nil && m.OnGround() {
			m.Crossed = append(m.Crossed, zone)
		}
	}
	if m.Gait == wf.Carried { // the trail is its carrier's
		Resettle(g, c, func() { _ = g.Ground().Pieces.Place(c.ID, m.End()) }) // on a full map it stays off
		return
	}
	if piece := g.Ground().Pieces.Of(c.ID); m.Alights && piece != nil {
		piece.Aloft = 0
	}
	began := g.Watched(c)
	g.Reshape(c, func() { g.Ground().Carry(c.ID, m.Path) })
	went := Went{Who: c, Gait: m.Gait, To: m.End(), Watched: g.Watched(c)}
	went.Vanished = began && !went.Watched
	if began || !went.Watched {
		went.Feet = m.Feet
	}
	if zone := g.ZoneOf(c); zone != m.From {
		went.Zone = zone
	}
	g.Report(went)
	meetTags(g, c, m.From, m.Crossed)
}

// Resettle makes a change to the map that may put a character in other zones, and lets their tags know. It is no Movement by itself.
func Resettle(g *wf.Game, c *wf.Character, change func()) {
	from := g.ZoneOf(c)
	g.Reshape(c, change)
	meetTags(g, c, from, nil)
}

// meetTags tells the tags that a character has left, and those that it has come to or passed.
func meetTags(g *wf.Game, c *wf.Character, from *wf.Zone, crossed []*wf.Zone) {
	to := g.ZoneOf(c)
	for _, h := range tagsBeyond(g, c, to, from) {
		g.RunHook(h, h.Effect.Exited)
	}
	for _, h := range tagsBeyond(g, c, from, append([]*wf.Zone{to}, crossed...)...) {
		g.RunHook(h, h.Effect.Entered)
	}
}

// tagsBeyond lists, once each, the tags of some zones that another lacks.
func tagsBeyond(g *wf.Game, c *wf.Character, other *wf.Zone, zones ...*wf.Zone) (hooks []wf.View) {
	for _, zone := range slices.Compact(zones) {
		for _, h := range g.TagHooks(c, zone) {
			listed := slices.ContainsFunc(hooks, func(earlier wf.View) bool { return earlier.Effect == h.Effect })
			if !listed && other.StacksOf(h.Effect.ID) == 0 {
				hooks = append(hooks, h)
			}
		}
	}
	return hooks
}

// Enter puts one who joins a fight where their side starts, unless they are on the map already.
func Enter(g *wf.Game, c *wf.Character) {
	if ground := g.Ground(); ground != nil {
		place(g, c, func() error { return ground.Enter(c.ID) })
	}
}

func putInZone(g *wf.Game, c *wf.Character, zone *wf.Zone) {
	place(g, c, func() error { return g.Ground().PlaceIn(c.ID, zone.Cells) })
	g.Report(Placed{Who: c, Zone: zone})
}

// place leaves a character for whom the map has no room where they were, and says so.
func place(g *wf.Game, c *wf.Character, put func() error) {
	Resettle(g, c, func() {
		if err := put(); err != nil {
			g.Report(wf.Noted{Who: c, Advice: rules.Advise("The map has no room for %s.", c.Name)})
		}
	})
}
