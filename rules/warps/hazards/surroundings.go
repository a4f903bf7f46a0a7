package hazards

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

// The States of where a character is. Their words are stored.
const (
	sunlit  warps.State = "Sunlit"
	crowded warps.State = "Crowded"
)

var sunlight = warps.Condition{
	Name: sunlit, Aliases: []string{"In sunlight"}, Note: "Too Bright for one such as a Deep Dwarf",
	Does:     "One whose sheet has glare, such as a Deep Dwarf, has that much Too Bright on the Constitution Meter. It ends with the day.",
	Reminder: "Whether they are in the sun.",
	OnMap:    warps.OnMap{Does: "It also ends on coming to a Space of limited Visibility.", Reminder: "Whether the sun shines."},
	Ends: func(v warps.View, now warps.Moment) bool {
		return now == warps.Nightfall || now == warps.Displaced && v.Terrain().Visibility > 0
	},
	Gained: func(g *warps.Game, c *warps.Character) error {
		glare := c.SumOfPerks(func(p *warps.Perks) int { return p.Glare })
		return g.GainCon(c, terms.TooBright, max(0, glare-c.Count(terms.TooBright)))
	},
	Lost: func(g *warps.Game, c *warps.Character, _ []warps.Dose) {
		g.LoseCon(c, terms.TooBright, c.Count(terms.TooBright))
	},
}

// needingRoom is the Checks that a narrow place hinders.
var needingRoom = []string{"Dodge", "Dash", "Jump", "Maneuver", "Balance", "Hit Strike Sword", "Hit Strike Spear"}

var crowding = warps.Condition{
	Name: crowded, Aliases: []string{"Narrow"}, Note: "−1S to Dodge, Mobile Actions and long weapons",
	Does:     "−1S to Dodge, Dash, Jump, Maneuver and Balance, and to Strike with a Sword or Spear, until the fight ends.",
	Reminder: "Whether the Space is narrow or has two allies in it, and which other weapons are long.",
	OnMap: warps.OnMap{
		Does: "It holds in a Narrow Space, and in one that is shared with an ally.", Reminder: "Which other weapons are long.",
	},
	Innate: func(v warps.View) int {
		if v.InCombat() && (v.SharesSpaceWithAlly() || v.Terrain().Narrow) {
			return 1
		}
		return 0
	},
	Ends: func(_ warps.View, now warps.Moment) bool { return now == warps.LeavingFight },
	Hooks: warps.Hooks{Modify: func(_ warps.View, o warps.Occasion) []warps.Mod {
		if !slices.ContainsFunc(needingRoom, o.IsAbout) {
			return nil
		}
		return warps.Adding("-1S")
	}},
}

var terrain = warps.Entry{
	Section: "Attacks", Name: "Terrain", Does: "Cover, Crowded and Blind are states, and Maneuver crosses bad ground.",
	Reminder: "Who is on Slow or Difficult ground, in a Current or a Hazard, and how far they can see.",
	OnMap: warps.OnMap{
		Does: "Slow ground and an Obstacle take movement, Difficult ground rolls Dex+Agl against a fall, a Hazard deals 2 Acid a round " +
			"to each Body Area in it, and nothing past a Space's Visibility is attacked or defended against.",
	},
}
