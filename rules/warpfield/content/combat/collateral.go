package combat

import (
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/scene"
)

// This file has Collateral Impact, the critical effect that passes a hit on to a second creature.

const (
	slam     wf.EffectID = "mark:Collateral Impact"
	slamAct  wf.ActName  = "Slam"
	slamFeet             = 10
)

const impactDamage wf.Number[int] = "the damage of the first type"

var collateralImpact = wf.Effect{
	ID: "critical:Collateral Impact",
	Does: "A second creature takes the same damage, with none of the first one's multipliers, but half of Relentless, " +
		"Shockwave, Launch and Stagger.",
	Reminder: "Slam the target into a creature within 10 ft of it.",
	OnMap:    wf.OnMap{Does: "It offers each enemy within 10 ft of the target, who is thrown up against the one that is picked."},
	OnDamage: wf.OnDamage{Dealt: keepImpact},
}

var slamMark = wf.Effect{
	ID: slam, Does: "It has yet to choose whom its target is slammed into.",
	Holding: wf.Holding{Remembers: impactDamage, MaxStacks: wf.MaxStacks, Lasts: *wf.UntilNextTurn()},
	Acts: []wf.Act{{
		Name: slamAct, Help: "Free: the creature that takes the Collateral Impact", Anytime: true, NeedsTarget: true,
		Plan: planSlam, Do: slamInto,
	}},
}

// keepImpact has a mark keep the hit's damage and its other critical effects, until the second creature is picked.
func keepImpact(h wf.Hook, d *wf.Damage) {
	h.Clear(h.Holder, slam)
	types := halveRelentless(*d).Impact()
	impact := wf.State{
		Stacks: h.Stacks, Memory: impactDamage.Is(types[0].Points), Choice: string(types[0].Type), Damage: types[1:],
		By: d.To.ID, Kept: d.Attack.Riders,
	}
	h.Give(h.Holder, slam, wf.Gain{State: impact})
	offerSlam(h, d.To)
}

func halveRelentless(d wf.Damage) *wf.Damage {
	d.Parts = slices.Clone(d.Parts)
	for i, part := range d.Parts {
		if part.Source == Relentless.Name() {
			d.Parts[i].Bonus /= 2
		}
	}
	return &d
}

func offerSlam(h wf.Hook, target *wf.Character) {
	if !h.Measure(h.Holder, target, nil).Mapped {
		h.Say(h.Effect.Reminder)
		h.Offer(slamAct)
		return
	}
	near := slices.DeleteFunc(scene.KnownNear(h.Game, h.Holder, target, slamFeet), func(c *wf.Character) bool {
		return c.Side == h.Holder.Side || !h.Sees(target, c) || !h.Watched(c)
	})
	if len(near) == 0 {
		h.Say(fmt.Sprintf("No enemy is in sight within %d ft of %s, to slam them into.", slamFeet, target.Name))
	}
	for _, c := range near {
		h.OfferOn(slamAct, c)
	}
}

func planSlam(h wf.View, d *wf.Deed) error {
	if d.Target.ID == h.State.By || d.Target == h.Holder {
		return rules.Refuse("The target is slammed into another creature. Pick someone else.")
	}
	thrown := h.Character(h.State.By)
	if thrown == nil || d.Free || !h.Measure(thrown, d.Target, nil).Mapped {
		return nil
	}
	if !h.Watched(d.Target) || scene.Parts(h.Reader, thrown, d.Target, slamFeet) {
		return rules.Refuse("%s is not in sight within %d ft of %s. Pick someone who is.", d.Target.Name, slamFeet, thrown.Name)
	}
	return nil
}

func slamInto(h wf.Hook, d *wf.Deed) error {
	thrown := h.Character(h.State.By)
	if there, onMap := h.BodyOf(d.Target); onMap && thrown != nil && scene.Parts(h.Game, thrown, d.Target, wf.Step) {
		scene.Force(h, thrown, wf.Push{Way: wf.Into, Feet: slamFeet, From: &there, Quiet: true})
	}
	impact := wf.Damage{Type: wf.DamageType(h.State.Choice), Cause: wf.Collision}
	for _, more := range h.State.Damage {
		h.AddDamage(&impact, more.Type, amounts.Dice{Bonus: more.Points})
	}
	h.Harm(d.Target, amounts.Dice{Bonus: impactDamage.Of(h.State)}, impact)
	for _, rider := range h.State.Kept {
		if effect := onHit[rider.ID]; effect != nil && !h.Gone(d.Target) {
			effect(h, d.Target, rider.Stacks)
		}
	}
	h.Shed(1)
	return nil
}
