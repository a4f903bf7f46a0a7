package view

import (
	"time"

	"warpbot/bot/chat"
	"warpbot/rules/table"
)

// RuleChange is a house rule in words, before and after /campaign rule.
type RuleChange struct{ Was, Now string }

// DeadlineChange is the time that prompts get, in any game.
func DeadlineChange(was, now time.Duration) RuleChange {
	return RuleChange{deadlineRule(was), deadlineRule(now)}
}

// HouseRules announces those that have changed, or else shows them all to the caller.
func HouseRules(rules ...RuleChange) Answer {
	var all, changed string
	for _, rule := range rules {
		all = Stacked(all, rule.Now)
		if rule.Was != rule.Now {
			changed = Stacked(changed, rule.Now)
		}
	}
	if changed == "" {
		return Private(chat.Message{Text: all})
	}
	return Public(chat.Message{Text: changed})
}

// RuleLine says what a house rule means as it stands, and the option that switches it.
func RuleLine(means, toSwitch string) string {
	return Stacked("📜 **"+means+"**", Small("A GM switches it with /campaign rule "+toSwitch))
}

// PaceChange is the house rule on how often a defender is asked, which any game has.
func PaceChange(was, now table.Pace) RuleChange {
	return RuleChange{Was: paceLine(was), Now: paceLine(now)}
}

func paceLine(pace table.Pace) string {
	if pace == table.PostPace {
		return RuleLine("One prompt a volley: a defender's answer carries through an action's attacks", "pace:table")
	}
	return RuleLine("A defender answers each attack", "pace:post")
}
