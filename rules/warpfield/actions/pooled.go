package actions

import (
	"slices"

	"warpbot/rules"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
)

// This file has the attack that a Team Up makes as one, with its rolls added up.

// attackPooled has the caller attack, with this ability or else a weapon, and with them each of the Team Up who can.
func attackPooled(g *wf.Game, caller *wf.Character, ability string, aim wf.Aim) error {
	team, err := poolingTeam(g, caller)
	if err != nil {
		return err
	}
	if aim.Times > 1 {
		return rules.Refuse("A pooled attack is one attack each. Leave out times.")
	}
	targets, err := checkAim(g, team, aim)
	if err != nil {
		return err
	}
	volley := newVolley(g, false)
	defer noteAmmo(g, volley)
	if ability == "" && aim.Weapon == "" {
		ability = pooledAbility(g, caller)
	}
	if err := contribute(g, volley, caller, ability, targets, aim); err != nil {
		return err
	}
	aim.Weapon, aim.Distance, aim.Spared, aim.Situation = "", nil, nil, wf.Situation{} // those were the caller's own
	// If no ally can, the caller's attack stands alone.
	_ = eachWhoCan(g, team[1:], func(ally *wf.Character) error {
		return contribute(g, volley, ally, pooledAbility(g, ally), withinScope(g, ally, targets, aim), aim)
	})
	joinStrikes(volley)
	advanceQueue(g)
	return nil
}

// poolingTeam lists who makes a pooled attack, the caller first.
func poolingTeam(g *wf.Game, caller *wf.Character) ([]*wf.Character, error) {
	if !g.Encounter().Teamed(caller.ID) {
		return nil, rules.Refuse("Attacks are pooled in a Team Up, and %s is in none. Start one with %s.", caller.Name, remedy.StartTeamUp)
	}
	team := []*wf.Character{caller}
	for _, id := range g.Encounter().Team {
		team = rules.AppendNew(team, g.Proxy(g.Character(id)))
	}
	return team, nil
}

// pooledAbility is the ability that a combatant has picked for a pooled attack, or empty for the weapon in hand.
func pooledAbility(g *wf.Game, c *wf.Character) string {
	_, member := g.Encounter().Find(c.ID)
	return member.Pooling
}

// withinScope is as many of the targets, from the first, as an ally's one attack takes.
func withinScope(g *wf.Game, ally *wf.Character, targets []*wf.Character, aim wf.Aim) []*wf.Character {
	most := 1
	if name := pooledAbility(g, ally); name != "" {
		if a, err := findUsable(g, ally, name); err == nil {
			most = a.Each()[0].Reaches()
		}
	} else if s, err := armAttack(g, ally, targets, aim, 0); err == nil {
		most = s.attack.MostTargets()
	}
	return targets[:min(most, len(targets))]
}

// contribute pays for one member's attack, and rolls it.
func contribute(g *wf.Game, volley *wf.Volley, c *wf.Character, ability string, targets []*wf.Character, aim wf.Aim) error {
	if ability == "" {
		s, err := planNext(g, volley, c, targets, aim, 0)
		if err != nil {
			return err
		}
		return swing(g, volley, s)
	}
	a, err := findUsable(g, c, ability)
	if err != nil {
		return err
	}
	if !RollsToHit(&a) {
		return rules.Refuse("%s has no attack roll to add to a pool. Use it by itself.", a.Name)
	}
	return useAbility(g, c, &a, targets, aim)
}

// RollsToHit reports whether any part of the ability has an attack roll.
func RollsToHit(a *wf.Ability) bool {
	return slices.ContainsFunc(a.Each(), func(part wf.Ability) bool { return part.Trial() == wf.ByAttack })
}

// joinStrikes joins the strikes that have an attack roll into one for each target.
func joinStrikes(v *wf.Volley) {
	var joined []*wf.Strike
	rolls := func(strike *wf.Strike) bool { return v.Attacks[strike.Blows[0].Attack].Rolls() }
	for _, strike := range v.Strikes {
		at := slices.IndexFunc(joined, func(first *wf.Strike) bool { return first.Target == strike.Target && rolls(first) })
		if at >= 0 && rolls(strike) {
			joined[at].Blows = append(joined[at].Blows, strike.Blows...)
		} else {
			joined = append(joined, strike)
		}
	}
	v.Strikes = joined
}
