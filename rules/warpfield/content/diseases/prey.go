package diseases

import (
	"fmt"
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
)

// This file finds, on the map, whom a hunger has to go for.

const huntFeet = 500

// nearestPrey lists the living creatures that are nearest to the holder, of those that it knows of. It is empty off the map.
func nearestPrey(h wf.View) []*wf.Character {
	living := slices.DeleteFunc(scene.KnownNear(h.Reader, h.Holder, h.Holder, huntFeet), func(c *wf.Character) bool {
		return c.HP == 0 || !c.Body.Is(wf.Organic) || !h.Watched(c)
	})
	if len(living) == 0 {
		return nil
	}
	least := *h.Measure(h.Holder, living[0], nil).Feet
	return slices.DeleteFunc(living, func(c *wf.Character) bool { return *h.Measure(h.Holder, c, nil).Feet > least })
}

// pointToPrey is Hint, with the name that the map has for it.
func pointToPrey(h wf.Hook) {
	h.Hint()
	if nearest := nearestPrey(h.View); nearest != nil {
		h.Tell(fmt.Sprintf("The nearest living creature is %s.", nearest[0].Name))
	}
}

// keepToPrey bars an attack that passes over the nearest living creature.
func keepToPrey(h wf.View, d *wf.Deed) {
	if d.Free || d.Attack == nil || !d.Attack.Mapped {
		return
	}
	nearest := nearestPrey(h)
	isTarget := func(c *wf.Character) bool { return slices.Contains(d.Targets, c) }
	if nearest != nil && !slices.ContainsFunc(nearest, isTarget) {
		h.Bar(d, "it has to go for the nearest living creature, which is "+nearest[0].Name+".")
	}
}
