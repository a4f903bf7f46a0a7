package warps

import (
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warps/terms"
)

// Age has time pass for all that lasts for minutes, hours or days. A negative length gives time back.
func (g *Game) Age(c *Character, length table.Minute) error {
	for _, s := range slices.Clone(c.States) {
		doses := c.DosesOf(s)
		if !slices.ContainsFunc(doses, func(d Dose) bool { return d.Lasts.Time > 0 }) {
			continue
		}
		var kept []Dose
		for _, d := range doses {
			left, over := d.Lasts.Less(length)
			d.Lasts = left
			if !over {
				kept = append(kept, d)
			}
		}
		g.keepDoses(c, s, kept)
	}
	c.ageBoons(func(l terms.Lasts) (terms.Lasts, bool) { return l.Less(length) })
	for h := range g.hooksShown(c, func(h *Hooks) bool { return h.Elapsed != nil }) {
		if err := h.Elapsed(g, c, length); err != nil {
			return err
		}
	}
	return nil
}

// ageDoses has a Moment pass for those that are timed.
func (g *Game) ageDoses(c *Character, now Moment) {
	for _, s := range slices.Clone(c.States) {
		doses := c.DosesOf(s)
		if !slices.ContainsFunc(doses, func(d Dose) bool { return d.Lasts != terms.Lasts{} }) {
			continue
		}
		var kept []Dose
		for _, d := range doses {
			over := false
			if d.Fresh && now == RoundEnd {
				d.Fresh = false
			} else {
				d.Lasts, over = now.Passing(d.Lasts)
			}
			if !over {
				kept = append(kept, d)
			}
		}
		g.keepDoses(c, s, kept)
	}
}

const breatherLength table.Minute = 10

// Passing is the Passage of a Moment.
func (now Moment) Passing(l terms.Lasts) (left terms.Lasts, over bool) {
	if l.Time > 0 {
		switch now {
		case BreatherTaken:
			l.Time -= breatherLength
		case Nightfall:
			l.Time -= table.Day
		default:
		}
		return l, l.Time <= 0
	}
	if now == RoundEnd && l.Rounds > 0 {
		l.Rounds--
		return l, l.Rounds == 0
	}
	fightIsPast := now == LeavingFight || now == BreatherTaken || now == Nightfall
	return l, fightIsPast && l != terms.Lasts{}
}

// Passage says what some passing of time leaves of a Lasts.
type Passage func(terms.Lasts) (left terms.Lasts, over bool)

// Boon is a passing Modifier, for good or ill.
type Boon struct {
	Source string         `json:"source"`
	Mod    terms.Modifier `json:"mod"`
	Lasts  terms.Lasts    `json:"lasts,omitzero"`
	Once   bool           `json:"once,omitzero"` // the first Check that it fits uses it up

	LeavesADie bool `json:"leavesADie,omitzero"` // it never takes the last die of a Hit or of damage, nor its success
}

const maxBoons = 30

// Grant gives the character a Boon. Past the most that a sheet holds, the oldest is lost.
func (c *Character) Grant(b Boon) {
	c.Combat.Boons = append(c.Combat.Boons, b)
	c.Combat.Boons = c.Combat.Boons[max(0, len(c.Combat.Boons)-maxBoons):]
}

// Revoke takes away the Boons of a source.
func (c *Character) Revoke(source string) {
	c.dropBoons(func(b Boon) bool { return b.Source == source })
}

func (c *Character) dropBoons(unwanted func(Boon) bool) {
	c.Combat.Boons = slices.DeleteFunc(c.Combat.Boons, unwanted)
	if len(c.Combat.Boons) == 0 {
		c.Combat.Boons = nil
	}
}

func (c *Character) ageBoons(pass Passage) {
	var kept []Boon
	for _, b := range c.Combat.Boons {
		left, over := pass(b.Lasts)
		b.Lasts = left
		if !over {
			kept = append(kept, b)
		}
	}
	c.Combat.Boons = kept
}
