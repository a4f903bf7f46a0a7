package commands

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
)

type houseRuleOptions struct {
	Flow   warpfield.FlowRuling  `opt:"flow" help:"What becomes of Flow when an encounter ends"`
	Grunts warpfield.GruntRuling `opt:"grunts" help:"What becomes of a Grunt or a Soldier at 0 HP"`
	Pace   warpfield.PaceRuling  `opt:"pace" help:"With post, a defender answers once for all the attacks of an action"`
	deadlineOption
}

type deadlineOption struct {
	Deadline bot.TimeLimit `opt:"deadline" help:"When an open prompt is answered automatically, e.g. 30 minutes, 12 hours or off" max:"30"`
}

var ruling = bot.Spec{Path: "campaign rule", Help: "Show the house rules, or switch them", Who: campaign.GMs, Game: warpField}

var _ = declare(bot.Command(ruling,
	func(c *bot.Call, o houseRuleOptions) (view.Answer, error) {
		was := c.Game().HouseRules()
		now := warpfield.HouseRules{Flow: cmp.Or(o.Flow, was.Flow), Grunts: cmp.Or(o.Grunts, was.Grunts), Pace: cmp.Or(o.Pace, was.Pace)}
		if now != was {
			warpfield.House.Set(c.Game(), &now)
		}
		return view.HouseRules(append(view.RuleChanges(was, now), c.SetTimeLimit(o.Deadline))...), nil
	}))
