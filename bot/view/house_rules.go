package view

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/warpfield"
)

// houseRule is one option of /campaign rule: what holds usually, and what once it is switched.
type houseRule struct {
	option         string
	switched       func(warpfield.HouseRules) bool
	usual, instead ruling
}

type ruling struct{ word, means string }

var houseRules = []houseRule{
	{
		"flow", func(h warpfield.HouseRules) bool { return h.Flow == warpfield.FlowResets },
		ruling{string(warpfield.FlowCarries), "Flow carries over between encounters"},
		ruling{string(warpfield.FlowResets), "Flow goes back to 0 when an encounter ends"},
	},
	{
		"grunts", func(h warpfield.HouseRules) bool { return h.Grunts == warpfield.GruntsDrop },
		ruling{string(warpfield.GruntsLinger), "Grunts and Soldiers go to Death's Door at 0 HP"},
		ruling{string(warpfield.GruntsDrop), "Grunts and Soldiers drop dead at 0 HP"},
	},
}

func (r houseRule) line(house warpfield.HouseRules) string {
	now, other := r.usual, r.instead
	if r.switched(house) {
		now, other = other, now
	}
	return stacked("📜 **"+now.means+"**", small(fmt.Sprintf("A GM switches it with /campaign rule %s:%s", r.option, other.word)))
}

// HouseRules announces those that have changed, or else shows them all to the caller.
func HouseRules(was, now warpfield.HouseRules) Answer {
	var all, changed string
	for _, rule := range houseRules {
		if all = stacked(all, rule.line(now)); rule.switched(was) != rule.switched(now) {
			changed = stacked(changed, rule.line(now))
		}
	}
	if changed == "" {
		return private(chat.Message{Text: all})
	}
	return public(chat.Message{Text: changed})
}
