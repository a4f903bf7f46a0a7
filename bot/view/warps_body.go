package view

import (
	"fmt"
	"strings"

	"warpbot/rules/warps"
)

var _ = warpsTells(func(s *warpsStory, f warps.Damaged) {
	blow := fmt.Sprintf("💥 %s takes **%d** damage to the %s", Escape(f.Who.Name), f.Amount, Escape(string(f.Area.Name)))
	meter := meterLine(f.Who, f.Area, warps.Phases)
	if f.Who.IsNPC() {
		blow, meter = dotted(blow, string(f.Who.Health())), dotted(Escape(f.Who.Name+"'s "+string(f.Area.Name)), meter)
	}
	s.deed(f.Who, blow)
	s.numbers(f.Who, meter)
})

// meterLine is an area's Damage Meter in figures.
func meterLine(c *warps.Character, a warps.Area, phases []warps.Phase) string {
	var parts []string
	for _, phase := range phases {
		if meter := c.Meter(a, phase); meter.Max > 0 {
			parts = append(parts, warpsGauge(string(phase), meter))
		}
	}
	return dotted(parts...)
}

// meterBoxes is the same in boxes, a group for each Phase.
func meterBoxes(c *warps.Character, a warps.Area) string {
	const longest = 8
	var groups []string
	for _, phase := range warps.Phases {
		meter := c.Meter(a, phase)
		if meter.Max > longest {
			meter = warps.Gauge{Now: (meter.Now*longest + meter.Max - 1) / meter.Max, Max: longest}
		}
		groups = append(groups, strings.Repeat("■", meter.Now)+strings.Repeat("□", meter.Room()))
	}
	return joined(" ", groups)
}

// bodyLines draws the meters by Body Area, each with the successes that hit it.
func bodyLines(c *warps.Character) string {
	var lines []string
	for _, a := range c.Culture.Areas {
		head := fmt.Sprintf("%s %dS", bold(string(a.Name)), a.Hit)
		if a.Shares == "" {
			lines = append(lines, head+" "+meterBoxes(c, a), small(dotted(meterLine(c, a, warps.Phases), injuryLine(c.Injury(a)))))
		} else {
			lines = append(lines, dotted(head, meterLine(c, a, warps.Phases[:1]), "shares the "+Escape(string(a.Shares))+"'s Wounds and beyond"))
		}
	}
	return stacked(append(lines, dyingPoints(c))...)
}

func injuryLine(i warps.Injury) string {
	parts := []string{ifAny("Sticky %d", i.Sticky), ifAny("Healing Points %d", i.Healing), string(i.Care)}
	for _, check := range i.Owed {
		parts = append(parts, "owes the "+string(check))
	}
	return dotted(parts...)
}

func dyingPoints(c *warps.Character) string {
	if !c.Is(warps.Dying) || c.Is(warps.Dead) {
		return ""
	}
	return dyingGauges(c.Combat.DyingPoints, c.Combat.RecoveryPoints)
}

func dyingGauges(dying, recovery int) string {
	return dotted(warpsGauge("Dying Points", warps.Gauge{Now: dying, Max: warps.DyingLimit}),
		warpsGauge("Recovery Points", warps.Gauge{Now: recovery, Max: warps.RecoveryLimit}))
}

func hitBox(c *warps.Character) string {
	var parts []string
	for _, a := range c.Culture.Areas {
		parts = append(parts, fmt.Sprintf("%s %dS", Escape(string(a.Name)), a.Hit))
	}
	return "Hit Box: " + dotted(parts...)
}
