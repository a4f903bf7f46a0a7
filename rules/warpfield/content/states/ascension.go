package states

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/learning"
	"warpbot/rules/warpfield/parse"
	"warpbot/rules/warpfield/scene"
)

const (
	flight            wf.EffectID = "upgrade:Flight"
	regenerationPulse wf.EffectID = "upgrade:Regeneration Pulse"
	fullTerm          wf.EffectID = "upgrade:Full Term"

	masteryLevels = 5
	teleportFeet  = 15
	pulseFeet     = 10
)

// What the effects of this file remember.
const (
	timesSetOff wf.Number[int] = "how often it has gone off this turn"
	regenGiven  wf.Number[int] = "the stacks of Regen that it gave"
)

// ascension is the Ascended state, and the upgrades that are its Parts.
var ascension = []wf.Effect{
	{
		ID: Ascended, Aliases: []string{"Ascension"},
		Does:    "Raises attributes and brings upgrades, as chosen when it ascends. Each source gives one of its own.",
		Holding: wf.Holding{PerSource: true, Boon: true},
		Attributes: func(h wf.View, s *wf.Scores) {
			for attribute, bonus := range h.State.Bonus {
				s.Add(attribute, bonus)
			}
		},
	},
	ascendedWeapon,
	{
		ID: "upgrade:Mastery", Choose: parse.ChooseTerm[wf.WeaponType],
		Does:    "The level in the chosen weapon type is 5 higher: for attacks, for the rolls and DRs of abilities, and for its Focus effects.",
		Holding: wf.Holding{AtControls: true},
		Masters: func(h wf.View, kind wf.WeaponType) int { return masteryLevels * flag(string(kind) == h.State.Choice) },
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Weapon != nil && string(t.Weapon.Type) == h.State.Choice || t.Ability != nil && string(t.Ability.Proficiency) == h.State.Choice {
					h.Add(t, masteryLevels)
				}
			},
			Setting: func(h wf.View, d *wf.Difficulty) {
				if d.Ability.DR == 0 && d.Ability.Attribute != "" && string(d.Ability.Proficiency) == h.State.Choice {
					h.Add(d, masteryLevels)
				}
			},
		},
	},
	{
		ID: "upgrade:Burst Strike", Choose: parse.ChooseElement,
		Does:     "After a hit, 1d8 of the chosen element can be dealt to each character near the target.",
		Reminder: "Everyone within 5 ft of the target takes 1d8: splash each of them.",
		OnMap:    wf.OnMap{Does: "It deals that to everyone within 5 ft of the target, but for the attacker."},
		Holding:  wf.Holding{Remembers: timesSetOff},
		OnDamage: wf.OnDamage{Dealt: func(h wf.Hook, d *wf.Damage) {
			if !d.Attack.Rolls() || !h.Mapped(h.Holder) {
				return
			}
			scene.EachNear(h.Game, d.To, wf.Step, func(c *wf.Character) {
				if c.ID != h.Holder.ID && h.Touches(d, c) {
					splash(h, c)
				}
			})
		}},
		OnAttack: wf.OnAttack{Attacked: func(h wf.Hook, a *wf.Attack) {
			if a.Landed && a.Rolls() && !h.Mapped(h.Holder) {
				timesSetOff.Add(h.State, 1)
				h.Remind()
				h.Offer("Splash")
			}
		}},
		OnTurn: wf.OnTurn{TurnStart: closeOffer, TurnEnd: closeOffer},
		Acts: []wf.Act{{
			Name: "Splash", Help: "Free, after a hit: 1d8 to someone within 5 ft of its target", Anytime: true, NeedsTarget: true,
			Open: offerIsOpen,
			Do: func(h wf.Hook, d *wf.Deed) error {
				if err := reach(h, d); err != nil {
					return err
				}
				splash(h, d.Target)
				return nil
			},
		}},
	},
	{
		ID: "upgrade:Free Ability Use", Choose: wf.CleanName,
		Does: "Once a round, the chosen ability costs no AP, if it has no Recharge.",
		OnDeed: wf.OnDeed{
			Planning: func(h wf.View, d *wf.Deed) {
				if isChosen(h, d) && freeUses(h).Counted(wf.PerRound) == 0 {
					h.Multiply(&d.AP, 0)
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				if isChosen(h.View, d) && !d.Free && !d.OutOfTurn && !waivedByAnother(h, d) {
					h.Hook(freeUses(h.View)).SetCount(wf.PerRound, 1)
				}
			},
		},
	},
	{
		ID: "upgrade:Amplify School", Choose: wf.CleanName,
		Does:     "+2 to the rolls and DRs of the chosen School's abilities.",
		Reminder: "Its DR is 2 higher.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if amplifies(h, t.Ability) {
					h.Add(t, 2)
				}
			},
			Setting: func(h wf.View, d *wf.Difficulty) {
				if amplifies(h, d.Ability) {
					h.Add(d, 2)
				}
			},
		},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.OnPaper() && amplifies(h.View, d.Ability) {
				h.Remind()
			}
		}},
	},
	{
		ID: "upgrade:New Ability", Choose: wf.CleanName,
		Does:     "Until the Ascension ends, the character has the full use of the chosen ability, which comes from the library if need be.",
		Reminder: "The chosen ability can be used without its prerequisite.",
		OnState: wf.OnState{
			Began: func(h wf.Hook) {
				if !learning.Lend(h.Game, h.Holder, h.State.Choice) {
					h.Hint()
				}
			},
			Ended: func(h wf.Hook) {
				if !chosenElsewhere(h) {
					learning.TakeBack(h.Game, h.Holder, h.State.Choice)
				}
			},
		},
	},
	{
		ID: fullTerm, Choose: wf.CleanName,
		Does:     "The chosen ability acts on its user at once, at no cost, and the states that it gives them last until the Ascension ends.",
		Reminder: "The chosen ability takes effect now, and nothing ends it before the Ascension does.",
		OnState: wf.OnState{
			Began: sustain,
			Keeps: func(h wf.View, id wf.EffectID) int {
				return heldStacks(h.Holder, id, func(share wf.Share) bool { return isSustained(h.State, share) })
			},
			Ended: func(h wf.Hook) {
				if h.State.Kept == nil {
					h.Tell(h.State.Choice + " ends.")
				}
				for _, given := range h.State.Kept {
					h.EndSources(h.Holder, given.ID, func(share wf.Share) bool { return isSustained(h.State, share) })
				}
			},
		},
	},
	{
		ID:   "upgrade:Reactive Shielding",
		Does: "As its turn starts, a character with no Barrier gains one equal to END.",
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			if h.Holder.Barrier == 0 {
				h.Raise(wf.BarrierPool, amounts.Plain(h.Stats(h.Holder).Of(wf.END)))
			}
		}},
	},
	{
		ID: "upgrade:Immunity", Choose: parse.ChooseTerm[wf.DamageType],
		Does:  "Immunity to the chosen damage type.",
		Stats: func(h wf.View, s *wf.Stats) { s.Immune = append(s.Immune, wf.DamageType(h.State.Choice)) },
	},
	{
		ID:      regenerationPulse,
		Does:    "Regen with as many stacks as END, until the Ascension ends.",
		Holding: wf.Holding{Remembers: regenGiven},
		OnState: wf.OnState{
			Began: func(h wf.Hook) {
				regenGiven.Set(h.State, max(1, h.Stats(h.Holder).Of(wf.END)))
				h.Give(h.Holder, Regen, wf.Gain{State: wf.State{Stacks: regenGiven.Of(h.State), Source: h.Name()}, Lasts: &wf.Duration{}})
			},
			Ended: func(h wf.Hook) {
				pulsed := func(share wf.Share) bool { return !share.Timed() && (share.Source == h.Name() || share.Source == "") }
				spare := heldStacks(h.Holder, Regen, pulsed)
				for _, other := range upgrades(h.Holder, regenerationPulse) {
					spare -= regenGiven.Of(other)
				}
				h.TakeFrom(Regen, max(0, min(spare, regenGiven.Of(h.State))), pulsed)
			},
		},
	},
	{
		ID:     "upgrade:Field Anchor",
		Does:   "It can't be pushed, pulled, launched or knocked Prone against its will.",
		OnMove: wf.OnMove{Pushing: func(h wf.View, p *wf.Push) { p.Barred = h.Name() }},
		OnState: wf.OnState{Gaining: func(h wf.Hook, gain *wf.Gain) {
			if (gain.ID == Prone || gain.ID == Airborne) && gain.By != h.Holder.ID {
				gain.Barred = h.Name()
			}
		}},
	},
	{
		ID:   "upgrade:Reactive Displacement",
		Does: "It can teleport for 1 RP.", Reminder: "Teleports up to 15 ft.",
		OnMap: wf.OnMap{Does: "It goes to a free cell within 15 ft, over whatever is between."},
		Acts: []wf.Act{{
			Name: "Teleport", Help: "1 RP: up to 15 ft", Kind: wf.ReactionDeed, RP: 1,
			Plan: func(_ wf.View, d *wf.Deed) error {
				d.Blinks = true
				return d.Span(teleportFeet)
			},
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.Remind()
				scene.Travel(h, d, wf.Teleporting)
				return nil
			},
		}},
	},
	flying,
	{
		ID:   "upgrade:Speed Surge",
		Does: "Movement is doubled, and Difficult Terrain does not slow it.",
		Stats: func(h wf.View, s *wf.Stats) {
			h.Multiply(&s.Stride, 2)
			s.Surefooted = true
		},
	},
	terrainLock, lockedGround,
	{
		ID:       "upgrade:Graviton Pulse",
		Does:     "Each enemy that it pulls must win a contest of d10 + AGI against it, or is moved.",
		Reminder: "Every enemy within 10 ft must resist: pull each of them.",
		OnMap:    wf.OnMap{Does: "As its turn starts, it pulls at each enemy within 10 ft who is not beside it already."},
		Holding:  wf.Holding{Remembers: timesSetOff},
		OnTurn: wf.OnTurn{
			TurnStart: func(h wf.Hook) {
				if h.Mapped(h.Holder) {
					pulse(h)
					return
				}
				timesSetOff.Set(h.State, 1)
				h.State.Kept = nil
				h.Remind()
				h.Offer("Pull")
			},
			TurnEnd: closeOffer,
		},
		Acts: []wf.Act{{
			Name: "Pull", Help: "Free, as the turn starts: an enemy within 10 ft rolls AGI or comes 5 ft closer", Anytime: true, NeedsTarget: true,
			Open: func(h wf.View) bool { return offerIsOpen(h) && h.Encounter().OnTurn(h.Holder.ID) },
			Do: func(h wf.Hook, d *wf.Deed) error {
				if d.Target.Side == h.Holder.Side {
					return rules.Refuse("%s pulls only enemies, and %s is not one.", h.Name(), d.Target.Name)
				}
				if err := reach(h, d); err != nil {
					return err
				}
				pull(h, d.Target)
				return nil
			},
		}},
	},
	{
		ID:   "upgrade:Signature Refuel",
		Does: "Using the Signature Ability gives back 1d4 SP.",
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.AbilityDeed && d.Ability.Signature {
				var refuel amounts.Amount
				h.AddDice(&refuel, amounts.Dice{Count: 1, Sides: 4})
				h.Boost(&refuel)
				h.Raise(wf.SPPool, refuel)
			}
		}},
	},
}

func splash(h wf.Hook, c *wf.Character) {
	d := wf.Damage{Type: wf.DamageType(h.State.Choice)}
	if h.Holder.Has(DeathsDoor) {
		d.Factors = []amounts.Factor{{Source: DeathsDoor.Name(), Times: 1, Over: 2}}
	}
	h.Harm(c, amounts.Dice{Count: 1, Sides: 8}, d)
}

func pulse(h wf.Hook) {
	scene.EachNear(h.Game, h.Holder, pulseFeet, func(c *wf.Character) {
		if c.Side != h.Holder.Side && scene.Parts(h.Game, h.Holder, c, wf.Step) {
			pull(h, c)
		}
	})
}

func pull(h wf.Hook, c *wf.Character) {
	if !holdsGround(h, c) {
		scene.Force(h, c, wf.Push{Way: wf.Closer, Feet: wf.Step})
	}
}

// holdsGround is a contest of AGI. Against someone unseen the holder's side of it is rolled out of sight too.
func holdsGround(h wf.Hook, c *wf.Character) bool {
	forced := wf.Situation{About: wf.ForcedMovement}
	if h.InSight(c) {
		return h.Oppose(wf.Attempt{Who: h.Holder, Attribute: wf.AGI}, wf.Attempt{Who: c, Attribute: wf.AGI, Situation: forced}) == c
	}
	toBeat := h.Die(10) + h.Stats(h.Holder).Of(wf.AGI)
	return h.On(c).Try(wf.Test{Kind: wf.CheckRoll, Who: c, Attribute: wf.AGI, DR: new(toBeat + 1), Situation: forced})
}

// With no map, an upgrade that acts on an area offers an action for each character in it. It
// remembers how often it has gone off, and has Kept whom it has reached.
func offerIsOpen(h wf.View) bool { return timesSetOff.Of(h.State) > 0 }

func closeOffer(h wf.Hook) {
	timesSetOff.Set(h.State, 0)
	h.State.Kept = nil
}

// reach lets such an upgrade act on the deed's target, once for each time that it went off.
func reach(h wf.Hook, d *wf.Deed) error {
	reached := 0
	for _, kept := range h.State.Kept {
		reached += flag(kept.By == d.Target.ID)
	}
	if reached >= timesSetOff.Of(h.State) {
		return rules.Refuse("%s has reached %s already. Pick someone else.", h.Name(), d.Target.Name)
	}
	h.State.Kept = append(h.State.Kept, &wf.State{By: d.Target.ID})
	return nil
}

func isChosen(h wf.View, d *wf.Deed) bool {
	return d.Ability != nil && d.Ability.Recharge.Sides == 0 && rules.Fold(d.Ability.Name) == rules.Fold(h.State.Choice)
}

// waivedByAnother reports whether some other effect has made the deed free of AP.
func waivedByAnother(h wf.Hook, d *wf.Deed) bool {
	return slices.ContainsFunc(d.AP.Factors, func(f amounts.Factor) bool { return f.Times == 0 && f.Source != h.Name() })
}

// isSustained reports whether a part of a state is one that this Full Term gave.
func isSustained(upgrade *wf.State, share wf.Share) bool {
	return !share.Timed() && rules.Fold(share.Source) == rules.Fold(upgrade.Choice)
}

// LastsWithAscension reports whether a part of a character's state ends with an Ascension, and so has an end of its own.
func LastsWithAscension(c *wf.Character, share wf.Share) bool {
	if share.Source == regenerationPulse.Name() && upgraded(c, regenerationPulse) {
		return true
	}
	return slices.ContainsFunc(upgrades(c, fullTerm), func(upgrade *wf.State) bool { return isSustained(upgrade, share) })
}

// heldStacks counts the stacks of a state that come from the sources that match.
func heldStacks(c *wf.Character, id wf.EffectID, matches func(wf.Share) bool) (stacks int) {
	if !c.Has(id) {
		return 0
	}
	for _, share := range c.State(id).Sources() {
		if matches(share) {
			stacks += share.Stacks
		}
	}
	return stacks
}

// freeUses counts apart for each ability that is chosen.
func freeUses(h wf.View) wf.View { return h.As(h.Holder, h.Name()+" "+rules.Fold(h.State.Choice)) }

func amplifies(h wf.View, a *wf.Ability) bool {
	return a != nil && schoolOf(h.Holder, a) == rules.Fold(h.State.Choice)
}

// sustain has Kept the states that Full Term must end.
func sustain(h wf.Hook) {
	if known := h.Holder.Ability(h.State.Choice); known != nil && !known.Lost {
		for _, given := range actions.Sustain(h.Game, h.Holder, new(known.InUse())) {
			h.State.Kept = append(h.State.Kept, &wf.State{ID: given.ID, Stacks: max(given.Stacks, 1)})
		}
		actions.Describe(h, known.Ability)
	}
	if h.State.Kept == nil {
		h.Hint()
	}
}

// chosenElsewhere reports whether an upgrade that has ended is still held from another source.
func chosenElsewhere(h wf.Hook) bool {
	return slices.ContainsFunc(upgrades(h.Holder, h.Effect.ID), func(other *wf.State) bool { return other.Choice == h.State.Choice })
}

// upgrades lists what the character has of one upgrade, from every source.
func upgrades(c *wf.Character, upgrade wf.EffectID) (found []*wf.State) {
	for _, state := range c.States {
		for _, part := range state.Parts {
			if part.ID == upgrade {
				found = append(found, part)
			}
		}
	}
	return found
}

func upgraded(c *wf.Character, upgrade wf.EffectID) bool { return upgrades(c, upgrade) != nil }
