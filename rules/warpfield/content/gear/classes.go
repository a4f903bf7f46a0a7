package gear

import (
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
)

var classes = []wf.Effect{
	{
		ID:   "rule:Armor",
		Does: "Each piece that is worn adds its own Toughness to that of its class.",
		Stats: func(h wf.View, s *wf.Stats) {
			for _, a := range h.Holder.Armor {
				if h.Holder.HasOn(a) {
					s.Toughness += a.Toughness
				}
			}
		},
	},
	{
		ID: "rule:Poor fit", Does: "−2 to Defend and Evasion while any armor that was made for another size is worn.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Is(wf.EvasionRoll) && fitsPoorly(h.Holder) {
					h.Add(t, -2)
				}
			},
			Defending: func(h wf.View, d *wf.Defence) {
				if fitsPoorly(h.Holder) {
					h.Add(d, -2)
				}
			},
		},
	},
	{
		ID: wf.LightArmor, Aliases: []string{"Light"},
		Does: "+2 to Evasion. Wearing no armor counts as this.", Reminder: "Whoever Evades may move 5 ft.",
		OnMap: wf.OnMap{Does: "After an Evade it has a free step of 5 ft, in that turn, or in the next if the bot ends that one."},
		Acts:  []wf.Act{sidestep},
		OnRoll: wf.OnRoll{
			Rolling: toEvasion(2),
			Rolled: func(h wf.Hook, t *wf.Test) {
				if t.Is(wf.EvasionRoll) {
					openSidestep(h)
				}
			},
		},
	},
	{
		ID: wf.MediumArmor, Aliases: []string{"Medium"}, Order: 1,
		Does:   "+1 to maximum GP and to Defend rolls.",
		Stats:  func(_ wf.View, s *wf.Stats) { s.GP.Max++ },
		OnRoll: wf.OnRoll{Defending: func(h wf.View, d *wf.Defence) { h.Add(d, 1) }},
	},
	{
		ID: wf.HeavyArmor, Aliases: []string{"Heavy"}, Order: 2,
		Does:   "+3 Toughness, +2 to maximum GP, and −3 to Evasion.",
		Stats:  func(_ wf.View, s *wf.Stats) { s.Toughness, s.GP.Max = s.Toughness+3, s.GP.Max+2 },
		OnRoll: wf.OnRoll{Rolling: toEvasion(-3)},
	},
	{ID: wf.OverArmor, Order: 5, Does: "Goes on over a suit, and adds its own Toughness, properties and modifiers."},
}

var sidestep = wf.Act{
	Name: "Sidestep", Help: "Free after an Evade, on a map: step 5 ft",
	Open: func(h wf.View) bool { return h.Counted(wf.PerChance) > 0 },
	Plan: func(h wf.View, d *wf.Deed) error {
		d.OutOfTurn = true
		return d.Span(min(wf.Step, h.Stats(h.Holder).Move))
	},
	Do: func(h wf.Hook, d *wf.Deed) error {
		h.SetCount(wf.PerChance, h.Counted(wf.PerChance)-1)
		scene.Travel(h, d, wf.Walking)
		return nil
	},
}

func openSidestep(h wf.Hook) {
	steps := h.Mapped(h.Holder) && h.Encounter().Has(h.Holder.ID) && h.Stats(h.Holder).Move >= wf.Step
	if steps {
		h.SetCount(wf.PerChance, h.Counted(wf.PerChance)+1)
	}
	if h.Holder.IsNPC() { // its armor is the GM's to know
		return
	}
	h.Remind()
	if steps {
		h.Mention(sidestep.Name, nil)
	}
}

func fitsPoorly(c *wf.Character) bool {
	return slices.ContainsFunc(c.Armor, func(a *wf.Armor) bool { return c.HasOn(a) && !a.Fits(c) })
}

func toEvasion(mod int) func(wf.View, *wf.Test) {
	return func(h wf.View, t *wf.Test) {
		if t.Is(wf.EvasionRoll) {
			h.Add(t, mod)
		}
	}
}
