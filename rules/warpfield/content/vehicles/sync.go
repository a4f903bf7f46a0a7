package vehicles

import (
	"slices"

	wf "warpbot/rules/warpfield"
)

const syncProperty wf.EffectID = "property:Sync"

const syncFeet = 5 // of range, a level

// SyncLevel is INT, plus Piloting for one who is trained in a mech or a Sync vehicle that they pilot.
func SyncLevel(g wf.Reader, c *wf.Character) int {
	level, v := g.Stats(c).Of(wf.INT), g.Driven(c)
	linked := v != nil && (v.Vehicle.Sync || v.Vehicle.IsMech()) && knows(c, Rig{Vehicle: v.Vehicle}.ClassNeeded())
	if linked || slices.ContainsFunc(c.Piloting.Classes(), isMechClass) {
		level += max(0, wf.Piloting.Of(c).Level)
	}
	return level
}

// ControlRange is the feet that Sync adds to a device's range.
func ControlRange(level int) int { return syncFeet * level }

var syncing = []wf.Effect{
	{
		ID: "rule:Sync",
		Does: "Sync Level is INT, plus Piloting for a trained pilot of Sync vehicles. A mech or a Sync vehicle adds its pilot's " +
			"to attacks, initiative, Defend, Evasion and Response Rolls.",
		OnRoll: wf.OnRoll{
			Defending: rigged(func(h wf.View, r Rig, d *wf.Defence) { h.Add(d, r.Synced) }),
			Rolling: rigged(func(h wf.View, r Rig, t *wf.Test) {
				if t.Is(wf.AttackRoll, wf.InitiativeRoll, wf.EvasionRoll, ResponseRoll) {
					h.Add(t, r.Synced)
				}
			}),
		},
	},
	{
		ID: syncProperty, Does: "Adds its user's Sync Level to attack rolls, and 5 ft a level to a ranged weapon's range.",
		OnAttack: wf.OnAttack{Arming: func(h wf.View, a *wf.Attack) {
			if a.Weapon.Ranged() && a.Weapon.MaxRange > 0 {
				a.Weapon.MaxRange += ControlRange(OperatorSync(h))
			}
		}},
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Is(wf.AttackRoll) && !AddsSync(h) {
				h.Add(t, OperatorSync(h))
			}
		}},
	},
}

// OperatorSync is the Sync Level of the holder, or of its pilot.
func OperatorSync(h wf.View) int {
	if pilot := h.Pilot(h.Holder); pilot != nil {
		return SyncLevel(h.Reader, pilot)
	}
	return SyncLevel(h.Reader, h.Holder)
}

// AddsSync reports whether the holder is a vehicle that adds its pilot's Sync Level to every attack already.
func AddsSync(h wf.View) bool { return h.Holder.Vehicle != nil && RigOf(h.Reader, h.Holder).Synced > 0 }
