package weapons

import (
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
)

const (
	axe       wf.WeaponType = "Axe"
	sword     wf.WeaponType = "Sword"
	twinblade wf.WeaponType = "Twinblade"

	whirl   wf.Mode         = "Whirl"
	opening wf.Mode         = "Opening"
	parry   wf.ReactionName = "Parry"
)

var parryDice = amounts.Dice{Count: 1, Sides: 4, Bonus: 1}

var bladeFocuses = []wf.Effect{
	{Of: axe, Level: 1, Does: "A miss still takes 1 GP.", OnAttack: wf.OnAttack{Missed: hew}},
	{
		Of: axe, Level: 3, Does: "Taking the last of the GP, even on a miss, deals one more die.",
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) {
			d.Overrun = append(d.Overrun, amounts.Part{Source: h.Name(), Dice: h.Weapon.Damage.Die()})
		}},
	},
	{
		Of: axe, Level: 5, Limit: oncePerTurn, Does: "The first hit of a turn adds STR to its damage.",
		OnDamage: wf.OnDamage{
			Dealing: func(h wf.View, d *wf.Damage) {
				if h.Ready() {
					h.Add(d, strength(h))
				}
			},
			Dealt: func(h wf.Hook, _ *wf.Damage) { h.Spend() },
		},
	},

	{
		Of: dagger, Level: 1, Does: "Taking the last of the GP adds a stack of Bleeding.",
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			if d.Emptied {
				afflict(h, d.To, states.Bleeding)
			}
		}},
	},
	givesAttacks(wf.Effect{
		Of: dagger, Level: 3, Limit: oncePerRound,
		Does:     "When a foe loses the last of their GP, by any means, the next attack on them that turn is free.",
		Reminder: "They have to be within reach. Evade and Defend cost them 1 RP more.",
		OnMap:    wf.OnMap{Does: "It is offered only on a foe within reach.", Reminder: "Evade and Defend cost them 1 RP more."},
		OnSeeing: wf.OnSeeing{SawBreach: func(h wf.Hook, foe *wf.Character) {
			if h.Ready() && foe.Side != h.Holder.Side && !h.Gone(foe) && h.For(foe).Counted(wf.PerTurn) == 0 {
				oweAndOffer(h, opening, foe)
			}
		}},
		Modes: []wf.AttackMode{owedMode(opening, "on a foe who has just lost the last of their GP")},
	}),
	{
		ID: "rule:Opening", Does: "Evade and Defend cost 1 RP more against the free attack of Dagger Focus 3.",
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			if d.Threat != nil && d.Threat.Attack().Gift == wf.Focus(dagger, 3) && (d.Name == string(states.Evade) || d.Name == "Defend") {
				h.Add(&d.RP, 1)
			}
		}},
	},
	{
		Of: dagger, Level: 5,
		Does: "A hit on a 10 adds a stack of Bleeding. From Hidden, it deals one more die for each level of Stealth.",
		OnDamage: wf.OnDamage{
			Dealing: func(h wf.View, d *wf.Damage) {
				if d.Attack.Unseen {
					dice := h.Weapon.Damage.Die()
					dice.Count *= max(0, wf.Stealth.Of(h.Holder).Level)
					h.AddDice(d, dice)
				}
			},
			Dealt: afflictsOnTen(states.Bleeding),
		},
	},

	{
		Of: sword, Level: 1, Does: "The attack that One-Handed gives as a reaction costs no RP.",
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			if d.Kind == wf.AttackDeed && d.Attack.Mode == wf.AsReaction && has(h, oneHanded) && gripOf(h) == oneHand {
				h.Multiply(&d.RP, 0)
			}
		}},
	},
	{
		Of: sword, Level: 3,
		Reactions: []wf.Reaction{{
			Name: parry, Help: "1 RP, once an attack: takes 1d4+1 off its roll", RP: 1,
			Open: func(h wf.View, t *wf.Threat) bool { return !actions.Sure(h.Reader, t) },
			Do:   func(h wf.Hook, t *wf.Threat) { actions.Deflect(h.As(h.Holder, string(parry)), t, parryDice) },
			Outlook: func(_ wf.View, t *wf.Threat) (prospects []wf.Prospect) {
				parryDice.Amount().Odds(func(total int, chance float64) {
					prospects = append(prospects, wf.Prospect{Chance: chance, GP: t.Defender.GP, Parried: total})
				})
				return prospects
			},
		}},
	},
	{
		Of: sword, Level: 5, Does: "An attack that misses after a Parry gives back 1 RP.",
		OnAttack: wf.OnAttack{Eluded: func(h wf.Hook, d *wf.Damage) {
			if d.Attack == d.Threat.Attack() && slices.Contains(d.Threat.Used, parry) {
				h.Raise(wf.RPPool, amounts.Plain(1))
			}
		}},
	},

	inStreaks(wf.Effect{
		Of: twinblade, Level: 1, Does: "Every second hit in a row deals 1d4 Slashing more.",
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) {
			if secondInRow(h) {
				h.AddDamage(d, "Slashing", amounts.Dice{Count: 1, Sides: 4})
			}
		}},
	}, nil),
	inStreaks(wf.Effect{Of: twinblade, Level: 3, Does: "Every second hit in a row gives 1 AP."}, func(h wf.Hook) { gainAP(h, 1) }),
	{
		Of: twinblade, Level: 5,
		OnMap: wf.OnMap{Does: "A Whirl at one target takes every other foe within reach too."},
		OnAttack: wf.OnAttack{Gathering: func(h wf.View, g *wf.Gathering) {
			if g.Attack.Mode == whirl {
				gatherInReach(h, g)
			}
		}},
		Modes: []wf.AttackMode{{
			Name: whirl, Help: "3 AP: an attack on each within reach, named as the targets", Arm: onEach,
			Plan: func(_ wf.View, d *wf.Deed) error {
				d.AP = amounts.Plain(3)
				return nil
			},
		}},
	},
}

// hew is an Axe's miss. With Focus 3, the last point of GP brings a die of damage.
func hew(h wf.Hook, d *wf.Damage) {
	breaks := d.To.GP == 1
	chip(h, d)
	if breaks && has(h.View, wf.Focus(axe, 3)) {
		h.Harm(d.To, h.Weapon.Damage.Die(), wf.Damage{Type: d.Type})
	}
}

// secondInRow reports whether a hit now would be one. The count is a long rest's,
// the shortest period that also runs outside a fight.
func secondInRow(h wf.View) bool { return h.Counted(wf.PerRest) == 1 }

// inStreaks has an effect count hits in a row, two at a time.
func inStreaks(e wf.Effect, onSecond func(wf.Hook)) wf.Effect {
	e.FightOver = func(h wf.Hook) { h.SetCount(wf.PerRest, 0) }
	e.Missed = func(h wf.Hook, _ *wf.Damage) { h.SetCount(wf.PerRest, 0) }
	e.Dealt = func(h wf.Hook, _ *wf.Damage) {
		if !secondInRow(h.View) {
			h.SetCount(wf.PerRest, 1)
			return
		}
		h.SetCount(wf.PerRest, 0)
		if onSecond != nil {
			onSecond(h)
		}
	}
	return e
}
