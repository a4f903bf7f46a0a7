package odds

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/wording"
	"warpbot/rules/dice"
	"warpbot/rules/warps"
	"warpbot/rules/warps/forecast"
)

type checkOddsOptions struct {
	Skill check.Notation `opt:"skill,required" help:"The Check, e.g. Str+Fort+1D" max:"200"`
	DR    int            `opt:"dr,required" help:"The successes needed" min:"0" max:"999"`
	Mod   int            `opt:"mod" help:"Dice to add or take off" min:"-99" max:"99"`
	About string         `opt:"about" help:"Its subject, e.g. stealth"`
	inputs.ForCharacter
}

var oddsCheckCommand = bot.Slow(inputs.Spec("odds check", "The chance of passing a Challenge"),
	func(c *session.Call, o checkOddsOptions) (bot.Work, error) {
		pool, err := forecast.ChallengePool(c.Game(), o.Skill.Test(o.Own.Character, o.Mod, o.About))
		return bot.Work{Do: func(*bot.Job) (view.Answer, error) { return checkOdds(o.Own.Character, pool, o.DR) }}, err
	})

// checkOdds shows the chance of a Challenge, with a chart of its successes.
func checkOdds(c *warps.Character, pool warps.Pool, needed int) (view.Answer, error) {
	odds := dice.Odds{Chances: pool.Odds()}
	for result := range odds.Chances {
		odds.Totals = append(odds.Totals, int64(result))
	}
	chance := view.Percent(odds.AtLeast(int64(needed)))
	chart, err := view.TotalsChart(odds, &needed,
		fmt.Sprintf("Bar chart of the chance of each number of successes. %s for %d or more. Mean %.2f.", chance, needed, odds.Mean()))
	return view.Private(chat.Message{Files: []chat.File{chart}, Text: view.Stacked(
		view.Dotted("📊 **"+chance+"**", view.Escape(c.Name), view.Escape(pool.Name), wording.SuccessCount(needed)+" or more"),
		fmt.Sprintf("%dD · mean **%.2f** successes, before any Determination", pool.Dice(), odds.Mean()),
		view.SmallIfAny(wording.Sources(pool)),
	)}), err
}
