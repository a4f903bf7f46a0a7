package weapons

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/scene"
)

// This file has what the Focus effects of several types share.

func chip(h wf.Hook, d *wf.Damage) {
	if d.To.GP > 0 {
		h.Lower(d.To, wf.GPPool, amounts.Dice{Bonus: 1})
	}
}

func afflict(h wf.Hook, target *wf.Character, state wf.EffectID) {
	if !h.Gone(target) {
		h.Give(target, state, wf.Gain{State: wf.State{By: h.Holder.ID}})
	}
}

func afflictsOnTen(state wf.EffectID) func(wf.Hook, *wf.Damage) {
	return func(h wf.Hook, d *wf.Damage) {
		if d.Natural() == 10 {
			afflict(h, d.To, state)
		}
	}
}

// gainAP gives nothing out of turn, where AP is 0.
func gainAP(h wf.Hook, ap int) {
	if h.Encounter().MayAct(h.Holder.ID) {
		h.Raise(wf.APPool, amounts.Plain(ap))
	}
}

func ignoreCover(_ wf.View, a *wf.Attack) { a.IgnoresCover = true }

// onEach is the Arm of a mode whose cost buys an attack of its own on each target.
func onEach(_ wf.View, a *wf.Attack) error {
	a.OnEach = true
	return nil
}

func gatherInReach(h wf.View, g *wf.Gathering) {
	g.Pick(func(foe *wf.Character) bool { return scene.Reaches(h.Reader, h.Holder, foe, g.Attack.Weapon.Reach()) })
}

// offerOn opens an offeredAct on one target for this turn.
func offerOn(h wf.Hook, act wf.ActName, target *wf.Character) {
	if !h.Gone(target) && h.InSight(target) {
		h.For(target).SetCount(wf.PerTurn, 1)
		h.Hint()
		h.OfferOn(act, target)
	}
}

// offeredAct applies a rule's numbers once the table has seen that the map allows
// it. In a fight, each offer is good for one use.
func offeredAct(name wf.ActName, help string, do func(h wf.Hook, target *wf.Character)) wf.Act {
	return wf.Act{
		Name: name, Help: help, Anytime: true, NeedsTarget: true,
		Open: func(h wf.View) bool { return !h.Encounter().Has(h.Holder.ID) || h.CountedFor(wf.PerTurn) != nil },
		Plan: func(h wf.View, d *wf.Deed) error {
			if h.Encounter() != nil && !slices.Contains(h.CountedFor(wf.PerTurn), d.Target.ID) {
				return rules.Refuse("%s does not apply to %s now (%s).", name, d.Target.Name, help)
			}
			return nil
		},
		Do: func(h wf.Hook, d *wf.Deed) error {
			h.For(d.Target).SetCount(wf.PerTurn, 0)
			do(h, d.Target)
			return nil
		},
	}
}
