package states

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/learning"
)

// This file has the Ascension upgrades that act on their holder's abilities.

const fullTerm wf.EffectID = "upgrade:Full Term"

var abilityUpgrades = []wf.Effect{
	{
		ID: "upgrade:Free Ability Use", Choose: wf.CleanName,
		Does: "Once a round, the chosen ability costs no AP, if it has no Recharge.",
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if isChosen(h, d) && freeUses(h).Counted(wf.PerRound) == 0 {
					h.Multiply(&d.AP, 0)
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if isChosen(h.View, d) && !d.Free && !d.OutOfTurn && !waivedByAnother(h, d) {
					h.Hook(freeUses(h.View)).SetCount(wf.PerRound, 1)
				}
			},
		},
	},
	{
		ID: "upgrade:Amplify School", Choose: wf.CleanName,
		Does:     "+2 to the rolls and DRs of the chosen School's abilities.",
		Reminder: "Its DR is 2 higher.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if amplifies(h, t.Ability) {
					h.Add(t, 2)
				}
			},
			Setting: func(h wf.View, d *wf.Difficulty) {
				if amplifies(h, d.Ability) {
					h.Add(d, 2)
				}
			},
		},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.OnPaper() && amplifies(h.View, d.Ability) {
				h.Remind()
			}
		}},
	},
	{
		ID: "upgrade:New Ability", Choose: wf.CleanName,
		Does:     "Until the Ascension ends, the character has the full use of the chosen ability, which comes from the library if need be.",
		Reminder: "The chosen ability can be used without its prerequisite.",
		OnState: wf.OnState{
			Began: func(h wf.Hook) {
				if !learning.Lend(h.Game, h.Holder, h.State.Choice) {
					h.Hint()
				}
			},
			Ended: func(h wf.Hook) {
				if !chosenElsewhere(h) {
					learning.TakeBack(h.Game, h.Holder, h.State.Choice)
				}
			},
		},
	},
	{
		ID: fullTerm, Choose: wf.CleanName,
		Does:     "The chosen ability acts on its user at once, at no cost, and the states that it gives them last until the Ascension ends.",
		Reminder: "The chosen ability takes effect now, and nothing ends it before the Ascension does.",
		OnState: wf.OnState{
			Began: sustain,
			Keeps: func(h wf.View, id wf.EffectID) int {
				return heldStacks(h.Holder, id, func(share wf.Share) bool { return isSustained(h.State, share) })
			},
			Ended: func(h wf.Hook) {
				if h.State.Kept == nil {
					h.Tell(h.State.Choice + " ends.")
				}
				for _, given := range h.State.Kept {
					h.EndSources(h.Holder, given.ID, func(share wf.Share) bool { return isSustained(h.State, share) })
				}
			},
		},
	},
	{
		ID:   "upgrade:Signature Refuel",
		Does: "Using the Signature Ability gives back 1d4 SP.",
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AbilityDeed && d.Ability.Signature {
				var refuel amounts.Amount
				h.AddDice(&refuel, amounts.Dice{Count: 1, Sides: 4})
				h.Boost(&refuel)
				h.Raise(wf.SPPool, refuel)
			}
		}},
	},
}

func isChosen(h wf.View, d *wf.Deed) bool {
	return d.Ability != nil && d.Ability.Recharge.Sides == 0 && rules.Fold(d.Ability.Name) == rules.Fold(h.State.Choice)
}

// waivedByAnother reports whether some other effect has made the deed free of AP.
func waivedByAnother(h wf.Hook, d *wf.Deed) bool {
	return slices.ContainsFunc(d.AP.Factors, func(f amounts.Factor) bool { return f.Times == 0 && f.Source != h.Name() })
}

// isSustained reports whether a part of a state is one that this Full Term gave.
func isSustained(upgrade *wf.State, share wf.Share) bool {
	return !share.Timed() && rules.Fold(share.Source) == rules.Fold(upgrade.Choice)
}

// LastsWithAscension reports whether a part of a character's state ends with an Ascension, and so has an end of its own.
func LastsWithAscension(c *wf.Character, share wf.Share) bool {
	if share.Source == regenerationPulse.Name() && upgraded(c, regenerationPulse) {
		return true
	}
	return slices.ContainsFunc(upgrades(c, fullTerm), func(upgrade *wf.State) bool { return isSustained(upgrade, share) })
}

// freeUses counts apart for each ability that is chosen.
func freeUses(h wf.View) wf.View { return h.As(h.Holder, h.Name()+" "+rules.Fold(h.State.Choice)) }

func amplifies(h wf.View, a *wf.Ability) bool {
	return a != nil && schoolOf(h.Holder, a) == rules.Fold(h.State.Choice)
}

// sustain has Kept the states that Full Term must end.
func sustain(h wf.Hook) {
	if known := h.Holder.Ability(h.State.Choice); known != nil && !known.Lost {
		for _, given := range actions.Sustain(h.Game, h.Holder, new(known.InUse())) {
			h.State.Kept = append(h.State.Kept, &wf.State{ID: given.ID, Stacks: max(given.Stacks, 1)})
		}
		actions.Describe(h, known.Ability)
	}
	if h.State.Kept == nil {
		h.Hint()
	}
}

// chosenElsewhere reports whether an upgrade that has ended is still held from another source.
func chosenElsewhere(h wf.Hook) bool {
	return slices.ContainsFunc(upgrades(h.Holder, h.Effect.ID), func(other *wf.State) bool { return other.Choice == h.State.Choice })
}
