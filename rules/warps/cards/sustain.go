package cards

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
)

// This file is what a user keeps up: areas that stay, companions that are here for a time, and whatever takes upkeep.

func isSustained(e *cardspec.Entry) bool {
	return e.Stays() || e.Upkeep != nil || e.Companion != nil
}

func sustainedOf(c *warps.Character, key warps.EntryKey) *warps.Sustained {
	all := c.Combat.Cards.Sustained
	if at := slices.IndexFunc(all, func(s warps.Sustained) bool { return s.Entry == key }); at >= 0 {
		return &all[at]
	}
	return nil
}

// sustain begins to keep the entry up, in place of any earlier use of it.
func (p *play) sustain() error {
	e := p.entry
	if !isSustained(e.Entry) {
		return nil
	}
	if earlier := sustainedOf(p.user, p.Entry); earlier != nil {
		if err := end(p.g, p.user, *earlier); err != nil {
			return err
		}
	}
	s := warps.Sustained{Name: e.Name, Entry: p.Entry, Lasts: p.Lasts, Meter: e.Meter}
	s.Pending = p.waitsFor(p.user) || e.Target != cardspec.AtSelf && !p.beforeAll && p.g.View(p.user).InRounds()
	if e.Stays() {
		s.Area = e.Area
		p.pin(&s)
		p.g.Report(Laid{Who: p.user, Sustained: s})
	}
	p.user.Combat.Cards.Sustained = append(p.user.Combat.Cards.Sustained, s)
	return nil
}

// end ends something that a character keeps up, with all that came of it.
func end(g *warps.Game, c *warps.Character, s warps.Sustained) error {
	state := &c.Combat.Cards
	state.Sustained = lists.Except(state.Sustained, func(other warps.Sustained) bool { return other.Entry == s.Entry })
	g.Report(Ended{Who: c, Name: s.Name, Area: s.Area})
	e, held := entryOf(c, s.Entry)
	for _, bearer := range lists.Without(g.Characters(s.On), nil) {
		dropLingering(bearer, func(l warps.Lingering) bool { return l.Entry == s.Entry && l.By == c.ID })
		if !held || e.Upkeep == nil {
			continue
		}
		isIts := func(d warps.Dose) bool { return d.By == c.ID && d.Source == openName(c, e.Entry) }
		for _, d := range e.Doings() {
			if d.Verb == cardspec.Inflicts {
				g.EndDoses(bearer, warps.State(d.Bane.What), isIts)
			}
		}
	}
	return dismiss(g, c, s.Entry)
}

func ageSustained(g *warps.Game, c *warps.Character, pass warps.Passage) error {
	for _, s := range slices.Clone(c.Combat.Cards.Sustained) {
		if s.Pending {
			continue
		}
		left, over := pass(s.Lasts)
		sustainedOf(c, s.Entry).Lasts = left
		if over {
			if err := end(g, c, s); err != nil {
				return err
			}
		}
	}
	return nil
}

// keepUp pays each upkeep, and ends what the character can't pay for or is in no state to keep up.
func keepUp(g *warps.Game, c *warps.Character) error {
	for _, s := range slices.Clone(c.Combat.Cards.Sustained) {
		var err error
		switch e, held := entryOf(c, s.Entry); {
		case held && e.Upkeep == nil:
		case !held || g.Has(c, warps.Helpless) || c.CheckPrices(e, e.Upkeep) != nil:
			err = end(g, c, s)
		default:
			g.Report(Used{Who: c, Entry: &cardspec.Entry{Name: e.Name}, How: Ticks})
			err = (&play{g: g, user: c, entry: e}).payAll(e.Upkeep)
			g.Report(Done{})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func endable(v warps.View) []string {
	names, _ := warps.LingeringOn(v)
	for _, s := range warps.SustainedBy(v) {
		names = append(names, s.Name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

var endDeed = warps.Deed{
	Name: "End ability", Rare: true, Does: "End a lasting effect, an area or a summons of your own",
	Choices: endable,
	Can:     func(v warps.View) bool { return len(endable(v)) > 0 },
	Unable:  rules.Refuse("That is for someone whose Ability Card has left something that lasts."),
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		all := endable(g.View(c))
		name, err := rules.NewGlossary("lasting effect of "+c.Name+"'s", all...).Find(cmp.Or(o.Choice, all[0]))
		if err != nil {
			return err
		}
		for _, s := range c.Combat.Cards.Sustained {
			if s.Name == name {
				return end(g, c, s)
			}
		}
		dropLingering(c, func(l warps.Lingering) bool { return l.Name == name && l.By == c.ID })
		g.Report(Ended{Who: c, Name: name})
		return nil
	},
}
