package view

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/dice"
	"warpbot/rules/warps"
)

// WarpsCheckOdds shows the chance of a Challenge, with a chart of its successes.
func WarpsCheckOdds(c *warps.Character, pool warps.Pool, needed int) (Answer, error) {
	odds := dice.Odds{Chances: pool.Odds()}
	for result := range odds.Chances {
		odds.Totals = append(odds.Totals, int64(result))
	}
	chance := percent(odds.AtLeast(int64(needed)))
	chart, err := totalsChart(odds, &needed,
		fmt.Sprintf("Bar chart of the chance of each number of successes. %s for %d or more. Mean %.2f.", chance, needed, odds.Mean()))
	return private(chat.Message{Files: []chat.File{chart}, Text: stacked(
		dotted("📊 **"+chance+"**", Escape(c.Name), Escape(pool.Name), successCount(needed)+" or more"),
		fmt.Sprintf("%dD · mean **%.2f** successes, before any Determination", pool.Dice(), odds.Mean()),
		smallIfAny(warpsSources(pool)),
	)}), err
}
