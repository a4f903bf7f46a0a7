package feats

import (
	"fmt"
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/remedy"
)

const (
	submerged             = states.Submerged
	drowning  wf.EffectID = "state:Drowning"
	breather  wf.EffectID = "lining:Breather"

	surfaceAct wf.ActName = "Surface"
	rescueAct  wf.ActName = "Rescue"
	passRound  wf.ActName = "Pass a round"

	breathDR     = 10
	roundsToSave = 3
	// longestDive bounds the rounds that one move of the clock plays. Whoever can drown has drowned well before.
	longestDive = 200
)

// What the effects of this file remember.
const (
	roundsUnder    wf.Number[int] = "the rounds that it has held its breath"
	roundsDrowning wf.Number[int] = "the rounds that it has been drowning"
)

var breathing = []wf.Effect{
	{
		ID: submerged, Aliases: []string{"Holding Breath", "Underwater"},
		Does: "Without a Breather its breath lasts 3 + END rounds. Each round after, Resilience against DR 10 keeps it from Drowning, " +
			"and each of those rounds takes 2 from its later Resilience rolls. It is Swimming too.",
		Holding: wf.Holding{Remembers: roundsUnder},
		Stats:   states.StandsInWater,
		OnState: wf.OnState{Began: func(h wf.Hook) {
			enterWater(h)
			noteBreath(h)
		}},
		OnTurn:     wf.OnTurn{TurnEnd: breathRound},
		OnDowntime: wf.OnDowntime{Elapsing: stayUnder},
		OnDeed:     wf.OnDeed{Planning: barLandMoves},
		OnRoll: wf.OnRoll{Rolling: func(h wf.View, t *wf.Test) {
			if !h.Holder.Has(inWater) {
				slowAttack(h, t)
			}
			if t.Skill == wf.Resilience {
				h.Add(t, 2*min(0, breath(h).Now))
			}
		}},
		Acts: []wf.Act{
			{Name: surfaceAct, Help: "Free: come up for air; Athletics in Heavy Armor, once a round", Plan: planSurface, Do: surface},
			rescue, outsideFights(breathRound),
		},
	},
	{
		ID:      drowning,
		Does:    "Unconscious until it reaches air. After 3 rounds it is at Death's Door, and each round from then on counts as a hit.",
		Holding: wf.Holding{Remembers: roundsDrowning},
		Stats:   states.StandsInWater,
		OnState: wf.OnState{
			Began: func(h wf.Hook) {
				enterWater(h)
				h.Give(h.Holder, states.Unconscious, wf.Gain{State: wf.State{Source: h.Name()}})
				noteDrowning(h)
			},
			Ended: func(h wf.Hook) { h.Withdraw(states.Unconscious, h.Name()) },
		},
		OnTurn:     wf.OnTurn{TurnEnd: drowningRound},
		OnDowntime: wf.OnDowntime{Elapsing: stayUnder},
		Acts:       []wf.Act{rescue, outsideFights(drowningRound)},
	},
}

var rescue = wf.Act{
	Name: rescueAct, Help: "1 AP: bring someone within reach up to the air", AP: 1, OnOthers: true, Touches: true,
	Open: func(h wf.View) bool { return h.Stats(h.Holder).Senseless },
	Do: func(h wf.Hook, _ *wf.Deed) error {
		reachAir(h)
		return nil
	},
}

// outsideFights stands in for the end of a turn.
func outsideFights(round func(wf.Hook)) wf.Act {
	return wf.Act{
		Name: passRound, Help: "Outside a fight: one more round under water", Anytime: true, Peaceful: true,
		Open: func(h wf.View) bool { return !fighting(h) && !h.Gone(h.Holder) },
		Do: func(h wf.Hook, _ *wf.Deed) error {
			round(h)
			return nil
		},
	}
}

func isUnder(c *wf.Character) bool { return c.Has(submerged) || c.Has(drowning) }

func goUnder(h wf.Hook) {
	if !isUnder(h.Holder) {
		h.Give(h.Holder, submerged, wf.Gain{})
	}
}

func reachAir(h wf.Hook) {
	h.Clear(h.Holder, submerged)
	h.Clear(h.Holder, drowning)
}

func planSurface(h wf.View, _ *wf.Deed) error {
	if inSuit(h.Holder, wf.HeavyArmor) && swimmer(h).Counted(wf.PerRound) == sank {
		return rules.Refuse("%s has failed this round's check to stay afloat. Try again next round, or take the armor off.", h.Holder.Name)
	}
	return nil
}

func surface(h wf.Hook, d *wf.Deed) error {
	if !inSuit(h.Holder, wf.HeavyArmor) || swimmer(h.View).Counted(wf.PerRound) == floated {
		h.End()
		return nil
	}
	a := attempt{Name: d.Name, Who: h.Holder.ID, Surface: true}
	a.begin(h.Game, d, true)
	if d.PutOff { // it was this round's one try
		h.Hook(swimmer(h.View)).SetCount(wf.PerRound, sank)
	}
	return nil
}

func comeUp(g *wf.Game, e Effort) {
	h := g.Hook(g.Held(e.Who, e.Who.State(submerged)))
	if floats(h, swims(h, e, afloatDR)) {
		h.End()
	}
}

func hasBreather(c *wf.Character) bool {
	return wears(c, func(a *wf.Armor) bool {
		return slices.ContainsFunc(a.Properties, func(p wf.Lining) bool { return p.ID == breather })
	})
}

// breath is the rounds left, which go below 0.
func breath(h wf.View) amounts.Pool {
	most := 3 + h.Stats(h.Holder).Of(wf.END)
	return amounts.Pool{Now: most - roundsUnder.Of(h.State), Max: most}
}

func noteBreath(h wf.Hook) {
	if hasBreather(h.Holder) {
		h.Note("Breathes freely, through a Breather.")
	} else {
		left := breath(h.View)
		h.Note(fmt.Sprintf("Breath %d/%d rounds", max(0, left.Now), left.Max))
	}
	if !fighting(h.View) {
		h.Offer(passRound)
		h.Offer(surfaceAct)
	}
}

func breathRound(h wf.Hook) {
	holdBreath(h)
	if h.Holder.Has(submerged) {
		noteBreath(h)
	}
}

func holdBreath(h wf.Hook) {
	switch {
	case hasBreather(h.Holder):
		roundsUnder.Set(h.State, 0)
	case breath(h.View).Now > 0 || !h.Stats(h.Holder).Senseless && h.Save(breathDR, "", wf.Resilience):
		roundsUnder.Add(h.State, 1)
	default:
		h.End()
		h.Give(h.Holder, drowning, wf.Gain{})
	}
}

func noteDrowning(h wf.Hook) {
	if left := roundsToSave - roundsDrowning.Of(h.State); left > 0 {
		h.SayHow("Death's Door comes in %v, unless someone brings it up with %s Rescue.", wf.Rounds(left), remedy.TakeAction)
	}
	if !fighting(h.View) && !h.Gone(h.Holder) {
		h.Offer(passRound)
	}
}

func drowningRound(h wf.Hook) {
	drown(h)
	if h.Holder.Has(drowning) {
		noteDrowning(h)
	}
}

func drown(h wf.Hook) {
	roundsDrowning.Add(h.State, 1)
	switch {
	case hasBreather(h.Holder):
		h.End()
		goUnder(h)
	case roundsDrowning.Of(h.State) < roundsToSave:
	case h.Holder.Has(states.DeathsDoor):
		h.Harm(h.Holder, amounts.Dice{Bonus: 1}, wf.Damage{SkipsGP: true, SkipsBarrier: true, Tick: true})
	default:
		states.BringToZero(h)
	}
}

// stayUnder plays the rounds that the clock or a rest passes under water.
func stayUnder(h wf.Hook, lapse *wf.Lapse) {
	rounds := min(lapse.Rounds, longestDive)
	if h.State.Timed() {
		rounds = min(rounds, h.State.Turns)
	}
	for range rounds {
		switch c := h.Holder; {
		case h.Gone(c):
			return
		case c.Has(drowning):
			drown(h.Hook(within(h.View, drowning)))
		case c.Has(submerged):
			holdBreath(h.Hook(within(h.View, submerged)))
		}
	}
	if h.Holder.Has(submerged) {
		noteBreath(h.Hook(within(h.View, submerged)))
	}
}

// within is the hook of another state that the holder has.
func within(h wf.View, id wf.EffectID) wf.View {
	h.Effect, h.State = h.Rulebook().Effect(id), h.Holder.State(id)
	return h
}
