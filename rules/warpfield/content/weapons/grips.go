package weapons

import (
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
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
		Does:     "Held in one hand, it gives one attack for 1 RP each time that a foe moves, by any means, and ends in its zone.",
		Reminder: "If that move came into reach, you may attack as a reaction.",
		OnMap:    wf.OnMap{Does: "It is offered only as a foe comes into its reach."},
		OnSeeing: wf.OnSeeing{SawMove: func(h wf.Hook, m *wf.Movement) {
			if gripOf(h.View) == oneHand && comesNear(h, m, reachOf(h.View)) {
				provoke(h, wf.AsReaction, m.Who)
			}
		}},
	},
	{
		ID: twoHanded, Aliases: []string{"2H", "Two Hands"},
		Does:     "An attack takes a second target, with the same roll at −2. That takes the weapon in both hands.",
		Reminder: "The second target has to be within 5 ft of the first.",
		OnMap: wf.OnMap{
			Does: "The second target has to be within 5 ft of the first. Held in both hands, it takes such a foe by itself.",
		},
		OnAttack: wf.OnAttack{
			Arming: func(_ wf.View, a *wf.Attack) {
				if a.Mode != autoFire {
					a.Takes = 2
				}
			},
			Gathering: func(h wf.View, g *wf.Gathering) {
				if gripOf(h) == twoHands && !g.Attack.OnEach && !g.Attack.Sweeping && g.Attack.Mode == "" {
					g.Pick(func(foe *wf.Character) bool { return scene.Reaches(h.Reader, g.First, foe, wf.Step) })
				}
			},
		},
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if t.Nth > 0 && cleaves(t.Attack) {
				h.Add(t, -2)
			}
		}},
		OnDeed: wf.OnDeed{Planning: keepTargetsTogether, Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind != wf.AttackDeed || !cleaves(d.Attack) {
				return
			}
			h.Hint()
			if gripOf(h.View) != twoHands {
				hold(h, twoHands)
			}
		}},
	},
	{
		ID:      versatile,
		Does:    "It is One-Handed or Two-Handed, as it is held.",
		Fitting: wf.Fitting{Merges: []wf.EffectID{oneHanded, twoHanded}, Grants: grants(oneHanded, twoHanded)},
		Acts:    []wf.Act{regrip},
	},
	givesAttacks(wf.Effect{
		ID: paired, Aliases: []string{"Dual Wield"},
		Does: "One entry is the pair. Every second paid hit on one character in a turn makes the next attack free. " +
			"Of several Paired types, only the first used in a round has its Focus effects.",
		Fitting:  wf.Fitting{Unfocuses: func(h wf.View) bool { return h.Weapon.Unfocused || secondType(h) }},
		OnAttack: wf.OnAttack{Arming: func(h wf.View, a *wf.Attack) { a.Weapon.Unfocused = secondType(h) }},
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			switch {
			case t.Attack == nil || gripOf(h.View) != asPair || h.Proficiency(h.Holder, h.Weapon.Type) == 0:
			case h.Weapon.Unfocused:
				h.Tell("Another type has had this round's Focus, so this weapon's is off.")
			default:
				h.SetCount(wf.PerRound, typeNumber(h.Weapon.Type))
			}
		}},
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			if !d.Attack.Paid || gripOf(h.View) != asPair || !h.Encounter().MayAct(h.Holder.ID) {
				return
			}
			tally := h.As(h.Holder, "Paired hits").For(d.To)
			hits := tally.Counted(wf.PerTurn) + 1
			tally.SetCount(wf.PerTurn, hits)
			if hits%2 == 0 {
				owe(h, nil)
			}
		}},
		Acts: []wf.Act{regrip},
	}),
	{
		ID: "property:Unarmed", Of: wf.Unarmed,
		Does:    "Bare hands and every Unarmed Style are Paired. An attack uses one Style.",
		Fitting: wf.Fitting{Grants: grants(paired)},
	},
}

var regrip = wf.Act{
	Name: "Grip", Help: "Free: hold your weapon another way", Anytime: true, InHand: true,
	Open:    func(h wf.View) bool { return len(otherGrips(h)) > 0 },
	Choices: otherGrips,
	Do: func(h wf.Hook, d *wf.Deed) error {
		hold(h, d.Choice)
		return nil
	},
}

// comesNear reports whether a move may have ended in a reach of the holder's, and provokes a reaction.
// On the map it must also have begun outside it.
func comesNear(h wf.Hook, m *wf.Movement, reach int) bool {
	if m.Quiet || m.AwayFrom == h.Holder {
		return false
	}
	d := h.Measure(h.Holder, m.Who, nil)
	if !d.Mapped {
		return !d.Apart
	}
	if m.Path == nil || !d.Within(reach) {
		return false
	}
	own, _ := h.BodyOf(h.Holder)
	return h.FeetFrom(m.Start, h.Holder) > reach || !h.Ground().Board().InSight(own, m.Start)
}

func keepTargetsTogether(h wf.View, d *wf.Deed) {
	if d.Kind == wf.AttackDeed && d.Attack.Mapped && cleaves(d.Attack) && scene.Parts(h.Reader, d.Targets[0], d.Targets[1], wf.Step) {
		h.Bar(d, "the second target has to be within 5 ft of the first. Name one, or give the distance if the map is wrong.")
	}
}

func cleaves(a *wf.Attack) bool { return a.Targets > 1 && !a.Sweeping && !a.Area }

// secondType reports whether another Paired type has had this round's Focus.
func secondType(h wf.View) bool {
	first := h.Counted(wf.PerRound)
	return !h.Weapon.TwoHands && !h.Weapon.Alone && first != 0 && first != typeNumber(h.Weapon.Type)
}

// typeNumber lets a count stand for a weapon type.
func typeNumber(kind wf.WeaponType) int { return 1 + slices.Index(wf.WeaponTypes(), kind) }

func gripOf(h wf.View) string {
	switch {
	case h.Weapon.TwoHands:
		return twoHands
	case !h.Weapon.Alone && !h.Weapon.OneThrown && has(h, paired):
		return asPair
	case has(h, twoHanded) && !has(h, oneHanded):
		return twoHands
	}
	return oneHand
}

func otherGrips(h wf.View) (others []string) {
	for _, way := range []struct {
		grip  string
		needs wf.EffectID
	}{{oneHand, oneHanded}, {twoHands, twoHanded}, {asPair, paired}} {
		if way.grip != gripOf(h) && has(h, way.needs) && (way.grip != asPair || !h.Weapon.OneThrown) {
			others = append(others, way.grip)
		}
	}
	return others
}

// hold changes the grip of an attack's copy too. One that is mounted or attached leaves the weapon in hand as it is.
func hold(h wf.Hook, grip string) {
	h.Reshape(h.Holder, func() {
		for _, w := range []*wf.Weapon{h.Weapon, h.Holder.Wielded()} {
			if w.Name == h.Weapon.Name {
				w.TwoHands, w.Alone = grip == twoHands, grip != asPair
			}
		}
	})
	h.Tell(h.Weapon.Name + "'s grip: " + grip + ".")
}
