// Package feats has the rules of jumping, falling, lifting and swimming.
package feats

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

// Effects returns every declaration of the package.
func Effects() []wf.Effect {
	return slices.Concat(jumping, lifting, swimming, breathing, squeezing, puttingOff)
}

// Effort is what every feat that can take a roll has.
type Effort struct {
	Who *wf.Character
	wf.Situation
	Free bool

	forced bool // the water calls for the roll, and the character did not set out to make it
}

// passes rolls Athletics, unless the DR is 0.
func (e Effort) passes(h wf.Hook, dr int) bool {
	return dr == 0 || e.roll(h, dr).Passed()
}

func (e Effort) roll(h wf.Hook, dr int) *wf.Test {
	return h.Make(wf.Test{Kind: wf.CheckRoll, Who: e.Who, Skill: wf.Athletics, Situation: e.Situation, DR: &dr, Chosen: !e.forced})
}

func checkMobile(h wf.Hook) error {
	if h.Stats(h.Holder).Move == 0 {
		return rules.Refuse("%s has Move 0 ft, and is going nowhere. %s has their states.", h.Holder.Name, remedy.ShowSheet)
	}
	return nil
}

func fighting(h wf.View) bool { return h.Encounter().Has(h.Holder.ID) }
