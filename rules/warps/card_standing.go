package warps

import (
	"iter"
	"slices"

	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/terms"
)

// This file answers the hooks that may only read, from a character's passive entries and what lingers on them.

// Standing yields the Doings of a Verb that are in force for the character, each with the name of its card or its Lingering.
func (g *Game) Standing(c *Character, verb cardspec.Verb, s Situation) iter.Seq2[string, cardspec.Doing] {
	return func(yield func(string, cardspec.Doing) bool) {
		offer := func(source string, all []cardspec.Doing) bool {
			for _, d := range all {
				if d.Verb == verb && !d.Once && g.Meets(c, d.If, s) && !yield(source, d) {
					return false
				}
			}
			return true
		}
		hasVerb := func(e *cardspec.Entry) bool {
			return e.IsStanding() && slices.ContainsFunc(e.Does, func(d cardspec.Doing) bool { return d.Verb == verb })
		}
		for _, e := range c.EntriesThat(hasVerb) {
			if g.Lacks(c, e, s) == nil && !offer(e.Level.Name, e.Does) {
				return
			}
		}
		for _, l := range c.Combat.Cards.Lingering {
			if !l.Pending && !offer(l.Name, l.Does) {
				return
			}
		}
	}
}

// CardMods is the Modify hook of Ability Cards.
func CardMods(v View, o Occasion) (mods []Mod) {
	for source, d := range v.g.Standing(v.c, cardspec.Modifies, Situation{}) {
		if o.IsAbout(d.Mod.To) {
			mods = append(mods, ModsOf(source, d.Mod.Adds)...)
		}
	}
	return mods
}

// CardRerolls is their Rerolls hook.
func CardRerolls(v View, t Test) bool {
	for _, d := range v.g.Standing(v.c, cardspec.Rerolls, Situation{}) {
		if t.Occasion().IsAbout(d.Words) {
			return true
		}
	}
	return false
}

// CardPace is their Pace hook.
func CardPace(v View) (by int) {
	for _, d := range v.g.Standing(v.c, cardspec.Speeds, Situation{}) {
		by += d.By
	}
	return by
}

// CardParries is their Defences hook.
func CardParries(v View, against terms.Delivery) (all []Parry) {
	s := Situation{Attack: &Attack{Weapon: Item{Delivery: against}}}
	for _, e := range v.c.Defends() {
		if slices.Contains(e.Stops, against) && v.g.Lacks(v.c, e, s) == nil && v.g.Turn(v.c).AllowsCard(e.Level) == nil {
			takesTheRoundsCard := v.InRounds() && !v.g.Turn(v.c).isSettled(e.Level)
			costly := e.Cost != nil || e.Limit.Times > 0 || takesTheRoundsCard
			all = append(all, Parry{Guard: v.c.GuardOf(e), Check: slices.Clone(e.Check), Costly: costly})
		}
	}
	return all
}

// Defends lists the character's entries that are defences.
func (c *Character) Defends() []HeldEntry {
	return c.EntriesThat(func(e *cardspec.Entry) bool { return e.Type == cardspec.DefendEntry })
}

// Unnamed is what the table hears an NPC's entry called.
const Unnamed = "an ability"

// GuardOf is the Guard of one of their Defends. The table hears its With, so an NPC's is no name.
func (c *Character) GuardOf(e HeldEntry) Guard {
	guard := Guard{Defence: terms.Defence(e.Defence), With: e.Name, Entry: e.Key()}
	if c.IsNPC() {
		guard.With = Unnamed
	}
	return guard
}
