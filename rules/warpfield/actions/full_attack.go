package actions

import (
	"slices"

	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
)

// mostFullAttacks ends a full attack whose attacks cost nothing, or whose attacker has AP without end.
const mostFullAttacks = 20

// FullAttack attacks until the AP runs out, a target falls or something needs a decision. Hits that
// wait for an answer do not stop it: they make one volley, which the defender can answer all at once.
func FullAttack(g *wf.Game, attackers []*wf.Character, aim wf.Aim) error {
	return FullAttackUpTo(g, attackers, aim, mostFullAttacks)
}

// FullAttackUpTo is a FullAttack that also stops after so many attacks, which keeps AP back.
func FullAttackUpTo(g *wf.Game, attackers []*wf.Character, aim wf.Aim, most int) error {
	attackers = proxies(g, attackers)
	targets, err := checkAim(g, attackers, aim)
	if err != nil {
		return err
	}
	volley := newVolley(g, false)
	volley.Full = true
	defer noteAmmo(g, volley)
	run := fullAttack{g: g, volley: volley, targets: targets, aim: aim, firstFact: len(g.Facts)}
	run.standing = slices.DeleteFunc(slices.Clone(targets), func(c *wf.Character) bool { return c.HP == 0 })
	if err := eachWhoCan(g, attackers, run.attack); err != nil {
		return err
	}
	for range min(most, mostFullAttacks) - 1 {
		for _, c := range attackers {
			if !run.goesOn(c) {
				continue
			}
			if err := run.attack(c); err != nil {
				return err
			}
		}
	}
	return nil
}

// fullAttack is one that is under way.
type fullAttack struct {
	g         *wf.Game
	volley    *wf.Volley
	targets   []*wf.Character
	standing  []*wf.Character // the targets who were above 0 HP as it began
	aim       wf.Aim
	firstFact int
}

// attack spares the AP of a group's later members once the target has fallen.
func (f fullAttack) attack(c *wf.Character) error {
	if f.targetFell() {
		return nil
	}
	return attackAction(f.g, f.volley, c, f.targets, f.aim)
}

func (f fullAttack) targetFell() bool {
	return slices.ContainsFunc(f.standing, func(c *wf.Character) bool { return c.HP == 0 })
}

func (f fullAttack) goesOn(c *wf.Character) bool {
	if max(len(f.volley.Attacks), waitingStrikes(f.g))+len(f.targets) > wf.MaxStrikes {
		return false
	}
	outOfReach := func(target *wf.Character) bool { return !CanAttack(f.g, c, target, f.aim) }
	return !f.targetFell() && !f.awaitsDecision(c) && !slices.ContainsFunc(f.targets, outOfReach) && f.areaStaysClear(c)
}

// areaStaysClear reports whether the next attack could be made on all that its area would catch by now, if it has one.
func (f fullAttack) areaStaysClear(c *wf.Character) bool {
	if !slices.ContainsFunc(f.volley.Attacks, func(a *wf.Attack) bool { return a.Centre != nil }) {
		return true
	}
	_, err := planNext(f.g, f.volley, c, f.targets, f.aim, 0)
	return err == nil
}

// awaitsDecision reports whether someone has a choice to make before the character's next attack.
// Another NPC's chance is not one, since stopping for it would give it away. It keeps for the turn.
func (f fullAttack) awaitsDecision(c *wf.Character) bool {
	for _, fact := range f.g.Facts[f.firstFact:] {
		switch fact := fact.(type) {
		case Broke:
			if fact.Who == c {
				return true
			}
		case wf.Offered:
			seen := fact.Target == nil || f.g.InSight(fact.Target)
			if seen && !fact.Minor && (fact.Who == c || !fact.Who.IsNPC()) {
				return true
			}
		}
	}
	return slices.ContainsFunc(f.volley.Strikes, func(s *wf.Strike) bool { return Forestallers(f.g, threat(f.g, f.volley, s)) != nil })
}

// Following lists the volley's later attacks on the same defender.
func Following(g wf.Reader, t *wf.Threat) (later []*wf.Threat) {
	for _, strike := range t.Volley.Strikes {
		if strike.Target == t.Target && strike != t.Strike {
			later = append(later, threat(g, t.Volley, strike))
		}
	}
	return later
}

// AnswersAll reports whether the answer to a threat serves for those Following it.
func AnswersAll(g *wf.Game, t *wf.Threat) bool {
	if t.Volley.Singly {
		return false
	}
	return g.HouseRules().Pace == table.PostPace || t.Volley.Full && Following(g, t) != nil
}
