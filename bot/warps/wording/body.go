package wording

import (
	"fmt"
	"strings"

	"warpbot/bot/view"
	"warpbot/rules/warps"
	"warpbot/rules/warps/conditions"
)

// MeterLine is an area's Damage Meter in figures.
func MeterLine(c *warps.Character, a warps.Area, phases []warps.Phase) string {
	var parts []string
	for _, phase := range phases {
		if meter := c.Meter(a, phase); meter.Max > 0 {
			parts = append(parts, Gauge(string(phase), meter))
		}
	}
	return view.Dotted(parts...)
}

// MeterBoxes is the same in boxes, a group for each Phase.
func MeterBoxes(c *warps.Character, a warps.Area) string {
	const longest = 8
	var groups []string
	for _, phase := range warps.Phases {
		meter := c.Meter(a, phase)
		if meter.Max > longest {
			meter = warps.Gauge{Now: (meter.Now*longest + meter.Max - 1) / meter.Max, Max: longest}
		}
		groups = append(groups, strings.Repeat("■", meter.Now)+strings.Repeat("□", meter.Room()))
	}
	return view.Joined(" ", groups)
}

// BodyLines draws the meters by Body Area, each with the successes that hit it.
func BodyLines(c *warps.Character) string {
	var lines []string
	for _, a := range c.Culture.Areas {
		head := fmt.Sprintf("%s %dS", view.Bold(string(a.Name)), a.Hit)
		if a.Shares == "" {
			lines = append(lines, head+" "+MeterBoxes(c, a), view.Small(view.Dotted(MeterLine(c, a, warps.Phases), injuryLine(c.Injury(a)))))
		} else {
			lines = append(lines, view.Dotted(head, MeterLine(c, a, warps.Phases[:1]),
				"shares the "+view.Escape(string(a.Shares))+"'s Wounds and beyond"))
		}
	}
	return view.Stacked(append(lines, DyingPoints(c))...)
}

func injuryLine(i warps.Injury) string {
	parts := []string{view.IfAny("Sticky %d", i.Sticky), view.IfAny("Healing Points %d", i.Healing), string(i.Care)}
	for _, check := range i.Owed {
		parts = append(parts, "owes the "+string(check))
	}
	return view.Dotted(parts...)
}

// DyingPoints is DyingGauges for one who is Dying, and otherwise empty.
func DyingPoints(c *warps.Character) string {
	if !c.Is(conditions.Dying) || c.Is(conditions.Dead) {
		return ""
	}
	return DyingGauges(c.Combat.DyingPoints, c.Combat.RecoveryPoints)
}

// DyingGauges is how near the Dying Checks have come to either end.
func DyingGauges(dying, recovery int) string {
	return view.Dotted(Gauge("Dying Points", warps.Gauge{Now: dying, Max: conditions.DyingLimit}),
		Gauge("Recovery Points", warps.Gauge{Now: recovery, Max: conditions.RecoveryLimit}))
}

// HitBox lists the Body Areas, each with the successes that hit it.
func HitBox(c *warps.Character) string {
	var parts []string
	for _, a := range c.Culture.Areas {
		parts = append(parts, fmt.Sprintf("%s %dS", view.Escape(string(a.Name)), a.Hit))
	}
	return "Hit Box: " + view.Dotted(parts...)
}

// ItemMeter is the damage on an item's Dmg and Brk, leaving out whichever it has none of.
func ItemMeter(m warps.ItemMeter) string {
	return view.Dotted(view.When(m.Dmg > 0, Gauge("Dmg", m.DmgTaken())), view.When(m.Brk > 0, Gauge("Brk", m.BrkTaken())))
}
