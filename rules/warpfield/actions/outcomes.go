package actions

import (
	"slices"

	"warpbot/rules/grid"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/scene"
)

// applyWithoutAttack plays a use that is no attack. Any damage is the price of using it, and can't cause a Perfect Break.
func applyWithoutAttack(g *wf.Game, c *wf.Character, use PowerUse) {
	var throws amounts.Throws
	var centre *grid.Cell
	if use.caught != nil {
		centre = &use.caught.Centre
	}
	added := boostOutcome(g, c, &use.Power.Outcome)
	for _, target := range use.Targets {
		if o := use.Power.Outcome; o.Damage != nil {
			g.DealDamage(&wf.Damage{Amount: o.Damage.Amount(), To: target, Type: o.DamageType, Source: use.Name}, &throws)
		}
		applyBoostedOutcome(g, c, target, use.Name, &use.Power.Outcome, &throws, added)
		pushBack(g.As(c, use.Name), target, use.Power.Push, centre)
	}
}

// applyToStrays is the same for those in a use's area whom the table does not see.
func applyToStrays(g *wf.Game, c *wf.Character, use PowerUse) {
	if use.caught == nil {
		return
	}
	for _, stray := range use.caught.strays {
		g.Discreetly(stray, func() {
			applyOutcome(g, c, stray, use.Name, &use.Power.Outcome, &amounts.Throws{})
			pushBack(g.As(c, use.Name), stray, use.Power.Push, &use.caught.Centre)
		})
	}
}

// pushBack pushes a target away from the holder, or from the centre of an area.
func pushBack(h wf.Hook, target *wf.Character, feet int, centre *grid.Cell) {
	if feet > 0 && !h.Gone(target) {
		scene.Force(h, target, wf.Push{Way: wf.Away, Feet: feet, From: wf.SourceAt(centre)})
	}
}

// boosts is what effects add to an Outcome's roll, by the pool that it raises.
type boosts map[wf.PoolName][]amounts.Part

// boostOutcome lets effects add to the first of an Outcome's rolls. They are asked once, since that roll serves every target.
func boostOutcome(g *wf.Game, c *wf.Character, o *wf.Outcome) boosts {
	for _, gain := range poolGains(o) {
		if slices.ContainsFunc(gain.by, func(d amounts.Dice) bool { return d.Count > 0 }) {
			var added amounts.Amount
			g.BoostRoll(c, &added)
			return boosts{gain.pool: added.Parts}
		}
	}
	return nil
}

type poolGain struct {
	pool wf.PoolName
	by   amounts.Formula
}

func poolGains(o *wf.Outcome) []poolGain {
	return []poolGain{{wf.HPPool, o.Healing}, {wf.GPPool, o.Guard}, {wf.BarrierPool, o.Barrier}}
}

// applyOutcome gives a target all of an Outcome but its damage and its push. Targets that share their Throws share their dice.
func applyOutcome(g *wf.Game, from, to *wf.Character, source string, o *wf.Outcome, throws *amounts.Throws) {
	applyBoostedOutcome(g, from, to, source, o, throws, nil)
}

func applyBoostedOutcome(g *wf.Game, from, to *wf.Character, source string, o *wf.Outcome, throws *amounts.Throws, added boosts) {
	if g.Gone(to) {
		return
	}
	h := g.As(from, source)
	for _, cure := range o.Cures {
		if cure.Stacks > 0 {
			h.Take(to, cure.ID, cure.Stacks)
		} else {
			h.Clear(to, cure.ID)
		}
	}
	for _, gain := range poolGains(o) {
		if gain.by == nil {
			continue
		}
		by := amounts.Amount{Parts: append(gain.by.Parts(), added[gain.pool]...)}
		if gain.pool == wf.HPPool {
			g.ApplyHealing(&wf.Healing{Amount: by, From: from, To: to, Source: source}, throws)
			continue
		}
		throws.Roll(g.Dice, by.Parts, string(gain.pool))
		g.RaisePool(wf.Raised{Who: to, Pool: gain.pool, By: by, Source: source})
	}
	giveStates(g, from, to, source, o.States, nil)

}

// Sustain uses an ability on its own user at no cost, and returns the states
// that it gave, which have no end. One that is meant for others is not used.
func Sustain(g *wf.Game, c *wf.Character, a *wf.Ability) (given []wf.Infliction) {
	given = a.OwnStates
	if Helpful(g, &a.Power) {
		rest := a.Outcome
		given, rest.States = slices.Concat(a.States, given), nil
		applyOutcome(g, c, c, a.Name, &rest, &amounts.Throws{})
	}
	giveStates(g, c, c, a.Name, given, &wf.Duration{})
	return given
}

// giveStates gives states for as long as each says, unless lasts says otherwise.
func giveStates(g *wf.Game, from, to *wf.Character, source string, states []wf.Infliction, lasts *wf.Duration) {
	for _, state := range states {
		gain := wf.Gain{State: wf.State{Stacks: state.Stacks, Source: source, By: from.ID, House: state.House}, Lasts: lasts}
		if from.Ability(source) == nil && g.Book.Effect(state.ID).Boon {
			gain.By = to.ID // a tonic owes nothing to whoever handed it over
		}
		if state.ID.Kind() == wf.HouseKind {
			if current := g.Shelved(wf.StateShelf, state.ID.Name()); current != nil {
				gain.House = current.State
			}
		}
		if state.Rounds > 0 && lasts == nil {
			gain.Lasts = wf.Rounds(state.Rounds)
		}
		g.As(from, source).Give(to, state.ID, gain)
	}
}
