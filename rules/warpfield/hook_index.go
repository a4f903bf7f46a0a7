package warpfield

import "warpbot/rules/warpfield/amounts"

// Hooks is a Book's index of the hooks in effect_hooks.go, through which the engine calls them.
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
