package actions

import (
	"slices"

	wf "warpbot/rules/warpfield"
)

// This file has the deeds that an effect keeps for later.

// Resume carries out what the held effect has put off, as far as there is still a call for it.
func Resume(h wf.Hook) {
	all := h.State.Pending
	h.State.Pending = nil
	for _, pending := range all {
		if !resume(h, pending) {
			h.Say("It is too late to " + string(pending.Name) + ".")
		}
	}
	h.Hooks().Resuming.Run(h.Game, h.Holder)
}

func resume(h wf.Hook, pending wf.PendingAct) bool {
	d := wf.Deed{Name: string(pending.Name), Who: h.Holder, Choice: pending.Choice, Number: pending.Number}
	if pending.Target != "" {
		d.Target = h.Character(pending.Target)
		if d.Target == nil {
			return false
		}
	}
	open := actsFor(h.Game, d.Who, d.Target)
	at := slices.IndexFunc(open, func(o openAct) bool { return o.Name == pending.Name })
	if at < 0 || h.Unable(d.Who) {
		return false
	}
	act := open[at]
	if act.Plan != nil && act.Plan(act.view, &d) != nil {
		return false
	}
	h.Say(d.Name + " takes effect now.")
	return carryOut(h.Game, act, &d) == nil
}

// PutOff keeps a deed with the held effect, for Resume.
func PutOff(h wf.Hook, d *wf.Deed) {
	d.PutOff = true
	if d.Feat {
		return
	}
	pending := wf.PendingAct{Name: wf.ActName(d.Name), Choice: d.Choice, Number: d.Number}
	if d.Target != nil {
		pending.Target = d.Target.ID
	}
	h.State.Pending = append(h.State.Pending, pending)
}
