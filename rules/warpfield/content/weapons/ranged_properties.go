package weapons

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
)

const (
	autoFire wf.Mode         = "Auto Fire"
	throw    wf.Mode         = "Throw"
	braced   wf.EffectID     = "mark:Braced"
	search   wf.Circumstance = "search"

	mostBrace   = 5
	blastRadius = 30
	longestCone = 30
)

var rangedProperties = []wf.Effect{
	{
		ID: "property:Auto Fire", Choose: chooseNumber("Auto Fire", 1, 20), Usual: "3",
		Modes: []wf.AttackMode{{
			Name: autoFire, Help: "2 AP: its number of attacks, 3 unless named, with Recoil", Sticky: true,
			Arm: func(h wf.View, a *wf.Attack) error {
				a.Repeats = chosenNumber(h) - 1
				if !has(h, wf.Focus(smg, 5)) {
					a.Weapon.Properties = append(a.Weapon.Properties, wf.Property{ID: recoil})
				}
				return nil
			},
		}},
	},
	{
		ID: brace, Does: "+1 to attack rolls and damage for each stack of Braced, up to 5.",
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if withWeapon(t) {
				h.Add(t, braceBonus(h))
			}
		}},
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) { h.Add(d, braceBonus(h)) }},
		Acts: []wf.Act{{
			Name: "Brace", Help: "1 AP a stack: +1 to hit and damage until you move",
			Plan: func(h wf.View, d *wf.Deed) error { return planStacks(h, d, braced, braceLimit(h)) },
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.Give(h.Holder, braced, wf.Gain{State: wf.State{Stacks: d.Number}})
				return nil
			},
		}},
	},
	{
		ID: braced, Does: "The stacks of Brace. Moving, or being moved, ends it.",
		Holding:    wf.Holding{MaxStacks: 2 * mostBrace, Brief: true},
		OnMove:     wf.OnMove{Moved: unbrace},
		OnDowntime: wf.OnDowntime{Elapsing: states.EndsWithTime},
	},
	{
		ID: concealable, About: []wf.Circumstance{search}, Does: "+2 to Stealth about a search, whether or not it is in hand.",
		Reminder: "To hide the weapon from a search, add about:search for +2.",
	},
	{
		ID: "rule:Concealed weapons", Does: "Whoever carries a Concealable weapon has its bonus.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Skill == wf.Stealth && t.About == search && carriesConcealable(h) {
					h.As(h.Holder, concealable.Name()).Add(t, 2)
				}
			},
			Rolled: func(h wf.Hook, t *wf.Test) {
				if t.Skill == wf.Stealth && t.About == "" && h.Encounter() == nil && carriesConcealable(h.View) {
					h.Effect = h.Book.Effect(concealable)
					h.Hint()
				}
			},
		},
	},
	givesAttacks(wf.Effect{
		ID: doubleTap, Limit: oncePerTurn, Does: "After a ranged miss, the next attack on that target this turn is free.",
		OnAttack: wf.OnAttack{Missed: func(h wf.Hook, d *wf.Damage) {
			switch {
			case !h.Weapon.Ranged() || !h.Ready() || h.For(d.To).Counted(wf.PerTurn) > 0:
			case h.CountedFor(wf.PerTurn) == nil:
				owe(h, d.To)
			default:
				h.For(d.To).SetCount(wf.PerTurn, 1)
				h.Tell("The one free attack may be on " + d.To.Name + " instead.")
			}
		}},
	}),
	{
		ID: "property:Explosive", Does: "It is an area attack, with one roll for all its targets, its wielder and allies included.",
		Reminder: "Everyone within 30 ft is a target.",
		OnMap:    wf.OnMap{Does: "Aimed at one target or at a cell, it catches everyone within 30 ft of that whom no wall shields."},
		OnAttack: wf.OnAttack{Arming: func(_ wf.View, a *wf.Attack) { a.Area, a.Extent = true, wf.Extent{Shape: wf.Circle, Feet: blastRadius} }},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AttackDeed && d.Attack.Centre == nil {
				h.Tell(fmt.Sprintf("Everyone within %d ft is a target.", radius(d.Attack)))
			}
		}},
	},
	{ID: "property:High-Cal", Aliases: []string{"High Caliber"}, Does: "One more damage die.", OnDamage: wf.OnDamage{Dealing: addDie}},
	{
		ID: "property:Penetrating", Choose: chooseNumber("Penetrating", 1, 99), Usual: "2",
		Does:     "It ignores its number of Toughness, 2 unless named.",
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) { d.Pierces += chosenNumber(h) }},
	},
	{
		ID: recoil, Does: "−1 to an attack roll for each attack with Recoil in a row before it this turn.",
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Attack != nil {
				h.Add(t, -max(h.Counted(wf.PerTurn), t.Attack.FollowUp)) // outside a fight, a burst still kicks
			}
		}},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AttackDeed {
				h.SetCount(wf.PerTurn, h.Counted(wf.PerTurn)+1)
			}
		}},
	},
	{
		ID: "rule:Consecutive attacks", Does: "An attack without Recoil starts the count of Recoil afresh.",
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AttackDeed && !h.WeaponHas(h.Holder, &d.Attack.Weapon, recoil) {
				h.Effect = h.Book.Effect(recoil)
				h.SetCount(wf.PerTurn, 0)
			}
		}},
	},
	{
		ID: "property:Spread", Does: "It is an area attack, with dice one size smaller for every target.",
		Reminder: "Everyone in the cone is a target. The GM says how wide it is.",
		OnMap: wf.OnMap{
			Does: "Aimed at one target or toward a cell, it catches everyone in a cone as long as its range, or 30 ft if that is less.",
		},
		OnAttack: wf.OnAttack{Arming: func(_ wf.View, a *wf.Attack) {
			a.Area = true
			stepDice(&a.Weapon, -1)
			if a.Extent.Shape == "" { // a blast is wider
				a.Extent = wf.Extent{Shape: wf.Cone, Feet: min(cmp.Or(a.Weapon.MaxRange, longestCone), longestCone)}
			}
		}},
		OnDeed: wf.OnDeed{Planning: keepToCone, Did: remindOnAttack},
	},
	{
		ID: thrown, Aliases: []string{"Throwing"},
		Does: "An attack from beyond its reach is a throw, of up to 10 ft for each point of STR.",
		OnAttack: wf.OnAttack{Arming: func(h wf.View, a *wf.Attack) {
			w := &a.Weapon
			outOfReach := a.Apart || a.Distance != nil && *a.Distance > w.Reach()
			if a.Mode == throw || w.Ranged() && w.MaxRange == 0 || !w.Ranged() && outOfReach {
				w.Hurled, w.MaxRange = true, 0 // Planning has the limit, which no penalty stretches
			}
		}},
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			if d.Kind != wf.AttackDeed || !h.Weapon.Hurled || d.Attack.Distance == nil {
				return
			}
			if most := throwFeet(h); *d.Attack.Distance > most {
				h.Bar(d, fmt.Sprintf("a throw carries %d ft. Move closer first.", most))
			}
		}},
		Modes: []wf.AttackMode{{
			Name: throw, Aliases: []string{"Thrown"}, Help: "2 AP: a ranged attack, 10 ft for each point of STR", Sticky: true,
		}},
	},
}

func remindOnAttack(h wf.Hook, d *wf.Deed) {
	if d.Kind == wf.AttackDeed {
		h.Hint()
	}
}

func throwFeet(h wf.View) int { return wf.ThrowFeet * strength(h) }

func keepToCone(h wf.View, d *wf.Deed) {
	a := d.Attack
	if a != nil && a.Mapped && a.Distance != nil && a.Extent.Shape == wf.Cone && *a.Distance > a.Extent.Feet {
		h.Bar(d, fmt.Sprintf("its cone is %d ft long, not %d. Move closer first.", a.Extent.Feet, *a.Distance))
	}
}

func radius(a *wf.Attack) int { return blastRadius / max(a.Zones, 1) }

// planStacks costs 1 AP for each stack of a mark, one unless the amount says more.
func planStacks(h wf.View, d *wf.Deed, mark wf.EffectID, most int) error {
	d.Number = max(d.Number, 1)
	if held := stacksOf(h.Holder, mark); held+d.Number > most {
		return rules.Refuse("%s is %s ×%d, and the most is %d. Attack, or give a smaller amount.", h.Holder.Name, mark.Name(), held, most)
	}
	d.AP = amounts.Plain(d.Number)
	return nil
}

func braceLimit(h wf.View) int {
	if has(h, wf.Focus(rifle, 3)) {
		return 2 * mostBrace
	}
	return mostBrace
}

func braceBonus(h wf.View) int { return min(stacksOf(h.Holder, braced), braceLimit(h)) }

func unbrace(h wf.Hook, _ *wf.Movement) {
	h.End()
	h.Say("Ends with the move.")
}

func carriesConcealable(h wf.View) bool {
	return slices.ContainsFunc(h.Holder.Arsenal(), func(w *wf.Weapon) bool { return h.WeaponHas(h.Holder, w, concealable) })
}
