package cards

import (
	"cmp"
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/terms"
)

// times is some Doings as the user does them, so many times over.
func (p *play) times(all []cardspec.Doing, times int) (done []cardspec.Doing) {
	if times == 0 {
		return nil
	}
	for _, d := range all {
		done = append(done, d.AsDoneBy(p.user, times))
	}
	return done
}

func (p *play) once(all []cardspec.Doing) []cardspec.Doing { return p.times(all, 1) }

// apply does some Doings to each target, and then those that are the user's own.
func (p *play) apply(all []cardspec.Doing, targets []*warps.Character) error {
	others := lists.Without(slices.Clone(targets), p.user)
	for _, target := range others {
		if err := p.affect(target, lists.Except(all, cardspec.Doing.IsForUser), target); err != nil {
			return err
		}
	}
	if p.unseen {
		return nil
	}
	other := otherEnd(p.g, p.user, p.attack)
	if len(others) > 0 {
		other = others[0]
	}
	if len(others) == len(targets) {
		all = lists.Except(all, func(d cardspec.Doing) bool { return !d.IsForUser() })
	}
	return p.affect(p.user, all, other)
}

// affect does some Doings to one character. The other is whom their Provisos take for the target.
func (p *play) affect(c *warps.Character, all []cardspec.Doing, other *warps.Character) error {
	g, from := p.g, len(p.g.Facts)
	if g.Shows(c, warps.Lifeless) {
		return nil
	}
	l := warps.Lingering{InArea: p.entry.Stays() && slices.Contains(p.targets, c)}
	for _, d := range all {
		switch {
		case p.entry.Type == cardspec.AddOnEntry && p.attack == nil && !d.Endures() && !d.IsForUser():
			l.OnHit = append(l.OnHit, d)
		case !g.Meets(p.user, d.If, warps.Situation{Other: other, Attack: p.attack}):
		case d.Endures():
			d.If, d.Self = cardspec.Proviso{}, false
			d.Once = d.Once || d.Verb == cardspec.Modifies && p.isForOneCheck()
			l.Does = append(l.Does, d)
		default:
			if err := p.do(c, d); err != nil {
				return err
			}
		}
	}
	if l.Does != nil || l.OnHit != nil || c == p.user && p.leavesMark() {
		p.linger(c, l)
	}
	if s := sustainedOf(p.user, p.Entry); s != nil && !slices.Contains(s.On, c.ID) {
		s.On = append(s.On, c.ID)
	}
	if len(g.Facts) > from {
		g.Report(Affected{Who: c, Facts: slices.Clone(g.Facts[from:])})
	}
	return nil
}

// isForOneCheck reports whether its modifiers go with the Action that it adds to.
func (p *play) isForOneCheck() bool {
	adds := p.entry.Type == cardspec.AddOnEntry || p.entry.When == cardspec.OnAttacking || p.entry.When == cardspec.OnFlanking
	return adds && !p.entry.Lasts.IsSet()
}

// leavesMark reports whether it lasts on its user even with no effect, as a stance that other entries need does.
func (p *play) leavesMark() bool {
	e := p.entry
	return e.Target == cardspec.AtSelf && e.Lasts.IsSet() && e.Buys == nil && e.Companion == nil && e.Type != cardspec.AddOnEntry
}

// do applies a Doing that happens and is over.
func (p *play) do(c *warps.Character, d cardspec.Doing) error {
	g := p.g
	switch d.Verb {
	case cardspec.Inflicts:
		return p.inflict(c, d.Bane)
	case cardspec.Removes, cardspec.Turns:
		return g.Meanwhile(c, func() error {
			p.remove(c, d)
			return nil
		})
	case cardspec.Summons:
		return p.summon()
	case cardspec.Notes:
		g.Report(Noted{Who: p.user, Words: d.Words})
		return nil
	default:
	}
	amount := measure(g, p.user, cmp.Or(d.Good.String(), string(d.Verb)), d.Amount)
	switch {
	case amount == 0:
		return nil
	case d.Verb == cardspec.Hurts:
		return attacks.Hurt(g, c, string(c.AreaOrTorso(p.areaOf(c)).Name), amount, cmp.Or(d.Types...))
	case d.Verb == cardspec.Heals:
		return g.Meanwhile(c, func() error {
			_, err := healing.Relieve(g, c, "", amount)
			return err
		})
	case d.Verb == cardspec.Moves:
		return move(g, c, amount)
	case d.Verb == cardspec.Loses:
		amount = -amount
	}
	return p.transfer(c, d.Good, amount)
}

func (p *play) inflict(c *warps.Character, bane terms.Infliction) error {
	a := p.attack
	isRider := a != nil && a.By == p.user.ID && a.Target == c.ID && a.Damage != nil
	if isRider && a.Dealt == 0 && p.g.Book.NeedsDamage(bane.What) {
		return nil
	}
	if isUnseen(p.g, c, bane) && !p.user.IsNPC() {
		points := 1
		if bane.Amount != nil {
			points = measure(p.g, p.user, string(bane.What), bane.Amount)
		}
		bane.Amount = terms.Flat(points)
		p.g.Report(Burdened{Who: c, Point: terms.ConPoint(bane.What), Amount: points})
	}
	bane.Lasts = cmp.Or(bane.Lasts, p.Lasts)
	cause := warps.Cause{By: p.user, Source: openName(p.user, p.entry.Entry), Area: p.areaOf(c)}
	if p.area != nil {
		cause.Force.From = &p.area.Origin
	} else if isRider {
		cause.Force.From = a.Origin
	}
	return p.g.Inflict(c, bane, cause)
}

// isUnseen reports whether nothing else would tell the table of it: an NPC's meter is the GM's, and there is no Resist Check to show.
func isUnseen(g *warps.Game, c *warps.Character, bane terms.Infliction) bool {
	isResisted := bane.Resist != nil || !bane.Unresisted && g.Book.UsualResist(bane.What) != nil
	return c.IsNPC() && !isResisted && slices.Contains(terms.ConPoints(), terms.ConPoint(bane.What))
}

// areaOf names a Body Area only where an attack has picked one.
func (p *play) areaOf(c *warps.Character) warps.AreaName {
	if p.attack == nil || p.attack.Target != c.ID {
		return ""
	}
	return p.attack.Area
}

func (p *play) remove(c *warps.Character, d cardspec.Doing) {
	amount, point := warps.MaxCount, terms.ConPoint(d.Bane.What)
	if d.Bane.Amount != nil {
		amount = measure(p.g, p.user, string(d.Verb), d.Bane.Amount)
	}
	switch {
	case d.Verb == cardspec.Turns:
		p.g.TurnCon(c, point, d.Into, amount)
	case slices.Contains(terms.ConPoints(), point):
		p.g.LoseCon(c, point, amount)
	case c.Is(warps.State(d.Bane.What)) && amount > 0:
		p.g.Ease(c, warps.State(d.Bane.What), amount)
		if decreed := p.g.Book.Condition(warps.State(d.Bane.What)).Decreed; decreed != nil {
			decreed(c)
		}
	}
}

func move(g *warps.Game, c *warps.Character, spaces int) error {
	if g.Has(c, warps.Immobile) {
		g.Report(warps.Did{Who: c, What: "can't move"})
		return nil
	}
	movement.Grant(g, c, spaces)
	return movement.SetOff(g, c)
}
