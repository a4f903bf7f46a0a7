package combat

import (
	"fmt"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/foresight"
)

const counterFlow = 5

var reactions = []wf.Effect{
	{
		ID:   "rule:Evasion",
		Does: "A d10 that exceeds the attack makes it miss. It is a use of AGI.",
		Reactions: []wf.Reaction{{
			Name: states.Evade, Help: "1 RP, once an attack", RP: 1,
			Do: func(h wf.Hook, t *wf.Threat) {
				test := evasion(t)
				test.DR = new(t.ToEvade())
				t.Stopped = h.Try(test)
				h.Train(wf.AGI)
			},
			Outlook: func(h wf.View, t *wf.Threat) []wf.Prospect {
				chance := foresight.ChanceToExceed(h.Reader, evasion(t), t.ToEvade()-1)
				return []wf.Prospect{{Chance: chance, Stopped: true}, {Chance: 1 - chance, GP: t.Defender.GP}}
			},
		}},
		Order: -1, // its button comes first, and it wins a tie for the automatic choice
	},
	{
		ID:   "rule:Defend",
		Does: "Regains 1d4 GP, up to the maximum. The attack must then exceed the new GP.",
		Reactions: []wf.Reaction{{
			Name: "Defend", Help: "1 RP, while GP is below its maximum", RP: 1, Repeats: true,
			Open: func(h wf.View, t *wf.Threat) bool { return guardIsDown(h) && !actions.Sure(h.Reader, t) },
			Do:   func(h wf.Hook, t *wf.Threat) { defend(h, t.Attacker) },
			Outlook: func(h wf.View, t *wf.Threat) (prospects []wf.Prospect) {
				gp := h.Stats(h.Holder).GP
				defendRoll(h, t.Attacker).Odds(func(total int, chance float64) {
					prospects = append(prospects, wf.Prospect{Chance: chance, GP: min(gp.Now+total, gp.Max)})
				})
				return prospects
			},
		}},
		Acts: []wf.Act{{
			Name: "Defend", Help: "1 RP, between attacks, while GP is below its maximum", Kind: wf.ReactionDeed, RP: 1, Open: guardIsDown,
			Do: func(h wf.Hook, _ *wf.Deed) error {
				defend(h, nil)
				return nil
			},
		}},
	},
	{
		ID: "rule:Counter-Strike", Order: -2,
		Does: "After a Guard Assist, an attack roll against the attacker's, or against the DR of an ability with none. " +
			"A tie stops the attack. A win also leaves the attacker Staggered and gives 5 Flow. It deals no damage.",
		OnMap: wf.OnMap{Does: "The guard runs to the ally for 5 Flow a Move, and the two change cells."},
		Reactions: []wf.Reaction{{
			Name: "Counter-Strike", Help: "The AP of what it answers, in RP: 2 for a weapon", Cost: counterCost, Counters: true,
			Open: func(_ wf.View, t *wf.Threat) bool {
				return t.Assisted && !t.Reacted && (t.Attack().Rolls() || t.Attack().DR > 0)
			},
			Do: counterStrike,
		}},
	},
}

func evasion(t *wf.Threat) wf.Test {
	test := wf.Test{Kind: wf.EvasionRoll, Who: t.Defender, Against: t.Attacker, Threat: t}
	if t.Attack().Area {
		test.About = wf.AreaEffect
	}
	return test
}

func guardIsDown(h wf.View) bool {
	gp := h.Stats(h.Holder).GP
	return gp.Now < gp.Max
}

func defend(h wf.Hook, against *wf.Character) {
	h.Raise(wf.GPPool, defendRoll(h.View, against))
	h.AfterRoll(&wf.Test{Kind: wf.DefendRoll, Who: h.Holder, Against: against})
}

func counterCost(t *wf.Threat) int {
	if ability := t.Attack().Ability; ability != nil {
		return actions.AnswerCost(ability)
	}
	return max(t.Attack().Cost, wf.AttackAP)
}

func counterStrike(h wf.Hook, t *wf.Threat) {
	test := h.Make(wf.Test{Kind: wf.AttackRoll, Who: t.Defender, Against: t.Attacker, Weapon: actions.ReadyWeapon(h.Game, t.Defender)})
	theirs := t.Total()
	if !t.Attack().Rolls() {
		theirs = t.Attack().DR
	}
	switch total := test.Roll.Total(); {
	case total < theirs:
		h.Say(fmt.Sprintf("Loses to %d, and the attack goes through.", theirs))
	case total == theirs:
		t.Stopped = true
		h.Say("Tie: the attacks cancel out.")
	default:
		t.Stopped = true
		h.Say(fmt.Sprintf("Beats %d, and turns the attack aside.", theirs))
		h.Give(t.Attacker, states.Staggered, wf.Gain{})
		h.GainFlow(counterFlow)
	}
}

// defendRoll is the holder's Defend roll, not yet rolled.
func defendRoll(h wf.View, against *wf.Character) amounts.Amount {
	d := wf.Defence{Amount: amounts.Dice{Count: 1, Sides: 4}.Amount(), Against: against}
	h.Hooks().Defending.Ask(h.Reader, h.Holder, &d)
	return d.Amount
}
