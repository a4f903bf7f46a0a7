// Package pressure works out whose Pressure weighs on whom in an encounter.
package pressure

import (
	"slices"

	"warpbot/rules/battlemap"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// The gaps at which Pressure tells.
const (
	HeavyAirGap  = 10
	StaticGap    = 20
	DominanceGap = 30
)

func projects(member *wf.Combatant, p wf.Presence) int {
	if !p.Silent && !member.Hidden && !member.OutOfRange {
		return p.Pressure
	}
	return 0
}

// Anchor is the combatant whose Pressure is a side's Unified Field, or nil.
func Anchor(g wf.Reader, side wf.Side) (anchor *wf.Combatant, pressure int) {
	return strongest(g, side, nil)
}

// strongest is the Anchor among those of a side whose Pressure gets to a combatant: they neither spare it nor are too far off on the map.
func strongest(g wf.Reader, side wf.Side, over *wf.Combatant) (anchor *wf.Combatant, pressure int) {
	for _, member := range g.Encounter().Combatants() {
		if over != nil && slices.Contains(member.Spares, over.ID) {
			continue
		}
		if c := g.Loaded(member.ID); c != nil && c.Side != side {
			continue // without the cost of a fresh Presence
		}
		p := g.Presence(member)
		if projected := projects(member, p); p.Side == side && projected > pressure && covers(g, member, projected, over) {
			anchor, pressure = member, projected
		}
	}
	return anchor, pressure
}

// covers reports whether nothing on the map puts one combatant outside the radius of another's Pressure.
func covers(g wf.Reader, member *wf.Combatant, pressure int, over *wf.Combatant) bool {
	if over == nil || g.Ground() == nil {
		return true
	}
	one, oneOnMap := locate(g, member)
	other, otherOnMap := locate(g, over)
	return !oneOnMap || !otherOnMap || g.FeetBetween(one, other) <= Radius(pressure)
}

// locate loads only a combatant who has no piece of their own, such as one aboard a vehicle.
func locate(g wf.Reader, member *wf.Combatant) (battlemap.Occupant, bool) {
	if o, onMap := g.Ground().Find(member.ID); onMap {
		return o, true
	}
	return g.Locate(g.Character(member.ID))
}

// Gap is how far a foe's Pressure stands above what a combatant resists with.
func Gap(g wf.Reader, id, foeID table.CharacterID) int { return gapFrom(g, id, foeID, 1) }

// Reaches reports whether the Gap is at least so wide.
func Reaches(g wf.Reader, id, foeID table.CharacterID, width int) bool {
	return gapFrom(g, id, foeID, width) > 0
}

// gapFrom is 0 for a gap that is less than the least, which it can mostly tell without looking at anyone else.
func gapFrom(g wf.Reader, id, foeID table.CharacterID, least int) int {
	e := g.Encounter()
	_, member := e.Find(id)
	_, foe := e.Find(foeID)
	if member == nil || foe == nil || member.OutOfRange || e.Teamed(id) || slices.Contains(foe.Spares, id) {
		return 0
	}
	own, other := g.Presence(member), g.Presence(foe)
	theirs := projects(foe, other)
	if own.Sheltered || own.Side == other.Side || theirs-own.Pressure < least {
		return 0
	}
	_, field := strongest(g, own.Side, member)
	gap := theirs - own.Steadied - max(field, own.Pressure)
	if gap < least || OutOfRadius(g, g.Character(id), g.Character(foeID), nil) {
		return 0
	}
	return gap
}

// OutOfRadius reports whether a character is known to be outside the radius of a foe's Pressure.
func OutOfRadius(g wf.Reader, c, foe *wf.Character, given *int) bool {
	feet := g.Measure(foe, c, given).Feet
	return feet != nil && *feet > Radius(g.Stats(foe).Pressure)
}

// Oppressor is the foe whose Pressure weighs most on a combatant, with the gap.
func Oppressor(g wf.Reader, id table.CharacterID) (*wf.Combatant, int) {
	_, member := g.Encounter().Find(id)
	if member == nil {
		return nil, 0
	}
	foe, _ := strongest(g, g.Presence(member).Side.Opposite(), member)
	if foe == nil {
		return nil, 0
	}
	return foe, Gap(g, id, foe.ID)
}

// Radius is how many feet a Pressure reaches. With no map, it is for the GM to mark who is out of range.
func Radius(pressure int) int { return pressure / 10 * 10 }
