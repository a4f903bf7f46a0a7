package warps

import (
	"cmp"
	"slices"

	"warpbot/rules"
)

// Asked is an Attack waiting for an answer.
type Asked struct {
	fact
	*Attack
}

// Eluded is an Attack that reaches no Body Area.
type Eluded struct {
	fact
	*Attack
}

// advance takes an Attack on until someone has a choice to make. To settle it is to pick the Body Area for its attacker.
func (g *Game) advance(a *Attack, settle bool) error {
	attacker, target := g.Load(a.By), g.Load(a.Target)
	if a.Guard.Defence == "" && a.Hit > 0 {
		if target.Reacts() == Ask && len(g.Guards(a)) > 1 {
			return g.ask(a, Defending)
		}
		if err := g.defend(a, g.BestGuard(a)); err != nil {
			return err
		}
	}
	chosen, random := target.Reach(a.Left())
	switch {
	case a.Left() == 0 && a.Guard.Defence == Block:
		return g.fullBlock(a)
	case chosen == nil && random == nil:
		a.Step = Missed
		g.report(Eluded{Attack: a})
		return nil
	case chosen == nil:
		return g.land(a, g.randomArea(target, random))
	case (len(chosen) > 1 || random != nil) && attacker.Reacts() == Ask && !settle:
		return g.ask(a, Aiming)
	}
	return g.land(a, BestArea(chosen))
}

func (g *Game) ask(a *Attack, step Step) error {
	a.Step = step
	g.report(Asked{Attack: a})
	return nil
}

// OpenAttack returns the Attack that a button is about, and makes this request a part of its action. It has to be at this Step.
func (g *Game) OpenAttack(token Token, step Step) (*Attack, error) {
	found := g.attacksWhere(func(a *Attack) bool { return a.Token == token && a.Step == step && isOpen(a) })
	if len(found) == 0 {
		return nil, rules.Refuse("That has been answered already, or was undone. /initiative show has what is still waiting.")
	}
	g.Continues = found[0].Action
	g.report(Answered{Who: g.Load(found[0].WaitsOn())})
	return found[0], nil
}

// Answered is a character dealing with one of the Attacks that wait on them.
type Answered struct {
	fact
	Who *Character
}

// AnswerFor makes the choice that each Attack waits for, as a lesser NPC would. The next one is still its owner's.
func (g *Game) AnswerFor(open ...*Attack) (err error) {
	for _, a := range open {
		switch a.Step {
		case Threatened:
			g.Yield(a, false)
		case Defending:
			err = cmp.Or(err, g.Defend(a, g.BestGuard(a)))
		default:
			err = cmp.Or(err, g.advance(a, true))
		}
	}
	return err
}

// Settle makes all the choices that these Attacks have left.
func (g *Game) Settle(open []*Attack) (err error) {
	for _, a := range open {
		for err == nil && isOpen(a) {
			g.report(Answered{Who: g.Load(a.WaitsOn())})
			err = g.AnswerFor(a)
		}
	}
	return err
}

// TimedOut is a prompt's deadline passing.
type TimedOut struct {
	fact
	Who *Character
}

// TimeOut answers for those who have not, as a part of the Attacks' action.
func (g *Game) TimeOut(late []*Attack) (err error) {
	for _, a := range late {
		g.Continues = a.Action
		g.report(TimedOut{Who: g.Load(a.WaitsOn())})
		err = cmp.Or(err, g.AnswerFor(a))
	}
	return err
}

// Retyped is an attacker choosing another of a weapon's damage types.
type Retyped struct {
	fact
	*Attack
}

// Retype changes the damage type of an Attack, and of the rest of its Blast that has not landed.
func (g *Game) Retype(a *Attack, to DamageType) error {
	if a.Type == to || !slices.Contains(a.Weapon.DamageTypes, to) {
		return rules.Refuse("That attack deals %s already.", a.Type)
	}
	for _, each := range g.inFlight(&Attempt{Token: a.Volley}) {
		each.Type = to
	}
	g.report(Retyped{Attack: a})
	return g.ask(a, a.Step)
}
