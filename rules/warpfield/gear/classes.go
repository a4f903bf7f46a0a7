package gear

import wf "warpbot/rules/warpfield"

var classes = []wf.Effect{
	{
		ID:   "rule:Armor",
		Does: "Worn armor adds its own Toughness to that of its class.",
		Stats: func(h wf.Hook, s *wf.Stats) {
			if worn := h.Holder.Worn(); worn != nil {
				s.Toughness += worn.Toughness
			}
		},
	},
	{
		ID: "armor:Light Armor", Aliases: []string{"Light"},
		Does: "+2 to Evasion. Wearing no armor counts as this.", Reminder: "Whoever Evades may move 5 ft.",
		Rolling: toEvasion(2),
		Rolled: func(h wf.Hook, t *wf.Test) {
			if t.Is(wf.EvasionRoll) && !h.Holder.IsNPC() { // an NPC's armor is the GM's to know
				h.Remind()
			}
		},
	},
	{
		ID: "armor:Medium Armor", Aliases: []string{"Medium"}, Order: 1,
		Does:      "+1 to maximum GP and to Defend rolls.",
		Stats:     func(_ wf.Hook, s *wf.Stats) { s.GP.Max++ },
		Defending: func(h wf.Hook, d *wf.Defence) { h.Add(d, 1) },
	},
	{
		ID: "armor:Heavy Armor", Aliases: []string{"Heavy"}, Order: 2,
		Does:    "+3 Toughness, +2 to maximum GP, and −3 to Evasion.",
		Stats:   func(_ wf.Hook, s *wf.Stats) { s.Toughness, s.GP.Max = s.Toughness+3, s.GP.Max+2 },
		Rolling: toEvasion(-3),
	},
}

func toEvasion(mod int) func(wf.Hook, *wf.Test) {
	return func(h wf.Hook, t *wf.Test) {
		if t.Is(wf.EvasionRoll) {
			h.Add(t, mod)
		}
	}
}
