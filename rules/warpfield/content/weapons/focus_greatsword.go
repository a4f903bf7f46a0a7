package weapons

import (
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/scene"
)

const charged wf.EffectID = "mark:Charged"

var greatswordFocuses = []wf.Effect{
	{
		Of: greatsword, Level: 1, Does: "Adds the level to damage.",
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) { h.Add(d, h.Level()) }},
	},
	{
		Of: greatsword, Level: 3, Does: "The next attack spends the charges, of which it holds one for each level.",
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			charges := h.Holder.State(charged)
			if t.Attack == nil || charges == nil {
				return
			}
			t.Attack.Riders = append(t.Attack.Riders, new(*charges))
			if t.Roll.Face() == 10 && has(h.View, wf.Focus(greatsword, 5)) {
				h.Say("On a 10, the charges stay.")
			} else {
				h.Clear(h.Holder, charged)
			}
		}},
		Acts: []wf.Act{{
			Name: "Charge", Help: "1 AP a charge: 1d6 of an element on the next attack", Choices: chargeElements, FirstChoice: true,
			Open: func(h wf.View) bool { return chargeElements(h) != nil },
			Plan: func(h wf.View, d *wf.Deed) error { return planStacks(h, d, charged, h.Level()) },
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.Give(h.Holder, charged, wf.Gain{State: wf.State{Stacks: d.Number}})
				if h.Holder.Has(charged) {
					h.Holder.State(charged).Choice = d.Choice
				}
				return nil
			},
		}},
	},
	{
		ID:         charged,
		Does:       "A Greatsword's next hit has 1d6 a stack more, of the element last chosen.",
		Holding:    wf.Holding{MaxStacks: wf.MaxStacks, Brief: true},
		OnDowntime: wf.OnDowntime{Elapsing: states.EndsWithTime},
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) {
			if slices.Contains(d.Attack.Riders, h.State) {
				h.AddDamage(d, wf.DamageType(h.State.Choice), amounts.Dice{Count: h.Stacks, Sides: 6})
			}
		}},
	},
	{
		Of: greatsword, Level: 5,
		Does:  "Each charge adds 5 ft of reach. One attack takes any number of targets, at no penalty. A 10 keeps the charges.",
		OnMap: wf.OnMap{Does: "An attack on one target takes every other foe within reach too, and none beyond it."},
		OnAttack: wf.OnAttack{
			Arming: func(h wf.View, a *wf.Attack) {
				a.Sweeping = true
				lengthen(&a.Weapon, reachStep*stacksOf(h.Holder, charged))
			},
			Gathering: gatherInReach,
		},
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			cuts := d.Kind == wf.AttackDeed && d.Attack.Mapped && !d.Area && !h.Weapon.Ranged()
			if cuts && scene.Parts(h.Reader, h.Holder, d.Target, h.Weapon.Reach()) {
				h.Bar(d, d.Target.Name+" is out of reach. Leave them out.")
			}
		}},
	},
}

// chargeElements lists the elements of the holder's abilities, or all for one who
// keeps them on paper. That of the charges held comes first.
func chargeElements(h wf.View) (elements []string) {
	add := func(kind wf.DamageType) {
		if kind.Elemental() && !slices.Contains(elements, string(kind)) {
			elements = append(elements, string(kind))
		}
	}
	if charges := h.Holder.State(charged); charges != nil {
		add(wf.DamageType(charges.Choice))
	}
	for _, known := range h.Holder.Abilities {
		if !known.Lost {
			add(known.DamageType)
		}
	}
	if len(h.Holder.Abilities) == 0 {
		for _, kind := range wf.DamageType("").Glossary().Words() {
			add(wf.DamageType(kind))
		}
	}
	return elements
}
