package warpfield

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warpfield/amounts"
)

// PoolName is a pool that can be raised.
type PoolName string

// The pools.
const (
	HPPool      PoolName = "HP"
	GPPool      PoolName = "GP"
	BarrierPool PoolName = "Barrier"
	APPool      PoolName = "AP"
	RPPool      PoolName = "RP"
	SPPool      PoolName = "SP"
)

var healedPools = rules.NewGlossary("pool", HPPool, GPPool, BarrierPool)

// Glossary implements rules.Term, with the pools that can be healed by decree.
func (PoolName) Glossary() *rules.Glossary { return healedPools }

// Healing is HP on their way back.
type Healing struct {
	amounts.Amount
	From, To *Character // From is nil unless a character does the healing
	Source   string
	Symptom  bool  // a disease gives it
	Rest     *Rest // the one that it finishes, or nil
	Regained int   // for Healed hooks
}

// ApplyHealing lets effects shape a healing, rolls it, and raises the HP. The dead regain nothing.
func (g *Game) ApplyHealing(h *Healing, throws *amounts.Throws) {
	if g.Stats(h.To).Gone {
		return
	}
	if h.From != nil {
		g.Hooks().Mending.Ask(g, h.From, h)
	}
	g.Hooks().Healing.Ask(g, h.To, h)
	if slices.ContainsFunc(h.Parts, func(part amounts.Part) bool { return part.Count > 0 }) {
		g.BoostRoll(cmp.Or(h.From, h.To), &h.Amount)
	}
	throws.Roll(g.Dice, h.Parts, string(HPPool))
	h.Regained = g.RaisePool(Raised{
		Who: h.To, Pool: HPPool, By: h.Amount, Source: h.Source, FromRest: h.Rest != nil, FromNPC: h.From != nil && h.From.IsNPC(),
	})
	g.Hooks().Healed.Run(g, h.To, h)
	if h.Regained > 0 {
		g.AfterHPChange(h.To)
	}
}

// gauge is a pool as it is stored, with the most that it holds and the maximum that it shows.
type gauge struct {
	now          *int
	most, listed int
}

func gaugeOf(c *Character, stats Stats, name PoolName) gauge {
	switch name {
	case HPPool:
		return gauge{now: &c.HP, most: stats.HP.Max, listed: stats.HP.Max}
	case GPPool:
		return gauge{now: &c.GP, most: stats.GP.Max, listed: stats.GP.Max}
	case APPool:
		return gauge{now: &c.AP, most: MaxNumber, listed: stats.AP.Max}
	case RPPool:
		return gauge{now: &c.RP, most: stats.RP.Max, listed: stats.RP.Max}
	case BarrierPool:
		return gauge{now: &c.Barrier, most: MaxNumber}
	case SPPool:
		return gauge{now: &c.SP, most: MaxNumber}
	}
	return gauge{}
}

// RaisePool adds a rolled amount, and returns how much of it fitted.
func (g *Game) RaisePool(f Raised) int {
	pool := gaugeOf(f.Who, g.Stats(f.Who), f.Pool)
	fitted := min(f.By.Total(), pool.most-*pool.now)
	*pool.now += fitted
	f.Now, f.Lost = amounts.Pool{Now: *pool.now, Max: pool.listed}, f.By.Total()-fitted
	g.Report(f)
	return fitted
}

// Lower rolls dice and takes them straight off one of someone's pools other than HP.
func (h Hook) Lower(c *Character, name PoolName, dice amounts.Dice) {
	pool, by := gaugeOf(c, h.Stats(c), name), dice.Amount()
	h.RollAmount(&by, &amounts.Throws{})
	was := *pool.now
	*pool.now = max(0, was-by.Total())
	h.Report(Lowered{Who: c, Pool: name, By: by, Now: amounts.Pool{Now: *pool.now, Max: pool.listed}, Source: h.Name()})
	if name == GPPool && was > 0 && c.GP == 0 {
		h.breached(c)
	}
}

// MaxFlow is all the Flow that a party can hold.
const MaxFlow = 100

// Party is what the players' characters share.
type Party struct {
	Flow int `json:"flow"`
}

// AddFlow raises the pool. What does not fit is lost.
func (g *Game) AddFlow(amount int, mods ...amounts.Part) {
	party := g.Party()
	kept := min(amount, MaxFlow-party.Flow)
	party.Flow += kept
	g.SetParty(party)
	g.Report(FlowChanged{By: amount, Now: party.Flow, Lost: amount - kept, Mods: mods})
}

// SpendFlow takes from the pool.
func (g *Game) SpendFlow(amount int, reason string) error {
	party := g.Party()
	if amount > party.Flow {
		return rules.Refuse("The party has Flow %v, too little to spend %d. Spend less, or end turns to build more.",
			amounts.Pool{Now: party.Flow, Max: MaxFlow}, amount)
	}
	party.Flow -= amount
	g.SetParty(party)
	g.Report(FlowChanged{By: -amount, Now: party.Flow, Reason: reason})
	return nil
}
