package warpfield

import "warpbot/rules/warpfield/amounts"

// This file has the hooks of an Effect, by what sets them off. Those that run on all of a character's effects are indexed in Hooks too.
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

// Hooks is a Book's index of the hooks above, through which the engine calls them.
type Hooks struct {
	Gaining Told[Gain]

	TurnStart  Signal
	Refilling  Asked[amounts.Amount]
	Recharging Signal
	TurnEnd    Signal
	FightOver  Signal

	Planning   Asked[Deed]
	Approached Asked[Deed]
	Paying     Asked[Deed]
	Attempting Told[Deed]
	Resuming   Signal
	Did        Told[Deed]
	Underwent  Told[Deed]

	Setting   Asked[Difficulty]
	Rolling   Asked[Test]
	Aiming    Asked[Test]
	Targeted  Asked[Test]
	Defending Asked[Defence]
	Tossing   Told[amounts.Amount]
	Rolled    Told[Test]
	Resolved  Told[Test]

	Gathering Asked[Gathering]
	Launching Asked[Attack]
	Covering  Asked[Shelter]
	Missed    Told[Damage]
	Eluded    Told[Damage]
	Attacked  Told[Attack]

	Dealing    Asked[Damage]
	Exploiting Asked[Damage]
	Taking     Asked[Damage]
	Took       Told[Damage]
	Dealt      Told[Damage]
	Felled     Told[Damage]
	HPMoved    Signal

	Mending Asked[Healing]
	Healing Asked[Healing]
	Healed  Told[Healing]

	Measuring Asked[Distance]
	Pushing   Asked[Push]
	Moved     Told[Movement]

	SawTurn   Told[Character]
	SawDeed   Told[Deed]
	SawMove   Told[Movement]
	SawDamage Told[Damage]
	SawBreach Told[Character]

	Earning  Asked[Earning]
	Tiring   Asked[Strain]
	Tired    Signal
	Rested   Told[Rest]
	Elapsing Told[Lapse]
	Waited   Told[Span]

	// Arming is called in parts.
	RulesArming      Asked[Attack]
	PropertiesArming Asked[Attack] // all but the Focus effects
	FocusesArming    Asked[Attack]

	// These find the effects that offer something.
	Acts, Modes, Reactions Sieve

	keeping, removing, shaping, watching Sieve
}

func indexHooks(b *Book) Hooks {
	return Hooks{
		Gaining: told(b, func(e *Effect) func(Hook, *Gain) { return e.Gaining }),

		TurnStart:  signal(b, func(e *Effect) func(Hook) { return e.TurnStart }),
		Refilling:  asked(b, func(e *Effect) func(View, *amounts.Amount) { return e.Refilling }),
		Recharging: signal(b, func(e *Effect) func(Hook) { return e.Recharging }),
		TurnEnd:    signal(b, func(e *Effect) func(Hook) { return e.TurnEnd }),
		FightOver:  signal(b, func(e *Effect) func(Hook) { return e.FightOver }),

		Planning:   asked(b, func(e *Effect) func(View, *Deed) { return e.Planning }),
		Approached: asked(b, func(e *Effect) func(View, *Deed) { return e.Approached }),
		Paying:     asked(b, func(e *Effect) func(View, *Deed) { return e.Paying }),
		Attempting: told(b, func(e *Effect) func(Hook, *Deed) { return e.Attempting }),
		Resuming:   signal(b, func(e *Effect) func(Hook) { return e.Resuming }),
		Did:        told(b, func(e *Effect) func(Hook, *Deed) { return e.Did }),
		Underwent:  told(b, func(e *Effect) func(Hook, *Deed) { return e.Underwent }),

		Setting:   asked(b, func(e *Effect) func(View, *Difficulty) { return e.Setting }),
		Rolling:   asked(b, func(e *Effect) func(View, *Test) { return e.Rolling }),
		Aiming:    asked(b, func(e *Effect) func(View, *Test) { return e.Aiming }),
		Targeted:  asked(b, func(e *Effect) func(View, *Test) { return e.Targeted }),
		Defending: asked(b, func(e *Effect) func(View, *Defence) { return e.Defending }),
		Tossing:   told(b, func(e *Effect) func(Hook, *amounts.Amount) { return e.Tossing }),
		Rolled:    told(b, func(e *Effect) func(Hook, *Test) { return e.Rolled }),
		Resolved:  told(b, func(e *Effect) func(Hook, *Test) { return e.Resolved }),

		Gathering: asked(b, func(e *Effect) func(View, *Gathering) { return e.Gathering }),
		Launching: asked(b, func(e *Effect) func(View, *Attack) { return e.Launching }),
		Covering:  asked(b, func(e *Effect) func(View, *Shelter) { return e.Covering }),
		Missed:    told(b, func(e *Effect) func(Hook, *Damage) { return e.Missed }),
		Eluded:    told(b, func(e *Effect) func(Hook, *Damage) { return e.Eluded }),
		Attacked:  told(b, func(e *Effect) func(Hook, *Attack) { return e.Attacked }),

		Dealing:    asked(b, func(e *Effect) func(View, *Damage) { return e.Dealing }),
		Exploiting: asked(b, func(e *Effect) func(View, *Damage) { return e.Exploiting }),
		Taking:     asked(b, func(e *Effect) func(View, *Damage) { return e.Taking }),
		Took:       told(b, func(e *Effect) func(Hook, *Damage) { return e.Took }),
		Dealt:      told(b, func(e *Effect) func(Hook, *Damage) { return e.Dealt }),
		Felled:     told(b, func(e *Effect) func(Hook, *Damage) { return e.Felled }),
		HPMoved:    signal(b, func(e *Effect) func(Hook) { return e.HPMoved }),

		Mending: asked(b, func(e *Effect) func(View, *Healing) { return e.Mending }),
		Healing: asked(b, func(e *Effect) func(View, *Healing) { return e.Healing }),
		Healed:  told(b, func(e *Effect) func(Hook, *Healing) { return e.Healed }),

		Measuring: asked(b, func(e *Effect) func(View, *Distance) { return e.Measuring }),
		Pushing:   asked(b, func(e *Effect) func(View, *Push) { return e.Pushing }),
		Moved:     told(b, func(e *Effect) func(Hook, *Movement) { return e.Moved }),

		SawTurn:   told(b, func(e *Effect) func(Hook, *Character) { return e.SawTurn }),
		SawDeed:   told(b, func(e *Effect) func(Hook, *Deed) { return e.SawDeed }),
		SawMove:   told(b, func(e *Effect) func(Hook, *Movement) { return e.SawMove }),
		SawDamage: told(b, func(e *Effect) func(Hook, *Damage) { return e.SawDamage }),
		SawBreach: told(b, func(e *Effect) func(Hook, *Character) { return e.SawBreach }),

		Earning:  asked(b, func(e *Effect) func(View, *Earning) { return e.Earning }),
		Tiring:   asked(b, func(e *Effect) func(View, *Strain) { return e.Tiring }),
		Tired:    signal(b, func(e *Effect) func(Hook) { return e.Tired }),
		Rested:   told(b, func(e *Effect) func(Hook, *Rest) { return e.Rested }),
		Elapsing: told(b, func(e *Effect) func(Hook, *Lapse) { return e.Elapsing }),
		Waited:   told(b, func(e *Effect) func(Hook, *Span) { return e.Waited }),

		RulesArming:      arming(b, func(kind Kind) bool { return kind == RuleKind }),
		PropertiesArming: arming(b, func(kind Kind) bool { return kind != WeaponKind }),
		FocusesArming:    arming(b, func(kind Kind) bool { return kind == WeaponKind }),

		Acts:      b.sieve(func(e *Effect) bool { return e.Acts != nil }),
		Modes:     b.sieve(func(e *Effect) bool { return e.Modes != nil }),
		Reactions: b.sieve(func(e *Effect) bool { return e.Reactions != nil }),

		keeping:  b.sieve(func(e *Effect) bool { return e.Keeps != nil }),
		removing: b.sieve(func(e *Effect) bool { return e.Removes != nil }),
		shaping:  b.sieve(func(e *Effect) bool { return e.Attributes != nil || e.Stats != nil }),
		watching: b.sieve(func(e *Effect) bool {
			return e.SawTurn != nil || e.SawDeed != nil || e.SawMove != nil || e.SawDamage != nil || e.SawBreach != nil
		}),
	}
}

func asked[E any](b *Book, hookOf func(*Effect) func(View, *E)) Asked[E] {
	return Asked[E]{b.sieve(func(e *Effect) bool { return hookOf(e) != nil }), hookOf}
}

func told[E any](b *Book, hookOf func(*Effect) func(Hook, *E)) Told[E] {
	return Told[E]{b.sieve(func(e *Effect) bool { return hookOf(e) != nil }), hookOf}
}

func signal(b *Book, hookOf func(*Effect) func(Hook)) Signal {
	return Signal{b.sieve(func(e *Effect) bool { return hookOf(e) != nil }), hookOf}
}

func arming(b *Book, among func(Kind) bool) Asked[Attack] {
	return asked(b, func(e *Effect) func(View, *Attack) {
		if !among(e.ID.Kind()) {
			return nil
		}
		return e.Arming
	})
}
