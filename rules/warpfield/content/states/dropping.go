package states

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/houserules"
	"warpbot/rules/warpfield/tiers"
)

var dropping = []wf.Effect{{
	ID: "rule:Drop at 0 HP", Order: -1, // ahead of Death's Door
	Does: "Under the house rule grunts:drop, a Grunt or a Soldier at 0 HP is Dead, with no Death's Door.",
	OnDamage: wf.OnDamage{HPMoved: func(h wf.Hook) {
		if c := h.Holder; c.HP == 0 && !c.Has(Dead) && drops(h) {
			h.Give(c, Dead, wf.Gain{})
		}
	}},
}}

func drops(h wf.Hook) bool {
	c := h.Holder
	lesser := c.IsNPC() && (c.Tier == tiers.Grunt || c.Tier == tiers.Soldier)
	return lesser && h.HouseRules().Grunts == houserules.GruntsDrop
}

// BringToZero takes the holder to 0 HP with no damage, and so to Death's Door unless it drops.
func BringToZero(h wf.Hook) {
	if drops(h) {
		h.Give(h.Holder, Dead, wf.Gain{})
	} else {
		h.Give(h.Holder, DeathsDoor, wf.Gain{})
	}
}
