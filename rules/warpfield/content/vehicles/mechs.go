package vehicles

import (
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/clock"
	"warpbot/rules/warpfield/content/abilities"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/remedy"
)

const topGrade = 3

// FrameBonus is what Sync adds to each of a mech's attributes, and to its GP besides.
func (r Rig) FrameBonus() int {
	if !r.IsMech() {
		return 0
	}
	return r.Synced / (topGrade + 1 - r.Grade)
}

var mechs = []wf.Effect{
	{
		ID: "rule:Mechs", Order: -1,
		Does: "A pilot who is trained in its class adds a third, a half or all of their Sync Level, by Frame Grade, to each of a mech's " +
			"attributes and again to its GP. It has its pilot's AP and RP.",
		Attributes: rigged(func(_ wf.View, r Rig, s *wf.Scores) {
			for _, a := range wf.Attributes {
				s.Add(a, r.FrameBonus())
			}
		}),
		Stats: rigged(func(h wf.View, r Rig, s *wf.Stats) {
			if r.IsMech() && r.Driver != nil {
				own := h.Stats(r.Driver)
				s.AP.Max, s.RP.Max, s.GP.Max = own.AP.Max, own.RP.Max, s.GP.Max+r.FrameBonus()
			}
		}),
	},
	{
		ID: "rule:Ability slots",
		Does: "A mech holds as many of its pilot's abilities as its Frame Grade, until another takes the controls. " +
			"They cost the pilot's SP. The pilot's rests recharge all that it has.",
		OnDeed: wf.OnDeed{
			Planning: rigged(func(h wf.View, r Rig, d *wf.Deed) {
				switch own, slotted := r.original(d); {
				case !slotted:
				case own == nil || own.Lost:
					h.Bar(d, "its pilot has not got the use of "+d.Name+".")
				case own.SP > r.Driver.SP && !d.Free:
					h.Bar(d, fmt.Sprintf("%s takes %d, and its pilot has SP %d.", d.Name, own.SP, r.Driver.SP))
				}
			}),
			Did: func(h wf.Hook, d *wf.Deed) {
				if h.Holder.Vehicle == nil {
					return
				}
				r := RigOf(h.Game, h.Holder)
				if own, _ := r.original(d); own != nil && own.SP > 0 && !d.Free {
					r.Driver.SP -= own.SP
					h.On(r.Driver).Note(fmt.Sprintf("%s costs %d SP · SP %d", d.Name, own.SP, r.Driver.SP))
				}
			},
		},
		OnDowntime: wf.OnDowntime{Rested: func(h wf.Hook, rest *wf.Rest) {
			if h.Holder.Piloting.Mech == "" {
				return
			}
			if v := h.Character(h.Holder.Piloting.Mech); v != nil && v.Vehicle.Pilot == h.Holder.ID {
				abilities.RechargeAfter(h.Game, v, rest)
			}
		}},
	},
}

// original is the pilot's own ability behind a slot that a deed uses.
func (r Rig) original(d *wf.Deed) (own *wf.Known, slotted bool) {
	slotted = d.Kind == wf.AbilityDeed && slices.Contains(r.Slotted, d.Name)
	if slotted && r.Driver != nil {
		own = r.Driver.Ability(d.Name)
	}
	return own, slotted
}

// dismiss makes a vehicle forget its latest pilot, and the abilities that they gave it.
func dismiss(g *wf.Game, v *wf.Character) {
	for _, name := range v.Vehicle.Slotted {
		learning.Forget(g, v, name)
	}
	v.Vehicle.Pilot, v.Vehicle.Slotted = "", nil
}

// Slots is the ability slots of a mech that are filled.
func Slots(v *wf.Character) []string {
	return slices.DeleteFunc(slices.Clone(v.Vehicle.Slotted), func(name string) bool { return v.Ability(name) == nil })
}

// Slot copies one of a pilot's abilities into their mech. Forgetting it there frees the slot.
func Slot(g *wf.Game, c *wf.Character, typed string) error {
	v := g.Driven(c)
	if v == nil || !v.Vehicle.IsMech() {
		return rules.Refuse("%s is piloting no mech. Take the controls of one with %s.", c.Name, remedy.BoardVehicle)
	}
	known, err := c.FindKnown(typed)
	if err != nil {
		return err
	}
	switch filled := Slots(v); {
	case known.Learning || known.Lent:
		return rules.Refuse("%s has not learned %s yet. Pick an ability that they know in full.", c.Name, known.Name)
	case len(filled) >= v.Vehicle.Grade:
		return rules.Refuse("%s's ability slots are full (%d). Free one with %s character:%[1]s.",
			v.Name, len(filled), remedy.ForgetAbility)
	}
	if err := clock.CheckPeace(g, "refit a mech"); err != nil {
		return err
	}
	copied := known.Ability
	copied.SP, copied.Signature = 0, false // the pilot pays
	v.Vehicle.Slotted = append(Slots(v), copied.Name)
	if err := learning.Define(g, v, nil, copied); err != nil {
		return err
	}
	g.As(v, "").Note(fmt.Sprintf("%s: Ability slots %v", v.Name, amounts.Pool{Now: len(v.Vehicle.Slotted), Max: v.Vehicle.Grade}))
	return nil
}
