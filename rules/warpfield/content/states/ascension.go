package states

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/parse"
	"warpbot/rules/warpfield/scene"
)

const (
	flight            wf.EffectID = "upgrade:Flight"
	regenerationPulse wf.EffectID = "upgrade:Regeneration Pulse"

	masteryLevels = 5
	teleportFeet  = 15
)

const regenGiven wf.Number[int] = "the stacks of Regen that it gave"

// ascension is the Ascended state, and most of the upgrades that are its Parts.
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
		Masters: func(h wf.View, kind wf.WeaponType) int {
			if string(kind) != h.State.Choice {
				return 0
			}
			return masteryLevels
		},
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
