package actions

import (
	"math"
	"slices"

	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/walks"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/remedy"
	"warpbot/rules/warpfield/routes"
)

// This file has the walk that brings a target within reach or range.

// FarthestShot stands in for the range of what has none, in feet.
const FarthestShot = battlemap.SightRange * wf.Step

// AtHand is the aim of an attack on a target in the open, at arm's length.
func AtHand(aim wf.Aim) wf.Aim {
	aim.Distance, aim.Cover = new(wf.MeleeReach), wf.NoCover
	return aim
}

// meleeReach is that of the weapon in hand as its effects shape it, or the usual for one that shoots.
func meleeReach(g wf.Reader, c *wf.Character) int {
	if w := shaped(g, c, c.Wielded()).Weapon; !w.Ranged() {
		return w.Reach()
	}
	return wf.MeleeReach
}

func shaped(g wf.Reader, c *wf.Character, w *wf.Weapon) *wf.Attack {
	attack := &wf.Attack{Attacker: c.ID, Weapon: *w, Distance: new(wf.MeleeReach), Targets: 1, Named: 1}
	attack.Weapon.Damage, attack.Weapon.Properties = slices.Clone(w.Damage), slices.Clone(w.Properties)
	shapeAttack(g, c, attack)
	return attack
}

// Ranges is how far the weapon in hand reaches in melee, and how far it shoots with no penalty, which is 0 if it does not.
func Ranges(g wf.Reader, c *wf.Character) (reach, shot int) {
	if w := c.Wielded(); w.Ranged() {
		shot = RangeOf(g, c, w).Best
	}
	return meleeReach(g, c), shot
}

// Range is the feet within which a weapon has no penalty for being far, and those within which it can attack at all.
type Range struct{ Best, Most int }

// RangeOf takes a melee weapon for one that is not thrown.
func RangeOf(g wf.Reader, c *wf.Character, weapon *wf.Weapon) Range {
	attack := shaped(g, c, weapon)
	w := &attack.Weapon
	switch {
	case attack.Extent.Shape == wf.Cone && w.Ranged():
		return Range{attack.Extent.Feet, attack.Extent.Feet}
	case !w.Ranged():
		return Range{w.Reach(), w.Reach()}
	case w.Hurled:
		feet := wf.ThrowFeet * g.Stats(c).Of(wf.STR)
		return Range{feet, feet}
	case w.MaxRange > 0:
		return Range{w.MaxRange, 2 * w.MaxRange}
	}
	return Range{FarthestShot, math.MaxInt}
}

// DamageTypeOf is what a weapon deals in these hands, which a property may have changed.
func DamageTypeOf(g wf.Reader, c *wf.Character, weapon *wf.Weapon) wf.DamageType {
	return shaped(g, c, weapon).Weapon.DamageType
}

// IsBeyond reports whether the map has a target out of the sight, the reach or all the range of the weapon in hand.
func IsBeyond(g wf.Reader, c, target *wf.Character) bool {
	d := g.Measure(c, target, nil)
	return d.Mapped && !d.Within(RangeOf(g, c, c.Wielded()).Most)
}

// InRangeOf is the goal of a place from which a target is within so many feet. It is nil if the walker does not know where they are.
func InRangeOf(p *routes.Planner, target *wf.Character, feet int) walks.Goal {
	there, known := p.Sighted(target.ID)
	if !known {
		there, known = p.Sighted(target.Piloting.Aboard)
	}
	if !known {
		return nil
	}
	return p.Within(there, max(feet/wf.Step, 1))
}

// Approach is the walk that an attack needs first.
type Approach struct {
	walks.Way
	AP, Feet int
}

// ApproachTo is the walk to within so many feet of a target. It reports false if the character can't make it now.
func ApproachTo(p *routes.Planner, target *wf.Character, feet int) (Approach, bool) {
	goal := InRangeOf(p, target, feet)
	if goal == nil {
		return Approach{}, false
	}
	way, found := p.To(goal)
	if !found || way.Steps == nil {
		return Approach{}, false
	}
	ap, err := p.AP(way)
	return Approach{way, ap, p.Tally(way).Feet}, err == nil
}

// Attacking is Attack or FullAttack.
type Attacking func(g *wf.Game, attackers []*wf.Character, aim wf.Aim) error

// CloseInAnd has each attacker walk to where the target is in reach of the weapon in hand, if it is not, and then makes the attack.
// It is refused unless one of them can pay for both. Once anyone has walked, whatever stops the attack is only told.
func CloseInAnd(g *wf.Game, attackers []*wf.Character, aim wf.Aim, attack Attacking) error {
	attackers = proxies(g, attackers)
	targets, err := checkAim(g, attackers, aim)
	if err != nil {
		return err
	}
	if len(targets) == 0 || !g.Mapped(targets[0]) {
		return attack(g, attackers, aim)
	}
	var ready []*wf.Character
	walked := false
	err = eachWhoCan(g, attackers, func(c *wf.Character) error {
		if IsBeyond(g, c, targets[0]) {
			if err := closeIn(g, c, targets[0], aim); err != nil {
				return err
			}
			walked = true
		}
		ready = append(ready, c)
		return nil
	})
	switch {
	case err != nil:
		return err
	case !walked:
		return attack(g, ready, aim)
	}
	return AfterWalk(g, ready[0], func() error { return attack(g, ready, aim) })
}

// AfterWalk does what a character has walked for, unless an answer is awaited. A refusal is only told, since the walk may have rolled dice.
func AfterWalk(g *wf.Game, c *wf.Character, do func() error) error {
	if Waits(g) {
		g.Report(wf.Said{Who: c, Text: "What the walk is for is not done yet. Choose it again once this is answered."})
		return nil
	}
	err := do()
	if noteRefusal(g, c, err) {
		return nil
	}
	return err
}

func closeIn(g *wf.Game, c, target *wf.Character, aim wf.Aim) error {
	s, err := planSwing(g, c, []*wf.Character{target}, AtHand(aim), 0)
	if err != nil {
		return err
	}
	p, err := PlanWalk(g, c, routes.Terms{})
	if err != nil {
		return err
	}
	approach, found := ApproachTo(p, target, RangeOf(g, c, c.Wielded()).Best)
	if !found || approach.AP+s.deed.AP.Total() > c.AP {
		return rules.Refuse("%s can't get at %s and attack this turn. %s alone lists where they can go.", c.Name, target.Name, remedy.Walk)
	}
	return TakeWay(g, p, approach.Way)
}
