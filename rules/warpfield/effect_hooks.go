package warpfield

import "warpbot/rules/warpfield/amounts"

// This file has the hooks of an Effect, by what sets them off. Those that run on all of a character's effects are in hook_index.go too.
//
// A hook that takes a View is asked: it changes only its argument, and the engine also
// calls it to look ahead. One that takes a Hook is told, and may roll, report and act.

// OnState has the hooks of gaining and losing states.
type OnState struct {
	Gaining func(Hook, *Gain)        // the holder is about to gain some state
	Keeps   func(View, EffectID) int // stacks of a state that no other effect can take from the holder
	Began   func(Hook)               // this one was gained, or gained stacks
	Ended   func(Hook)               // this one is gone
}

// OnTurn has the hooks of the holder's turn, in their order.
type OnTurn struct {
	TurnStart  func(Hook)                  // before GP and AP refill
	Refilling  func(View, *amounts.Amount) // the turn's AP
	Recharging func(Hook)                  // the Recharge Phase
	TurnEnd    func(Hook)                  // the Resolution Phase, before durations run down
	FightOver  func(Hook)                  // the holder is leaving the encounter, which is still there
}

// OnDeed has the hooks of anything that a character does: a move, an action, an attack, a reaction.
type OnDeed struct {
	Planning   func(View, *Deed) // the holder is about to act
	Approached func(View, *Deed) // someone is about to act on the holder
	Paying     func(View, *Deed) // once the cost is known: covers some of it
	Attempting func(Hook, *Deed) // the holder has paid for an action that rolls a skill
	Resuming   func(Hook)        // what the holder has put off is due
	Did        func(Hook, *Deed) // the holder has acted
	Underwent  func(Hook, *Deed) // someone has acted on the holder
}

// OnRoll has the hooks of every roll but damage and healing.
type OnRoll struct {
	Setting   func(View, *Difficulty)     // the DR of the holder's ability
	Rolling   func(View, *Test)           // the holder's d10
	Aiming    func(View, *Test)           // the same, for what depends on whom it is against
	Targeted  func(View, *Test)           // an attack roll against the holder
	Defending func(View, *Defence)        // the holder's Defend roll
	Tossing   func(Hook, *amounts.Amount) // the holder is about to roll dice that are neither a Test nor damage
	Rolled    func(Hook, *Test)           // the holder's roll has been made
	Resolved  func(Hook, *Test)           // the holder's skill roll takes effect: after Rolled, or once it is no longer put off
}

// OnAttack has the hooks of an attack, apart from its roll and its damage.
type OnAttack struct {
	Arming    func(View, *Attack)    // shapes the attack and its copy of the weapon, before its cost
	Gathering func(View, *Gathering) // on a map, picks the further foes of an attack that takes several and has been given one
	Launching func(View, *Attack)    // settles what holds for all the targets of an attack or an ability
	Covering  func(View, *Shelter)   // what the holder is behind
	Missed    func(Hook, *Damage)    // the holder's attack has missed one target; nothing of the Damage is rolled
	Eluded    func(Hook, *Damage)    // an attack has missed the holder
	Attacked  func(Hook, *Attack)    // the holder's attack is over, for all its targets
}

// OnDamage has the hooks of damage, from an attack or otherwise.
type OnDamage struct {
	Dealing    func(View, *Damage) // the holder's damage, whoever the target is
	Exploiting func(View, *Damage) // what the holder gains from this target's condition
	Taking     func(View, *Damage) // the holder is about to take damage
	Took       func(Hook, *Damage) // the holder has taken it
	Dealt      func(Hook, *Damage) // the holder has dealt it
	Felled     func(Hook, *Damage) // the holder has brought another to 0 HP
	HPMoved    func(Hook)          // by any means, healing and a hand edit included

	Inflicts EffectID // for a damage type: the state that only a loss of HP to it brings
}

// OnHealing has the hooks of healing.
type OnHealing struct {
	Mending func(View, *Healing) // the holder heals someone, perhaps itself
	Healing func(View, *Healing) // the holder is about to be healed
	Healed  func(Hook, *Healing) // the holder has been healed
}

// OnMove has the hooks of distance and movement.
type OnMove struct {
	Measuring func(View, *Distance) // how far the holder is from someone
	Pushing   func(View, *Push)     // the holder is about to be moved by force
	Moved     func(Hook, *Movement) // the tags of the zone that was left hear of it too
	Entered   func(Hook)            // for a terrain tag: the holder has come into its zone, by a move or otherwise
	Exited    func(Hook)            // the same, for leaving it
}

// OnSeeing has the hooks that tell of another combatant, to those within range of Pressure.
type OnSeeing struct {
	SawTurn   func(Hook, *Character) // has begun, and its pools are refilled
	SawDeed   func(Hook, *Deed)
	SawMove   func(Hook, *Movement)
	SawDamage func(Hook, *Damage)
	SawBreach func(Hook, *Character) // has lost the last of its GP, by any means
}

// OnDowntime has the hooks of growth, Fatigue, rests and the clock.
type OnDowntime struct {
	Earning  func(View, *Earning) // the holder is about to count uses
	Tiring   func(View, *Strain)  // the holder is about to gain Fatigue
	Tired    func(Hook)           // Fatigue may have moved, by any means, a hand edit included
	Rested   func(Hook, *Rest)
	Ticked   func(*Game, Span)  // for a rule about the whole campaign: its clock has moved
	Elapsing func(Hook, *Lapse) // the clock or a rest is about to run the holder's durations down
	Waited   func(Hook, *Span)  // the campaign's clock has moved
}
