package warps

import (
	"slices"

	"warpbot/rules/table"
)

// Age has time pass for all that lasts for minutes, hours or days.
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
	c.ageBoons(func(l Lasts) (Lasts, bool) { return l.Less(length) })
	for h := range g.hooksShown(c, func(h *Hooks) bool { return h.Elapsed != nil }) {
		if err := h.Elapsed(g, c, length); err != nil {
			return err
		}
	}
	return nil
}
