package weapons

import (
	"slices"
	"strings"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

// This file has what the effects that give an attack share. What one owes its
// holder is its count for the turn, kept for the holder or, if the attack has
// to be on one target, for that target.

// owe makes the holder's next attack this turn cost nothing, on this target or with nil on any.
func owe(h wf.Hook, target *wf.Character) {
	if !h.Encounter().Has(h.Holder.ID) {
		return // nothing costs anything
	}
	on := ""
	if target != nil {
		on = " on " + target.Name
	}
	debt := debtOn(h.View, target)
	h.Hook(debt).SetCount(wf.PerTurn, debt.Counted(wf.PerTurn)+1)
	h.Tell(strings.TrimSpace("The next attack" + on + " this turn is free. " + h.Reminder()))
}

func debtOn(h wf.View, target *wf.Character) wf.View {
	if target == nil {
		return h.For(h.Holder)
	}
	return h.For(target)
}

// debtFor finds what the effect owes that this attack would use up. An area has to name all who are in it, so any of them will do.
func debtFor(h wf.View, d *wf.Deed) (debt wf.View, owed bool) {
	debt = debtOn(h, nil)
	for _, target := range d.Targets {
		if (d.Area || len(d.Targets) == 1) && debtOn(h, target).Counted(wf.PerTurn) > 0 {
			debt = debtOn(h, target)
			break
		}
	}
	return debt, debt.Counted(wf.PerTurn) > 0 && h.Ready()
}

// givesAttacks makes an effect honour what it owes.
func givesAttacks(e wf.Effect) wf.Effect {
	e.Planning = func(h wf.View, d *wf.Deed) {
		if d.Kind != wf.AttackDeed || d.Free || d.Attack.FollowUp > 0 || d.Attack.Gift != "" && d.Attack.Gift != h.Effect.ID {
			return
		}
		mode := d.Attack.Mode
		own := slices.ContainsFunc(h.Effect.Modes, func(m wf.AttackMode) bool { return m.Name == mode })
		single := own || mode.Common() || mode == throw || mode == edgeAttack || mode == asTuner
		if _, owed := debtFor(h, d); owed && single {
			waive(h, d)
		}
	}
	e.Did = func(h wf.Hook, d *wf.Deed) {
		if d.Kind == wf.AttackDeed && d.Attack.Gift == h.Effect.ID {
			debt, _ := debtFor(h.View, d)
			h.Hook(debt).SetCount(wf.PerTurn, max(0, debt.Counted(wf.PerTurn)-1))
			h.Spend()
		}
	}
	return e
}

// waive makes an attack the effect's gift, on anyone's turn.
func waive(h wf.View, d *wf.Deed) {
	d.Attack.Gift, d.OutOfTurn = h.Effect.ID, d.OutOfTurn || !h.Encounter().MayAct(h.Holder.ID)
	h.Multiply(&d.AP, 0)
	h.Multiply(&d.RP, 0)
}

// owedMode is the button for an attack that is owed on one target.
func owedMode(name wf.Mode, when string) wf.AttackMode {
	return wf.AttackMode{
		Name: name, Help: "Free: " + when,
		Open: func(h wf.View) bool { return h.Ready() && h.CountedFor(wf.PerTurn) != nil },
		Plan: func(h wf.View, d *wf.Deed) error {
			if _, owed := debtFor(h, d); !owed {
				return rules.Refuse("%s is one attack, %s. Pick that target alone.", name, when)
			}
			d.Attack.Gift = h.Effect.ID
			return nil
		},
	}
}

// oweAndOffer is owe for an attack that has an owedMode.
func oweAndOffer(h wf.Hook, mode wf.Mode, target *wf.Character) {
	if h.Encounter().Has(h.Holder.ID) && actions.CanAttack(h.Game, h.Holder, target, wf.Aim{Free: true}) {
		owe(h, target)
		h.OfferAttack(mode, target)
	}
}

// provoke gives the holder an attack on a foe as a reaction, and puts it in front of them if they could make it.
func provoke(h wf.Hook, mode wf.Mode, target *wf.Character) {
	if actions.Provoke(h, mode, target) {
		h.Hint()
		h.OfferAttack(mode, target)
	}
}
