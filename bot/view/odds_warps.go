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

// WarpsAttackOdds sets the weapons side by side. With glimpsed, the target was a stand-in.
func WarpsAttackOdds(attacker, target *warps.Character, all []warps.AttackOdds, glimpsed bool) Answer {
	lines := []string{fmt.Sprintf("📊 %s against %s", bold(attacker.Name), bold(target.Name))}
	for _, odds := range all {
		defence := "undefended"
		if odds.Guard.Defence != warps.TakeIt {
			defence = "against " + joined(" with ", []string{string(odds.Guard.Defence), Escape(odds.Guard.With)})
		}
		lines = append(lines,
			fmt.Sprintf("%s: Hit **%s** %s", bold(odds.Attack.Weapon.Name), percent(odds.Lands), defence),
			fmt.Sprintf("Mean damage **%.2f** · past armor %.2f", odds.Dealt, odds.Through),
			small(dotted("Hit "+warpsSources(odds.Hit), "Damage "+warpsSources(odds.Damage))))
	}
	note := "For one attack, misses included, at the hardest Body Area in reach, before any Determination."
	if glimpsed {
		note += " It counts no defence or armor of " + Escape(target.Name) + "'s, and takes a human Hit Box."
	}
	return private(chat.Message{Text: stacked(append(lines, small(note))...)})
}
