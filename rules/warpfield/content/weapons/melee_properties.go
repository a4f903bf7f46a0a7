package weapons

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/parse"
)

const reachStep = 5

var meleeProperties = []wf.Effect{
	{
		ID: "property:Channeling", Aliases: []string{"Channelling"}, Choose: parse.ChooseTerm[wf.Attribute], Usual: string(wf.STR),
		Does: "+1 damage for every 2 points of its attribute (STR unless named), up to +5.",
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) {
			h.Add(d, min(5, h.Stats(h.Holder).Of(wf.Attribute(h.Choice))/2))
		}},
	},
	{
		ID: "property:Energy Edge", Choose: parse.ChooseElement, Usual: "Pyro",
		Does: "A physical weapon deals its element (Pyro unless named) instead. One that is elemental already keeps its own.",
		OnAttack: wf.OnAttack{Arming: func(h wf.View, a *wf.Attack) {
			if !a.Weapon.DamageType.Elemental() {
				a.Weapon.DamageType = wf.DamageType(h.Choice)
			}
		}},
	},
	{
		ID: "property:Heavy", Order: -1,
		Does:    "Twice the damage dice. −5 to attack rolls, less 1 for every 2 STR. It takes one slot more.",
		Fitting: wf.Fitting{Bulk: 1},
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if withWeapon(t) {
				h.Add(t, -max(0, 5-strength(h)/2))
			}
		}},
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) {
			for _, dice := range h.Weapon.Damage {
				h.AddDice(d, amounts.Dice{Count: dice.Count, Sides: dice.Sides})
			}
		}},
	},
	{
		ID: reach, Does: "It reaches 5 ft further in melee.",
		OnAttack: wf.OnAttack{Arming: func(_ wf.View, a *wf.Attack) { lengthen(&a.Weapon, reachStep) }},
	},
}

// lengthen is for an attack's copy of a weapon.
func lengthen(w *wf.Weapon, feet int) {
	if !w.Ranged() {
		w.MaxRange = w.Reach() + feet
	}
}
