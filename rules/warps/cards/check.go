package cards

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/grapples"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// Order is a use of an Option, with its particulars.
type Order struct {
	Option
	Targets []*warps.Character
	Pay     warps.Cost // what pays in place of Stamina, if not whatever can
	Free    bool       // it takes no Action
	Auto    bool       // successes are spent in the card's order, with no press

	At   []grid.Cell  // where on the map its area is aimed, if not at its one target
	area *places.Area // once that is laid; the Targets are then those in it
}

// CheckReady refuses an Order that its user can't take, whoever it is for, or that has nobody to be for. It changes nothing.
func CheckReady(g *warps.Game, c *warps.Character, o Order) error {
	if err := checkUser(g.Waiving(o.Free), c, o); err != nil {
		return err
	}
	if !NeedsTargets(g, c, o.Entry) {
		return Check(g, c, o)
	}
	if MayBeEmpty(o.Entry) {
		return checkAgainst(g, c, o, nil)
	}
	refusal := refuseForNoTarget(o.Entry)
	for _, target := range Choices(g, c, o.Entry) {
		refusal = checkAgainst(g, c, o, []*warps.Character{target})
		if refusal == nil {
			break
		}
	}
	return refusal
}

// Check refuses an Order that Use would. It changes nothing.
func Check(g *warps.Game, c *warps.Character, o Order) error {
	if err := checkUser(g.Waiving(o.Free), c, o); err != nil {
		return err
	}
	o, err := laidOut(g, c, o)
	if err != nil {
		return err
	}
	targets, err := targetsOf(g, c, o)
	if err != nil {
		return err
	}
	return checkAgainst(g, c, o, targets)
}

func actOf(e *cardspec.Entry) warps.Act {
	a := warps.Act{Name: warps.ActName(e.Name), Type: e.Type.Action()}
	if a.Type == terms.GrappleAction {
		a.Within = grapples.Grappling
	}
	return a
}

func checkUser(g *warps.Game, c *warps.Character, o Order) error {
	act := actOf(o.Entry)
	if err := checkUsable(c, o.Card); err != nil {
		return err
	}
	if err := g.Allows(c, warps.Deed{Name: act.Name, Type: act.Type, Within: act.Within}, warps.Way{}); err != nil {
		return err
	}
	switch {
	case (act.Type == terms.InterimAction || act.Type == terms.DowntimeAction) && g.InCombat(c):
		return rules.Refuse("%s takes minutes or more, so it has to wait until the combat is over.", o.Name)
	case act.Type == terms.GrappleAction && !c.Is(grapples.Grappling):
		return rules.Refuse("%s is for someone who is in a Grapple. Grab starts one.", o.Name)
	case answersAnAttack(o.Entry) && incoming(g, c) == nil:
		return rules.Refuse("%s answers an attack, and none waits for %s's defence.", o.Name, c.Name)
	case o.Companion != nil && isSummoned(g, c, o.Key()):
		return rules.Refuse("%s's %s is here already.", c.Name, o.Companion.Name)
	}
	if needsHand(o.Entry) {
		if err := equipment.CheckHand(g, c, o.Name); err != nil {
			return err
		}
	}
	if err := g.Turn(c).AllowsCard(o.Level); err != nil {
		return err
	}
	if err := checkStandIn(c, o); err != nil {
		return err
	}
	// What it needs of a target can be asked only once there is one.
	own := *o.Entry
	own.Needs = lists.Except(own.Needs, func(p cardspec.Proviso) bool { return p.Kind == cardspec.IfTargetIs })
	return g.Lacks(c, warps.HeldEntry{Entry: &own, Card: o.Card}, situationOf(g, c, o, nil))
}

func needsHand(e *cardspec.Entry) bool {
	return slices.Contains(e.Needs, cardspec.Proviso{Kind: cardspec.IfFreeHand}) && e.Type != cardspec.DefendEntry
}

func situationOf(g *warps.Game, c *warps.Character, o Order, targets []*warps.Character) warps.Situation {
	s := warps.Situation{HandFreed: needsHand(o.Entry)}
	if answersAnAttack(o.Entry) {
		s.Attack = incoming(g, c)
		s.Other = otherEnd(g, c, s.Attack)
	} else if len(targets) > 0 {
		s.Other = targets[0]
	}
	return s
}

// checkAgainst is what depends on the targets.
func checkAgainst(g *warps.Game, c *warps.Character, o Order, targets []*warps.Character) error {
	if err := g.Lacks(c, o.HeldEntry, situationOf(g, c, o, targets)); err != nil {
		return err
	}
	if o.area == nil && len(targets) == 1 {
		if err := checkReach(g, c, targets[0], o.Entry); err != nil {
			return err
		}
	}
	if o.Type == cardspec.DefendEntry {
		if a := incoming(g, c); !slices.Contains(attacks.Guards(g, a), c.GuardOf(o.HeldEntry)) {
			return rules.Refuse("%s can't use %s against this %s. Pick another defence.", c.Name, o.Name, a.Weapon.Delivery)
		}
	}
	_, err := poolsOf(g, c, o, targets)
	return err
}
