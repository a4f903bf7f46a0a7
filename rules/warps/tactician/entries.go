package tactician

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cards"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

func (m *mind) weighCards() {
	for _, option := range cards.All(m.me) {
		if !m.mayUse(option) {
			continue
		}
		for _, targets := range m.targetsFor(option) {
			m.weighEntry(cards.Order{Option: option, Targets: targets, Auto: true})
		}
	}
}

// mayUse leaves to people an entry that only has words, answers an attack, or is a matter of position with no map.
func (m *mind) mayUse(o cards.Option) bool {
	purpose, action := cards.PurposeOf(o.Entry), o.Type.Action()
	switch {
	case purpose == 0 || purpose&cards.Guards != 0 || cards.MayBeEmpty(o.Entry) && m.ground == nil || m.foes == nil:
		return false
	case o.Type == cardspec.ChallengeEntry || action == terms.InterimAction || action == terms.DowntimeAction:
		return false
	case m.style.careful && (o.Limit.Times > 0 || o.Upkeep != nil || o.Companion != nil):
		return false
	}
	return !slices.Contains(warps.Fights.In(m.g).Find(m.me.ID).Lasting, o.Name)
}

// targetsFor lists the ways to aim an entry that are worth weighing.
func (m *mind) targetsFor(o cards.Option) (ways [][]*warps.Character) {
	e := o.Entry
	if !cards.NeedsTargets(m.g, m.me, e) {
		return [][]*warps.Character{nil}
	}
	among := m.likeliest(mostWeighed)
	if reach, limited := m.reachOf(o); limited && m.ground != nil {
		foes, _ := m.withinReach(reach, mostWeighed)
		among = among[:1] // if it is out of reach, it may be worth closing in on
		for _, foe := range foes {
			among = rules.AppendNew(among, foe.who)
		}
	}
	if cards.PurposeOf(e)&(cards.Attacks|cards.Hinders) == 0 {
		among = m.neediest(mostWeighed)
	}
	if !e.Target.IsOne() && m.ground == nil {
		return [][]*warps.Character{among[:min(len(among), mostCaught)]}
	}
	return slices.Collect(slices.Chunk(among, 1))
}

// mostWeighed is how many targets of one deed are weighed.
const mostWeighed = 3

// reachOf is how near the one whom an entry is aimed at has to be.
func (m *mind) reachOf(o cards.Option) (places.Reach, bool) {
	reach, limited := cards.ReachOf(m.me, o.Entry)
	if cards.HasMappedArea(m.g, m.me, o) {
		reach.Spaces, limited = cards.AreaAim(cards.Order{Option: o}).Span().Spaces, true
	}
	return reach, limited && o.Type.Action() != terms.GrappleAction
}

// stanceForEntry reports false for an entry that is out of reach in this round. It walks only for the round's Action.
func (m *mind) stanceForEntry(o cards.Order, cost float64) (stance, bool) {
	reach, limited := m.reachOf(o.Option)
	if !limited || len(o.Targets) != 1 || !o.Type.Action().TakesRound() {
		return m.stay(), true
	}
	s, found := m.stanceFor(o.Targets[0], reach)
	if !found && !m.isFriend(o.Targets[0]) {
		if outlook, err := cards.Foresee(m.g.WithDistance(0), m.me, o); err == nil {
			m.yearn(m.worthOfEntry(o.Entry, outlook)-cost, reach)
		}
	}
	return s, found
}

func (m *mind) weighEntry(o cards.Order) {
	cost := m.costOf(o.Cost) + 2*m.costOf(o.Upkeep)
	if cost == tooDear {
		return
	}
	s, found := m.stanceForEntry(o, cost)
	if !found {
		return
	}
	outlook, err := cards.Foresee(s.g, m.me, o)
	if err != nil {
		return
	}
	outlook.Targets = lists.Except(outlook.Targets, func(c *warps.Character) bool { return c != m.me && !m.knowsOf(c) })
	c := Choice{
		Name: o.Name, Why: m.whyUse(outlook), worth: m.worthOfEntry(o.Entry, outlook), card: o.Level,
		free: !outlook.Action.TakesRound(), attacks: o.Attack != "", addOn: o.Type == cardspec.AddOnEntry, lasting: isLasting(o.Entry),
		play: func() error { return cards.Use(m.g, m.me, o) },
	}
	if o.Target != cardspec.AtSelf {
		c.Targets = outlook.Targets
	}
	if outlook.Action == terms.FullAction {
		c.worth *= m.style.exposed
	}
	if len(o.Targets) == 1 && !m.isFriend(o.Targets[0]) && o.Targets[0] != m.foes[0].who {
		c.worth *= 0.6 // it would sooner go for the first
	}
	c.worth -= cost
	m.considerFrom(s, c, func(g *warps.Game) error {
		if g == s.g {
			return nil // Foresee has asked the rules
		}
		return cards.Check(g, m.me, o)
	})
}

// isLasting reports whether the entry leaves something good in force beyond the next round.
func isLasting(e *cardspec.Entry) bool {
	lasts := e.Lasts.Lasts
	long := e.Upkeep != nil || e.Lasts.Times != nil || lasts.Combat || lasts.Time > 0 || lasts.Rounds > 2
	return long && e.Attack == ""
}

func (m *mind) whyUse(o cards.Outlook) string {
	switch {
	case o.Purpose&cards.Attacks != 0 && len(o.Targets) > 1:
		return "it catches several"
	case o.Purpose&cards.Attacks != 0:
		return "it should hurt them most"
	case o.Purpose&cards.Hinders != 0:
		return "it hinders them"
	case o.Purpose&cards.Heals != 0:
		return "they need mending"
	}
	return "it gives an edge"
}

func (m *mind) worthOfEntry(e *cardspec.Entry, o cards.Outlook) (worth float64) {
	if e.Type == cardspec.AddOnEntry { // it goes with the attack that follows
		o.Targets = m.likeliest(1)
	}
	successes := meanOf(o.Check)
	if e.Against != nil {
		successes = max(0, successes-1)
	}
	worthOn := func(who *warps.Character, forUser bool) float64 {
		sum := func(all []cardspec.Doing) (total float64) {
			for _, d := range all {
				if isForUser(e, d) == forUser {
					total += m.worthOfDoing(d, who)
				}
			}
			return total
		}
		return sum(e.Does) + worthOfBuys(e.Buys, successes, sum)
	}
	for _, target := range o.Targets {
		if e.Attack != "" {
			worth += m.worthOfAttack(o.Attack, []*warps.Character{target}, worthOn(target, false))
		} else {
			worth += worthOn(target, false)
		}
	}
	worth += worthOn(m.me, true)
	if isLasting(e) {
		worth *= 2
	}
	return worth
}

func isForUser(e *cardspec.Entry, d cardspec.Doing) bool {
	return d.IsForUser() || e.Type == cardspec.AddOnEntry && d.Endures()
}

// worthOfBuys spends the successes in the card's order, as the rules will.
func worthOfBuys(buys []cardspec.Purchase, successes float64, worthOf func([]cardspec.Doing) float64) (worth float64) {
	for _, p := range buys {
		if p.Cost == 0 || p.Instead || p.How == terms.Compulsory {
			continue
		}
		times := successes / float64(p.Cost)
		switch {
		case p.How != terms.Repeatable:
			times = min(times, 1)
		case p.Most > 0:
			times = min(times, float64(p.Most))
		}
		successes -= times * float64(p.Cost)
		worth += times * worthOf(p.Does)
	}
	return worth
}

// worthOfDoing is below 0 for what harms a friend or helps a foe.
func (m *mind) worthOfDoing(d cardspec.Doing, on *warps.Character) float64 {
	good := m.goodOf(d, on)
	if d.If.Kind != "" {
		good /= 2
	}
	if m.isFriend(on) {
		return good
	}
	return -good
}

// goodOf is how much better off an effect leaves whoever it is for.
func (m *mind) goodOf(d cardspec.Doing, on *warps.Character) float64 {
	switch d.Verb {
	case cardspec.Hurts:
		return -0.7 * m.mean(d.Amount)
	case cardspec.Inflicts:
		return -m.worthOfBane(d.Bane, on)
	case cardspec.Heals:
		return m.worthOfHealing(m.mean(d.Amount), on)
	case cardspec.Removes, cardspec.Turns:
		return m.style.help * m.burden(d.Bane.What, on) / 2
	case cardspec.Gives, cardspec.Gains:
		return 0.15 * m.mean(d.Amount)
	case cardspec.Summons:
		return 1.5
	case cardspec.Shields:
		return 0.4 * m.style.shield * m.mean(d.Amount)
	case cardspec.Raises:
		return 0.25 * m.style.help * float64(d.By)
	case cardspec.Modifies:
		return m.goodOfModifier(d.Mod.Adds)
	case cardspec.Rerolls:
		return 0.2 * m.style.help
	default:
		return 0
	}
}

func (m *mind) goodOfModifier(adds terms.Check) (good float64) {
	for _, term := range adds.RolledBy(m.me) {
		good += 0.6 * (float64(term.Dice)/3 + float64(term.Successes))
		if term.SixOnly {
			good -= 0.4
		}
	}
	if good < 0 {
		return good * m.style.hinder
	}
	return good * m.style.help
}
