package skills

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/remedy"
)

const (
	weakSpot wf.Circumstance = "weak spot"

	analyze wf.ActName = "Analyze"
	revive  wf.ActName = "Revive"

	roundsToAnalyze = 3
	reviveMinutes   = 5
	reviveDR        = 5
	factsObserved   = 2
)

var analysisDie = amounts.Dice{Count: 1, Sides: 4}

var mental = []wf.Effect{
	{
		Of: wf.Deduction, Level: 1, Reminder: "Ask the GM one yes-or-no question about the scene, and get the truth.",
		OnRoll: wf.OnRoll{Resolved: hintsAfterRoll},
	},
	{
		Of: wf.Deduction, Level: 3,
		Does: "From 3 rounds after Analyze, +1d4 to attack, Defend and Evasion rolls against that target. " +
			"The first is picked in round 1, and another once it is at 0 HP or gone.",
		OnRoll: wf.OnRoll{
			Aiming: func(h wf.View, t *wf.Test) {
				if t.Is(wf.AttackRoll, wf.EvasionRoll) && analyzed(h, t.Against) {
					h.AddDice(t, analysisDie)
				}
			},
			Defending: func(h wf.View, d *wf.Defence) {
				if analyzed(h, d.Against) {
					h.AddDice(d, analysisDie)
				}
			},
		},
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			if freeToAnalyze(h.View) {
				h.Offer(analyze)
			}
		}},
		// The count is the round from which it tells.
		Acts: []wf.Act{{
			Name: analyze, Help: "Free: after 3 rounds, +1d4 to attack, Defend and Evade against one target", Anytime: true, NeedsTarget: true,
			Open: freeToAnalyze, Plan: onAnother,
			Do: func(h wf.Hook, d *wf.Deed) error {
				from := max(h.Encounter().Round, 1) + roundsToAnalyze
				forgetEveryone(h, wf.PerEncounter)
				h.For(d.Target).SetCount(wf.PerEncounter, from)
				h.Tell(fmt.Sprintf("Watches %s, for +1d4 against them from round %d.", d.Target.Name, from))
				return nil
			},
		}},
	},
	{
		Of: wf.Deduction, Level: 5, Limit: oncePerDay,
		Reminder: "Saw that coming. Play goes back to just before it: say how you had prepared, within the known facts.",
		Acts:     []wf.Act{{Name: "Foresee", Help: "Free: you had prepared for what just happened", Anytime: true, Limited: true, Do: declares}},
	},

	{
		Of: wf.Lore, Level: 1, Reminder: "The basics of a legend, region or faction come to mind whatever the roll.",
		OnRoll: wf.OnRoll{Rolled: hintsAfterRoll},
	},
	{
		Of: wf.Lore, Level: 3, Limit: wf.Limit{Times: 1, Per: wf.PerEncounter},
		Acts: []wf.Act{{
			Name: wf.ImproviseAct, Help: "Free: combine abilities for the rest of this fight", Anytime: true, Limited: true,
			Open: fighting, Do: learning.Improvise,
		}},
	},
	{
		Of: wf.Lore, Level: 5, Limit: oncePerTurn, Does: "Adds Lore to the roll of an ability that INT governs.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if governedByINT(t) && h.Ready() {
					h.Add(t, h.Level())
				}
			},
			Rolled: func(h wf.Hook, t *wf.Test) {
				if governedByINT(t) && h.Ready() {
					h.Spend()
				}
			},
		},
	},

	passivePerception,
	{
		Of: wf.Perception, Level: 3, Does: "Resistance to damage whose cause is a trap.",
		OnDamage: wf.OnDamage{Taking: func(h wf.View, d *wf.Damage) {
			if d.Cause == wf.Trap && !slices.Contains(h.Stats(h.Holder).Resist, d.Type) { // Resistance counts once
				h.Divide(d, 2)
			}
		}},
	},
	{Of: wf.Perception, Level: 5, Does: "It is never surprised.", Stats: func(_ wf.View, s *wf.Stats) { s.Alert = true }},

	{
		Of: wf.Medicine, Level: 1, Does: "Using a medical item costs 1 AP less.",
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			if d.Item != nil && d.Item.Medical {
				h.Add(&d.AP, -1)
			}
		}},
	},
	{
		Of: wf.Medicine, Level: 3,
		Does: "It heals others for its Medicine level more: by ability, by item, or as the named healer of a healing.",
		OnHealing: wf.OnHealing{Mending: func(h wf.View, healing *wf.Healing) {
			if healing.To != h.Holder {
				h.Add(healing, h.Level())
			}
		}},
	},
	{
		Of: wf.Medicine, Level: 5,
		Does: "Within 5 minutes of a death, Medicine against DR 5 plus the minutes brings them back at 1 HP. There is one try a minute.",
		OnSeeing: wf.OnSeeing{SawDamage: func(h wf.Hook, d *wf.Damage) {
			if d.To.Side == h.Holder.Side && d.To.Has(states.Dead) {
				h.OfferOn(revive, d.To)
			}
		}},
		OnDowntime: wf.OnDowntime{
			Rested: func(h wf.Hook, _ *wf.Rest) { // one's own rest leaves the clock as it is, yet takes too long for the dead
				for _, dead := range fallen(h.View) {
					states.TimeOfDeath.Add(dead.State(states.Dead), -(reviveMinutes + 1))
				}
			},
		},
		Acts: []wf.Act{{
			Name: revive, Help: "1 AP: a Medicine check on someone dead for up to 5 minutes", AP: 1, Skilled: true, Touches: true,
			Plan: planRevival,
			Do:   tryRevival,
			Open: func(h wf.View) bool { return atPeace(h) || fallen(h) != nil },
		}},
	},

	{
		Of: wf.Security, Level: 1, About: []wf.Circumstance{weakSpot}, Does: "Adds Security to any roll about a weak spot.",
		Reminder: "A roll that uses a blind spot or a weak entry adds your Security: add about:weak spot.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.About == weakSpot {
					h.Add(t, h.Level())
				}
			},
			Rolled: hintsAtAbout,
		},
	},
	{
		Of: wf.Security, Level: 3, Does: "Each Observe tells the observer alone the next two of the kind chosen.",
		Acts: []wf.Act{{
			Name: "Observe", Help: "5 minutes: learn 2 of their attributes, abilities or weapon proficiencies", Peaceful: true, Open: atPeace,
			NeedsTarget: true, Plan: onAnother, Do: observe,
			Choices: func(wf.View) []string { return []string{ofAttributes, ofAbilities, ofWeapons} },
		}},
	},
	{
		Of: wf.Security, Level: 5, Limit: oncePerDay,
		Reminder: "Had a trap, a safe route or a fallback ready all along. Say which; it has to make sense in the story.",
		Acts:     []wf.Act{{Name: "Contingency", Help: "Free: you had planned for this", Anytime: true, Limited: true, Do: declares}},
	},
}

func analyzed(h wf.View, foe *wf.Character) bool {
	if foe == nil {
		return false
	}
	from := h.For(foe).Counted(wf.PerEncounter)
	return from > 0 && h.Encounter().Round >= from
}

func freeToAnalyze(h wf.View) bool {
	if !fighting(h) {
		return false
	}
	_, own := h.Encounter().Find(h.Holder.ID)
	watched := h.CountedFor(wf.PerEncounter)
	if watched == nil {
		return h.Encounter().Round <= max(own.Joined, 1)
	}
	return !slices.ContainsFunc(watched, func(id table.CharacterID) bool {
		_, member := h.Encounter().Find(id)
		return member != nil && !member.Hidden && h.Presence(member).Health != ""
	})
}

func governedByINT(t *wf.Test) bool {
	return t.Is(wf.AttackRoll, wf.AbilityRoll) && t.Ability != nil && t.Ability.Attribute == wf.INT
}

// fallen lists the dead in the open order, or outside a fight those of the party. A wreck is not among them.
func fallen(h wf.View) (dead []*wf.Character) {
	if h.Encounter() == nil {
		return slices.DeleteFunc(h.PCs(), func(pc *wf.Character) bool { return !pc.Has(states.Dead) })
	}
	for _, member := range h.Encounter().Combatants() {
		if !member.Hidden && h.Presence(member).Gone && h.Character(member.ID).Has(states.Dead) {
			dead = append(dead, h.Character(member.ID))
		}
	}
	return dead
}

// planRevival needs no target when only one ally can be meant.
func planRevival(h wf.View, d *wf.Deed) error {
	if d.Target == nil {
		allies := slices.DeleteFunc(fallen(h), func(c *wf.Character) bool { return c.Side != h.Holder.Side })
		if len(allies) != 1 {
			return rules.Refuse("Say whom to revive: use %s with its target option.", remedy.TakeAction)
		}
		d.Target = allies[0]
	}
	if !d.Target.Has(states.Dead) {
		return rules.Refuse("%s is not dead. Any healing ends Death's Door.", d.Target.Name)
	}
	switch minutes := states.MinutesDead(h.Reader, d.Target); {
	case minutes > reviveMinutes:
		return rules.Refuse("%s has been dead for more than %d minutes, which is past Medicine.", d.Target.Name, reviveMinutes)
	case h.For(d.Target).Counted(wf.PerDay) == reviveDR+minutes:
		return rules.Refuse("%s has tried that this minute. Try again in the next: 10 rounds on, or once the GM moves the clock.", h.Holder.Name)
	}
	return nil
}

// tryRevival keeps the DR of a failure as its count, to know the minute by.
func tryRevival(h wf.Hook, d *wf.Deed) error {
	dr := reviveDR + states.MinutesDead(h.Game, d.Target)
	if !h.Check(wf.Attempt{Who: h.Holder, Skill: wf.Medicine}, &dr, !h.InSight(h.Holder)) {
		h.For(d.Target).SetCount(wf.PerDay, dr)
		return nil
	}
	h.For(d.Target).SetCount(wf.PerDay, 0)
	d.Target.HP = 1
	h.Clear(d.Target, states.Dead)
	h.On(d.Target).Note(fmt.Sprintf("%s: HP %v", d.Target.Name, h.Stats(d.Target).HP))
	return nil
}

// What can be observed.
const (
	ofAttributes = "Attributes"
	ofAbilities  = "Abilities"
	ofWeapons    = "Weapons"
)

func observable(h wf.Hook, c *wf.Character, kind string) (facts []string) {
	switch kind {
	case ofAttributes:
		for _, a := range wf.Attributes {
			facts = append(facts, fmt.Sprintf("%s %d", a, h.Stats(c).Of(a)))
		}
	case ofAbilities:
		for _, known := range c.Abilities {
			if !known.Learning {
				facts = append(facts, known.Name)
			}
		}
	case ofWeapons:
		for _, weapon := range wf.WeaponTypes() {
			if level := weapon.Of(c).Level; level > 0 {
				facts = append(facts, fmt.Sprintf("%s %+d", weapon, level))
			}
		}
	}
	return facts
}

// observe counts what it has told of each kind, and starts over once that is all.
func observe(h wf.Hook, d *wf.Deed) error {
	facts, told := observable(h, d.Target, d.Choice), h.As(h.Holder, d.Name+" "+d.Choice).For(d.Target)
	from := told.Counted(wf.PerRest)
	if from >= len(facts) {
		from = 0
	}
	to := min(from+factsObserved, len(facts))
	told.SetCount(wf.PerRest, to)
	learned := "none to be seen"
	if facts != nil {
		learned = strings.Join(facts[from:to], ", ")
	}
	h.Whisper(fmt.Sprintf("%s's %s: %s.", d.Target.Name, strings.ToLower(d.Choice), learned))
	return nil
}
