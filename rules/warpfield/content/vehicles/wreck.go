package vehicles

import (
	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// Destroyed marks a vehicle at 0 HP.
const Destroyed wf.EffectID = "mark:Destroyed"

// Crash is one of the book's examples of an escape's DR.
type Crash struct {
	Name string
	DR   int
}

// Crashes lists them.
var Crashes = []Crash{{"Minor crash", 6}, {"Wreck", 10}, {"Explosion", 15}}

// Wrecked is a destroyed vehicle that people have yet to escape from.
type Wrecked struct {
	wf.Event
	Who *wf.Character
}

var wrecking = []wf.Effect{
	{
		ID: "rule:Vehicle destruction",
		Does: "At 0 HP a vehicle is destroyed. Everyone aboard takes the damage that got through to it, " +
			"then rolls Athletics or Acrobatics against the GM's DR to escape.",
		OnDamage: wf.OnDamage{
			Took: func(h wf.Hook, d *wf.Damage) {
				if h.Holder.Vehicle != nil && d.Felled {
					destroy(h, d.Through)
				}
			},
			HPMoved: func(h wf.Hook) {
				switch v := h.Holder; {
				case v.Vehicle == nil:
				case v.HP > 0:
					h.Clear(v, Destroyed)
					v.Vehicle.Trapped = nil
				case !v.Has(Destroyed):
					destroy(h, 0)
				}
			},
		},
	},
	{
		ID: Destroyed, Does: "Has no turns, and can't act, be attacked or be boarded until a GM sets its HP.",
		Holding: wf.Holding{Outlasts: true},
	},
}

func destroy(h wf.Hook, damage int) {
	v := h.Holder
	riders := h.Riders(v)
	for _, c := range riders {
		unseat(h.Game, c, v)
		v.Vehicle.Trapped = append(v.Vehicle.Trapped, c.ID)
	}
	h.As(v, Destroyed.Name()).Give(v, Destroyed, wf.Gain{})
	for _, c := range riders {
		if damage > 0 {
			h.As(v, "the wreck").Harm(c, amounts.Dice{Bonus: damage}, wf.Damage{Cause: wf.Collision})
		}
	}
	if len(riders) > 0 {
		h.Report(Wrecked{Who: v})
	}
}

// Escape has each who was aboard a destroyed vehicle roll to get clear.
func Escape(g *wf.Game, v *wf.Character, dr int) error {
	if v.Vehicle == nil || len(v.Vehicle.Trapped) == 0 {
		return rules.Refuse("Nobody is waiting to escape from %s.", v.Name)
	}
	for _, c := range g.Characters(v.Vehicle.Trapped) {
		if c == nil || g.Gone(c) {
			continue
		}
		if h := g.As(c, "Escape"); !h.Save(dr, "", wf.Athletics, wf.Acrobatics) {
			h.Say("Is pinned, injured or exposed to fire, as the GM decides.")
		}
	}
	v.Vehicle.Trapped = nil
	return nil
}
