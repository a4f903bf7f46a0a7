package combat

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/states"
)

const (
	safeFall             = 20
	winded   wf.EffectID = "mark:Winded"
)

var plunging = []wf.Effect{
	{
		ID: "rule:Plunge",
		Does: "A plunging attack adds the fall's damage to a hit. The attacker takes that damage past GP, half of it on a hit. " +
			"If it is over half their maximum HP, Acrobatics against the number of dice keeps them from landing Prone.",
		Dealing: func(h wf.Hook, d *wf.Damage) {
			if fall := fallDamage(h, d.Attack.Height); fall.Count > 0 {
				d.Parts = append(d.Parts, fall)
			}
		},
		Attacked: land,
	},
	{
		ID: winded, Lasts: *wf.UntilNextTurn(), Does: "After a bad landing, it can't stand until its next turn.",
		Planning: func(h wf.Hook, d *wf.Deed) {
			if d.Name == string(states.Stand) {
				h.Bar(d, "no standing until the next turn.")
			}
		},
	},
}

// fallDamage has no dice for a fall that is short enough.
func fallDamage(h wf.Hook, feet int) wf.Part {
	if feet == 0 {
		return wf.Part{}
	}
	highJump := 3 * h.Stats(h.Holder).Of(wf.STR) * h.Holder.Size.JumpPercent() / 100 / 2
	perTenFeet := 0
	for _, least := range []int{safeFall, 41, 61} {
		if feet-highJump >= least {
			perTenFeet++
		}
	}
	dice := wf.Dice{Count: perTenFeet * (max(0, feet-safeFall) / 10), Sides: 6}
	return wf.Part{Source: h.Name(), Dice: dice, Percent: h.Holder.Size.FallPercent()}
}

// land uses the attack's own dice, so that the attacker takes the fall that it dealt.
func land(h wf.Hook, a *wf.Attack) {
	fall := fallDamage(h, a.Height)
	if fall.Count == 0 {
		return
	}
	d := wf.Damage{Amount: wf.Amount{Parts: []wf.Part{fall}}, To: h.Holder, Type: "Bludgeoning", Source: h.Name(), Cause: wf.Fall, SkipsGP: true}
	if a.Landed {
		d.Factors = []wf.Factor{{Source: "hit", Times: 1, Over: 2}}
	}
	h.Inflict(&d, &a.Throws)
	if stats := h.Stats(h.Holder); !stats.Gone && 2*d.Through > stats.HP.Max && !h.Save(fall.Count, "", "Acrobatics") {
		h.Give(h.Holder, states.Prone, wf.Gain{})
		h.Give(h.Holder, winded, wf.Gain{})
	}
}
