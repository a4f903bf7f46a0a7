package grapples

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/challenges"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/hazards"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/terms"
)

// This file has what successes in a Grapple do to the opponent.

func inflict(t challenges.Turnout, what terms.Bane, amount terms.Check) error {
	return t.Game.Inflict(t.Other, terms.Infliction{What: what, Amount: amount}, warps.Cause{By: t.Who})
}

func knockAway(t challenges.Turnout) error { return inflict(t, hazards.Disarm, nil) }

// Wrested is an item being taken from an opponent, or off them.
type Wrested struct {
	warps.Event
	Who, From *warps.Character
	Item      string
	Straps    int // that still hold a piece of armor on
	Armor     bool
	Pending   bool // they have it until the round ends
}

// prize is what the opponent holds. If that is nil, the table is told.
func prize(t challenges.Turnout) *warps.Gear {
	gear := hazards.InHand(t.Other)
	if gear == nil {
		t.Tell("finds nothing in the hands of", t.Other)
	}
	return gear
}

func wrest(t challenges.Turnout, f warps.Forfeit) {
	pending := t.Game.Forfeit(t.Other, f)
	t.Game.Report(Wrested{Who: t.Who, From: t.Other, Item: f.Item, Pending: pending})
}

func takeItem(t challenges.Turnout) error {
	if gear := prize(t); gear != nil {
		wrest(t, warps.Forfeit{Item: gear.Name, To: t.Who.ID})
	}
	return nil
}

// takeAndUse leaves the item to both for this round, since their Actions come at once.
func takeAndUse(t challenges.Turnout) error {
	gear := prize(t)
	if gear == nil {
		return nil
	}
	own, err := t.Who.TakeOneLike(gear)
	if err != nil {
		return err
	}
	wrest(t, warps.Forfeit{Item: gear.Name, To: t.Who.ID, Copy: own.Name})
	t.Who.Combat.Weapon = own.Name
	return movement.MayAct(terms.ActiveAction)(t)
}

const mostStraps = 3

// unstrap works at the first piece that is worn. It takes one go for each point of its DR, from 1 to 3.
func unstrap(t challenges.Turnout) error {
	for _, area := range t.Other.Culture.Areas {
		armor := t.Other.ArmorOn(area.Name)
		if armor == nil || t.Other.IsLosing(armor) {
			continue
		}
		hold := &t.Other.Combat.Hold
		hold.Unstrapped++
		f := Wrested{Who: t.Who, From: t.Other, Item: armor.Name, Straps: max(0, min(mostStraps, armor.DR)-hold.Unstrapped), Armor: true}
		if f.Straps == 0 {
			hold.Unstrapped = 0
			f.Pending = t.Game.Forfeit(t.Other, warps.Forfeit{Item: armor.Name})
		}
		t.Game.Report(f)
		return nil
	}
	t.Tell("finds no armor on", t.Other)
	return nil
}

func part(g *warps.Game, c, other *warps.Character) {
	g.EndDoses(other, Grappling, func(d warps.Dose) bool { return d.By == c.ID || d.By == "" })
	g.EndDoses(c, Grappling, func(d warps.Dose) bool { return d.By == other.ID || d.By == "" })
}

var shoveCollision = terms.Notation("Str+1D")

func shoveAway(t challenges.Turnout) error {
	part(t.Game, t.Who, t.Other)
	push := terms.Infliction{What: hazards.Push, Amount: terms.Notation("Str+1S")}
	cause := warps.Cause{By: t.Who, Force: warps.Force{Collision: shoveCollision.RolledBy(t.Who)}}
	if err := t.Game.Inflict(t.Other, push, cause); err != nil || t.Other.Is(movement.Prone) {
		return err
	}
	return inflict(t, conditions.Knockdown, terms.Flat(2))
}

func shoveInto(t challenges.Turnout) error {
	part(t.Game, t.Who, t.Other)
	return attacks.Crash(t.Game, t.Other, string(hazards.Collision), shoveCollision.RolledBy(t.Who))
}

// rollDamage rolls the doer's Check, and returns its successes.
func rollDamage(g *warps.Game, c *warps.Character, name string, check terms.Check) (int, error) {
	return challenges.RollOutright(g, warps.Test{Who: c, Check: check, Kind: warps.DamageCheck, Name: name + " damage"})
}

// throttle deals its damage to the Head, past armor.
func throttle(damage string, diceNextRound int) func(challenges.Turnout) error {
	return func(t challenges.Turnout) error {
		t.Final = true
		t.Who.Revoke(strangleAct)
		t.Who.Grant(warps.Boon{
			Source: strangleAct, Mod: terms.Modifier{Adds: terms.Check{{Dice: diceNextRound}}, To: strangleAct}, Lasts: throughNextRound,
		})
		amount, err := rollDamage(t.Game, t.Who, strangleAct, terms.Notation(damage))
		if err != nil || amount == 0 {
			return err
		}
		_, head := t.Other.Vitals()
		return t.Game.Damage(t.Other, head, amount, terms.Bash)
	}
}

func isArmedAgainst(t challenges.Turnout) bool {
	return hasOpponent(t) && t.Who.Wielded().Name != warps.Unarmed
}

func takeHostage(t challenges.Turnout) error {
	t.Who.Combat.Hold.Hostage = t.Other.ID
	t.Tell("holds a weapon to", t.Other)
	return nil
}

const toFoilExecution = 3

var executeDeed = warps.Deed{
	Name: "Execute", Type: terms.FreeAction, Does: "Your weapon's damage +4S to your hostage, unless 3S of Prevent stops it",
	Can:    func(v warps.View) bool { return v.Hold().Hostage != "" && isGrappling(v) },
	Unable: rules.Refuse("Execute takes a hostage. Take Hostage, in a Grapple, gets one."),
	Do:     execute,
}

func execute(g *warps.Game, c *warps.Character, o warps.Order) error {
	hostage, weapon := g.Load(c.Combat.Hold.Hostage), c.Wielded()
	if hostage == nil {
		return rules.Refuse("%s's hostage is no longer in the campaign.", c.Name)
	}
	c.Combat.Hold.Hostage = ""
	prevented, err := rollPrevent(g, hostage)
	if err != nil {
		return err
	}
	if prevented >= toFoilExecution {
		g.Report(warps.Did{Who: hostage, What: "wrenches the weapon aside, and is a hostage no more"})
		return nil
	}
	amount, err := rollDamage(g, c, "Execute", slices.Concat(weapon.Damage, terms.Flat(4), o.Mod))
	if err != nil || amount == 0 {
		return err
	}
	_, head := hostage.Vitals()
	return attacks.Hurt(g, hostage, string(head.Name), amount, weapon.DamageTypes[0])
}

func hasLifted(t challenges.Turnout) bool {
	return hasOpponent(t) && t.Who.Combat.Hold.Lifted == t.Other.ID
}

func isLight(t challenges.Turnout) bool { return t.Other.Weight() < t.Who.Load().Max }

func canLift(t challenges.Turnout) bool { return hasOpponent(t) && !hasLifted(t) && !isLight(t) }

func liftIfLight(t challenges.Turnout) error {
	if hasOpponent(t) && !hasLifted(t) && isLight(t) {
		return lift(t)
	}
	return nil
}

func lift(t challenges.Turnout) error {
	t.Who.Combat.Hold.Lifted = t.Other.ID
	t.Who.Grant(warps.Boon{
		Source: liftAct, Mod: terms.Modifier{Adds: terms.Flat(1), To: string(grappleCheck)}, Lasts: terms.Lasts{Combat: true},
	})
	t.Tell("lifts, and can move at their Pace with,", t.Other)
	return nil
}

func setDown(c *warps.Character) {
	c.Combat.Hold.Lifted = ""
	c.Revoke(liftAct)
}

func slam(onHead bool) func(challenges.Turnout) error {
	return func(t challenges.Turnout) error {
		setDown(t.Who)
		amount, err := rollDamage(t.Game, t.Who, "Slam", terms.Notation("Str+Endr+1S"))
		if err != nil || amount == 0 {
			return err
		}
		area, head := t.Other.Vitals()
		if onHead {
			area = head
		}
		return attacks.Hurt(t.Game, t.Other, string(area.Name), amount, terms.Bash)
	}
}

func hurl(t challenges.Turnout) error {
	setDown(t.Who)
	part(t.Game, t.Who, t.Other)
	spaces := t.Game.RollAt(t.Other, "Spaces thrown", terms.Notation("Str+1S").RolledBy(t.Who))
	if err := hazards.Hurl(t.Game, t.Other, t.Who, spaces); err != nil {
		return err
	}
	return attacks.Crash(t.Game, t.Other, "Throw", terms.Notation("Str+3D+3S").RolledBy(t.Who))
}
