package gear

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/vehicles"
)

var devices = []wf.Effect{{
	ID:   "rule:Sync devices",
	Does: "An item with the Sync property adds its user's Sync Level to its attack rolls, and 5 ft a level to its range.",
	OnAttack: wf.OnAttack{Arming: func(h wf.View, a *wf.Attack) {
		if throughDevice(h, a) && a.Power.Range > 0 {
			a.Power.Range += vehicles.ControlRange(vehicles.OperatorSync(h))
		}
	}},
	OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
		if t.Is(wf.AttackRoll) && throughDevice(h, t.Attack) && !vehicles.AddsSync(h) {
			h.As(h.Holder, "Sync").Add(t, vehicles.OperatorSync(h))
		}
	}},
}}

func throughDevice(h wf.View, a *wf.Attack) bool {
	if a == nil || a.Power == nil || a.Ability != nil {
		return false
	}
	item := h.Holder.Item(a.Weapon.Name)
	return item != nil && item.Sync
}
