package weapons

import wf "warpbot/rules/warpfield"

var coverEvasion = map[wf.Cover]int{wf.HalfCover: 1, wf.ThreeQuartersCover: 3}

var cover = []wf.Effect{{
	ID:       "rule:Cover from areas",
	Does:     "Cover takes nothing off an area attack's roll. Half cover adds 1 to the Evasion, and three-quarters cover 3.",
	Reminder: "Enough damage destroys the cover, as the GM judges.",
	OnMap: wf.OnMap{
		Does:     "Cover counts from the centre of the area, and for the one who is aimed at from the attacker.",
		Reminder: "Enough damage destroys the cover, as the GM judges.",
	},
	OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
		if t.Is(wf.EvasionRoll) && shelters(t.Threat) {
			h.As(h.Holder, string(t.Threat.Cover)+" cover").Add(t, coverEvasion[t.Threat.Cover])
		}
	}},
	OnDamage: wf.OnDamage{Took: func(h wf.Hook, d *wf.Damage) {
		if shelters(d.Threat) {
			h.Remind()
		}
	}},
}}

func shelters(t *wf.Threat) bool {
	return t != nil && t.Cover != "" && t.Attack().Area && !t.Attack().IgnoresCover
}
