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
			reachLine(target, odds),
			fmt.Sprintf("Mean damage **%.2f** · past armor %.2f", odds.Dealt, odds.Through),
			small(dotted("Hit "+warpsSources(odds.Hit), "Damage "+warpsSources(odds.Damage))))
	}
	note := "For one attack, misses included, at the hardest Body Area in reach, before any Determination."
	if glimpsed {
		note += " For " + Escape(target.Name) + " it takes an ordinary Dodge of 2D, and no armor."
	}
	return private(chat.Message{Text: stacked(append(lines, small(note))...)})
}

// reachLine is the chance of each Body Area that takes more than 1 success.
func reachLine(target *warps.Character, odds warps.AttackOdds) string {
	var parts []string
	for _, a := range target.Culture.Areas {
		if a.Hit > 1 {
			parts = append(parts, Escape(string(a.Name))+" "+percent(odds.Reaches[a.Name]))
		}
	}
	if parts == nil {
		return ""
	}
	return "In reach: " + dotted(parts...)
}
