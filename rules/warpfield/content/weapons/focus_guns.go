package weapons

import (
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/scene"
)

const (
	assaultRifle wf.WeaponType = "Assault Rifle"
	handgun      wf.WeaponType = "Handgun"
	shotgun      wf.WeaponType = "Shotgun"

	suppress   wf.Mode     = "Suppress"
	suppressed wf.EffectID = "mark:Suppressed"
	pinned     wf.EffectID = "mark:Pinned"

	shotgunPush = 10
)

var gunFocuses = []wf.Effect{
	{Of: assaultRifle, Level: 1, Does: "Its targets are Suppressed, hit or miss.", OnDeed: wf.OnDeed{Did: marksTargets(suppressed)}},
	{
		ID: suppressed, Does: "Its next move, until its next turn ends, costs 1 AP more.",
		Holding: wf.Holding{Lasts: *wf.Rounds(1)},
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if d.Kind == wf.MoveDeed {
					h.Add(&d.AP, 1)
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if d.Kind == wf.MoveDeed {
					h.End()
				}
			},
		},
	},
	{Of: assaultRifle, Level: 3, Does: "Its targets are Pinned, hit or miss.", OnDeed: wf.OnDeed{Did: marksTargets(pinned)}},
	{
		ID: pinned, Does: "The first time that it moves on its next turn, by any means, it loses 1d4 GP.",
		Holding: wf.Holding{Lasts: *wf.Rounds(1)},
		OnMove: wf.OnMove{Moved: func(h wf.Hook, _ *wf.Movement) {
			if h.Encounter().MayAct(h.Holder.ID) {
				h.Lower(h.Holder, wf.GPPool, amounts.Dice{Count: 1, Sides: 4})
				h.End()
			}
		}},
	},
	{
		Of: assaultRifle, Level: 5, Does: "On a foe's turn it has one shot before each of their moves.",
		Reminder: "Just before they move, you may fire for 2 RP.",
		OnSeeing: wf.OnSeeing{
			SawTurn: func(h wf.Hook, foe *wf.Character) { provoke(h, suppress, foe) },
			SawMove: func(h wf.Hook, m *wf.Movement) {
				if m.OwnEffort() && m.Who.AP > 0 {
					actions.Provoke(h, suppress, m.Who)
				}
			},
		},
		Modes: []wf.AttackMode{{
			Name: suppress, Help: "2 RP, out of turn: fire at someone who is about to move", Provoked: true,
			Plan: func(_ wf.View, d *wf.Deed) error {
				d.AP, d.RP, d.OutOfTurn = amounts.Amount{}, amounts.Plain(2), true
				return nil
			},
		}},
	},

	{
		Of: handgun, Level: 1, Does: "No penalty inside the minimum range.",
		OnAttack: wf.OnAttack{Arming: func(_ wf.View, a *wf.Attack) { a.Weapon.MinRange = 0 }},
	},
	{
		Of: handgun, Level: 3, Limit: oncePerTurn, Does: "Reloading costs no AP.",
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if d.ReloadedWeapon(h.Reader) == h.Weapon && h.Ready() {
					h.Multiply(&d.AP, 0)
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if d.ReloadedWeapon(h.Reader) == h.Weapon {
					h.Spend()
				}
			},
		},
	},
	{
		Of: handgun, Level: 5, Does: "A 10 deals one more die.",
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) {
			if d.Natural() == 10 {
				addDie(h, d)
			}
		}},
	},

	{
		Of: rifle, Level: 1, Does: "One more die against an Airborne target.",
		OnDamage: wf.OnDamage{Exploiting: func(h wf.View, d *wf.Damage) {
			if d.To.Has(states.Airborne) {
				addDie(h, d)
			}
		}},
	},
	{Of: rifle, Level: 3, Does: "Brace stacks up to 10."},
	{
		Of: rifle, Level: 5, Does: "It ignores all cover.", Reminder: "You have to be able to see the target.",
		OnMap:    wf.OnMap{Does: "A wall still hides the target."},
		OnAttack: wf.OnAttack{Arming: ignoreCover},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AttackDeed && d.Attack.Cover == wf.FullCover {
				h.Hint()
			}
		}},
	},

	{Of: shotgun, Level: 1, Does: "It has Double Tap.", Fitting: wf.Fitting{Grants: grants(doubleTap)}},
	{
		Of: shotgun, Level: 3, Does: "A hit pushes the target 10 ft.",
		OnAttack: wf.OnAttack{Arming: func(_ wf.View, a *wf.Attack) { a.Pushes = shotgunPush }},
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			if !h.Gone(d.To) {
				scene.Force(h, d.To, wf.Push{Way: wf.Away, Feet: shotgunPush})
			}
		}},
	},
	{
		Of: shotgun, Level: 5, Does: "It hits whatever it rolls. Against a target who tries to Evade, it has to exceed GP as usual.",
		OnDamage: wf.OnDamage{Dealing: func(_ wf.View, d *wf.Damage) {
			d.Sure = d.Sure || d.Threat == nil || !slices.Contains(d.Threat.Used, states.Evade)
		}},
	},

	{
		Of: smg, Level: 1, Does: "Auto Fire makes one more attack for each level.",
		OnAttack: wf.OnAttack{Arming: func(h wf.View, a *wf.Attack) {
			if a.Mode == autoFire {
				a.Repeats += h.Level()
			}
		}},
	},
	{
		Of: smg, Level: 3, Does: "A hit takes 1 more from a Barrier.",
		OnDamage: wf.OnDamage{Dealing: func(_ wf.View, d *wf.Damage) { d.BarrierBonus++ }},
	},
	{Of: smg, Level: 5, Does: "Auto Fire adds no Recoil."},
}

func marksTargets(mark wf.EffectID) func(wf.Hook, *wf.Deed) {
	return func(h wf.Hook, d *wf.Deed) {
		for _, target := range d.Targets {
			marked := target.State(mark)
			if d.Kind == wf.AttackDeed && h.Encounter().Has(target.ID) && (marked == nil || marked.Counting) {
				afflict(h, target, mark)
			}
		}
	}
}
