package states

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
)

// groundTags is the terrain that lies on the ground, and is not in the air.
var groundTags = []string{"Acid", "Burning", "Difficult Terrain", "Frozen Ground", "Hazard", "Unstable", "Water"}

var terrainLock = wf.Effect{
	ID: "upgrade:Terrain Lock",
	Does: "The ground under it, and under a target, becomes a zone of its own, with one ground tag more or less than it had. " +
		"That lasts until it locks ground elsewhere, or the Ascension ends.",
	Reminder: "Anyone else within 5 ft is on it too.",
	OnMap:    wf.OnMap{Does: "Every cell within 5 ft gains the tag, or loses it if the one underfoot has it."},
	OnState: wf.OnState{Ended: func(h wf.Hook) {
		if !upgraded(h.Holder, h.Effect.ID) {
			unlockCells(h)
			scene.LiftPatch(h)
		}
	}},
	Acts: []wf.Act{{
		Name: "Lock terrain", Help: "1 AP: make a ground terrain within 5 ft, or remove one that is there", AP: 1,
		Choices: func(wf.View) []string { return groundTags },
		Plan: func(h wf.View, d *wf.Deed) error {
			if h.Mapped(h.Holder) {
				return nil
			}
			if d.Target != nil && h.Measure(h.Holder, d.Target, nil).Apart {
				return rules.Refuse("%s is in another zone, and this reaches 5 ft. Move there first, or leave out the target.",
					d.Target.Name)
			}
			return scene.CheckPatch(h)
		},
		Do: lockTerrain,
	}},
}

var lockedGround = wf.Effect{
	ID: "rule:Locked ground", Order: -100, // first, so that it undoes only what the zones have said
	Does: "The zone that Terrain Lock makes is within melee reach of the zone around it.",
	OnMove: wf.OnMove{Measuring: func(h wf.View, d *wf.Distance) {
		if d.Apart && !d.Mapped {
			here, there := scene.Surroundings(h.Reader, d.From), scene.Surroundings(h.Reader, d.To)
			d.Apart = here != nil && there != nil && here != there
		}
	}},
}

func lockTerrain(h wf.Hook, d *wf.Deed) error {
	chosen, zone := wf.TerrainKind.ID(d.Choice), h.ZoneOf(h.Holder)
	if h.Mapped(h.Holder) {
		return lockCells(h, chosen)
	}
	var tags []wf.EffectID
	if zone != nil {
		for _, tag := range zone.Tags {
			if tag.ID != chosen {
				tags = append(tags, slices.Repeat([]wf.EffectID{tag.ID}, tag.Stacks)...)
			}
		}
	}
	if zone.StacksOf(chosen) == 0 {
		tags = append(tags, chosen)
	}
	var others []*wf.Character
	if d.Target != nil {
		others = append(others, d.Target)
	}
	name := "Locked ground"
	if !h.InSight(h.Holder) { // or the number of the next one would give this away
		name = "Warped ground"
	}
	if err := scene.LayPatch(h, name, tags, others...); err != nil {
		return err
	}
	h.TellHow("Anyone else within 5 ft is on it too: put them there with %s.", remedy.PlaceInZone)
	return nil
}

// lockCells is Terrain Lock on the map.
func lockCells(h wf.Hook, tag wf.EffectID) error {
	scar := scene.Scar{Source: h.Effect.ID, Maker: h.Holder.ID, Tag: tag, Removed: h.ZoneOf(h.Holder).StacksOf(tag) > 0}
	unlockCells(h)
	if !scene.Mark(h.Game, scar, scene.CellsNear(h.Game, h.Holder, wf.Step)) {
		return rules.Refuse("The map has no room for another zone. Ask a GM to paint one over.")
	}
	if scar.Removed {
		h.Say("No ground within 5 ft is " + tag.Name() + " now.")
	} else {
		h.Say("All the ground within 5 ft is " + tag.Name() + " now.")
	}
	return nil
}

func unlockCells(h wf.Hook) {
	if scene.Heal(h.Game, func(s scene.Scar) bool { return s.Source == h.Effect.ID && s.Maker == h.Holder.ID }) {
		h.Say("The ground that it had locked is as it was.")
	}
}
