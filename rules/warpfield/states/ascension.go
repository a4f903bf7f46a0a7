package states

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

const flight wf.EffectID = "upgrade:Flight"

// ascension is the Ascended state, and the upgrades that are its Parts.
var ascension = []wf.Effect{
	{
		ID: Ascended, Aliases: []string{"Ascension"}, PerSource: true,
		Does: "Raises attributes and brings upgrades, as /state ascend sets them. Each source gives one of its own.",
		Attributes: func(h wf.Hook, s *wf.Scores) {
			for attribute, bonus := range h.State.Bonus {
				s.Add(attribute, bonus)
			}
		},
	},
	{
		ID: "upgrade:Ascended Weapon", Choose: term[wf.WeaponType],
		Does:     "Summons a weapon of the chosen type until the Ascension ends: a copy of the character's own, or else one that deals 1d8.",
		Reminder: "The weapon has one special property of the player's choice, and a Paired type may be two.",
		Began: func(h wf.Hook) {
			if h.Arm(h.Holder, summoned(h)) == nil { // a full arsenal summons nothing
				h.Remind()
			}
		},
		Ended: func(h wf.Hook) { h.Holder.Discard(summoned(h).Name) },
	},
	{
		ID: "upgrade:Mastery", Choose: term[wf.WeaponType],
		Does: "+5 to attacks with the chosen weapon type.",
		Rolling: func(h wf.Hook, t *wf.Test) {
			if t.Weapon != nil && string(t.Weapon.Type) == h.State.Choice {
				h.Add(t, 5)
			}
		},
	},
	{
		ID: "upgrade:Burst Strike", Choose: term[wf.DamageType],
		Does:     "After a hit, 1d8 of the chosen element can be dealt to each character near the target.",
		Reminder: "Everyone within 5 ft of the target takes 1d8: splash each of them.",
		Attacked: func(h wf.Hook, a *wf.Attack) {
			if h.State.Count = flag(a.Landed); a.Landed {
				h.Remind()
				h.Offer("Splash")
			}
		},
		TurnEnd: func(h wf.Hook) { h.State.Count = 0 },
		Acts: []wf.Act{{
			Name: "Splash", Help: "Free, after a hit: 1d8 to someone within 5 ft of its target", Anytime: true, NeedsTarget: true,
			Open: func(h wf.Hook) bool { return h.State.Count > 0 },
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.Harm(d.Target, wf.Dice{Count: 1, Sides: 8}, wf.Damage{Type: wf.DamageType(h.State.Choice)})
				return nil
			},
		}},
	},
	{
		ID: "upgrade:Free Ability Use", Choose: wf.CleanName,
		Does: "Once a round, the chosen ability costs no AP.",
		Planning: func(h wf.Hook, d *wf.Deed) {
			if isChosen(h, d) && h.State.Count == 0 {
				h.Multiply(&d.AP, 0)
			}
		},
		Did:       func(h wf.Hook, d *wf.Deed) { h.State.Count += flag(isChosen(h, d)) },
		TurnStart: func(h wf.Hook) { h.State.Count = 0 },
	},
	{
		ID: "upgrade:Amplify School", Choose: wf.CleanName,
		Does:     "+2 to the rolls of the chosen School's abilities.",
		Reminder: "Its DR is 2 higher.",
		Rolling: func(h wf.Hook, t *wf.Test) {
			if t.Ability != nil && schoolOf(&wf.Deed{Who: t.Who, Ability: t.Ability}) == rules.Fold(h.State.Choice) {
				h.Add(t, 2)
			}
		},
		Did: func(h wf.Hook, d *wf.Deed) {
			if d.Ability != nil && schoolOf(d) == rules.Fold(h.State.Choice) {
				h.Remind()
			}
		},
	},
	{
		ID: "upgrade:New Ability", Choose: wf.CleanName,
		Reminder: "The chosen ability can be used without its prerequisite.", Began: wf.Hook.Remind,
	},
	{
		ID: "upgrade:Full Term", Choose: wf.CleanName,
		Reminder: "The chosen ability takes effect now, and nothing ends it before the Ascension does.", Began: wf.Hook.Remind,
		Ended: func(h wf.Hook) { h.Say(h.State.Choice + " ends.") },
	},
	{
		ID:   "upgrade:Reactive Shielding",
		Does: "As its turn starts, a character with no Barrier gains one equal to END.",
		TurnStart: func(h wf.Hook) {
			if h.Holder.Barrier == 0 {
				h.Raise(wf.BarrierPool, wf.Plain(h.Stats(h.Holder).Of(wf.END)))
			}
		},
	},
	{
		ID: "upgrade:Immunity", Choose: term[wf.DamageType],
		Does:  "Immunity to the chosen damage type.",
		Stats: func(h wf.Hook, s *wf.Stats) { s.Immune = append(s.Immune, wf.DamageType(h.State.Choice)) },
	},
	{
		ID:   "upgrade:Regeneration Pulse",
		Does: "Regen with as many stacks as END, until the Ascension ends.",
		Began: func(h wf.Hook) {
			h.State.Count = max(1, h.Stats(h.Holder).Of(wf.END))
			h.Give(h.Holder, Regen, wf.Gain{State: wf.State{Stacks: h.State.Count}, Lasts: &wf.Duration{}})
		},
		Ended: func(h wf.Hook) {
			h.Take(h.Holder, Regen, h.State.Count)
			if left := h.Holder.State(Regen); left != nil && !left.Timed() {
				left.Duration = *wf.Rounds(1)
			}
		},
	},
	{
		ID:      "upgrade:Field Anchor",
		Does:    "It can't be pushed, pulled, launched or knocked Prone against its will.",
		Pushing: func(h wf.Hook, p *wf.Push) { p.Barred = h.Name() },
		Gaining: func(h wf.Hook, gain *wf.Gain) {
			if gain.ID == Prone && gain.By != h.Holder.ID {
				gain.Barred = h.Name()
			}
		},
	},
	{
		ID:   "upgrade:Reactive Displacement",
		Does: "It can teleport for 1 RP.", Reminder: "Teleports up to 15 ft.",
		Acts: []wf.Act{{
			Name: "Teleport", Help: "1 RP: up to 15 ft", Kind: wf.ReactionDeed, RP: 1,
			Do: func(h wf.Hook, d *wf.Deed) error {
				if h.Remind(); d.Zone != nil {
					h.Place(h.Holder, d.Zone)
				}
				return nil
			},
		}},
	},
	{ID: flight, Does: "It can move while Airborne.", Reminder: "This move may be flown.", Did: remindsOn(wf.MoveDeed)},
	{
		ID:   "upgrade:Speed Surge",
		Does: "Movement is doubled, and Difficult Terrain does not slow it.",
		Stats: func(h wf.Hook, s *wf.Stats) {
			h.Multiply(&s.Stride, 2)
			s.Surefooted = true
		},
	},
	{
		ID:       "upgrade:Terrain Lock",
		Reminder: "One ground terrain can be made or removed within 5 ft; the GM sets it with /terrain zone.", Began: wf.Hook.Remind,
	},
	{
		ID:       "upgrade:Graviton Pulse",
		Does:     "Each enemy that it pulls rolls d10 + AGI against DR 6, or is moved.",
		Reminder: "Every enemy within 10 ft must resist: pull each of them.",
		TurnStart: func(h wf.Hook) {
			h.Remind()
			h.Offer("Pull")
		},
		Acts: []wf.Act{{
			Name: "Pull", Help: "Free, as the turn starts: an enemy within 10 ft rolls AGI or comes 5 ft closer", Anytime: true, NeedsTarget: true,
			Do: func(h wf.Hook, d *wf.Deed) error {
				resist := wf.Test{Kind: wf.CheckRoll, Who: d.Target, Attribute: wf.AGI, DR: new(UsualDR), Situation: wf.Situation{About: wf.ForcedMovement}}
				if !h.Try(resist) {
					h.Force(d.Target, "pulled 5 ft closer")
				}
				return nil
			},
		}},
	},
	{
		ID:   "upgrade:Signature Refuel",
		Does: "Using the Signature Ability gives back 1d4 SP.",
		Did: func(h wf.Hook, d *wf.Deed) {
			if d.Ability != nil && d.Ability.Signature {
				var refuel wf.Amount
				h.AddDice(&refuel, wf.Dice{Count: 1, Sides: 4})
				h.Raise(wf.SPPool, refuel)
			}
		},
	},
}

func term[T interface {
	~string
	rules.Term
}](typed string) (string, error) {
	word, err := rules.Parse[T](typed)
	return string(word), err
}

func isChosen(h wf.Hook, d *wf.Deed) bool {
	return d.Ability != nil && rules.Fold(d.Ability.Name) == rules.Fold(h.State.Choice)
}

func upgraded(c *wf.Character, upgrade wf.EffectID) bool {
	return slices.ContainsFunc(c.States, func(s *wf.State) bool {
		return slices.ContainsFunc(s.Parts, func(part *wf.State) bool { return part.ID == upgrade })
	})
}

func summoned(h wf.Hook) wf.Weapon {
	weapon := wf.Weapon{Type: wf.WeaponType(h.State.Choice), Damage: wf.Formula{{Count: 1, Sides: 8}}, DamageType: "Slashing"}
	if weapon.Ranged() {
		weapon.DamageType = "Piercing"
	}
	if at := slices.IndexFunc(h.Holder.Arms, func(own *wf.Weapon) bool { return own.Type == weapon.Type }); at >= 0 {
		weapon = *h.Holder.Arms[at]
	}
	weapon.Name = "Summoned " + h.State.Choice
	return weapon
}
