package combat

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
)

var damageTypes = []wf.Effect{
	physical("Bludgeoning"), physical("Piercing"), physical("Slashing"),
	{
		ID: "damage:Pyro", Does: "Losing HP to it adds a stack of Ablaze.",
		Reminder: "It melts ice, and may set what burns alight, to spread 5 ft a round.",
		OnMap: wf.OnMap{
			Does:     "Under its target, Frozen Ground melts into Water and Flammable ground becomes Burning.",
			Reminder: "It may set other things alight, as the GM judges.",
		},
		OnDamage: wf.OnDamage{Inflicts: states.Ablaze, Took: splashes(scorch)},
	},
	{
		ID: "damage:Cryo", Does: "It ends Ablaze. Losing HP to it adds Stiff.",
		Reminder: "It freezes liquids, and puts out fire within 5 ft.",
		OnMap:    wf.OnMap{Does: "Within 5 ft of its target, Water becomes Frozen Ground, Burning goes out, and so does anyone Ablaze."},
		OnDamage: wf.OnDamage{
			Inflicts: states.Stiff,
			Took: func(h wf.Hook, d *wf.Damage) {
				if d.Total() > 0 {
					h.Clear(d.To, states.Ablaze)
				}
				splashes(chill)(h, d)
			},
		},
	},
	{
		ID:       "damage:Voltaic",
		Does:     "It ignores a mechanical body's GP, and each point takes 2 from a Barrier. Losing HP to it adds Shocked.",
		Reminder: "It shorts out devices. In standing water, everyone within 10 ft takes the same roll, as damage whose cause is spread.",
		OnMap: wf.OnMap{
			Does: "If its target is in water, everyone else within 10 ft takes the same roll.", Reminder: "It shorts out devices.",
		},
		OnDamage: wf.OnDamage{
			Taking: func(_ wf.View, d *wf.Damage) {
				d.BarrierRate, d.IgnoresGP = 2*max(d.BarrierRate, 1), d.IgnoresGP || d.To.Body.Is(wf.Mechanical) && !d.Insulated
			},
			Inflicts: states.Shocked, Took: splashes(conduct),
		},
	},
	{
		ID: shade, Does: "An attack must hit as usual, and the damage then skips GP. Losing HP to it adds Shade-Touched.",
		Reminder: "It puts out light effects, and leaves darkness within 5 ft for 1 round.",
		OnMap: wf.OnMap{
			Does: "In a fight, all within 5 ft of its target is Obscured for 1 round.", Reminder: "It puts out light effects.",
		},
		OnDamage: wf.OnDamage{
			Taking:   func(_ wf.View, d *wf.Damage) { d.SkipsGP = true },
			Inflicts: states.ShadeTouched, Took: splashes(darken),
		},
	},
	{
		ID: "damage:Toxic", Does: "A wholly mechanical body takes none. Losing HP to it adds a stack of Poisoned.",
		Reminder: "It taints surfaces for 1 hour, and any food that it touches.",
		OnDamage: wf.OnDamage{
			Taking: func(_ wf.View, d *wf.Damage) {
				if d.To.Body == wf.Mechanical {
					d.Factors = append(d.Factors, amounts.Factor{Source: "mechanical body", Over: 1, Private: true})
				}
			},
			Inflicts: states.Poisoned, Took: inflict,
		},
	},
	{
		ID: "damage:Sonic", Does: "Losing HP to it adds Deafened.",
		Reminder: "It shatters what is brittle within 5 ft and deals double to objects. Inside metal walls, it hits everyone within 20 ft.",
		OnMap: wf.OnMap{
			Does:     "It shatters Frozen Ground within 5 ft of its target. On cells with Metal Walls, everyone within 20 ft takes the same roll.",
			Reminder: "It shatters what is brittle, and deals double to objects.",
		},
		OnDamage: wf.OnDamage{Inflicts: states.Deafened, Took: splashes(resound)},
	},
	{
		ID: "damage:Laser", Does: "It ignores GP: an attack hits, a vehicle too, unless a reaction stops it.",
		Reminder: "A mirror reflects it.",
		OnDamage: wf.OnDamage{Taking: func(_ wf.View, d *wf.Damage) { d.IgnoresGP, d.Sure = true, true }, Took: remindUnlessTick},
	},
}

func physical(name string) wf.Effect {
	return wf.Effect{
		ID: wf.DamageKind.ID(name), Order: -1, Does: "Toughness reduces what gets past GP.",
		OnDamage: wf.OnDamage{Taking: func(_ wf.View, d *wf.Damage) { d.Physical = true }},
	}
}

func inflict(h wf.Hook, d *wf.Damage) {
	if d.HP > 0 && !d.Tick {
		h.Give(d.To, h.Effect.Inflicts, givenBy(d.From))
	}
	remindUnlessTick(h, d)
}

func givenBy(attacker *wf.Character) (gain wf.Gain) {
	if attacker != nil {
		gain.By = attacker.ID
	}
	return gain
}

func remindUnlessTick(h wf.Hook, d *wf.Damage) {
	if isImpact(d) {
		h.Remind()
	}
}

// isImpact leaves out the damage of states and terrain, which comes every turn, and what all can see has come to nothing.
func isImpact(d *wf.Damage) bool { return d.Source == "" && d.Cause != wf.Spread && d.OpenTotal() > 0 }
