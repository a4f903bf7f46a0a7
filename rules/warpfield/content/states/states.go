// Package states declares Warp Field's states.
package states

import (
	"slices"

	wf "warpbot/rules/warpfield"
)

// The states that other declarations name.
const (
	Ablaze       wf.EffectID = "state:Ablaze"
	Airborne     wf.EffectID = "state:Airborne"
	Ascended     wf.EffectID = "state:Ascended"
	Bleeding     wf.EffectID = "state:Bleeding"
	Crouching    wf.EffectID = "state:Crouching"
	Dead         wf.EffectID = "state:Dead"
	Deafened     wf.EffectID = "state:Deafened"
	DeathsDoor   wf.EffectID = "state:Death's Door"
	Finale       wf.EffectID = "state:Finale"
	Frozen       wf.EffectID = "state:Frozen"
	Glitched     wf.EffectID = "state:Glitched"
	Grappled     wf.EffectID = "state:Grappled"
	Addled       wf.EffectID = "state:Addled"
	Frightened   wf.EffectID = "state:Frightened"
	Hidden       wf.EffectID = "state:Hidden"
	Rested       wf.EffectID = "state:Rested"
	Unconscious  wf.EffectID = "state:Unconscious"
	Inspired     wf.EffectID = "state:Inspired"
	Lullaby      wf.EffectID = "state:Lullaby"
	MindWarped   wf.EffectID = "state:Mind-Warped"
	Nocturne     wf.EffectID = "state:Nocturne"
	Paralyzed    wf.EffectID = "state:Paralyzed"
	Poisoned     wf.EffectID = "state:Poisoned"
	Prone        wf.EffectID = "state:Prone"
	Regen        wf.EffectID = "state:Regen"
	Restrained   wf.EffectID = "state:Restrained"
	Rhapsody     wf.EffectID = "state:Rhapsody"
	ShadeTouched wf.EffectID = "state:Shade-Touched"
	Shocked      wf.EffectID = "state:Shocked"
	Slowed       wf.EffectID = "state:Slowed"
	Staggered    wf.EffectID = "state:Staggered"
	Stiff        wf.EffectID = "state:Stiff"
	Stunned      wf.EffectID = "state:Stunned"
	Submerged    wf.EffectID = "state:Submerged"
	Wet          wf.EffectID = "state:Wet"
)

// Evade is the reaction that some states take away.
const Evade wf.ReactionName = "Evade"

// Effects returns every declaration of the package.
func Effects() []wf.Effect {
	return slices.Concat(bodily, elemental, hindering, mental, mortal, dropping, beneficial, inspired,
		ascension, areaUpgrades, abilityUpgrades, ceilings)
}

// EndsWithTime is the Elapsing hook of what has no duration, and yet is a matter of moments.
func EndsWithTime(h wf.Hook, _ *wf.Lapse) { h.End() }

func cannotAct(h wf.View, d *wf.Deed) { h.Bar(d, "no actions, moves or reactions.") }

func halvesMovement(h wf.View, s *wf.Stats) { h.Divide(&s.Stride, 2) }

func stopsMovement(h wf.View, s *wf.Stats) { h.Multiply(&s.Stride, 0) }

// mishapFace is the highest d10 on which a clouded mind fails.
const mishapFace = 3

// possessed reports whether the state gives the turn under way to the GM.
// Its memory outlives a turn that is cut short, as by the end of the fight.
func possessed(h wf.View) bool { return turnLost.Of(h.State) && h.Encounter().OnTurn(h.Holder.ID) }

func marksPossessed(h wf.View, s *wf.Stats) { s.Possessed = s.Possessed || possessed(h) }

// stacksByItself keeps an ability or an item that gives the held state again from adding a stack.
func stacksByItself(h wf.Hook, gain *wf.Gain) {
	if gain.ID == h.Effect.ID && !gain.Decreed() && !gain.ComesFrom(h) {
		gain.Cap = h.Stacks
	}
}

// underGMControl makes a player wait while the GM has the turn.
func underGMControl(h wf.View, d *wf.Deed) {
	if possessed(h) && !h.IsByGM() && !d.OutOfTurn {
		h.Bar(d, "the GM chooses this turn's actions.")
	}
}
