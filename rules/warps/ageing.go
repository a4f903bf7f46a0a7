package warps

import (
	"slices"

	"warpbot/rules/table"
)

// Age has a part of a day pass for the States and Boons that last for minutes, hours or days.
func (g *Game) Age(c *Character, length table.Minute) {
	runsOut := func(l *Lasts) bool {
		if l.Time == 0 {
			return false
		}
		l.Time -= length
		return l.Time <= 0
	}
	for _, s := range slices.Clone(c.States) {
		doses := c.DosesOf(s)
		if !slices.ContainsFunc(doses, func(d Dose) bool { return d.Lasts.Time > 0 }) {
			continue
		}
		var kept []Dose
		for _, d := range doses {
			if !runsOut(&d.Lasts) {
				kept = append(kept, d)
			}
		}
		g.keepDoses(c, s, kept)
	}
	var boons []Boon
	for _, b := range c.Combat.Boons {
		if !runsOut(&b.Lasts) {
			boons = append(boons, b)
		}
	}
	c.Combat.Boons = boons
}
