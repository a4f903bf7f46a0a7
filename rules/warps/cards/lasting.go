package cards

import (
	"cmp"
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/terms"
)

// This file keeps what entries leave behind, and has time pass for it.

const mostLingering = 20

var aRound = terms.Lasts{Rounds: 1}

// waitsFor reports whether what the entry gives a character binds only from the next round, since this one's Actions are simultaneous.
func (p *play) waitsFor(c *warps.Character) bool {
	atOnce := p.beforeAll || p.AtOnce && c == p.user
	return !atOnce && p.g.View(c).InRounds() && !p.g.RoundOf(c).Outpaced
}

func (p *play) linger(c *warps.Character, l warps.Lingering) {
	l.Name, l.Entry, l.Token, l.By = p.nameFor(c), p.Entry, p.Token, p.user.ID
	l.Lasts, l.Pending = cmp.Or(p.Lasts, aRound), p.waitsFor(c)
	l.Brief = l.Lasts == aRound
	state := &c.Combat.Cards
	if !l.Pending {
		bind(c, l)
	}
	state.Lingering = append(state.Lingering, l)
	state.Lingering = state.Lingering[max(0, len(state.Lingering)-mostLingering):]
	p.g.Report(Lingered{Who: c, Lingering: l, Known: !c.IsNPC() || !p.user.IsNPC()})
}

// bind has a Lingering take the place of what an earlier use of its entry left, whoever's that was, so that no entry adds to itself.
func bind(c *warps.Character, l warps.Lingering) {
	isEarlier := func(other warps.Lingering) bool {
		return other.Entry == l.Entry && other.Token != l.Token && !other.Pending
	}
	dropLingering(c, isEarlier)
	for _, d := range l.Does {
		if d.Once {
			c.Grant(warps.Boon{Source: l.Name, Mod: d.Mod, Lasts: l.Lasts, Once: true})
		}
	}
}

func dropLingering(c *warps.Character, unwanted func(warps.Lingering) bool) (dropped []warps.Lingering) {
	for _, l := range c.Combat.Cards.Lingering {
		if !unwanted(l) {
			continue
		}
		dropped = append(dropped, l)
		if slices.ContainsFunc(l.Does, func(d cardspec.Doing) bool { return d.Once }) && !l.Pending {
			c.Revoke(l.Name)
		}
	}
	c.Combat.Cards.Lingering = lists.Except(c.Combat.Cards.Lingering, unwanted)
	return dropped
}

func passTime(g *warps.Game, c *warps.Character, now warps.Moment) error {
	switch now {
	case warps.RoundStart:
		catchUp(c)
		if err := followAreas(g, c, true); err != nil { // a GM may have put them elsewhere
			return err
		}
		return keepUp(g, c)
	case warps.Displaced:
		return followAreas(g, c, false)
	case warps.RoundHazards:
		return tick(g, c)
	case warps.LeavingFight:
		catchUp(c)
		return age(g, c, now)
	case warps.RoundEnd, warps.BreatherTaken, warps.Nightfall:
		return age(g, c, now)
	default:
		return nil
	}
}

// catchUp binds all that was waiting for the next round.
func catchUp(c *warps.Character) {
	state := &c.Combat.Cards
	isPending := func(l warps.Lingering) bool { return l.Pending }
	for _, l := range dropLingering(c, isPending) {
		l.Pending = false
		bind(c, l)
		state.Lingering = append(state.Lingering, l)
	}
	for i := range state.Sustained {
		state.Sustained[i].Pending = false
	}
	for _, r := range state.Reserves {
		if r.Coming > 0 {
			c.SetStock(warps.Reserve{Name: r.Name, Now: min(c.Reserve(r.Name).Max, r.Now+r.Coming)})
		}
	}
}

func age(g *warps.Game, c *warps.Character, now warps.Moment) error {
	if now != warps.BreatherTaken && now != warps.Nightfall {
		lapse(c)
	}
	return wearOff(g, c, now.Passing, now != warps.LeavingFight)
}

func elapse(g *warps.Game, c *warps.Character, length table.Minute) error {
	return wearOff(g, c, func(l terms.Lasts) (terms.Lasts, bool) { return l.Less(length) }, true)
}

// wearOff runs down all that the character's cards have left on them, and may tell what ends.
func wearOff(g *warps.Game, c *warps.Character, pass warps.Passage, tell bool) error {
	state := &c.Combat.Cards
	lapseResources(c, pass)
	var uses []warps.Use
	for _, use := range state.Uses {
		left, over := pass(use.Lasts)
		left.Time = min(left.Time, use.Lasts.Time) // time that is given back must not carry a daily limit past the day's end
		if !over {
			uses = append(uses, warps.Use{Entry: use.Entry, Lasts: left})
		}
	}
	state.Uses = uses
	if err := ageSustained(g, c, pass); err != nil {
		return err
	}
	var kept []warps.Lingering
	for _, l := range state.Lingering {
		over := false
		if !l.Pending {
			l.Lasts, over = pass(l.Lasts)
		}
		if !over {
			kept = append(kept, l)
		} else if !l.Brief && tell {
			g.Report(Ended{Who: c, Name: l.Name})
		}
	}
	state.Lingering = kept
	return nil
}

func lapseResources(c *warps.Character, pass warps.Passage) {
	if c.Combat.Cards.Reserves == nil {
		return
	}
	for _, r := range c.Resources() {
		if _, over := pass(r.Lasts); over {
			c.SetStock(warps.Reserve{Name: r.Name, Coming: c.Stock(r.Name).Coming})
		}
	}
}

// tick does what lingering entries do each round. Their amounts are dice already, so they need no user.
func tick(g *warps.Game, c *warps.Character) error {
	for _, l := range c.Combat.Cards.Lingering {
		ticks := lists.Except(l.Does, func(d cardspec.Doing) bool { return !d.EachRound })
		if l.Pending || ticks == nil || g.Shows(c, warps.Lifeless) {
			continue
		}
		for i := range ticks {
			ticks[i].EachRound = false
		}
		e := warps.HeldEntry{Entry: &cardspec.Entry{Name: l.Name}, Card: &warps.HeldCard{}}
		if own, held := entryOf(c, l.Entry); held { // Favor is kept on the card
			e.Card = own.Card
		}
		g.Report(Used{Who: c, Entry: e.Entry, How: Ticks})
		if err := (&play{g: g, user: c, entry: e}).affect(c, ticks, nil); err != nil {
			return err
		}
		g.Report(Done{})
	}
	return nil
}
