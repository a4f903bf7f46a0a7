package gm

import (
	"warpbot/bot/view"
	"warpbot/rules/warpfield/houserules"
)

// houseRule is one option of /campaign rule: what holds usually, and what once it is switched.
type houseRule struct {
	option         string
	switched       func(houserules.Rulings) bool
	usual, instead ruling
}

type ruling struct{ word, means string }

var houseRules = []houseRule{
	{
		"flow", func(h houserules.Rulings) bool { return h.Flow == houserules.FlowResets },
		ruling{string(houserules.FlowCarries), "Flow carries over between encounters"},
		ruling{string(houserules.FlowResets), "Flow goes back to 0 when an encounter ends"},
	},
	{
		"grunts", func(h houserules.Rulings) bool { return h.Grunts == houserules.GruntsDrop },
		ruling{string(houserules.GruntsLinger), "Grunts and Soldiers go to Death's Door at 0 HP"},
		ruling{string(houserules.GruntsDrop), "Grunts and Soldiers drop dead at 0 HP"},
	},
}

func (r houseRule) line(house houserules.Rulings) string {
	now, other := r.usual, r.instead
	if r.switched(house) {
		now, other = other, now
	}
	return view.RuleLine(now.means, r.option+":"+other.word)
}

// ruleChanges has one for each of Warp Field's house rules.
func ruleChanges(was, now houserules.Rulings) (all []view.RuleChange) {
	for _, rule := range houseRules {
		all = append(all, view.RuleChange{Was: rule.line(was), Now: rule.line(now)})
	}
	return append(all, view.PaceChange(was.Pace, now.Pace), view.NPCsChange(was.NPCs, now.NPCs))
}
