package days

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

const (
	breatherName   warps.ActName = "A Breather"
	breatherLength table.Minute  = 10
)

// LimitPassed is a GM allowing more than a day has room for.
type LimitPassed struct {
	warps.Event
	Who *warps.Character
}

// checkDailyLimit refuses a player what the day has no more room for.
func checkDailyLimit(g *warps.Game, c *warps.Character, spent bool, why string) error {
	switch {
	case !spent:
	case !g.ByGM:
		return rules.Refuse("%s, and %s has had today's. A GM can do it for them, or start a new day with %s.", why, c.Name, remedy.PassTime)
	default:
		g.Report(LimitPassed{Who: c})
	}
	return nil
}

func countDaily(g *warps.Game, c *warps.Character, a warps.Act) error {
	c.Presence.Unfinished = false // whoever takes an Action is in play
	r := &c.Routine
	switch {
	case c.IsNPC():
	case g.InCombat(c):
		earnBreather(r)
	case g.Has(c, warps.Helpless) && a.Name != breatherName && (a.Type == terms.DowntimeAction || a.Type == terms.InterimAction):
		return rules.Refuse("%s is down, and has to come round first. %s may do it.", c.Name, remedy.TakeBreather)
	case a.Type == terms.DowntimeAction:
		spent := r.Downtime != ""
		r.Downtime = a.Name
		return checkDailyLimit(g, c, spent, "A Downtime Action is once a day")
	case a.Type != terms.InterimAction:
	case !slices.Contains(r.Done, a.Name):
		r.Done = append(r.Done, a.Name)
	case a.Name == forageName: // trying again only costs more
	case a.Name == breatherName: // any break of ten minutes restores Stamina
		needed := c.Count(terms.Stamina) > 0 || g.Has(c, warps.Unconscious)
		return checkDailyLimit(g, c, !needed, "Except after a combat, a Breather is once a day")
	default:
		return checkDailyLimit(g, c, true, string(a.Name)+" is an Interim Action, once a day")
	}
	return nil
}

// earnBreather makes room for another Breather today.
func earnBreather(r *warps.Routine) { r.Done = lists.Without(r.Done, breatherName) }

var dailyLimits = warps.Rule{Name: "Daily limits", Does: "One Downtime Action a day, and each Interim Action once.", Hooks: warps.Hooks{
	Acting: countDaily,
	Damaged: func(_ *warps.Game, f warps.Damaged) error {
		f.Who.Presence.Unfinished = false
		earnBreather(&f.Who.Routine)
		return nil
	},
}}
