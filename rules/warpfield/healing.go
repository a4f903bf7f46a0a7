package warpfield

import "warpbot/rules"

// PoolName is a pool that can be raised.
type PoolName string

// The pools.
const (
	HPPool      PoolName = "HP"
	GPPool      PoolName = "GP"
	BarrierPool PoolName = "Barrier"
	APPool      PoolName = "AP"
	SPPool      PoolName = "SP"
)

var healedPools = rules.NewGlossary("pool", HPPool, GPPool, BarrierPool)

// Glossary implements rules.Term, with the pools that can be healed by decree.
func (PoolName) Glossary() *rules.Glossary { return healedPools }

// Healing is HP on their way back.
type Healing struct {
	Amount
	To       *Character
	Source   string
	Regained int // for Healed hooks
}

// Restore heals by decree. One roll of the dice serves every target.
func (g *Game) Restore(targets []*Character, amount Formula, pool PoolName) error {
	if err := g.checkPresent(targets); err != nil {
		return err
	}
	var throws Throws
	for _, target := range targets {
		by := Amount{Parts: amount.parts("")}
		if pool == HPPool {
			g.heal(&Healing{Amount: by, To: target}, &throws)
			continue
		}
		g.throw(&by, &throws)
		g.raise(target, pool, by, "")
	}
	return nil
}

func (g *Game) heal(h *Healing, throws *Throws) {
	if g.Stats(h.To).Gone {
		return
	}
	ask(g, h.To, func(e *Effect) func(Hook, *Healing) { return e.Healing }, h)
	g.throw(&h.Amount, throws)
	h.Regained = g.raise(h.To, HPPool, h.Amount, h.Source)
	tell(g, h.To, func(e *Effect) func(Hook, *Healing) { return e.Healed }, h)
	if h.Regained > 0 {
		g.hpMoved(h.To)
	}
}

// raise adds a rolled amount, and returns how much of it fitted.
func (g *Game) raise(c *Character, name PoolName, by Amount, source string) int {
	stats := g.Stats(c)
	pool := map[PoolName]struct {
		now          *int
		most, listed int
	}{
		HPPool: {&c.HP, stats.HP.Max, stats.HP.Max}, GPPool: {&c.GP, stats.GP.Max, stats.GP.Max},
		APPool: {&c.AP, MaxNumber, stats.AP.Max}, BarrierPool: {now: &c.Barrier, most: MaxNumber}, SPPool: {now: &c.SP, most: MaxNumber},
	}[name]
	fitted := min(by.Total(), pool.most-*pool.now)
	*pool.now += fitted
	g.report(Raised{Who: c, Pool: name, By: by, Now: Pool{*pool.now, pool.listed}, Source: source})
	return fitted
}
