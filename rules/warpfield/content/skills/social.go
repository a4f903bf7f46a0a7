package skills

import (
	"fmt"
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/pressure"
	"warpbot/rules/warpfield/scene"
	"warpbot/rules/warpfield/tiers"
)

const (
	honesty wf.Circumstance = "honesty"

	steadied    wf.EffectID = "mark:Steadied"
	intimidated wf.EffectID = "mark:Intimidated"
	fearsome    wf.EffectID = "mark:Fearsome"

	reframe    wf.ActName = "Reframe"
	readMotive wf.ActName = "Read motive"

	lastingMargin = 3
)

var social = []wf.Effect{
	{
		Of: wf.Deception, Level: 1, Does: "After a failed Deception roll at someone, Reframe is offered.",
		Reminder: "You may reframe the lie: they catch it only if their Insight meets your roll.",
		OnRoll: wf.OnRoll{
			// The count is the roll to meet. It is a long rest's, the shortest period that also runs outside a fight.
			Resolved: func(h wf.Hook, t *wf.Test) {
				if !tried(h, t) {
					return
				}
				forgetEveryone(h, wf.PerRest)
				if t.Failed() {
					h.Hint()
				}
				if listener := aimedAt(h, t); listener != nil && t.Failed() {
					h.For(listener).SetCount(wf.PerRest, max(t.Roll.Total(), 1))
					h.OfferOn(reframe, listener)
				}
			},
		},
		Acts: []wf.Act{{
			Name: reframe, Help: "Free, after a failed lie: their Insight must meet your roll", Anytime: true, NeedsTarget: true,
			Open: func(h wf.View) bool { return h.CountedFor(wf.PerRest) != nil },
			Plan: func(h wf.View, d *wf.Deed) error {
				if h.For(d.Target).Counted(wf.PerRest) == 0 {
					return rules.Refuse("%s's last failed lie was not told to %s. Pick the one who heard it.", h.Holder.Name, d.Target.Name)
				}
				return nil
			},
			Do: func(h wf.Hook, d *wf.Deed) error {
				dr, outcome := h.For(d.Target).Counted(wf.PerRest), " believes the new story."
				forgetEveryone(h, wf.PerRest)
				if h.Try(wf.Test{Kind: wf.CheckRoll, Who: d.Target, Against: h.Holder, Skill: wf.Insight, DR: &dr}) {
					outcome = " catches the lie."
				}
				h.Tell(d.Target.Name + outcome)
				return nil
			},
		}},
	},
	{
		Of: wf.Deception, Level: 3, Reminder: "One sentence heard or read is enough to copy a voice or a hand exactly.",
		OnRoll: wf.OnRoll{Rolled: hintsAfterRoll},
	},
	{
		Of: wf.Deception, Level: 5, Reminder: "They believe it for 1 minute, or until it is proven false.",
		Acts: []wf.Act{{
			Name: "Tall tale", Help: "Free, for each of a crowd: Deception against their Insight", NeedsTarget: true, Skilled: true, Plan: onAnother,
			Do: func(h wf.Hook, d *wf.Deed) error {
				if h.Oppose(wf.Attempt{Who: h.Holder, Skill: wf.Deception}, wf.Attempt{Who: d.Target, Skill: wf.Insight}) == h.Holder {
					h.Hint()
				}
				return nil
			},
		}},
	},

	{
		Of: wf.Leadership, Level: 1,
		Does: "Allies add its Leadership to initiative, or a better leader's. Those who rolled before it joined get that too, " +
			"until round 1 begins.",
		OnMap: wf.OnMap{Does: "It reaches allies within 30 ft."},
		Stats: func(h wf.View, s *wf.Stats) {
			s.Rally = amounts.Part{Source: h.Name(), Dice: amounts.Dice{Bonus: h.Level()}}
		},
	},
	{
		Of: wf.Leadership, Level: 3, Does: "The first ally named in its Team Up gains its Leadership in AP besides.",
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) {
			if d.Kind == wf.FlowDeed && d.Name == actions.TeamUpDeed {
				h.On(d.Targets[0]).Raise(wf.APPool, amounts.Plain(h.Level()))
			}
		}},
	},
	{
		Of: wf.Leadership, Level: 5, Does: "An ally who begins a turn within its range is Steadied.",
		OnMap: wf.OnMap{Does: "That range is 10 ft."},
		OnSeeing: wf.OnSeeing{SawTurn: func(h wf.Hook, ally *wf.Character) {
			if ally.Side == h.Holder.Side && !ally.Has(steadied) && leads(h, h.Holder.ID, ally) {
				h.Give(ally, steadied, givenBy(h))
			}
		}},
	},
	{
		ID: steadied, Does: "Ignores 10 of hostile Pressure, until it begins a turn with its leader down or out of range.",
		Holding: wf.Holding{Tethered: true},
		Stats:   func(_ wf.View, s *wf.Stats) { s.Steadied += 10 },
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			if _, own := h.Encounter().Find(h.Holder.ID); own.OutOfRange || !leads(h, h.State.By, h.Holder) {
				h.End()
			}
		}},
	},

	{
		Of: wf.Persuasion, Level: 1,
		Does:     "Winning a Persuasion check or contest by 3 raises Standing with that NPC one step, as far as Favorable.",
		Reminder: "That leaves a lasting good impression.",
		OnRoll: wf.OnRoll{Resolved: func(h wf.Hook, t *wf.Test) {
			if !tried(h, t) || !t.SucceededBy(lastingMargin) {
				return
			}
			if npc := aimedAt(h, t); npc != nil && npc.IsNPC() && Standing(h.Game, h.Holder, npc) < table.Favorable {
				winOver(h, npc, Standing(h.Game, h.Holder, npc)+1)
			} else {
				h.Hint()
			}
		}},
	},
	{Of: wf.Persuasion, Level: 3, Does: "Standing is one step higher with every NPC that has none of its own for it yet."},
	{
		Of: wf.Persuasion, Level: 5, About: []wf.Circumstance{honesty},
		Does:     "A successful Persuasion roll about honesty brings an NPC's Standing up to Neutral.",
		Reminder: "People know when you tell the truth. To talk a hostile NPC round, add about:honesty.",
		OnRoll: wf.OnRoll{Resolved: func(h wf.Hook, t *wf.Test) {
			hintsAtAbout(h, t)
			npc := aimedAt(h, t)
			if tried(h, t) && t.About == honesty && t.Succeeded() && npc != nil && npc.IsNPC() && Standing(h.Game, h.Holder, npc) < table.Neutral {
				winOver(h, npc, table.Neutral)
			}
		}},
	},

	{
		Of: wf.Insight, Level: 1, Limit: oncePerDay, Does: "The limit is for each target.",
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			if other := aimedAt(h, t); tried(h, t) && other != nil && h.For(other).Ready() {
				h.OfferOn(readMotive, other)
			}
		}},
		Acts: []wf.Act{{
			Name: readMotive, Help: "Free, once a day for each target: the GM says what they want", Anytime: true, NeedsTarget: true,
			Plan: func(h wf.View, d *wf.Deed) error {
				if !h.For(d.Target).Ready() {
					return rules.Refuse("%s has read %s in the last 24 hours. Wait, or pick someone else.", h.Holder.Name, d.Target.Name)
				}
				return onAnother(h, d)
			},
			Do: func(h wf.Hook, d *wf.Deed) error {
				question := "What does %s want right now?"
				h.For(d.Target).Spend()
				if fighting(h.View) {
					question = "What is %s's main goal in this fight?"
				}
				h.Tell(fmt.Sprintf(question, d.Target.Name))
				return nil
			},
		}},
	},
	{
		Of: wf.Insight, Level: 3, Does: "Advantage on the next Social roll against one whom it has studied.",
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if socially(t) && hasStudied(h.For(t.Against)) {
					h.Tilt(t, wf.Advantage)
				}
			},
			Rolled: func(h wf.Hook, t *wf.Test) {
				if socially(t) {
					h.For(t.Against).SetCount(wf.UntilSpent, 0)
					h.For(t.Against).SetCount(wf.PerRest, 0)
				}
			},
		},
		Acts: []wf.Act{{
			Name: "Study", Help: "1 minute: Advantage on your next Social roll against them", Peaceful: true, Open: atPeace,
			NeedsTarget: true, Plan: onAnother,
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.For(d.Target).SetCount(wf.UntilSpent, 1)
				h.Tell("Advantage on the next Social roll against " + d.Target.Name + ".")
				return nil
			},
		}},
	},
	{
		Of: wf.Insight, Level: 5, Reminder: "Face to face you know a lie whatever the dice say, though not the truth behind it.",
		OnRoll: wf.OnRoll{Rolled: func(h wf.Hook, t *wf.Test) {
			if t.Skill == wf.Insight && (t.Chosen || socially(t)) {
				h.Hint()
			}
		}},
	},

	{
		Of: wf.Intimidation, Level: 1, Does: "A successful Intimidation roll at someone leaves them Intimidated.",
		Reminder: "They have −1 to rolls against you for 1 minute. Name them as npc, and it is applied.",
		OnRoll: wf.OnRoll{Resolved: func(h wf.Hook, t *wf.Test) {
			switch target := aimedAt(h, t); {
			case !tried(h, t) || !t.Succeeded():
			case target == nil:
				h.Hint()
			default:
				h.Give(target, intimidated, wf.Gain{State: wf.State{By: h.Holder.ID, Source: h.Holder.Name}})
			}
		}},
	},
	{
		ID: intimidated, Does: "−1 to every d10 and Defend roll against its source.",
		Holding: wf.Holding{PerSource: true, Lasts: *wf.Rounds(wf.RoundsPerMinute)},
		OnRoll: wf.OnRoll{
			Aiming: func(h wf.View, t *wf.Test) {
				if t.Against.ID == h.State.By {
					h.Add(t, -1)
				}
			},
			Defending: func(h wf.View, d *wf.Defence) {
				if d.Against != nil && d.Against.ID == h.State.By {
					h.Add(d, -1)
				}
			},
		},
	},
	{
		Of: wf.Intimidation, Level: 3, Does: "Bringing an Elite or a Boss to 0 HP in a fight makes it Fearsome for 1d4 rounds.",
		OnDamage: wf.OnDamage{Felled: func(h wf.Hook, d *wf.Damage) {
			if (d.To.Tier == tiers.Elite || d.To.Tier == tiers.Boss) && fighting(h.View) {
				loom(h)
			}
		}},
		Acts: []wf.Act{{
			Name: "Accept surrender", Help: "Free, when an Elite gives in to you: more Pressure for 1d4 rounds", Anytime: true, Open: fighting,
			Do: func(h wf.Hook, _ *wf.Deed) error {
				loom(h)
				return nil
			},
		}},
	},
	{
		ID: fearsome, Does: "Pressure is higher by 5 for each level of Intimidation.",
		Stats: func(h wf.View, s *wf.Stats) { s.Pressure += 5 * wf.Intimidation.Of(h.Holder).Level },
	},
	{
		Of: wf.Intimidation, Level: 5,
		Does:     "As any turn starts, foes at a Pressure gap of 10 or more are Frightened of it, until their next turn ends.",
		OnTurn:   wf.OnTurn{TurnStart: frighten},
		OnSeeing: wf.OnSeeing{SawTurn: func(h wf.Hook, _ *wf.Character) { frighten(h) }},
	},
}

func forgetEveryone(h wf.Hook, per wf.Period) {
	for _, id := range h.CountedFor(per) {
		h.For(&wf.Character{ID: id}).SetCount(per, 0) // it may have been deleted
	}
}

// steadyingFeet is how near to a leader an ally has to be on the map.
const steadyingFeet = 10

// leads reports whether a combatant is there for an ally to lean on.
func leads(h wf.Hook, id table.CharacterID, ally *wf.Character) bool {
	if _, member := h.Encounter().Find(id); member == nil || member.OutOfRange || member.Hidden {
		return false
	}
	stats := h.Stats(h.Character(id))
	return !stats.Senseless && !stats.Gone && !scene.Parts(h.Game, h.Character(id), ally, steadyingFeet)
}

func loom(h wf.Hook) {
	rounds := h.Toss(amounts.Dice{Count: 1, Sides: 4}).Total()
	h.Give(h.Holder, fearsome, wf.Gain{Lasts: wf.Rounds(rounds)})
	h.Note(fmt.Sprintf("d4 (%d) rounds · Pressure %d", rounds, h.Stats(h.Holder).Pressure))
}

// frighten renews its own part in Frightened without a word.
func frighten(h wf.Hook) {
	cowed := slices.DeleteFunc(h.LivingInSight(h.Holder.Side.Opposite()), func(foe *wf.Combatant) bool {
		return pressure.Gap(h.Game, foe.ID, h.Holder.ID) < pressure.HeavyAirGap
	})
	for _, member := range cowed {
		foe := h.Character(member.ID)
		held := foe.State(states.Frightened)
		if held == nil || !held.From(h.Holder.ID) {
			h.Give(foe, states.Frightened, wf.Gain{State: wf.State{By: h.Holder.ID}, Lasts: wf.Rounds(1)})
			continue
		}
		held.Retime(func(share wf.Share) wf.Duration {
			if share.By == h.Holder.ID && share.Turns == 1 {
				return *wf.Rounds(1)
			}
			return share.Duration
		})
	}
}

// hasStudied also finds a study in the shape that 0.2.0 stored, by the rest.
func hasStudied(h wf.View) bool { return h.Counted(wf.UntilSpent) > 0 || h.Counted(wf.PerRest) > 0 }
