package skills

import (
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/feats"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/scene"
)

const (
	lifting   wf.Circumstance = "lifting"
	breaking  wf.Circumstance = "breaking"
	holdingOn wf.Circumstance = "holding on"

	mounted wf.EffectID = "mark:Mounted"

	heave     wf.ActName      = "Heave"
	mount     wf.ActName      = "Mount"
	leaveHide wf.ActName      = "Break cover"
	clash     wf.ReactionName = "Clash"

	evadeRP = 3
)

var physical = []wf.Effect{
	{
		Of: wf.Athletics, Level: 1, About: []wf.Circumstance{lifting},
		Does: "The heave option of a lift or a drag doubles its capacity. Heave is also offered after an Athletics roll about lifting.",
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			if tried(h, t) && t.About == lifting {
				h.Offer(heave)
			}
		}},
		Acts: []wf.Act{{
			Name: heave, Help: "Free: lift, push or pull double the weight, then −3 to all rolls", Anytime: true,
			Do: func(h wf.Hook, _ *wf.Deed) error {
				pounds := 2 * feats.LiftCapacity(h.Game, h.Holder)
				h.Tell(fmt.Sprintf("Lifts %d lb, or drags %d lb, with no roll. The weights that take a roll double too.",
					pounds, feats.Drag.Bands(pounds)[0].Pounds))
				h.Give(h.Holder, feats.Strained, wf.Gain{})
				return nil
			},
		}},
	},
	{
		ID: feats.Strained, Does: "−3 to every d10 and Defend roll until its next turn ends. Outside a fight, to its next roll.",
		Holding: wf.Holding{Lasts: *wf.Rounds(1)},
		OnRoll: wf.OnRoll{
			Rolling:   func(h wf.View, t *wf.Test) { h.Add(t, -3) },
			Defending: func(h wf.View, d *wf.Defence) { h.Add(d, -3) },
			Rolled: func(h wf.Hook, t *wf.Test) {
				if atPeace(h.View) || t.Kind == wf.InitiativeRoll {
					h.End()
				}
			},
		},
	},
	{
		Of: wf.Athletics, Level: 3, About: []wf.Circumstance{breaking}, Does: "An Athletics roll about breaking is doubled.",
		Reminder: "To break through something the result is doubled: add about:breaking.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Skill == wf.Athletics && t.About == breaking {
					h.Multiply(t, 2)
				}
			},
			Rolled: hintsAtAbout,
		},
	},
	{
		Of: wf.Athletics, Level: 5,
		Does: "In a Clash both sides roll damage, the attacker first. Only the higher lands, if it reaches, and a tie stops both.",
		Reactions: []wf.Reaction{{
			Name: clash, Help: "2 RP: your weapon's damage against the attack's", RP: 2, Overrides: true,
			Open: func(h wf.View, t *wf.Threat) bool { return actions.ClashWeapon(h.Reader, t) != nil },
			Do: func(h wf.Hook, t *wf.Threat) {
				actions.Clash(h.As(h.Holder, string(clash)), t, actions.ClashWeapon(h.Game, t))
			},
		}},
		Acts: []wf.Act{{
			Name: "Clash with ability", Help: "Its AP in RP, while an attack waits on you", Anytime: true,
			Open:    func(h wf.View) bool { return actions.ClashAbilities(h, clash) != nil },
			Choices: func(h wf.View) []string { return actions.ClashAbilities(h, clash) },
			Do: func(h wf.Hook, d *wf.Deed) error {
				return actions.ClashWithAbility(h.As(h.Holder, string(clash)), clash, d.Choice)
			},
		}},
	},

	{
		Of: wf.Acrobatics, Level: 1, Limit: oncePerRound,
		Does: "Halves the damage of a fall, or keeps it from being knocked Prone, whichever comes first.",
		OnDamage: wf.OnDamage{
			Taking: func(h wf.View, d *wf.Damage) {
				if d.Cause == wf.Fall && h.Ready() {
					h.Divide(d, 2)
				}
			},
			Took: func(h wf.Hook, d *wf.Damage) {
				if d.Cause == wf.Fall && h.Ready() {
					h.Spend()
				}
			},
		},
		OnState: wf.OnState{Gaining: func(h wf.Hook, gain *wf.Gain) {
			// Outside a fight there is no limit, so a GM could never overrule it.
			wanted := gain.By == h.Holder.ID || gain.Decreed() && (!h.ByGM || atPeace(h.View))
			if gain.ID == states.Prone && !wanted && !h.Holder.Has(states.Prone) && h.Ready() {
				gain.Barred = h.Name()
				h.Spend()
			}
		}},
	},
	{
		Of: wf.Acrobatics, Level: 3, Does: "A successful Evade regains 2 GP.",
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			if gp := h.Stats(h.Holder).GP; t.Kind == wf.EvasionRoll && t.Passed() && gp.Now < gp.Max {
				h.Raise(wf.GPPool, amounts.Plain(2))
			}
		}},
	},
	{
		Of: wf.Acrobatics, Level: 5,
		Does: "From the end of its turn to the start of its next, it has 3 more RP for Evade alone, which are spent first.",
		OnTurn: wf.OnTurn{
			TurnEnd:   func(h wf.Hook) { setEvadeRP(h, evadeRP) },
			TurnStart: func(h wf.Hook) { h.SetCount(wf.PerEncounter, 0) },
		},
		OnDeed: wf.OnDeed{
			Paying: func(h wf.View, d *wf.Deed) {
				if d.Kind == wf.ReactionDeed && d.Name == string(states.Evade) {
					h.Add(&d.RP, -min(h.Counted(wf.PerEncounter), d.RP.Total()))
				}
			},
			Did: func(h wf.Hook, d *wf.Deed) {
				for _, part := range d.RP.Parts {
					if part.Source == h.Name() {
						setEvadeRP(h, h.Counted(wf.PerEncounter)+part.Value())
					}
				}
			},
		},
	},

	{Of: wf.Resilience, Level: 1, Does: "+2 Toughness.", Stats: func(_ wf.View, s *wf.Stats) { s.Toughness += 2 }},
	{
		Of: wf.Resilience, Level: 3, Does: "Healing that finds it below half HP restores 2 more.",
		OnHealing: wf.OnHealing{Healing: func(h wf.View, healing *wf.Healing) {
			if hp := h.Stats(h.Holder).HP; 2*hp.Now < hp.Max {
				h.Add(healing, 2)
			}
		}},
	},
	{
		Of: wf.Resilience, Level: 5, Limit: wf.Limit{Times: 3, Per: wf.PerRest},
		Does: "Adds Resilience to a Survival roll. A use is counted only when the roll would have failed without it.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Kind == wf.SurvivalRoll && h.Ready() {
					h.Add(t, h.Level())
				}
			},
			Rolled: func(h wf.Hook, t *wf.Test) {
				if t.Kind == wf.SurvivalRoll && h.Ready() && t.Passed() && t.Roll.Total()-h.Level() < *t.DR {
					h.Spend()
					h.Tell(fmt.Sprintf("It made the difference. Uses left until a long rest: %d.", h.Effect.Limit.Times-h.Counted(wf.PerRest)))
				}
			},
		},
	},

	{Of: wf.Scaling, Level: 1, Reminder: "No climb is too impossible to roll for.", OnRoll: wf.OnRoll{Rolled: hintsAfterRoll}},
	{
		Of: wf.Scaling, Level: 3, Does: "Mount is offered after a Scaling roll against a larger foe that does not fail.",
		OnRoll: wf.OnRoll{Resolved: func(h wf.Hook, t *wf.Test) {
			if foe := aimedAt(h, t); tried(h, t) && !t.Failed() && foe != nil && mountable(h.View, foe) {
				h.OfferOn(mount, foe)
			}
		}},
		Acts: []wf.Act{{
			Name: mount, Help: "Free, once you have climbed a larger foe: one more damage die against it", Anytime: true, NeedsTarget: true,
			Touches: true,
			Open:    func(h wf.View) bool { return !h.Holder.Has(mounted) },
			Plan: func(h wf.View, d *wf.Deed) error {
				if !mountable(h, d.Target) {
					return rules.Refuse("%s is no foe larger than %s. Pick one who is.", d.Target.Name, h.Holder.Name)
				}
				return nil
			},
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.Give(h.Holder, mounted, wf.Gain{State: wf.State{By: d.Target.ID}})
				return nil
			},
		}},
	},
	{
		ID: mounted, Does: "Its attacks on the foe that it rides deal one more die. Moving off, or being moved, ends it.",
		Holding: wf.Holding{Tethered: true},
		OnDamage: wf.OnDamage{Exploiting: func(h wf.View, d *wf.Damage) {
			if d.To.ID == h.State.By {
				h.AddDice(d, d.Attack.Weapon.Damage.Die())
			}
		}},
		OnMove: wf.OnMove{Moved: func(h wf.Hook, m *wf.Movement) {
			if m.Gait != wf.Carried && m.Gait != wf.Decreed {
				dismount(h)
			}
		}},
		OnSeeing: wf.OnSeeing{SawMove: func(h wf.Hook, m *wf.Movement) {
			if m.Who.ID == h.State.By {
				scene.Carry(h.Game, h.Holder, m)
			}
		}},
		Acts: []wf.Act{{
			Name: "Dismount", Help: "Free: get off, or be thrown", Anytime: true,
			Do: func(h wf.Hook, _ *wf.Deed) error {
				dismount(h)
				return nil
			},
		}},
	},
	{
		Of: wf.Scaling, Level: 5, About: []wf.Circumstance{holdingOn},
		Does:     "Advantage on a roll about holding on, and against forced movement with Scaling or while Mounted.",
		Reminder: "To resist being knocked off you have Advantage: add about:holding on.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.About == holdingOn || t.Concerns(wf.ForcedMovement) && (t.Skill == wf.Scaling || h.Holder.Has(mounted)) {
					h.Tilt(t, wf.Advantage)
				}
			},
			Rolled: hintsAtAbout,
		},
	},

	{
		Of: wf.Stealth, Level: 1, Reminder: "Still Hidden, if the turn ends out of sight.",
		OnMap: wf.OnMap{Does: "After a move, Hidden ends only with a turn that ends in a foe's plain sight: with no cover, and not Obscured."},
		OnMove: wf.OnMove{Moved: func(h wf.Hook, m *wf.Movement) {
			if m.OwnEffort() && h.Holder.Has(states.Hidden) {
				h.Hint()
			}
		}},
		OnTurn: wf.OnTurn{TurnEnd: func(h wf.Hook) {
			if _, member := h.Encounter().Find(h.Holder.ID); member != nil && member.Moves > 0 && h.Holder.Has(states.Hidden) && exposed(h) {
				h.Clear(h.Holder, states.Hidden)
			}
		}},
	},
	{
		Of: wf.Stealth, Level: 3, Does: "While Hidden, its attacks ignore the GP of a target whose Perception is below its Stealth.",
		Reminder: "If that attack gave you away, break cover.",
		OnDamage: wf.OnDamage{Exploiting: func(h wf.View, d *wf.Damage) {
			d.IgnoresGP = d.IgnoresGP || d.Attack.Unseen && h.Level() > wf.Perception.Of(d.To).Level
		}},
		OnAttack: wf.OnAttack{Attacked: func(h wf.Hook, _ *wf.Attack) {
			if h.Holder.Has(states.Hidden) {
				h.Hint()
				h.Offer(leaveHide)
			}
		}},
		Acts: []wf.Act{{
			Name: leaveHide, Help: "Free: ends Hidden", Anytime: true,
			Open: func(h wf.View) bool { return h.Holder.Has(states.Hidden) },
			Do:   func(h wf.Hook, _ *wf.Deed) error { return h.RemoveState(h.Holder, states.Hidden, 0, "") },
		}},
	},
	{
		Of: wf.Stealth, Level: 5, Does: "While Hidden, its attacks deal double damage.",
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) {
			if d.Attack.Unseen {
				h.Multiply(d, 2)
			}
		}},
	},
}

// exposed reports whether the map has the holder in the plain sight of a foe. One whom the table does not see would give itself away.
func exposed(h wf.Hook) bool {
	unseen := slices.ContainsFunc(h.Holder.States, func(s *wf.State) bool { return s.ID != states.Hidden && h.Book.Effect(s.ID).Unseen })
	if unseen || h.ZoneOf(h.Holder).StacksOf(terrain.Obscured) > 0 {
		return false
	}
	return slices.ContainsFunc(h.Near(h.Holder, wf.MaxNumber), func(foe *wf.Character) bool {
		stats := h.Stats(foe)
		watches := foe.Side != h.Holder.Side && h.Watched(foe) && !stats.Gone && !stats.Senseless && !stats.Sightless
		return watches && h.CoverOf(h.Holder, h.CoverBetween(foe, h.Holder)) == ""
	})
}

func setEvadeRP(h wf.Hook, left int) {
	h.SetCount(wf.PerEncounter, left)
	h.Note(fmt.Sprintf("%s: free Evades %v", h.Holder.Name, amounts.Pool{Now: left, Max: evadeRP}))
}

func mountable(h wf.View, foe *wf.Character) bool {
	return foe.Side != h.Holder.Side && foe.Size.CarryPercent() > h.Holder.Size.CarryPercent()
}

func dismount(h wf.Hook) {
	h.End()
	h.Say("Is on its own feet again.")
}
