package cards

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// latestArea is the last of a character's areas that is like this, or nil.
func latestArea(v warps.View, is func(warps.Sustained) bool) *warps.Sustained {
	for _, s := range slices.Backward(warps.SustainedBy(v)) {
		if s.Area != (cardspec.Shape{}) && is(s) {
			return &s
		}
	}
	return nil
}

func isOpen(s warps.Sustained) bool { return s.Meter == 0 }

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
