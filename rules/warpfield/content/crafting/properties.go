package crafting

import (
	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/parse"
	"warpbot/rules/warpfield/scene"
)

var upgrades = []wf.Effect{
	{ID: "lining:Reinforced Plating", Does: "+1 Toughness.", Stats: func(_ wf.View, s *wf.Stats) { s.Toughness++ }},
	{
		ID: "lining:Reactive Mesh", Choose: parse.ChooseElement, Usual: "Pyro", Does: "1 less damage from its element (Pyro unless named).",
		OnDamage: wf.OnDamage{Taking: func(h wf.View, d *wf.Damage) {
			if d.Type == wf.DamageType(h.Choice) {
				h.Add(d, -1)
			}
		}},
	},
	{
		ID: "lining:Integrated Systems", Choose: wf.CleanName,
		Reminder: "It has the function that is named after it. The GM says what that allows.",
	},
}

// Negative is the name of a Negative Property, which weapons and armor share.
type Negative string

const (
	feedbackLoop      Negative = "Feedback Loop"
	volatileCore      Negative = "Volatile Core"
	tuningDrift       Negative = "Tuning Drift"
	reactiveWeighting Negative = "Reactive Weighting"
)

var (
	negativeNames    = []Negative{feedbackLoop, volatileCore, tuningDrift, reactiveWeighting}
	negativeGlossary = rules.NewGlossary("Negative Property", negativeNames...)

	d4 = amounts.Dice{Count: 1, Sides: 4}
)

// Glossary implements rules.Term.
func (Negative) Glossary() *rules.Glossary { return negativeGlossary }

func negatives(kind wf.Kind) []wf.Effect {
	all := []wf.Effect{feedback(wf.AttackRoll), weaponCore, drift, weighting}
	if kind == wf.LiningKind {
		all[0], all[1] = feedback(wf.EvasionRoll), armorCore
	}
	for i, name := range negativeNames {
		all[i].ID, all[i].Negative = kind.ID(string(name)), true
	}
	return all
}

func feedback(on wf.RollKind) wf.Effect {
	return wf.Effect{
		Does: "A natural 1 on an " + string(on) + " roll deals 1d4 to its user.",
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			if t.Is(on) && t.Roll.Face() == 1 {
				h.Harm(h.Holder, d4, wf.Damage{})
			}
		}},
	}
}

const blast = "Anyone else within 5 ft of the blast takes 1d4 too, friend or foe."

var (
	mappedBlast = wf.OnMap{Does: "The blast takes whoever is within 5 ft of the one who was hit, and nobody further."}

	weaponCore = wf.Effect{
		Does:     "Its first hit in a fight, and after each reload, explodes: 1d4 to the target and, in melee, to its wielder.",
		Reminder: blast, OnMap: mappedBlast,
		OnDamage: wf.OnDamage{Dealt: explode},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.ReloadedWeapon(h.Reader) == h.Weapon {
				h.SetCount(charge(h), 0)
			}
		}},
	}
	armorCore = wf.Effect{
		Does: "The first hit on its wearer in a fight explodes: 1d4 to the wearer and, in melee, to the attacker.", Reminder: blast,
		OnMap:    mappedBlast,
		OnDamage: wf.OnDamage{Took: explode},
	}
	drift = wf.Effect{
		Does:    "Tuning abilities are 1 harder while it is in use: −1 to their rolls, and to the DR that resists them.",
		Fitting: wf.Fitting{WithAbilities: true},
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Is(wf.AttackRoll, wf.AbilityRoll) && t.Ability != nil && t.Ability.Tuning {
					h.Add(t, -1)
				}
			},
			Setting: func(h wf.View, d *wf.Difficulty) {
				if d.Ability != nil && d.Ability.Tuning {
					h.Add(d, -1)
				}
			},
		},
	}
	weighting = wf.Effect{Does: "5 ft less Move while it is in use.", Stats: func(h wf.View, s *wf.Stats) { h.Add(&s.Stride, -5) }}
)

// charge is how long a Volatile Core stays spent.
func charge(h wf.Hook) wf.Period {
	if h.Encounter().Has(h.Holder.ID) {
		return wf.PerEncounter
	}
	return wf.PerRest
}

func explode(h wf.Hook, d *wf.Damage) {
	if d.Attack == nil || d.From == nil || h.Counted(charge(h)) > 0 {
		return
	}
	h.SetCount(charge(h), 1)
	h.Harm(d.To, d4, wf.Damage{})
	if h.Mapped(d.To) {
		scene.EachNear(h.Game, d.To, wf.Step, func(c *wf.Character) { h.Harm(c, d4, wf.Damage{}) })
		return
	}
	if !d.Attack.Weapon.Ranged() {
		h.Harm(d.From, d4, wf.Damage{})
	}
	h.Remind()
}
