package warpfield

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
)

// Hook is a View that can also roll, report and change the game. Each change made
// through it is labelled with the effect's name.
type Hook struct {
	*Game
	View
}

// Hook lets an effect act on the game.
func (g *Game) Hook(view View) Hook { return Hook{Game: g, View: view} }

// As is a hook that labels its changes with the name of something that is no Effect, such as an item.
func (g *Game) As(holder *Character, name string) Hook { return g.Hook(g.ViewAs(holder, name)) }

// As is the Game's, which the View's would hide.
func (h Hook) As(holder *Character, name string) Hook { return h.Game.As(holder, name) }

// On is the same hook with another holder.
func (h Hook) On(holder *Character) Hook {
	h.Holder = holder
	return h
}

// Say tells the table something about the holder.
func (h Hook) Say(text string) { h.Report(Said{Who: h.Holder, Source: h.Name(), Text: text}) }

// Reminder is what the effect leaves to the table as things stand. It is empty if the map takes care of all of that.
func (h View) Reminder() string {
	if h.Effect.OnMap.Does != "" && h.Mapped(h.Holder) {
		return h.Effect.OnMap.Reminder
	}
	return h.Effect.Reminder
}

// Remind puts the Reminder in front of the table.
func (h Hook) Remind() {
	if reminder := h.Reminder(); reminder != "" {
		h.Say(reminder)
	}
}

// Tell is Say for what only the holder's player needs to know, which for an NPC is the GM.
func (h Hook) Tell(text string) {
	if h.Holder.IsNPC() {
		h.Note(h.Holder.Name + " · " + h.Name() + ": " + text)
	} else {
		h.Say(text)
	}
}

// SayHow is Say for a text that names a remedy.
func (h Hook) SayHow(format string, args ...any) {
	h.Report(Said{Who: h.Holder, Source: h.Name(), Advice: rules.Advise(format, args...)})
}

// TellHow is Tell for a text that names a remedy.
func (h Hook) TellHow(format string, args ...any) {
	if !h.Holder.IsNPC() {
		h.SayHow(format, args...)
		return
	}
	h.Report(Noted{Who: h.Holder, Advice: rules.Advise("%s · %s: %s", h.Holder.Name, h.Name(), rules.Advise(format, args...))})
}

// Hint is Remind in the way of Tell.
func (h Hook) Hint() {
	if reminder := h.Reminder(); reminder != "" {
		h.Tell(reminder)
	}
}

// Whisper tells the caller alone.
func (h Hook) Whisper(text string) { h.Report(Whispered{Text: text}) }

// Give puts a state on someone, if they can have it.
func (h Hook) Give(to *Character, id EffectID, gain Gain) {
	gain.ID, gain.cause = id, h.Name()
	if h.Book.Effect(id).Only.admits(to.Body) || gain.AnyBody {
		h.GainState(to, gain)
	}
}

// Clear takes a state off someone, if they have it.
func (h Hook) Clear(from *Character, id EffectID) {
	for _, state := range slices.Clone(from.States) {
		if state.ID == id {
			h.strip(from, state, allStacks, h.Name())
		}
	}
}

// strip leaves the stacks that another effect keeps.
func (h Hook) strip(from *Character, state *State, stacks int, cause string) {
	if loose := h.looseStacks(from, state, stacks); loose > 0 {
		h.lose(from, state, loose, cause)
	}
}

// looseStacks is how many of these can be taken. An effect that keeps some says so.
func (g *Game) looseStacks(from *Character, state *State, stacks int) int {
	for _, keeper := range g.Hooks().keeping.On(g, from, nil) {
		if loose := state.Stacks - keeper.Effect.Keeps(keeper, state.ID); loose < min(stacks, state.Stacks) {
			stacks = loose
			g.Hook(keeper).Say("Its " + state.ID.Name() + " stays.")
		}
	}
	return stacks
}

// Take takes stacks of a state off someone, if they have it.
func (h Hook) Take(from *Character, id EffectID, stacks int) {
	if state := from.State(id); state != nil {
		h.strip(from, state, stacks, h.Name())
	}
}

// End ends the held effect itself.
func (h Hook) End() { h.Shed(allStacks) }

// Shed takes stacks off the held effect itself.
func (h Hook) Shed(stacks int) { h.strip(h.Holder, h.State, stacks, "") }

// Note tells one of the holder's numbers, which for an NPC is the GM's.
func (h Hook) Note(text string) { h.Report(Noted{Who: h.Holder, Text: text}) }

// Inflict deals damage that is made up already, with dice that may have fallen before.
func (h Hook) Inflict(d *Damage, throws *amounts.Throws) { h.DealDamage(d, throws) }

// Harm deals damage that is not an attack's. It is the holder's doing, or for the holder's own state that of its source.
func (h Hook) Harm(to *Character, dice amounts.Dice, d Damage) {
	d.To, d.Source, d.By = to, h.Name(), h.Holder
	if to == h.Holder && h.State != nil && h.State.By != "" {
		d.By = h.Character(h.State.By)
	}
	h.AddDice(&d, dice)
	h.DealDamage(&d, &amounts.Throws{})
}

// Mend heals the holder.
func (h Hook) Mend(hp int) { h.MendOver(hp, 1) }

// MendOver heals the holder once in each of so many rounds, so what weakens a healing weakens each.
func (h Hook) MendOver(hp, rounds int) {
	healing := Healing{To: h.Holder, Source: h.Name()}
	h.Add(&healing, hp)
	if rounds > 1 {
		h.As(h.Holder, "rounds").Multiply(&healing, rounds)
	}
	h.ApplyHealing(&healing, &amounts.Throws{})
}

// Raise rolls an amount and adds it to one of the holder's pools.
func (h Hook) Raise(pool PoolName, by amounts.Amount) {
	h.RollAmount(&by, &amounts.Throws{})
	h.RaisePool(Raised{Who: h.Holder, Pool: pool, By: by, Source: h.Name()})
}

// Save makes the holder roll against a DR, with the best of these skills.
func (h Hook) Save(dr int, about Circumstance, skills ...Skill) bool {
	return h.Try(Test{Kind: CheckRoll, Who: h.Holder, Skill: h.Holder.BestSkill(skills...), DR: &dr, Situation: Situation{About: about}})
}

// Try makes a roll of any other shape, and reports whether it met its DR.
func (h Hook) Try(t Test) bool { return h.Make(t).Passed() }

// Make makes a roll, and returns it.
func (h Hook) Make(t Test) *Test { return h.MakeTest(t, h.Name()) }

// Chance rolls a plain d10, and reports whether the holder suffers: it comes to this or less.
func (h Hook) Chance(atMost int, suffered, spared string) bool {
	roll, text := h.Toss(amounts.Dice{Count: 1, Sides: 10}), spared
	if roll.Total() <= atMost {
		text = suffered
	}
	h.Report(Tossed{Who: h.Holder, Source: h.Name(), Roll: roll, Text: text})
	return roll.Total() <= atMost
}

// Toss makes a roll of the holder's that is no Test, with what effects add to any roll.
func (h Hook) Toss(dice amounts.Dice) amounts.Amount {
	roll := dice.Amount()
	h.BoostRoll(h.Holder, &roll)
	h.RollAmount(&roll, &amounts.Throws{})
	return roll
}

// Boost is the first half of Toss, for an amount that something else will roll.
func (h Hook) Boost(roll *amounts.Amount) { h.BoostRoll(h.Holder, roll) }

// BoostRoll lets effects add to a roll that is no Test, before its dice fall.
func (g *Game) BoostRoll(roller *Character, roll *amounts.Amount) {
	g.Hooks().Tossing.Run(g, roller, roll)
}

// Offer puts one of the holder's actions in front of them as a button.
func (h Hook) Offer(act ActName) { h.offer(Offered{Act: act}) }

func (h Hook) offer(o Offered) {
	o.Who, o.OnSheet = h.Holder, h.Effect.ID.Kind().OnSheet()
	h.Report(o)
	h.Encounter().keepChance(o)
}

// OfferOn is Offer with the target chosen.
func (h Hook) OfferOn(act ActName, target *Character) {
	h.offer(Offered{Act: act, Target: target})
}

// Mention is Offer for what is a small thing to pass up, so that a full attack does not stop for it.
func (h Hook) Mention(act ActName, target *Character) {
	h.offer(Offered{Act: act, Target: target, Minor: true})
}

// OfferAttack is OfferOn for an attack. A hook must not make one itself, since others may be resolving.
func (h Hook) OfferAttack(mode Mode, target *Character) {
	h.offer(Offered{Mode: mode, Target: target})
}

// GainFlow adds to the party's pool.
func (h Hook) GainFlow(amount int) { h.AddFlow(amount, amounts.Flat(h.Name(), amount)) }

// Train counts a use of an attribute for the holder.
func (h Hook) Train(a Attribute) { h.CountUse(h.Holder, a) }

// The Game and the View both reach these through an embedded field, so Go would find each ambiguous.

// Encounter is the Game's.
func (h Hook) Encounter() *Encounter { return h.Game.Encounter() }

// Clock is the Game's.
func (h Hook) Clock() Clock { return h.Game.Clock() }

// Party is the Game's.
func (h Hook) Party() Party { return h.Game.Party() }
