package attacks

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// Asked is an Attack waiting for an answer.
type Asked struct {
	warps.Event
	*warps.Attack
}

// Eluded is an Attack that reaches no Body Area.
type Eluded struct {
	warps.Event
	*warps.Attack
}

// advance takes an Attack on until someone has a choice to make. To settle it is to pick the Body Area for whoever would.
func advance(g *warps.Game, a *warps.Attack, settle bool) error {
	target := g.Load(a.Target)
	if a.Guard.Defence == "" && a.Hit > 0 {
		if target.Reacts() == warps.Ask && len(Guards(g, a)) > 1 {
			return askAbout(g, a, warps.Defending)
		}
		if err := defendUnasked(g, a); err != nil {
			return err
		}
	}
	switch {
	case a.Left() == 0 && a.Guard.Defence == terms.Block && a.Weapon.Damage != nil:
		return fullBlock(g, a)
	case a.Left() == 0:
		return miss(g, a)
	case a.Deed != "":
		a.Step = warps.Finished
		return revocably(g, a, func() error {
			g.TallyOf(a.By).Hits++
			return g.Book.Deed(a.Deed).Lands(g, a)
		})
	case !a.Weapon.Delivery.Spreads():
		return aim(g, a, settle || a.Weapon.Damage == nil)
	case target.Reacts() == warps.Ask && len(Placings(target, a.Left())) > 1 && a.Weapon.Damage != nil && !settle:
		return askAbout(g, a, warps.Placing)
	}
	return landSpread(g, a, LeastHurtLimb(target))
}

// aim lands a Strike or a Proj, or asks its attacker where.
func aim(g *warps.Game, a *warps.Attack, settle bool) error {
	target := g.Load(a.Target)
	chosen, random := Reach(target, a.Left())
	switch {
	case chosen == nil && random == nil:
		return miss(g, a)
	case chosen == nil:
		return land(g, a, randomArea(g, target, random))
	case (len(chosen) > 1 || random != nil) && (picksAreas(g, g.Load(a.By)) || isForGMToPlace(g, a)) && !settle:
		return askAbout(g, a, warps.Aiming)
	}
	return land(g, a, BestArea(chosen))
}

// picksAreas reports whether someone is asked where an attacker's blows land. Nobody is in a round that the tactician plays.
func picksAreas(g *warps.Game, c *warps.Character) bool {
	return c.Reacts() == warps.Ask && g.RoundOf(c).Played == nil
}

func miss(g *warps.Game, a *warps.Attack) error {
	again := a.Step == warps.Missed // Determination has not been enough
	a.Step = warps.Missed
	g.Report(Eluded{Attack: a})
	if again {
		return nil
	}
	return revocably(g, a, func() error { return signalBoth(g, a, warps.Failed, warps.WasMissed) })
}

func signalBoth(g *warps.Game, a *warps.Attack, attackers, targets warps.Beat) error {
	if err := g.Signal(g.Load(a.By), attackers, a); err != nil {
		return err
	}
	return g.Signal(g.Load(a.Target), targets, a)
}

func askAbout(g *warps.Game, a *warps.Attack, step warps.Step) error {
	a.Step = step
	g.Report(Asked{Attack: a})
	return nil
}

// OpenAttack returns the Attack that a button is about, and makes this request a part of its action. It has to be at this Step.
func OpenAttack(g *warps.Game, token table.Token, step warps.Step) (*warps.Attack, error) {
	found := g.Attacks().Matching(func(p warps.Progress) bool { return p.Token == token && p.Step == step && p.Open })
	if len(found) == 0 {
		return nil, rules.Refuse("That has been answered already, or was undone. %s has what is still waiting.", remedy.ShowFight)
	}
	g.Continues = found[0].Action
	g.Report(Answered{Who: g.Load(found[0].WaitsOn())})
	return found[0], nil
}

// Answered is a character dealing with one of the Attacks that wait on them.
type Answered struct {
	warps.Event
	Who *warps.Character
}

// AnswerFor makes the choice that each Attack waits for, as a lesser NPC would. The next choice is still its owner's.
func AnswerFor(g *warps.Game, open ...*warps.Attack) error {
	for _, a := range open {
		if err := answerOne(g, a); err != nil {
			return err
		}
	}
	return nil
}

func answerOne(g *warps.Game, a *warps.Attack) error {
	switch a.Step {
	case warps.Threatened:
		Yield(g, a, false)
		return nil
	case warps.Defending:
		if err := defendUnasked(g, a); err != nil {
			return err
		}
		return advance(g, a, a.Weapon.Delivery.Spreads()) // where that falls is the same character's choice
	default:
		return advance(g, a, true)
	}
}

// Settle makes all the choices that these Attacks have left, and those of any Collision that they push someone into.
func Settle(g *warps.Game, open []*warps.Attack) error {
	earlier := g.Attacks().Open()
	if err := answerAll(g, open); err != nil {
		return err
	}
	return answerAll(g, slices.DeleteFunc(g.Attacks().Open(), func(a *warps.Attack) bool {
		return a.Volley != "" || slices.Contains(earlier, a)
	}))
}

func answerAll(g *warps.Game, open []*warps.Attack) error {
	for _, a := range open {
		for a.IsOpen() {
			g.Report(Answered{Who: g.Load(a.WaitsOn())})
			if err := answerOne(g, a); err != nil {
				return err
			}
		}
	}
	return nil
}

// TimedOut is a prompt's deadline passing.
type TimedOut struct {
	warps.Event
	Who *warps.Character
}

// TimeOut answers for those who have not, as a part of the Attacks' action.
func TimeOut(g *warps.Game, late []*warps.Attack) error {
	for _, a := range late {
		g.Continues = a.Action
		g.Report(TimedOut{Who: g.Load(a.WaitsOn())})
		if err := answerOne(g, a); err != nil {
			return err
		}
	}
	return nil
}

// Retyped is an attacker choosing another of a weapon's damage types.
type Retyped struct {
	warps.Event
	*warps.Attack
}

// Retype changes the damage type of an Attack, and of the rest of its Blast that has not landed.
func Retype(g *warps.Game, a *warps.Attack, to terms.DamageType) error {
	if a.Type == to || !slices.Contains(a.Weapon.DamageTypes, to) {
		return rules.Refuse("That attack deals %s already.", a.Type)
	}
	for _, each := range g.Attacks().Matching(inFlightFrom(a.Volley)) {
		each.Type = to
	}
	g.Report(Retyped{Attack: a})
	return askAbout(g, a, a.Step)
}
