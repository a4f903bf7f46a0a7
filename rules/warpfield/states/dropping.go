package states

import wf "warpbot/rules/warpfield"

var dropping = []wf.Effect{{
	ID: "rule:Drop at 0 HP", Order: -1, // ahead of Death's Door
	Does: "With /campaign rule grunts:drop, a Grunt or a Soldier at 0 HP is Dead, with no Death's Door.",
	HPMoved: func(h wf.Hook) {
		c := h.Holder
		lesser := c.IsNPC() && (c.Tier == wf.Grunt || c.Tier == wf.Soldier)
		if c.HP == 0 && lesser && !c.Has(Dead) && h.HouseRules().Grunts == wf.GruntsDrop {
			h.Give(c, Dead, wf.Gain{})
		}
	},
}}
