package gm

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
	"warpbot/rules/table"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/places"
)

type ruleOptions struct {
	Pace     table.Pace      `opt:"pace" help:"With post, a defender answers once for all the attacks of an action"`
	NPCs     table.NPCRuling `opt:"npcs" help:"With auto, NPCs play their turns with no press"`
	Training *bool           `opt:"training" help:"WARPS: a PC's weapon is 6 Only unless they are trained in its type"`
	Greater  *bool           `opt:"greater-distance" help:"WARPS: a distance both up and across is the greater of the two, and not the shorter"`
	standard.DeadlineOption
}

var campaignRuleCommand = bot.Command(standard.CampaignRule, func(c *session.Call, o ruleOptions) (view.Answer, error) {
	was := attacks.HouseRulesOf(c.Game())
	now := was
	now.Pace = cmp.Or(o.Pace, was.Pace)
	now.NPCs = cmp.Or(o.NPCs, was.NPCs)
	if o.Training != nil {
		now.Training = *o.Training
	}
	attacks.SetHouseRules(c.Game(), now)
	greater := places.TakesGreater(c.Game())
	if o.Greater != nil && *o.Greater != greater {
		places.HouseRule.Set(c.Game(), &places.HouseRules{Greater: *o.Greater})
	}
	return view.HouseRules(
		view.PaceChange(was.Pace, now.Pace),
		view.NPCsChange(was.NPCs, now.NPCs),
		view.RuleChange{Was: trainingLine(was.Training), Now: trainingLine(now.Training)},
		view.RuleChange{Was: distanceLine(greater), Now: distanceLine(places.TakesGreater(c.Game()))},
		c.SetTimeLimit(o.Deadline),
	), nil
})

func trainingLine(needed bool) string {
	if needed {
		return view.RuleLine("A weapon is 6 Only for a PC who is not trained in its type", "training:False")
	}
	return view.RuleLine("Anyone can use any weapon", "training:True")
}

func distanceLine(greater bool) string {
	if greater {
		return view.RuleLine("A distance both up and across is the greater of the two", "greater-distance:False")
	}
	return view.RuleLine("A distance both up and across is the shorter of the two, as the book has it", "greater-distance:True")
}
