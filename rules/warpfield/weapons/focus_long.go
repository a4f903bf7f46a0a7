package weapons

import (
	"fmt"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

const (
	halberd wf.WeaponType = "Halberd"
	spear   wf.WeaponType = "Spear"
	whip    wf.WeaponType = "Whip"
)

// longFocuses are those of the weapons that fight for ground.
var longFocuses = []wf.Effect{
	{
		Of: halberd, Level: 1, Does: "When an ally targets a foe, it offers an attack on that foe for 1 RP.",
		Reminder: "If your ally's target is within reach, you may attack as a reaction. It counts as coming first.",
		SawDeed: func(h wf.Hook, d *wf.Deed) {
			if d.Is(wf.AttackDeed, wf.AbilityDeed) && d.Who.Side == h.Holder.Side && d.Target != nil {
				offer(h, wf.AsReaction, d.Target)
			}
		},
	},
	{
		Of: halberd, Level: 3, Limit: oncePerTurn, Reminder: "For 2 AP, mode:Sweep attacks those whom you passed on one side.",
		Modes: []wf.AttackMode{{
			Name: "Sweep", Help: "2 AP after a move: those passed on one side, one for each level", Limited: true, Arm: sweep, Plan: planSweep,
		}},
		Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.MoveDeed && h.Ready() && h.Holder.AP >= 2 {
				h.Hint()
			}
		},
	},
	{
		Of: halberd, Level: 5, Reminder: "A foe who starts their turn within reach loses 2 GP.",
		SawTurn: func(h wf.Hook, foe *wf.Character) {
			if foe.Side != h.Holder.Side && foe.GP > 0 && !h.Stats(h.Holder).Senseless {
				offerOn(h, "Menace", foe)
			}
		},
		Acts: []wf.Act{offeredAct("Menace", "Free: a foe who starts their turn within reach loses 2 GP", func(h wf.Hook, foe *wf.Character) {
			h.Lower(foe, wf.GPPool, wf.Dice{Bonus: 2})
		})},
	},

	{
		Of: spear, Level: 1, Does: "A plunging attack adds the level to its roll twice.",
		Rolling: func(h wf.Hook, t *wf.Test) {
			if t.Attack != nil && t.Attack.Mode == wf.Plunging {
				h.Add(t, h.Level())
			}
		},
	},
	{Of: spear, Level: 3, Reminder: "You may step 5 ft, and the target can't react to it.", Did: remindOnAttack},
	{
		Of: spear, Level: 5, Does: "It is Thrown, and a throw takes any number of targets at no penalty.", Grants: grants(thrown),
		Reminder: "A throw can target everyone in a line.",
		Arming:   func(_ wf.Hook, a *wf.Attack) { a.Sweeping = a.Sweeping || a.Weapon.Hurled },
		Did: func(h wf.Hook, d *wf.Deed) {
			if h.Weapon.Hurled {
				remindOnAttack(h, d)
			}
		},
	},

	{
		Of: whip, Level: 1, Reminder: "You may pull the target toward you, by up to the whip's reach.",
		Dealt: func(h wf.Hook, d *wf.Damage) { offerOn(h, "Pull", d.To) },
		Acts: []wf.Act{offeredAct("Pull", "Free: pull someone whom the whip has just hit", func(h wf.Hook, target *wf.Character) {
			feet := h.Weapon.Reach()
			if has(h, reach) {
				feet += reachStep
			}
			h.Force(target, fmt.Sprintf("pulled up to %d ft closer", feet))
		})},
	},
	{
		Of: whip, Level: 3, Reminder: "You may swing round to the target's far side, as far from it as before. Nobody can react to that.",
		Dealt: func(h wf.Hook, _ *wf.Damage) { h.Hint() },
	},
	{Of: whip, Level: 5, Does: "It ignores cover.", Arming: ignoreCover},
}

func planSweep(h wf.Hook, d *wf.Deed) error {
	switch _, member := h.Encounter().Find(h.Holder.ID); {
	case member != nil && member.Moves == 0 && !d.Free:
		return rules.Refuse("A Sweep comes with a move. Move first.")
	case len(d.Targets) > h.Level():
		return rules.Refuse("A Sweep takes %d targets at most. Name fewer.", h.Level())
	}
	return nil
}
