package cards

import (
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
)

// trigger plays the character's entries that something sets off. Those that they can't use or pay for are passed over.
func trigger(g *warps.Game, c *warps.Character, when cardspec.Trigger, a *warps.Attack) error {
	for _, e := range c.EntriesThat(func(e *cardspec.Entry) bool { return e.When == when }) {
		targets := unnamedTargets(g, c, e.Entry, a)
		if !isSetOff(g, c, e, targets, a) {
			continue
		}
		p := newPlay(g, c, e, targets)
		p.attack = a
		p.AtOnce = when == cardspec.OnAttacking || when == cardspec.OnFlanking
		p.beforeAll = when == cardspec.OnRoundStart || when == cardspec.OnCombatStart
		if err := p.runChained(); err != nil {
			return err
		}
	}
	return nil
}

func isSetOff(g *warps.Game, c *warps.Character, e warps.HeldEntry, targets []*warps.Character, a *warps.Attack) bool {
	switch {
	case g.Has(c, warps.Helpless), targets == nil && !MayBeEmpty(e.Entry):
		return false
	case !g.InSight(c) && e.Target != cardspec.AtSelf: // it would give them away
		return false
	case g.Lacks(c, e, warps.Situation{Other: otherEnd(g, c, a), Attack: a}) != nil:
		return false
	}
	_, refusal := poolsOf(g, c, Order{Option: Option{HeldEntry: e}}, targets)
	return refusal == nil
}

// runChained counts how deep the trigger lies. An attack carries that over a prompt, into the request that answers it.
func (p *play) runChained() error {
	chain := &p.g.Chain
	outer, depth := chain.Depth, chain.Depth
	if p.attack != nil {
		depth = max(depth, p.attack.Depth)
	}
	if depth > 0 {
		chain.Count++
	}
	if depth >= warps.MaxTriggerDepth || depth > 0 && chain.Count > warps.MaxChained {
		p.g.Report(Stopped{Who: p.user})
		return nil
	}
	chain.Depth = depth + 1
	defer func() { chain.Depth = outer }()
	return p.run(Triggered)
}

var momentTriggers = map[warps.Moment]cardspec.Trigger{
	warps.RoundStart: cardspec.OnRoundStart, warps.RoundEnd: cardspec.OnRoundEnd, warps.FightStart: cardspec.OnCombatStart,
	warps.FightEnd: cardspec.OnCombatEnd, warps.BreatherTaken: cardspec.OnBreather, warps.Nightfall: cardspec.OnDayEnd,
}

func atMoment(g *warps.Game, c *warps.Character, now warps.Moment) error {
	if err := passTime(g, c, now); err != nil {
		return err
	}
	if when, is := momentTriggers[now]; is {
		return trigger(g, c, when, nil)
	}
	return nil
}
