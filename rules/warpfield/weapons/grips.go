package weapons

import (
	"slices"

	wf "warpbot/rules/warpfield"
)

// The ways to hold a weapon.
const (
	oneHand  = "one hand"
	twoHands = "two hands"
	asPair   = "pair"
)

// grips are the melee properties that depend on how the weapon is held.
var grips = []wf.Effect{
	{
		ID: oneHanded, Aliases: []string{"1H", "One Hand"},
		Does:     "Held in one hand, it offers an attack for 1 RP when a foe moves.",
		Reminder: "If that move came into reach, you may attack as a reaction.",
		SawDeed: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.MoveDeed && gripOf(h) == oneHand {
				offer(h, wf.AsReaction, d.Who)
			}
		},
	},
	{
		ID: twoHanded, Aliases: []string{"2H", "Two Hands"},
		Does:     "An attack takes a second target, with the same roll at −2.",
		Reminder: "The second target has to be within 5 ft of the first.",
		Planning: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AttackDeed && cleaves(d.Attack) && d.Attack.Targets > 2 {
				h.Bar(d, "an attack takes two targets at most.")
			}
		},
		Rolling: func(h wf.Hook, t *wf.Test) {
			if t.Nth > 0 && cleaves(t.Attack) {
				h.Add(t, -2)
			}
		},
		Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AttackDeed && cleaves(d.Attack) {
				h.Hint()
			}
		},
	},
	{
		ID: versatile, Merges: []wf.EffectID{oneHanded, twoHanded}, Grants: grants(oneHanded, twoHanded), Acts: []wf.Act{regrip},
		Does: "It is One-Handed or Two-Handed, as it is held. An attack on two targets takes it in both hands.",
		Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AttackDeed && cleaves(d.Attack) && !h.Weapon.TwoHands {
				hold(h, twoHands)
			}
		},
	},
	givesAttacks(wf.Effect{
		ID: paired, Aliases: []string{"Dual Wield"}, Acts: []wf.Act{regrip},
		Does: "One entry is the pair. Every second paid hit of a turn makes the next attack free. " +
			"Of several Paired types, only the first used in a round has its Focus effects.",
		Arming: func(h wf.Hook, a *wf.Attack) {
			first := h.Counted(wf.PerRound)
			a.Weapon.Unfocused = gripOf(h) == asPair && first != 0 && first != typeNumber(a.Weapon.Type)
		},
		Rolled: func(h wf.Hook, t *wf.Test) {
			switch {
			case t.Attack == nil || gripOf(h) != asPair || h.Weapon.Type.Of(h.Holder).Level == 0:
			case h.Weapon.Unfocused:
				h.Tell("Another type has had this round's Focus, so this weapon's is off.")
			default:
				h.SetCount(wf.PerRound, typeNumber(h.Weapon.Type))
			}
		},
		Attacked: func(h wf.Hook, a *wf.Attack) {
			if !a.Landed || !a.Paid || gripOf(h) != asPair || !h.Encounter().MayAct(h.Holder.ID) {
				return
			}
			hits := h.Counted(wf.PerTurn) + 1
			if h.SetCount(wf.PerTurn, hits); hits%2 == 0 {
				owe(h, nil)
			}
		},
	}),
	{
		ID: "property:Unarmed", Of: wf.Unarmed, Grants: grants(paired),
		Does: "Bare hands and every Unarmed Style are Paired. An attack uses one Style.",
	},
}

var regrip = wf.Act{
	Name: "Grip", Help: "Free: hold your weapon another way", Anytime: true,
	Open:    func(h wf.Hook) bool { return len(otherGrips(h)) > 0 },
	Choices: otherGrips,
	Do: func(h wf.Hook, d *wf.Deed) error {
		hold(h, d.Choice)
		return nil
	},
}

func lists(w *wf.Weapon, id wf.EffectID) bool {
	return slices.ContainsFunc(w.Properties, func(p wf.Property) bool { return p.ID == id })
}

func cleaves(a *wf.Attack) bool { return a.Targets > 1 && !a.Sweeping && !a.Area }

// typeNumber lets a count stand for a weapon type.
func typeNumber(kind wf.WeaponType) int { return 1 + slices.Index(wf.WeaponTypes(), kind) }

func gripOf(h wf.Hook) string {
	switch {
	case h.Weapon.TwoHands:
		return twoHands
	case !h.Weapon.Alone && has(h, paired):
		return asPair
	}
	return oneHand
}

func otherGrips(h wf.Hook) (others []string) {
	for _, way := range []struct {
		grip  string
		needs wf.EffectID
	}{{oneHand, oneHanded}, {twoHands, versatile}, {asPair, paired}} {
		if way.grip != gripOf(h) && has(h, way.needs) {
			others = append(others, way.grip)
		}
	}
	return others
}

func hold(h wf.Hook, grip string) {
	w := h.Holder.Wielded()
	h.Handle(func() { w.TwoHands, w.Alone = grip == twoHands, grip != asPair })
	h.Tell(w.Name + "'s grip: " + grip + ".")
}
