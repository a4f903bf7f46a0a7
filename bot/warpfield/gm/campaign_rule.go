package gm

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/houserules"
)

type houseRuleOptions struct {
	Flow   houserules.FlowRuling  `opt:"flow" help:"What becomes of Flow when an encounter ends"`
	Grunts houserules.GruntRuling `opt:"grunts" help:"What becomes of a Grunt or a Soldier at 0 HP"`
	Pace   table.Pace             `opt:"pace" help:"With post, a defender answers once for all the attacks of an action"`
	NPCs   table.NPCRuling        `opt:"npcs" help:"With auto, NPCs play their turns with no press"`
	standard.DeadlineOption
}

var campaignRuleCommand = bot.Command(standard.CampaignRule,
	func(c *session.Call, o houseRuleOptions) (view.Answer, error) {
		was := c.Game().HouseRules()
		now := houserules.Rulings{
			Flow: cmp.Or(o.Flow, was.Flow), Grunts: cmp.Or(o.Grunts, was.Grunts), Pace: cmp.Or(o.Pace, was.Pace), NPCs: cmp.Or(o.NPCs, was.NPCs),
		}
		if now != was {
			houserules.Record.Set(c.Game(), &now)
		}
		return view.HouseRules(append(ruleChanges(was, now), c.SetTimeLimit(o.Deadline))...), nil
	})
