package states

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

const (
	pyro wf.DamageType = "Pyro"

	wetCap  = 5
	freezes = 5
)

// elemental is fire, frost, current and water.
var elemental = []wf.Effect{
	{
		ID: Ablaze, Aliases: []string{"Aflame", "Burning"},
		Does:    "1d4 Pyro damage a stack as the turn starts, before GP refills.",
		Holding: wf.Holding{MaxStacks: 10, Only: wf.Organic},
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			h.Harm(h.Holder, amounts.Dice{Count: h.Stacks, Sides: 4}, wf.Damage{Type: pyro, Tick: true})
		}},
		Acts: []wf.Act{{
			Name: "Extinguish", Help: "1 AP a stack, half if Prone: ends Ablaze", OnOthers: true, Touches: true, Relief: 6,
			Plan: func(h wf.View, d *wf.Deed) error {
				h.Add(&d.AP, h.Stacks)
				if h.Holder.Has(Prone) {
					h.Divide(&d.AP, 2)
				}
				return nil
			},
			Do: ends,
		}},
	},
	{
		ID:      Frozen,
		Does:    "No actions, moves or reactions. Damage is doubled, and ends it. Becoming Frozen clears Stiff.",
		Stats:   stopsMovement,
		OnDeed:  wf.OnDeed{Planning: cannotAct},
		OnState: wf.OnState{Began: func(h wf.Hook) { h.Clear(h.Holder, Stiff) }},
		OnDamage: wf.OnDamage{
			Taking: func(h wf.View, d *wf.Damage) { h.Multiply(d, 2) },
			Took: func(h wf.Hook, d *wf.Damage) {
				if d.Total() > 0 {
					h.End()
				}
			},
		},
	},
	{
		ID:      Shocked,
		Does:    "−2 a stack to melee attacks, until its next turn ends. A mechanical body rolls Resilience against DR 3 or is Glitched.",
		Holding: wf.Holding{Lasts: *wf.Rounds(1), AtControls: true},
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Melee() {
				h.Add(t, -2*h.Stacks)
			}
		}},
		OnState: wf.OnState{Began: func(h wf.Hook) {
			if h.Holder.Body.Is(wf.Mechanical) && !h.Save(3, "", wf.Resilience) {
				h.Give(h.Holder, Glitched, wf.Gain{})
			}
		}},
	},
	{
		ID:         Stiff,
		Does:       "−2 SPD a stack. At 5 stacks it is Frozen until its next turn ends.",
		Attributes: func(h wf.View, s *wf.Scores) { s.Add(wf.SPD, -2*h.Stacks) },
		OnState: wf.OnState{Began: func(h wf.Hook) {
			if h.Stacks >= freezes {
				h.Give(h.Holder, Frozen, wf.Gain{Lasts: wf.Rounds(1)})
			}
		}},
	},
	{
		ID:   Wet,
		Does: "Shocked and Stiff stack, up to 5. In water, Voltaic damage is doubled. Out of it, Pyro damage ends Wet.",
		OnDamage: wf.OnDamage{Took: func(h wf.Hook, d *wf.Damage) {
			if d.Deals(pyro) && !h.Stats(h.Holder).InWater {
				h.End()
			}
		}},
	},
	{
		ID: "rule:Conduction",
		Does: "Shocked and Stiff stack on whoever is Wet or Submerged. Voltaic damage is doubled if they are also in water, " +
			"unless it has spread to them.",
		OnState: wf.OnState{Gaining: func(h wf.Hook, gain *wf.Gain) {
			if (gain.ID == Shocked || gain.ID == Stiff) && soaked(h.Holder) {
				gain.Cap = wetCap
			}
		}},
		OnDamage: wf.OnDamage{Taking: func(h wf.View, d *wf.Damage) {
			if d.Type == "Voltaic" && d.Cause != wf.Spread && soaked(h.Holder) && h.Stats(h.Holder).InWater {
				h.As(h.Holder, "in water").Multiply(d, 2)
			}
		}},
	},
	{
		ID: "state:Fireproofed", Aliases: []string{"Fireproof"},
		Does:    "It is Fireproof for a while, and can't be Ablaze. Pyro still deals its damage. The name is ours.",
		Holding: wf.Holding{Boon: true},
		Stats:   func(_ wf.View, s *wf.Stats) { s.Fireproof = true },
		OnState: wf.OnState{Began: func(h wf.Hook) { h.Clear(h.Holder, Ablaze) }},
	},
	{
		ID: "rule:Fireproofing", Does: "Whoever is Fireproof, by the state or by a modifier, is not made Ablaze.",
		OnState: wf.OnState{Gaining: func(h wf.Hook, gain *wf.Gain) {
			if gain.ID == Ablaze && h.Stats(h.Holder).Fireproof {
				gain.Barred = "Fireproof"
			}
		}},
	},
}

func soaked(c *wf.Character) bool { return c.Has(Wet) || c.Has(Submerged) }

// StandsInWater is the Stats hook of what puts its holder in water.
func StandsInWater(_ wf.View, s *wf.Stats) { s.InWater = true }

func ends(h wf.Hook, _ *wf.Deed) error {
	h.End()
	return nil
}
