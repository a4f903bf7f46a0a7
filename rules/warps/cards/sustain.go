package cards

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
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

// latestArea is the last of a character's areas that is like this, or nil.
func latestArea(v warps.View, is func(warps.Sustained) bool) *warps.Sustained {
	for _, s := range slices.Backward(warps.SustainedBy(v)) {
		if s.Area != (cardspec.Shape{}) && is(s) {
			return &s
		}
	}
	return nil
}

func isOpen(s warps.Sustained) bool   { return s.Meter == 0 }
func hasMeter(s warps.Sustained) bool { return s.Meter > 0 }

var errNoFight = rules.Refuse("That is for someone in a fight, where a card has left an area.")

var enterDeed = warps.Deed{
	Name: "Enter area", Rare: true, Does: "Come under the lasting effects of someone's area", Reminder: "Whether they can get there.",
	OnMap: warps.OnMap{Does: "Walking in is enough, and this overrules the map until the next round."},
	For:   func(_, maker warps.View) bool { return latestArea(maker, isOpen) != nil },
	Can:   warps.View.InCombat, Unable: errNoFight,
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		maker := o.Target()
		s := latestArea(g.View(maker), isOpen)
		if s == nil {
			return rules.Refuse("%s has left no area to enter. Name who made it.", maker.Name)
		}
		e, held := entryOf(maker, s.Entry)
		if !held {
			return errEntryGone
		}
		g.Report(warps.Did{Who: c, What: "enters the " + s.Area.String() + " of", Targets: o.Targets[:1]})
		return comeUnder(g, c, maker, e, s.Lasts, !s.Pending)
	},
}

// lastingOf is what an entry's area does to those inside for as long as they are.
func lastingOf(e warps.HeldEntry) []cardspec.Doing {
	return lists.Except(e.Does, func(d cardspec.Doing) bool { return !d.Endures() || d.IsForUser() })
}

func comeUnder(g *warps.Game, c, maker *warps.Character, e warps.HeldEntry, lasts terms.Lasts, atOnce bool) error {
	p := newPlay(g, maker, e, []*warps.Character{c})
	p.Lasts, p.beforeAll = lasts, atOnce
	return p.affect(c, p.once(lastingOf(e)), c)
}

var leaveDeed = warps.Deed{
	Name: "Leave area", Does: "Be out of the areas that cards have left", Reminder: "Whether they can get out.",
	OnMap: warps.OnMap{Does: "Walking out is enough, and this overrules the map until the next round."},
	Can: func(v warps.View) bool {
		_, areas := warps.LingeringOn(v)
		return areas != nil
	},
	Unable: rules.Refuse("That is for someone who is inside an area that a card has left."),
	Do: func(g *warps.Game, c *warps.Character, _ warps.Order) error {
		dropLingering(c, func(l warps.Lingering) bool { return l.InArea })
		g.Report(warps.Did{Who: c, What: "leaves the area"})
		return nil
	},
}

var breakDeed = warps.Deed{
	Name: "Break wall", Type: terms.ActiveAction, Rare: true, Does: "Roll your weapon's damage against someone's wall",
	Reminder: "Whether it is in reach.", OnMap: warps.OnMap{Does: "One of its Spaces has to be within the weapon's reach."},
	For: func(_, maker warps.View) bool { return latestArea(maker, hasMeter) != nil },
	Can: warps.View.InCombat, Unable: errNoFight,
	Do: func(g *warps.Game, c *warps.Character, o warps.Order) error {
		maker := o.Target()
		found := latestArea(g.View(maker), hasMeter)
		if found == nil {
			return rules.Refuse("%s has left no wall to break. Name who made it.", maker.Name)
		}
		if err := checkWallInReach(g, c, found); err != nil {
			return err
		}
		weapon := c.Wielded()
		t := warps.Test{Who: c, Check: weapon.Damage, Kind: warps.DamageCheck, Name: "Damage", About: []string{weapon.Name}, Extra: o.Mods()}
		r, err := g.Roll(t)
		if err != nil {
			return err
		}
		wall := sustainedOf(maker, found.Entry)
		wall.Meter = max(0, wall.Meter-r.Result())
		g.Report(Battered{Who: c, Maker: maker, Roll: r, Area: wall.Area, Left: wall.Meter})
		if wall.Meter > 0 {
			return nil
		}
		return end(g, maker, *wall)
	},
}
