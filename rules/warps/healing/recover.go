package healing

import (
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

const (
	recoverAct                 = "Recover"
	recoverCost                = 2
	recoverSequel warps.Sequel = "recover"
)

// aimedAt matches the Attacks that are on their way to a character.
func aimedAt(id table.CharacterID) func(warps.Progress) bool {
	return func(p warps.Progress) bool {
		return p.Target == id && (p.Step == warps.Defending || p.Step == warps.Aiming)
	}
}

// recoveries lists what a Recover could be for now: Body Areas, and preventing damage.
func recoveries(v warps.View) (choices []string) {
	if !v.AffordsStamina(recoverCost) {
		return nil
	}
	for _, a := range v.Areas() {
		if v.LooseHarm(a) > 0 {
			choices = append(choices, string(a.Name))
		}
	}
	if v.AnyAttack(aimedAt(v.ID())) {
		choices = append(choices, prevent)
	}
	return choices
}

const prevent = "Prevent damage"

func takeRecover(g *warps.Game, c *warps.Character, o warps.Order) (err error) {
	choices := recoveries(g.View(c))
	stakes := warps.Stakes{Sequel: recoverSequel, Ref: choices[0]}
	if o.Choice != "" {
		stakes.Ref, err = rules.NewGlossary("use of Recover", choices...).Find(o.Choice)
		if err != nil {
			return err
		}
	}
	t := warps.Test{Who: c, Check: terms.Notation("Fort+1D"), Kind: warps.RecoverCheck, Name: recoverAct, Extra: o.Mods()}
	a, err := g.Attempt(t, stakes)
	if err != nil {
		return err
	}
	if err := settleRecovery(g, c, a, 0); err != nil {
		return err
	}
	return g.PayStamina(c, recoverCost)
}

func settleRecovery(g *warps.Game, c *warps.Character, a *warps.Attempt, was int) error {
	g.Report(warps.Checked{Who: c, Attempt: a})
	left := a.Result() - was
	incoming := g.Attacks().Matching(aimedAt(c.ID))
	if a.Ref == prevent && len(incoming) > 0 {
		incoming[0].Prevented += left
		return nil
	}
	_, err := Relieve(g, c, warps.AreaName(a.Ref), left)
	return err
}

var recoverDeed = warps.Deed{
	Name: recoverAct, Type: terms.FreeAction, WhileHelpless: true, Does: "2 Stamina: each success takes off 1 Harm, or prevents 1 damage",
	Choices: recoveries,
	Can:     func(v warps.View) bool { return recoveries(v) != nil },
	Unable:  rules.Refuse("Recover takes 2 Stamina, and Harm that is not Sticky or an attack that is on its way."),
	Do:      takeRecover,
}

var recoverFollowUp = warps.FollowUp{Sequel: recoverSequel, Then: settleRecovery}
