package scene

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// This file has the small zones that characters make around themselves, inside the zone where they stand.

// patch is such a zone. Each character keeps up one at most.
type patch struct {
	Maker  table.CharacterID `json:"maker"`
	Zone   string            `json:"zone"`
	Within string            `json:"within,omitzero"` // empty outside every zone
}

var patches = table.Record[[]patch]{Kind: "patches"}

// livePatches leaves out those whose zone a GM has cleared.
func livePatches(g wf.Reader) []patch {
	kept := patches.In(g)
	if kept == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(*kept), func(p patch) bool { return ZoneNamed(g, p.Zone) == nil })
}

func keepPatches(g *wf.Game, all []patch) {
	if len(all) == 0 {
		patches.Set(g, nil)
		return
	}
	patches.Set(g, &all)
}

// Surroundings is where a character stands, taking a patch for the zone that it lies in.
func Surroundings(g wf.Reader, c *wf.Character) *wf.Zone {
	zone := g.ZoneOf(c)
	for _, p := range livePatches(g) {
		if zone != nil && p.Zone == zone.Name {
			return ZoneNamed(g, p.Within)
		}
	}
	return zone
}

// CheckPatch refuses a patch for which the scene has no room.
func CheckPatch(h wf.View) error {
	if len(h.Zones()) >= wf.MaxZones && !slices.ContainsFunc(livePatches(h.Reader), madeBy(h.Holder)) {
		return rules.Refuse("The scene has no room for another zone. Ask a GM to clear one.")
	}
	return nil
}

// LayPatch gives the ground under the holder these tags, and puts others on it too. Nobody moves.
func LayPatch(h wf.Hook, name string, tags []wf.EffectID, others ...*wf.Character) error {
	own := ownPatch(h)
	if own == nil || own != h.ZoneOf(h.Holder) {
		LiftPatch(h)
		laid := patch{Maker: h.Holder.ID, Zone: name}
		if ZoneNamed(h.Game, name) != nil {
			laid.Zone = table.Numbered(name, 2, func(name string) bool { return ZoneNamed(h.Game, name) != nil })
		}
		if around := Surroundings(h.Game, h.Holder); around != nil {
			laid.Within = around.Name
		}
		keepPatches(h.Game, append(livePatches(h.Game), laid))
		name = laid.Zone
	} else {
		name = own.Name
	}
	if err := SetZone(h.Game, name, tags); err != nil {
		return err
	}
	zone := ZoneNamed(h.Game, name)
	if around := Surroundings(h.Game, h.Holder); around != nil {
		zone.Field = around.Field // it has that zone's tags, which end with the Field
	}
	for _, c := range append([]*wf.Character{h.Holder}, others...) {
		SetZoneOf(h.Game, c, zone)
	}
	return nil
}

func ownPatch(h wf.Hook) *wf.Zone {
	for _, p := range livePatches(h.Game) {
		if p.Maker == h.Holder.ID {
			return ZoneNamed(h.Game, p.Zone)
		}
	}
	return nil
}

// LiftPatch takes the holder's patch away, and leaves those on it in the zone that it lay in.
func LiftPatch(h wf.Hook) {
	zone := ownPatch(h)
	if zone == nil {
		return
	}
	for _, c := range h.Characters(zone.Occupants) {
		SetZoneOf(h.Game, c, Surroundings(h.Game, c))
	}
	keepPatches(h.Game, slices.DeleteFunc(livePatches(h.Game), madeBy(h.Holder)))
	RemoveZones(h.Game, func(z *wf.Zone) bool { return z == zone })
	h.Say(zone.Name + " is as it was.")
}

func madeBy(c *wf.Character) func(patch) bool {
	return func(p patch) bool { return p.Maker == c.ID }
}

// Records lists what the scene keeps for a campaign.
func Records() table.RecordKinds { return table.KindsOf(patches, scars) }
