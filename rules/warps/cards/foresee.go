package cards

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/terms"
)

// Purpose is a set of things that an entry is good for.
type Purpose uint

// The Purposes.
const (
	Attacks Purpose = 1 << iota // it deals damage
	Heals                       // it takes off damage, Con Points or conditions
	Hinders                     // it leaves its target worse off
	Helps                       // it leaves its user or its target better off
	Guards                      // it answers an attack
)

// Outlook is what an Order would come to, before a die is rolled.
type Outlook struct {
	Purpose Purpose
	Action  terms.ActionType
	Cost    []cardspec.Price
	Targets []*warps.Character
	Pools
}

// Pools is an entry's rolls. Those that it does not make are zero.
type Pools struct {
	Check  warps.Pool
	Attack attacks.Pools // against its first target, which package forecast can put odds on
}

// Foresee returns the Outlook of an Order, or Check's refusal. It changes nothing, and reads no secret of a target's.
func Foresee(g *warps.Game, c *warps.Character, o Order) (Outlook, error) {
	if err := Check(g, c, o); err != nil {
		return Outlook{}, err
	}
	o, _ = laidOut(g, c, o) // Check has
	targets, err := targetsOf(g, c, o)
	if err != nil {
		return Outlook{}, err
	}
	pools, err := poolsOf(g, c, o, targets)
	return Outlook{Purpose: PurposeOf(o.Entry), Action: o.Type.Action(), Cost: o.Cost, Targets: targets, Pools: pools}, err
}

func poolsOf(g *warps.Game, c *warps.Character, o Order, targets []*warps.Character) (p Pools, err error) {
	if o.Attack != "" {
		p.Attack, err = attackPools(g, c, o.HeldEntry, targets, aimOf(c, o.HeldEntry, o.area, o.Free))
	}
	if o.Check != nil {
		p.Check, err = g.Pool(testOf(c, o.HeldEntry))
	}
	return p, err
}

// PurposeOf is what an entry is good for. It is zero for one that only has words for the table.
func PurposeOf(e *cardspec.Entry) (p Purpose) {
	if e.Attack == cardspec.WithWeapon || e.Damage.Amount != nil {
		p |= Attacks
	}
	if answersAnAttack(e) {
		p |= Guards
	}
	for _, d := range e.Doings() {
		p |= purposeOf(e, d)
	}
	return p
}

func purposeOf(e *cardspec.Entry, d cardspec.Doing) Purpose {
	onUser := d.IsForUser() || e.Target == cardspec.AtSelf && e.Type != cardspec.AddOnEntry
	var harm Purpose
	switch d.Verb {
	case cardspec.Heals, cardspec.Removes, cardspec.Turns:
		return Heals
	case cardspec.Notes, cardspec.Loses:
		return 0
	case cardspec.Hurts:
		harm = Attacks
	case cardspec.Inflicts:
		harm = Hinders
	default:
		if d.Good.Kind == cardspec.HealingGood {
			return Heals
		}
		if d.By >= 0 && !slices.ContainsFunc(d.Mod.Adds, isPenalty) {
			return Helps
		}
		harm = Hinders
	}
	if onUser { // it is a drawback, and no purpose
		return 0
	}
	return harm
}

func isPenalty(t terms.Term) bool { return t.SixOnly || t.Dice < 0 || t.Successes < 0 }
