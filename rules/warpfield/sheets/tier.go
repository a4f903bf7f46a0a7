package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/tiers"
)

// rank gives a new NPC the tier of its Pressure, unless it was given one.
func rank(c *wf.Character, edits Edits) {
	if c.Tier == "" {
		c.Tier = tiers.Of(c.OwnPressure())
	}
	if !edits.sets(ReactionsField) {
		c.Reactions = wf.UsualReactions(c.Tier)
	}
}

// CheckTier tells the GM where an NPC departs from its tier, in its Pressure or in its points. It refuses nothing.
func CheckTier(g *wf.Game, c *wf.Character) {
	if pressure := c.OwnPressure(); c.HasTier() && c.Tier != tiers.Of(pressure) {
		g.Report(wf.Noted{Who: c, Advice: rules.Advise(
			"%s keeps the tier %s, though Pressure %d is of the tier %s. %s value:%s has it follow its Pressure.",
			c.Name, c.Tier, pressure, tiers.Of(pressure), remedy.SetTier, tiers.Of(pressure))})
	}
	AuditTier(g, c)
}

// AuditTier tells the GM where an NPC's points and abilities depart from its tier.
func AuditTier(g *wf.Game, c *wf.Character) {
	if !c.HasTier() {
		return
	}
	if departures := c.Tier.Departures(spending(c)); departures != nil {
		g.Report(wf.Noted{Who: c, Text: fmt.Sprintf("Unlike the book's %s: %s.", cmp.Or(c.Tier, tiers.Grunt), strings.Join(departures, "; "))})
	}
}

func spending(c *wf.Character) tiers.Spending {
	learned := slices.DeleteFunc(slices.Clone(c.Abilities), func(k *wf.Known) bool { return k.Learning || k.Lent })
	return tiers.Spending{
		Abilities:    len(learned),
		WeaponPoints: pointsSpent(c.Proficiencies),
		SkillPoints:  pointsSpent(c.Skills),
		Signature:    slices.ContainsFunc(learned, func(k *wf.Known) bool { return k.Signature }),
	}
}

// pointsSpent counts a point for each level gained, less the one that each Hopeless skill gives back.
func pointsSpent[K comparable](all map[K]wf.Progress) (points int) {
	for _, p := range all {
		low, _ := p.LevelRange()
		points += p.Level - low
		if p.Flaw == wf.Hopeless {
			points--
		}
	}
	return max(points, 0)
}
