package warpfield

// Hook is an effect at work on a character. Each change made through it is
// labelled with the effect's name.
type Hook struct {
	*Game
	Holder *Character
	Effect *Effect
	Stacks int
	State  *State // nil unless the effect is held
}

// Name is the label of the hook's changes.
func (h Hook) Name() string { return h.Effect.ID.Name() }

// adjustable is an *Amount, or an event that embeds one.
type adjustable interface{ amount() *Amount }

// Add puts a bonus or a penalty on an amount.
func (h Hook) Add(to adjustable, value int) { h.AddDice(to, Dice{Bonus: value}) }

// AddDice puts dice on an amount. The engine rolls them when their time comes.
func (h Hook) AddDice(to adjustable, dice Dice) {
	if dice.Count > 0 || dice.Bonus != 0 {
		to.amount().Parts = append(to.amount().Parts, Part{Source: h.Name(), Dice: dice})
	}
}

// Multiply scales an amount up, or to nothing.
func (h Hook) Multiply(to adjustable, times int) {
	to.amount().Factors = append(to.amount().Factors, Factor{Source: h.Name(), Times: times, Over: 1})
}

// Divide scales an amount down.
func (h Hook) Divide(to adjustable, by int) {
	to.amount().Factors = append(to.amount().Factors, Factor{Source: h.Name(), Times: 1, Over: by})
}

// Bar forbids a deed.
func (h Hook) Bar(d *Deed, reason string) {
	if d.barred == "" {
		d.barred = h.Name() + ": " + reason
	}
}

// Say tells the table something about the holder.
func (h Hook) Say(text string) { h.report(Said{Who: h.Holder, Source: h.Name(), Text: text}) }

// Remind puts the effect's Reminder in front of the table.
func (h Hook) Remind() { h.Say(h.Effect.Reminder) }

// Give puts a state on someone, if they can have it.
func (h Hook) Give(to *Character, id EffectID, gain Gain) {
	if gain.ID, gain.cause = id, h.Name(); h.Book.Effect(id).Only.admits(to.Body) || gain.AnyBody {
		h.gain(to, gain)
	}
}

// Clear takes a state off someone, if they have it.
func (h Hook) Clear(from *Character, id EffectID) {
	for from.Has(id) {
		h.lose(from, from.State(id), allStacks, h.Name())
	}
}

// Take takes stacks of a state off someone, if they have it.
func (h Hook) Take(from *Character, id EffectID, stacks int) {
	if state := from.State(id); state != nil {
		h.lose(from, state, stacks, h.Name())
	}
}

// End ends the held effect itself.
func (h Hook) End() { h.Shed(allStacks) }

// Shed takes stacks off the held effect itself.
func (h Hook) Shed(stacks int) { h.lose(h.Holder, h.State, stacks, "") }

// Note tells one of the holder's numbers, which for an NPC is the GM's.
func (h Hook) Note(text string) { h.report(Noted{Who: h.Holder, Text: text}) }

// Inflict deals damage that is made up already, with dice that may have fallen before.
func (h Hook) Inflict(d *Damage, throws *Throws) { h.damage(d, throws) }

// Harm deals damage that is not an attack's.
func (h Hook) Harm(to *Character, dice Dice, d Damage) {
	d.To, d.Source = to, h.Name()
	h.AddDice(&d, dice)
	h.damage(&d, &Throws{})
}

// Mend heals the holder.
func (h Hook) Mend(hp int) {
	healing := Healing{To: h.Holder, Source: h.Name()}
	h.Add(&healing, hp)
	h.heal(&healing, &Throws{})
}

// Raise rolls an amount and adds it to one of the holder's pools.
func (h Hook) Raise(pool PoolName, by Amount) {
	h.throw(&by, &Throws{})
	h.raise(h.Holder, pool, by, h.Name())
}

// Save makes the holder roll against a DR, with the best of these skills.
func (h Hook) Save(dr int, about Circumstance, skills ...Skill) bool {
	return h.Try(Test{Kind: CheckRoll, Who: h.Holder, Skill: h.Holder.BestSkill(skills...), DR: &dr, Situation: Situation{About: about}})
}

// Try makes a roll of any other shape, and reports whether it met its DR.
func (h Hook) Try(t Test) bool { return h.Make(t).Passed() }

// Make makes a roll, and returns it.
func (h Hook) Make(t Test) *Test { return h.test(t, h.Name()) }

// Chance rolls a plain d10, and reports whether the holder suffers: it shows
// this face or a lower one.
func (h Hook) Chance(atMost int, suffered, spared string) bool {
	face, text := h.die(10), spared
	if face <= atMost {
		text = suffered
	}
	h.report(Said{Who: h.Holder, Source: h.Name(), Sides: 10, Face: face, Text: text})
	return face <= atMost
}

// Force moves someone against their will, and reports whether it could.
func (h Hook) Force(target *Character, how string) bool {
	push := Push{How: how}
	ask(h.Game, target, func(e *Effect) func(Hook, *Push) { return e.Pushing }, &push)
	if push.Barred != "" {
		h.report(Said{Who: target, Source: push.Barred, Text: "Is not " + how + "."})
		return false
	}
	h.report(Said{Who: target, Source: h.Name(), Text: "Is " + how + "."})
	tell(h.Game, target, func(e *Effect) func(Hook, *Push) { return e.Pushed }, &push)
	return true
}

// Offer puts one of the holder's actions in front of them as a button.
func (h Hook) Offer(act ActName) { h.report(Offered{Who: h.Holder, Act: act}) }

// GainFlow adds to the party's pool.
func (h Hook) GainFlow(amount int) { h.gainFlow(amount, []Part{flat(h.Name(), amount)}) }

// Train counts a use of an attribute for the holder.
func (h Hook) Train(a Attribute) { h.use(h.Holder, a) }
