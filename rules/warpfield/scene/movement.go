package scene

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
)

// Placed is a character entering a zone, or leaving all if it is nil.
type Placed struct {
	wf.Event
	Who  *wf.Character
	Zone *wf.Zone
}

// routeTo ends in a zone, or outside them all if that is nil.
func routeTo(zone *wf.Zone) wf.Route { return wf.Route{Zone: zone, Leaves: zone == nil} }

// Displace moves a character, and with a vehicle all aboard it.
func Displace(g *wf.Game, m wf.Movement) {
	c := m.Who
	if m.Gait == wf.Walking && (c.Flies() || FeetAloft(g, c) > 0) {
		m.Gait = wf.Flying
	}
	m.From = g.ZoneOf(c)
	if len(m.Path) == 0 || !g.Mapped(c) {
		m.Path = nil
	}
	switch {
	case m.Path != nil:
		followPath(g, &m)
	case m.Zone.Painted():
		putInZone(g, c, m.Zone)
	case m.Zone != nil || m.Leaves:
		SetZoneOf(g, c, m.Zone)
		g.Report(Placed{Who: c, Zone: m.Zone})
	}
	m.To = g.ZoneOf(c)
	countPace(g, &m)
	var riders []*wf.Character // listed first, since the move may wreck the vehicle
	if c.Vehicle != nil {
		riders = g.Riders(c)
	}
	g.Hooks().Moved.Run(g, c, &m, tagsLeft(g, &m)...)
	g.Hooks().SawMove.RunOnWitnesses(g, c, &m)
	for _, rider := range riders {
		Carry(g, rider, &m)
	}
}

// tagsLeft is the tags that hear of a move though it has not ended in their zone.
func tagsLeft(g *wf.Game, m *wf.Movement) []wf.View {
	switch {
	case m.Path != nil:
		return tagsBeyond(g, m.Who, m.To, append([]*wf.Zone{m.From}, m.Crossed...)...)
	case m.From != m.To:
		return g.TagHooks(m.Who, m.From)
	}
	return nil
}

// Carry takes a rider along on another's move, which provokes nothing more than that move has.
func Carry(g *wf.Game, rider *wf.Character, m *wf.Movement) {
	carried := wf.Movement{Who: rider, Gait: wf.Carried, Feet: m.Feet, Quiet: true}
	if m.Path != nil {
		carried.Path = m.Path
	} else if g.ZoneOf(rider) != m.To {
		carried.Route = routeTo(m.To)
	}
	Displace(g, carried)
}

// countPace keeps a turn's distance, for running starts and for the use of SPD that a full move is.
func countPace(g *wf.Game, m *wf.Movement) {
	_, member := g.Encounter().Find(m.Who.ID)
	if member == nil {
		return
	}
	if m.Gait == wf.Walking {
		member.RunUp += m.Feet
	} else {
		member.RunUp = 0
	}
	if !m.OwnEffort() {
		return
	}
	member.Moves++
	member.Feet += m.Feet
	if member.Feet >= g.Stats(m.Who).Move {
		UseSpeed(g, member)
	}
}

// UseSpeed counts once a turn.
func UseSpeed(g *wf.Game, member *wf.Combatant) {
	if !member.UsedSpeed {
		member.UsedSpeed = true
		g.CountUse(g.Character(member.ID), wf.SPD)
	}
}

// Travel makes the move that a deed has paid for.
func Travel(h wf.Hook, d *wf.Deed, gait wf.Gait) {
	Displace(h.Game, wf.Movement{Who: d.Who, Gait: gait, Feet: d.Number, Route: d.Route, Quiet: d.Quiet})
}

// Place puts a character in a zone by decree, or in none.
func Place(g *wf.Game, c *wf.Character, zone *wf.Zone) {
	if g.ZoneOf(c) == zone {
		g.Report(Placed{Who: c, Zone: zone})
		return
	}
	Displace(g, wf.Movement{Who: c, Gait: wf.Decreed, Route: routeTo(zone)})
}

// PlaceAll is Place for several. A pilot brings the vehicle, and vehicles go first, so that their riders stay aboard.
func PlaceAll(g *wf.Game, all []*wf.Character, zone *wf.Zone) {
	var rides []*wf.Character
	for _, c := range all {
		if v := cmp.Or(g.Driven(c), c); v.Vehicle != nil {
			rides = rules.AppendNew(rides, v)
		}
	}
	for _, v := range rides {
		Place(g, v, zone)
	}
	for _, c := range all {
		if c.Vehicle == nil && (g.ZoneOf(c) != zone || !slices.Contains(rides, g.Ride(c))) {
			Place(g, c, zone)
		}
	}
}

// SwapPlaces has two who stand side by side change places.
func SwapPlaces(g *wf.Game, a, b *wf.Character) {
	var toB, toA wf.Route
	bodyA, aOnMap := g.BodyOf(a)
	bodyB, bOnMap := g.BodyOf(b)
	if aOnMap && bOnMap {
		toB.Path, toA.Path = []grid.Cell{bodyB.At}, []grid.Cell{bodyA.At}
	} else if here, there := g.ZoneOf(a), g.ZoneOf(b); here != there {
		toB, toA = routeTo(there), routeTo(here)
	}
	Displace(g, wf.Movement{Who: a, Gait: wf.Swapping, Feet: wf.Step, Route: toB})
	Displace(g, wf.Movement{Who: b, Gait: wf.Swapping, Feet: wf.Step, Route: toA})
}
