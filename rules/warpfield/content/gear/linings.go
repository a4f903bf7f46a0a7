package gear

import (
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/parse"
	"warpbot/rules/warpfield/scene"
)

const (
	appearance wf.Circumstance = "appearance"
	tuning     wf.Circumstance = "tuning"

	linkFeet = 30
)

var linings = []wf.Effect{
	{
		ID: "lining:Adaptive Camo", Reminder: "You can try to hide anywhere, with or without cover.",
		OnRoll: wf.OnRoll{Rolled: hintOn(wf.Stealth)},
	},
	{
		ID: "lining:Breather", Does: "Its wearer never runs out of breath while Submerged.",
		Reminder: "You can breathe under water, in gas and in vacuum.",
		OnRoll:   wf.OnRoll{Rolled: hintOn(wf.Resilience)},
	},
	{
		ID: "lining:Breathable", Does: "1 Fatigue less each time that any is gained in a hot climate.",
		OnDowntime: wf.OnDowntime{Tiring: suits(wf.Hot)},
	},
	{ID: "lining:Bulky", Does: "−1 AGI and +1 END.", Attributes: trades(wf.AGI, wf.END)},
	{ID: "lining:Capacitive", Does: "+2 to maximum GP.", Stats: func(_ wf.View, s *wf.Stats) { s.GP.Max += 2 }},
	{
		ID: "lining:Channeling", Aliases: []string{"Channelling"}, About: []wf.Circumstance{tuning},
		Does: "+1 to resist a Tuning ability, and to a check or a contest about tuning.",
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Is(wf.CheckRoll, wf.ContestRoll) && (t.About == tuning || resistsTuning(t)) {
				h.Add(t, 1)
			}
		}},
	},
	{ID: "lining:Compact", Does: "It takes one slot less, and 1 at least.", Fitting: wf.Fitting{Bulk: -1}},
	{
		ID: "lining:Flexible", Does: "Crouching and lying Prone do not slow its wearer.", Reminder: "Climbing does not slow you.",
		OnMap:  wf.OnMap{Does: "A step up or down is no longer than one on the level."},
		Stats:  func(_ wf.View, s *wf.Stats) { s.Supple = true },
		OnRoll: wf.OnRoll{Rolled: hintOn(wf.Scaling)},
	},
	{ID: "lining:Fortified", Does: "+1 to Defend rolls.", OnRoll: wf.OnRoll{Defending: func(h wf.View, d *wf.Defence) { h.Add(d, 1) }}},
	{
		ID: "lining:Insulated", Does: "Being Voltaic does not let damage ignore GP.",
		OnDamage: wf.OnDamage{Taking: func(_ wf.View, d *wf.Damage) { d.Insulated = true }},
	},
	{
		ID: "lining:Layered", Does: "1 Fatigue less each time that any is gained in a cold climate.",
		OnDowntime: wf.OnDowntime{Tiring: suits(wf.Cold)},
	},
	{
		ID:       "lining:Medic Rig",
		Does:     "When damage takes its wearer below half of maximum HP, it uses a medical healing consumable from Quick Access, at no cost.",
		OnDamage: wf.OnDamage{Took: inject},
	},
	{
		ID: "lining:Mending", Does: "As a fight ends it is Pristine again, and a shield has all of its capacity.",
		OnTurn: wf.OnTurn{FightOver: func(h wf.Hook) {
			inventory.SetWear(h.Game, h.Holder, wf.Belonging{Name: h.Armor.Name, Armor: h.Armor}, 0)
			if h.Armor.IsShield() {
				inventory.Refill(h, h.Armor)
			}
		}},
	},
	{
		ID: "lining:Metal", Does: "−2 to Stealth.",
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Skill == wf.Stealth {
				h.Add(t, -2)
			}
		}},
	},
	{
		ID: "lining:Padded", Does: "The dice of a fall or a collision are one size smaller.",
		OnDamage: wf.OnDamage{
			Taking: func(_ wf.View, d *wf.Damage) {
				for i, part := range d.Parts {
					if isImpact(d) {
						d.Parts[i].Dice = part.Stepped(-1)
					}
				}
			},
			Took: func(h wf.Hook, d *wf.Damage) {
				if isImpact(d) && slices.ContainsFunc(d.Parts, func(part amounts.Part) bool { return part.Count > 0 }) {
					h.Tell("Those dice were one size smaller.")
				}
			},
		},
	},
	{ID: "lining:Reinforced", Does: "+1 Toughness.", Stats: func(_ wf.View, s *wf.Stats) { s.Toughness++ }},
	{
		ID: "lining:Repulsor", Does: "An attacker within 5 ft who takes the last of the Barrier is pushed 20 ft away.",
		Reminder: "As the Barrier falls, everyone within 5 ft is pushed 20 ft away.",
		OnMap:    wf.OnMap{Does: "It pushes everyone within 5 ft."},
		OnDamage: wf.OnDamage{Took: repulse},
	},
	{
		ID: "lining:Resistant", Aliases: []string{"Resistance"}, Choose: parse.ChooseElement, Usual: "Pyro",
		Does:  "Resistance to its element (Pyro unless named).",
		Stats: func(h wf.View, s *wf.Stats) { s.Resist = append(s.Resist, wf.DamageType(h.Choice)) },
	},
	{ID: "lining:Sleek", Does: "−1 END and +1 AGI.", Attributes: trades(wf.END, wf.AGI)},
	{
		ID: "lining:Stylish", About: []wf.Circumstance{appearance}, Does: "+1 to Persuasion and Leadership about appearance.",
		Reminder: "Where looks count, add about:appearance for +1.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if impresses(t) && t.About == appearance {
					h.Add(t, 1)
				}
			},
			Rolled: func(h wf.Hook, t *wf.Test) {
				if impresses(t) && t.About == "" {
					h.Hint()
				}
			},
		},
	},
	{
		ID: "lining:Sync Rig", Reminder: "You can link to electronics from 30 ft away, with no cable.",
		OnMap: wf.OnMap{Does: "It names the machines that are within those 30 ft.", Reminder: "You can link to electronics with no cable."},
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			if t.Skill == wf.Technology || t.Skill == wf.Sabotage {
				h.Hint()
				scene.NameMachines(h, linkFeet)
			}
		}},
	},
	{
		ID: "lining:Tuned Thread", Choose: parse.ChooseElement, Usual: "Pyro",
		Does:   "An ability that deals its element (Pyro unless named) costs 1 AP less, or 1 RP.",
		OnDeed: wf.OnDeed{Planning: discountElement},
	},
	{
		ID: "lining:Unassuming", Reminder: "It passes for clothing. Seeing that it is armor takes Perception at DR 8.",
		OnRoll: wf.OnRoll{Rolled: hintOn(wf.Deception)},
	},
	{ID: "lining:Utility", Does: "One more Quick Access Slot.", Stats: func(_ wf.View, s *wf.Stats) { s.QuickSlots++ }},
}

func hintOn(skills ...wf.Skill) func(wf.Hook, *wf.Test) {
	return func(h wf.Hook, t *wf.Test) {
		if slices.Contains(skills, t.Skill) {
			h.Hint()
		}
	}
}

func suits(climate wf.Climate) func(wf.View, *wf.Strain) {
	return func(h wf.View, s *wf.Strain) {
		if s.Climate == climate {
			h.Add(s, -1)
		}
	}
}

func trades(loses, gains wf.Attribute) func(wf.View, *wf.Scores) {
	return func(_ wf.View, s *wf.Scores) {
		s.Add(loses, -1)
		s.Add(gains, 1)
	}
}

func resistsTuning(t *wf.Test) bool {
	return t.Threat != nil && t.Threat.Attack().Ability != nil && t.Threat.Attack().Ability.Tuning
}

func isImpact(d *wf.Damage) bool { return d.Cause == wf.Fall || d.Cause == wf.Collision }

func impresses(t *wf.Test) bool { return t.Skill == wf.Persuasion || t.Skill == wf.Leadership }

func inject(h wf.Hook, d *wf.Damage) {
	if hp := h.Stats(h.Holder).HP; 2*hp.Now >= hp.Max || 2*(hp.Now+d.HP) < hp.Max {
		return
	}
	for _, b := range h.Holder.InQuickAccess() {
		if stim := b.Item; stim != nil && stim.Medical && stim.Consumable && stim.Healing != nil {
			h.Tell("It injects " + stim.Name + ".")
			actions.Administer(h, stim)
			return
		}
	}
	h.Tell("It would inject a stim now, and there is none in Quick Access.")
}

func discountElement(h wf.View, d *wf.Deed) {
	tuned := func(part wf.Ability) bool { return part.DamageType == wf.DamageType(h.Choice) }
	switch {
	case d.Kind != wf.AbilityDeed || !slices.ContainsFunc(d.Ability.Each(), tuned):
	case d.AP.Total() > 0:
		h.Add(&d.AP, -1)
	case d.RP.Total() > 0:
		h.Add(&d.RP, -1)
	}
}

func repulse(h wf.Hook, d *wf.Damage) {
	if d.Barrier == 0 || h.Holder.Barrier > 0 {
		return
	}
	h.Remind()
	eachWithin(h, d, wf.Step, func(c *wf.Character) { scene.Force(h, c, wf.Push{Way: wf.Away, Feet: 20}) })
}
