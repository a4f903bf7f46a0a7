package actions

import (
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

// This file answers whether a deed could be done now, and at what cost. It changes nothing.

// Swing is an attack with a weapon, as its attacker can judge it beforehand.
type Swing struct {
	AP      int
	Attacks int // that the cost buys
	ToHit   []amounts.Part
	Damage  amounts.Amount
	Area    bool
	Pushes  int // feet
}

// PreviewAttack refuses what Attack would. Its numbers are those against seen, which stands in for
// the target with as much as the attacker knows.
func PreviewAttack(g *wf.Game, c, target, seen *wf.Character, aim wf.Aim) (Swing, error) {
	s, err := planSwing(g, c, []*wf.Character{target}, aim, 0)
	if err != nil {
		return Swing{}, err
	}
	attack := s.attack
	test := wf.Test{Kind: wf.AttackRoll, Who: c, Against: seen, Attack: attack, Weapon: &attack.Weapon}
	test.Parts = s.reach
	g.PrepareTest(&test)
	volley := &wf.Volley{Attacks: []*wf.Attack{attack}}
	t := &wf.Threat{Strike: &wf.Strike{Target: seen.ID, Blows: []wf.Blow{{}}}, Volley: volley, Attacker: c, Defender: seen}
	d := blowDamage(g, t, t.Blows[0])
	g.Hooks().Dealing.Ask(g, c, d)
	return Swing{
		AP: s.deed.AP.Total(), Attacks: attacksBought(attack, 1), ToHit: test.Parts, Damage: d.Amount, Area: attack.Area, Pushes: attack.Pushes,
	}, nil
}

// PreviewAbility refuses what UseAbility would of an ability that is no combination, or else gives its AP.
func PreviewAbility(g *wf.Game, c *wf.Character, a *wf.Ability, targets []*wf.Character) (ap int, err error) {
	deed := abilityDeed(g, c, a)
	err = planUses(g, deed, wf.Aim{}, []PowerUse{{Name: a.Name, Power: a.Power, Ability: a, Targets: targets}})
	return deed.AP.Total(), err
}

// PreviewItem refuses what UseItem would of a carried item, or else gives its AP.
func PreviewItem(g *wf.Game, c *wf.Character, item *wf.Item, targets []*wf.Character) (ap int, err error) {
	deed := itemDeed(c, item)
	err = planUses(g, deed, wf.Aim{}, []PowerUse{{Name: item.Name, Power: PowerOf(g, c, item), Targets: targets}})
	return deed.AP.Total(), err
}

// PreviewAct refuses what Take would of an action with no target, or else gives its AP.
func PreviewAct(g *wf.Game, name wf.ActName, d wf.Deed) (ap int, err error) {
	if _, err := planAct(g, name, &d); err != nil {
		return 0, err
	}
	err = g.PlanDeed(&d)
	return d.AP.Total(), err
}
