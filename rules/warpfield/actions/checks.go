package actions

import (
	"warpbot/rules"
	wf "warpbot/rules/warpfield"
)

// AnnounceAttempt tells effects that a deed which rolls a skill has been paid for. One of them may put it off.
func AnnounceAttempt(g *wf.Game, d *wf.Deed) {
	g.Hooks().Attempting.Run(g, d.Who, d)
}

// RollAsAttempted makes the rolls of a feat that Attempting hooks have heard of.
func RollAsAttempted(g *wf.Game, roll func()) {
	was := g.InSkilledAct
	g.InSkilledAct = true
	roll()
	g.InSkilledAct = was
}

// Contest rolls for one character and then for the other.
func Contest(g *wf.Game, a, b wf.Attempt, secret bool) error {
	if a.Who == b.Who {
		return rules.Refuse("%s can't be on both sides of a contest. Name someone else to roll against.", a.Who.Name)
	}
	if err := g.CheckInSight(b.Who); err != nil && !g.ByGM {
		return err
	}
	if !secret {
		g.Meet(a.Who)
		g.MarkMet(b.Who)
	}
	g.Oppose(a, b)
	return nil
}
