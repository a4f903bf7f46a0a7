package feats

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/routes"
	"warpbot/rules/warpfield/scene"
)

// This file lays jumps and strokes out on the map.

// lookFeet is how far a place to land is looked for, at the least, so that a refusal can say how far off it is.
const lookFeet = 60

// headsForCells reports whether a route has named a place on the map.
func headsForCells(route wf.Route) bool { return route.Goal != "" || route.Zone.Painted() }

func destinationOf(g *wf.Game, c *wf.Character, route wf.Route, terms routes.Terms) (*routes.Planner, walks.Destination, error) {
	p := routes.For(g, c, terms)
	if p == nil {
		return nil, walks.Destination{}, rules.Refuse("%s is not on foot on a map. Leave out where it is to, and give the feet.", c.Name)
	}
	if route.Goal == "" {
		return p, walks.Destination{Name: route.Zone.Name, Goal: p.Inside(route.Zone.Cells)}, nil
	}
	to, err := p.Find(route.Goal)
	return p, to, err
}

// layOut gives a leap its cell to land on and, unless the table has, its feet. It can rise by no more than a high jump.
func (l *Leap) layOut(g *wf.Game, long int, running bool) error {
	reach := Reach(long, false, running)
	p, to, err := destinationOf(g, l.Who, l.Route, routes.Terms{Aloft: true, Feet: max(2*reach, lookFeet)})
	if err != nil {
		return err
	}
	way, found := p.Blink(to.Goal)
	if !found {
		return rules.Refuse("%s sees no free place at %s to land on. Pick another.", l.Who.Name, to.Name)
	}
	across, rise := wf.Step*way.Length(), scene.DropBetween(g, way.End, p.Body())
	if high := Reach(long, true, running); rise > high {
		return rules.Refuse("%s is %d ft up, and %s jumps %d ft high. Climb, or find a lower place.", to.Name, rise, l.Who.Name, high)
	}
	if l.High && across > wf.Step {
		return rules.Refuse("A high jump goes 5 ft across, and %s is %d ft off. Leave out high.", to.Name, across)
	}
	if l.High {
		across = rise
	}
	l.Route, l.Feet = wf.Route{Path: way.Cells()}, cmp.Or(l.Feet, across)
	return nil
}

// partWay is the last cell on the straight way to another, within so many feet, at which the holder's body fits.
func partWay(h wf.Hook, to grid.Cell, feet int) []grid.Cell {
	body, _ := h.BodyOf(h.Holder)
	board := h.Ground().Board()
	course := board.Course(body.At, to, min(feet/wf.Step, board.Distance(body.At, to)-1))
	course = slices.DeleteFunc(course, func(c grid.Cell) bool {
		return board.Distance(body.At, c) > feet/wf.Step || !board.Fits(grid.Body{At: c, Size: body.Size})
	})
	return scene.ShortOfOthers(h.Game, h.Holder, course)
}

// comeDownAt ends a jump with the drop from where the holder is. Someone unseen who stands there cuts it short.
func comeDownAt(h wf.Hook, path []grid.Cell, feet int, quiet bool) {
	o, _ := h.Locate(h.Holder)
	if len(path) > 0 && scene.Taken(h.Game, h.Holder, path[len(path)-1]) {
		h.Say("Something is in the way.")
		path, feet = partWay(h, path[len(path)-1], wf.MaxNumber), 0
	}
	end := o.Body()
	if len(path) > 0 {
		end.At = path[len(path)-1]
	}
	m := wf.Movement{Who: h.Holder, Gait: wf.Jumping, Feet: feet, Route: wf.Route{Path: path}, Quiet: quiet}
	m.Drop = max(0, wf.Step*(h.Ground().Height(o)-h.Ground().Layout().HeightOf(end)))
	if o.Aloft == 0 {
		scene.Displace(h.Game, m)
		return
	}
	if m.Drop == wf.Step { // that is only the top of its arc
		m.Drop = 0
	}
	scene.Alight(h.Game, m)
}

// hangInAir takes the holder as far as a jump reaches, and leaves it there at the height of the take-off.
func hangInAir(h wf.Hook, to grid.Cell, reach int, quiet bool) {
	from, _ := h.BodyOf(h.Holder)
	path, above := partWay(h, to, reach), wf.Step
	if len(path) > 0 {
		above = max(above, scene.DropBetween(h.Game, from, grid.Body{At: path[len(path)-1], Size: from.Size}))
	}
	scene.Raise(h.Game, h.Holder, above)
	scene.Displace(h.Game, wf.Movement{Who: h.Holder, Gait: wf.Jumping, Route: wf.Route{Path: path}, Quiet: quiet})
}

// layOut gives a stroke its cells, which end at the far bank.
func (s *Stroke) layOut(g *wf.Game) error {
	if s.Path == nil {
		p, to, err := destinationOf(g, s.Who, s.Route, routes.Terms{Aloft: true, Feet: cmp.Or(s.Feet, strokesLeft(g, s.Effort))})
		if err != nil {
			return err
		}
		way, found := p.AsFarAs(to.Goal)
		if !found {
			return rules.Refuse("%s can swim no nearer to %s. Pick another place.", s.Who.Name, to.Name)
		}
		way, _ = p.Blunder(way)
		s.Route, s.Feet = wf.Route{Path: way.Cells()}, p.Tally(way).Feet
	}
	body, _ := g.BodyOf(s.Who)
	wasWet := isWater(g, body)
	for i, cell := range s.Path {
		wet := isWater(g, grid.Body{At: cell, Size: body.Size})
		if wasWet && !wet && i+1 < len(s.Path) {
			s.Path, s.Feet = s.Path[:i+1], wf.Step*max(i+1, g.Ground().Layout().Distance(body.At, cell))
			break
		}
		wasWet = wet
	}
	return nil
}

func isWater(g *wf.Game, body grid.Body) bool { return g.ZoneAt(body).StacksOf(terrain.Water) > 0 }

// strokesLeft is the feet that a swimmer can pay for, and one stroke at the least.
func strokesLeft(g wf.Reader, e Effort) int {
	if e.Free || g.Encounter() == nil {
		return wf.MaxNumber
	}
	return StrokeFeet * max(1, e.Who.AP/strokeAP)
}

// planStroke has the Swim action take a route on the map.
func planStroke(h wf.View, d *wf.Deed) error {
	if !h.Mapped(h.Holder) || d.Number > 0 && !headsForCells(d.Route) {
		return nil
	}
	d.Aloft = true // what lies under the water does not slow it
	return d.Span(strokesLeft(h.Reader, Effort{Who: h.Holder, Free: d.Free}))
}

func takeStroke(h wf.Hook, d *wf.Deed) error {
	if d.Moves() && d.Path == nil {
		return rules.Refuse("Say where %s swims to, with the to option.", h.Holder.Name)
	}
	return Swim(h.Game, Stroke{Effort: Effort{Who: h.Holder, Free: d.Free}, Feet: cmp.Or(d.Number, StrokeFeet), Route: d.Route})
}

// reachBank ends Swimming for one whom a move has taken out of the map's water.
func reachBank(h wf.Hook, m *wf.Movement) {
	crossed := m.From.StacksOf(terrain.Water)+m.Met(terrain.Water) > 0
	if m.Path != nil && crossed && m.To.StacksOf(terrain.Water) == 0 {
		h.End()
	}
}

// driftCells is how far a current of this DR carries a swimmer: one cell if it is moderate, two if rough and three if rapid.
func driftCells(dr int) int {
	switch {
	case dr >= currentDR["rapid"]:
		return 3
	case dr >= currentDR["rough"]:
		return 2
	}
	return 1
}

// drift carries the holder along the longer side of the map's Water that it is in, down the map or to its right, and never ashore.
func drift(h wf.Hook, dr int) {
	water := terrain.JoinedCells(h.Game, h.Holder, terrain.Water)
	if len(water) == 0 {
		h.Say("Makes no headway, and the water carries it where the GM says.")
		return
	}
	h.Say("Makes no headway.")
	across, down := 0, 1
	if box := grid.Span(water[0], water...); box.Columns() > box.Rows() {
		across, down = 1, 0
	}
	body, _ := h.BodyOf(h.Holder)
	downstream := func(cells int) grid.Body {
		return grid.Body{At: grid.Cell{Column: body.At.Column + cells*across, Row: body.At.Row + cells*down}, Size: body.Size}
	}
	cells := 0
	for cells < driftCells(dr) && isWater(h.Game, downstream(cells+1)) {
		cells++
	}
	if cells > 0 {
		scene.Force(h, h.Holder, wf.Push{Way: wf.Adrift, Feet: cells * wf.Step, From: new(downstream(-1))})
	}
}
