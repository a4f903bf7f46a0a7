package diseases

import (
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/states"
)

// mostDays bounds the daily rolls of one move of the clock.
const mostDays = 7

var noticing = wf.Effect{
	ID: "rule:Diseases", Order: 100, // after the rules that settle what has happened
	Does: "Each of a disease's [triggers](../../gms/warp-field/diseases.md) calls for Resilience against its DR. " +
		"Failing brings the next stage, and succeeding raises the DR by 1 unless it is suppressed.",
	OnHealing: wf.OnHealing{Healed: func(h wf.Hook, healing *wf.Healing) { // a rest's healing is its last step
		switch rest := healing.Rest; {
		case rest == nil:
		case rest.Long:
			fire(h, wf.AfterLongRest)
		default:
			fire(h, wf.AfterShortRest)
		}
	}},
	OnTurn: wf.OnTurn{FightOver: func(h wf.Hook) {
		if h.Holder.Afflictions != nil && h.FirstInEncounter() {
			fire(h, wf.AfterEncounter)
		}
	}},
	OnDowntime: wf.OnDowntime{Waited: func(h wf.Hook, span *wf.Span) {
		for range min(span.To/table.Day-span.From/table.Day, mostDays) {
			fire(h, wf.EachDay)
		}
		keepDays(h)
	}},
	OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
		if d.Kind == wf.AbilityDeed {
			fire(h, wf.UsingAbility)
		}
	}},
	OnDamage: wf.OnDamage{
		Took: func(h wf.Hook, d *wf.Damage) {
			if d.HP == 0 || h.Holder.Afflictions == nil {
				return
			}
			halved := belowHalf(h, h.Holder.HP) && !belowHalf(h, h.Holder.HP+d.HP)
			for _, part := range d.ByType() {
				if part.HP > 0 && !d.Tick {
					fire(h, part.Type.Taking())
				}
			}
			if halved {
				fire(h, wf.BelowHalfHP)
			}
		},
		Dealt: func(h wf.Hook, d *wf.Damage) {
			for _, part := range d.ByType() {
				if part.HP > 0 {
					fire(h, part.Type.Dealing())
				}
			}
		},
	},
	OnState: wf.OnState{
		// Only the one who bleeds hears of it, so this can't be the vampire's own hook.
		Gaining: func(h wf.Hook, gain *wf.Gain) {
			if gain.ID == states.Bleeding && gain.By != "" && gain.By != h.Holder.ID {
				if giver := h.Character(gain.By); giver != nil {
					stir(giver, "inflicting Bleeding")
				}
			}
		},
	},
}

// Befall makes the rolls for a trigger that comes to many at once.
func Befall(g *wf.Game, all []*wf.Character, trigger wf.Trigger) {
	for _, c := range all {
		fire(g.As(c, string(trigger)), trigger)
	}
}

func fire(h wf.Hook, trigger wf.Trigger) {
	for _, a := range h.Holder.Afflictions {
		if slices.Contains(a.Triggers, trigger) {
			progress(h.Game, h.Holder, a, string(trigger), wf.Situation{})
		}
	}
}

func keepDays(h wf.Hook) {
	worsensDaily := func(a *wf.Affliction) bool { return !a.Final() && slices.Contains(a.Triggers, wf.EachDay) }
	if slices.ContainsFunc(h.Holder.Afflictions, worsensDaily) {
		h.KeepTime()
	}
}

func belowHalf(h wf.Hook, hp int) bool { return 2*hp < h.Stats(h.Holder).HP.Max }
