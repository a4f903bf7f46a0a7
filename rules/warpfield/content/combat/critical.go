package combat

import (
	"cmp"
	"fmt"
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/scene"
)

// Relentless is the critical effect that adds damage.
const Relentless wf.EffectID = "critical:Relentless"

const (
	burstRolls = 4
	finisher   = "Describe the finisher, and what it does to the scenery."

	shockwave wf.EffectID = "critical:Shockwave"
	launch    wf.EffectID = "critical:Launch"
	stagger   wf.EffectID = "critical:Stagger"

	burst   wf.EffectID = "mark:Burst"
	reeling wf.EffectID = "mark:Stagger"
	juggle  wf.EffectID = "mark:Launch follow-up"

	pursuing wf.EffectID = "mark:Pursuit"
	pursue   wf.ActName  = "Pursue"

	// CriticalAct brings the buttons of Critical Dice back.
	CriticalAct wf.ActName = "Critical Dice"
)

// What the effects of this file remember.
const (
	burstSixes     wf.Number[int] = "the sixes among its Critical Dice"
	staggerPenalty wf.Number[int] = "the penalty"
	juggleBonus    wf.Number[int] = "the bonus"
)

// onHit is what effects do to a target, in halves, so that Collateral Impact can pass on one.
var onHit = map[wf.EffectID]func(h wf.Hook, target *wf.Character, halves int){
	shockwave: func(h wf.Hook, target *wf.Character, halves int) {
		scene.Force(h, target, shock(halves))
	},
	launch: func(h wf.Hook, target *wf.Character, halves int) {
		feet := min(10*halves, max(0, states.Headroom(h.Game, target)))
		if scene.Force(h, target, wf.Push{Way: wf.Upward, Feet: feet}) {
			h.Give(target, states.Airborne, wf.Gain{})
			h.Give(target, states.Restrained, wf.Gain{State: wf.State{Source: states.Launched}, Lasts: wf.UntilNextTurn()})
			h.Give(h.Holder, juggle, wf.Gain{State: wf.State{Source: string(target.ID), By: target.ID, Memory: juggleBonus.Is(halves)}})
		}
	},
	stagger: func(h wf.Hook, target *wf.Character, halves int) {
		h.Give(target, reeling, wf.Gain{State: wf.State{Memory: staggerPenalty.Is(5 * halves / 2)}})
	},
}

func hits(h wf.Hook, d *wf.Damage) {
	if !h.Gone(d.To) {
		onHit[h.Effect.ID](h, d.To, 2*h.Stacks)
	}
	h.Remind()
}

func shock(halves int) wf.Push { return wf.Push{Way: wf.Away, Feet: 5 * halves, Quiet: true} }

// shockwaves pushes the furthest first, so that nobody is in the way of one who is pushed too.
func shockwaves(h wf.Hook, d *wf.Damage) {
	if !h.Measure(h.Holder, d.To, nil).Mapped {
		hits(h, d)
		return
	}
	pushed := slices.DeleteFunc(scene.Bystanders(h.Game, d.To, wf.Step), func(c *wf.Character) bool {
		return c.Side == h.Holder.Side || d.Strikes(c) || !h.Touches(d, c)
	})
	if !h.Gone(d.To) {
		pushed = slices.Insert(pushed, 0, d.To)
	}
	slices.SortStableFunc(pushed, func(a, b *wf.Character) int {
		return cmp.Compare(*h.Measure(h.Holder, b, nil).Feet, *h.Measure(h.Holder, a, nil).Feet)
	})
	for _, c := range pushed {
		h.Discreetly(c, func() { scene.Force(h, c, shock(2*h.Stacks)) })
	}
}

var critical = append(criticalEffects(
	wf.Effect{
		ID: Relentless, Does: "Adds the die to the damage.",
		OnDamage: wf.OnDamage{Dealing: func(h wf.View, d *wf.Damage) { h.Add(d, actions.CriticalFaces.Of(h.State)) }},
	},
	wf.Effect{
		ID: shockwave, Does: "Pushes the target 10 ft, which provokes no reaction.",
		Reminder: "Enemies within 5 ft of the target are pushed as far.",
		OnMap:    wf.OnMap{Does: "It pushes the enemies within 5 ft of the target too."},
		OnDamage: wf.OnDamage{Dealt: shockwaves},
	},
	wf.Effect{
		ID: "critical:Pursuit", Does: "Gives a free move that provokes no reaction, to take before or after the attack.",
		OnState: wf.OnState{Began: func(h wf.Hook) {
			switch _, member := h.Encounter().Find(h.Holder.ID); {
			case member == nil:
			case h.Encounter().MayAct(h.Holder.ID):
				member.FreeMoves++
				member.QuietMoves++
			default:
				h.Give(h.Holder, pursuing, wf.Gain{})
				h.Offer(pursue)
			}
		}},
	},
	wf.Effect{
		ID:       launch,
		Does:     "Sends the target 20 ft up, Airborne and Restrained until it lands, at its next turn. The next attack on it has +2.",
		OnMap:    wf.OnMap{Does: "That height counts toward every distance. A Ceiling cuts it short."},
		OnDamage: wf.OnDamage{Dealt: hits},
	},
	collateralImpact,
	wf.Effect{ID: stagger, Does: "The target's next attack or ability roll has −5.", OnDamage: wf.OnDamage{Dealt: hits}},
	wf.Effect{
		ID: "critical:Siphon", Does: "On a hit, the next ability in line gets a Recharge roll, with the die added.",
		Reminder: "An ability that is kept on paper can have the roll, if none on the sheet is recharging.",
		OnAttack: wf.OnAttack{Attacked: func(h wf.Hook, a *wf.Attack) {
			if a.Landed && !actions.RollRecharge(h, actions.CriticalFaces.Of(h.State)) {
				h.Tell(fmt.Sprintf("Nothing on the sheet is recharging. Make a Recharge roll for one ability on paper, with +%d.",
					actions.CriticalFaces.Of(h.State)))
			}
		}},
	},
), criticalMarks...)

// criticalEffects adds what all seven share, and keeps the book's order.
func criticalEffects(effects ...wf.Effect) []wf.Effect {
	for i, e := range effects {
		effects[i].Order, effects[i].Rides, effects[i].MaxStacks = i, true, wf.MaxStacks
		effects[i].Remembers = actions.CriticalFaces
		effects[i].Elapsing = states.EndsWithTime
		effects[i].Began = func(h wf.Hook) {
			if e.Began != nil {
				e.Began(h)
			}
			noteBurst(h)
		}
	}
	return effects
}

func noteBurst(h wf.Hook) {
	dice := h.Holder.Critical
	if dice.Rolls < burstRolls {
		return
	}
	if !h.Holder.Has(burst) {
		h.Give(h.Holder, burst, wf.Gain{})
	}
	if state := h.Holder.State(burst); state != nil {
		burstSixes.Set(state, max(burstSixes.Of(state), dice.Sixes))
	}
}

var criticalMarks = []wf.Effect{
	{
		ID:         "rule:Critical Dice",
		Does:       "A Perfect Break gives two. Each buys an effect for the next attack, and a 6 keeps the die. They lapse as time passes.",
		OnDowntime: wf.OnDowntime{Elapsing: func(h wf.Hook, _ *wf.Lapse) { h.Holder.Critical = wf.Critical{} }},
		OnDeed: wf.OnDeed{Planning: func(h wf.View, d *wf.Deed) {
			strikes := d.Kind == wf.AttackDeed || d.Ability != nil && d.Ability.Damage != nil
			if strikes && h.Holder.Critical.Dice > 0 && h.Holder.Has(burst) {
				h.BarWith(d, "a Burst comes once they are all spent. Spend or pass the rest, with %s %s.", remedy.TakeAction, CriticalAct)
			}
		}},
		Acts: []wf.Act{{
			Name: CriticalAct, Help: "Free: spend or pass them", Anytime: true,
			Open: func(h wf.View) bool { return h.Holder.Critical.Dice > 0 },
			Do: func(h wf.Hook, _ *wf.Deed) error {
				actions.OfferCritical(h.Game, h.Holder)
				return nil
			},
		}},
	},
	{
		ID:         burst,
		Does:       "After four or more Critical Dice rolls, the attack adds 1d10 for each 6 and leaves its target Stunned for 1 round.",
		Reminder:   finisher,
		OnMap:      wf.OnMap{Does: "It leaves a crater of Difficult Terrain under the target.", Reminder: finisher},
		Holding:    wf.Holding{Remembers: burstSixes, Rides: true},
		OnDowntime: wf.OnDowntime{Elapsing: states.EndsWithTime},
		OnDamage: wf.OnDamage{
			Dealing: func(h wf.View, d *wf.Damage) { h.AddDice(d, amounts.Dice{Count: burstSixes.Of(h.State), Sides: 10}) },
			Dealt: func(h wf.Hook, d *wf.Damage) {
				if !h.Gone(d.To) {
					h.Give(d.To, states.Stunned, wf.Gain{Lasts: wf.Rounds(1)})
				}
				crater(h, d.To)
				h.Remind()
			},
		},
	},
	{
		ID: reeling, Does: "A penalty to its next attack or ability roll.",
		Holding: wf.Holding{Remembers: staggerPenalty},
		OnRoll: wf.OnRoll{
			Rolling: func(h wf.View, t *wf.Test) {
				if t.Is(wf.AttackRoll, wf.AbilityRoll) {
					h.Add(t, -staggerPenalty.Of(h.State))
				}
			},
			Rolled: func(h wf.Hook, t *wf.Test) {
				if t.Is(wf.AttackRoll, wf.AbilityRoll) {
					h.End()
				}
			},
		},
	},
	{
		ID:      juggle,
		Does:    "A bonus to its next attack on the one that it launched, while that is Airborne.",
		Holding: wf.Holding{Remembers: juggleBonus, PerSource: true, Lasts: *wf.Rounds(1)},
		OnTurn: wf.OnTurn{TurnStart: func(h wf.Hook) {
			if target := h.Character(h.State.By); target == nil || !target.Has(states.Airborne) {
				h.End()
			}
		}},
		OnRoll: wf.OnRoll{
			Aiming: func(h wf.View, t *wf.Test) {
				if juggles(h, t) {
					h.Add(t, juggleBonus.Of(h.State))
				}
			},
			Rolled: func(h wf.Hook, t *wf.Test) {
				if juggles(h.View, t) {
					h.End()
				}
			},
		},
		OnDeed: wf.OnDeed{Did: func(h wf.Hook, d *wf.Deed) { // a roll that several targets share is heard of once, for the last
			if d.Attacks != nil && slices.Contains(d.Targets, h.Character(h.State.By)) {
				h.End()
			}
		}},
	},
	{
		ID: pursuing, Does: "It has Pursuit's move to take, out of its turn.",
		Holding: wf.Holding{MaxStacks: wf.MaxStacks, Lasts: *wf.UntilNextTurn()},
		Acts: []wf.Act{{
			Name: pursue, Help: "Free: your Move in feet, provoking no reaction", Kind: wf.MoveDeed,
			Plan: func(h wf.View, d *wf.Deed) error {
				d.OutOfTurn, d.Quiet = true, true
				return planMove(h, d)
			},
			Do: func(h wf.Hook, d *wf.Deed) error {
				h.Shed(1)
				return move(h, d)
			},
		}},
	},
	slamMark,
}

func juggles(h wf.View, t *wf.Test) bool {
	return t.Is(wf.AttackRoll) && t.Against.ID == h.State.By && t.Against.Has(states.Airborne)
}

func crater(h wf.Hook, target *wf.Character) {
	if h.Mapped(target) && h.Watched(target) && scene.Retag(h.Game, scene.CellsNear(h.Game, target, 0), "", terrain.Difficult) {
		h.On(target).Say("The ground under it is cratered, and is Difficult Terrain.")
	}
}
