package attacks

import (
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/injuries"
)

func wardOf(g *warps.Gear, against warps.DamageType) warps.Ward {
	w := warps.Ward{Item: g.Name, DR: g.DR, Absorb: g.Absorb, Bypass: g.Bypass, OnlyDR: g.BypassDR}
	if dr, listed := g.DRAgainst[against]; listed {
		w.DR = dr
	}
	if g.Dmg+g.Brk > 0 {
		w.Absorb = min(w.Absorb, g.DmgTaken().Room()+g.BrkTaken().Room())
	}
	return w
}

// WardOn is the armor of a Body Area against a type of damage. It is the zero Ward if there is none, or it is Broken.
func WardOn(c *warps.Character, area warps.AreaName, against warps.DamageType) warps.Ward {
	armor := c.ArmorOn(area)
	if armor == nil || armor.Broken() {
		return warps.Ward{}
	}
	w := wardOf(armor, against)
	if armor.VisorOpen > 0 && slices.Contains(c.Combat.Raised, armor.Name) {
		w.Bypass = armor.VisorOpen
	}
	return w
}

// FullyBlocked is a Block that leaves no Hit, so that the damage goes to what Blocked.
type FullyBlocked struct {
	warps.Event
	*warps.Attack
}

func fullBlock(g *warps.Game, a *warps.Attack) error {
	target := g.Load(a.Target)
	g.Report(FullyBlocked{Attack: a})
	a.Area, a.Blocked = target.BlockingArm().Name, true
	a.Ward = WardOn(target, a.Area, a.Type)
	if gear := target.GearNamed(a.Guard.With); gear != nil {
		gear.MakeMortal()
		a.Ward = BlockingWard(gear, a.Type)
	}
	return rollDamage(g, a)
}

// BlockingWard is what an item keeps off in a full Block.
func BlockingWard(g *warps.Gear, against warps.DamageType) warps.Ward {
	mortal := *g
	mortal.MakeMortal()
	w := wardOf(&mortal, against)
	w.Bypass = 0
	if g.Absorb == 0 || g.Absorb == warps.AbsorbAll {
		w.Absorb = warps.MaxCount
	}
	return w
}

func land(g *warps.Game, a *warps.Attack, area warps.Area) error {
	g.TallyOf(a.By).Hits++
	a.Area, a.Ward = area.Name, WardOn(g.Load(a.Target), area.Name, a.Type)
	return rollDamage(g, a)
}

// Struck is a damage Check.
type Struck struct {
	warps.Event
	Attack  *warps.Attack
	Attempt *warps.Attempt
}

// Pierced is a Check of Armor Piercing.
type Pierced struct {
	warps.Event
	Who *warps.Character
	warps.Roll
}

// Bypassed is a Check to get past armor.
type Bypassed struct {
	warps.Event
	Who *warps.Character
	warps.Roll
	Enough bool
}

// Warded is damage meeting an item, or Recover.
type Warded struct {
	warps.Event
	Who  *warps.Character
	Item string
	warps.Split
	Protected, Prevented int
}

const damageSequel warps.Sequel = "damage"

// landedFrom matches the Attacks of a Hit Check whose damage has been rolled.
func landedFrom(volley table.Token) func(warps.Progress) bool {
	return func(p warps.Progress) bool { return p.Volley == volley && p.Landed }
}

// rollDamage rolls damage, once for all the targets of a Blast, then what gets it past armor, and then applies it with all that it brings.
func rollDamage(g *warps.Game, a *warps.Attack) error {
	a.Step = warps.Finished
	if a.Weapon.Damage != nil {
		if err := warps.TryEach(damageSteps, func(step func(*warps.Game, *warps.Attack) error) error { return step(g, a) }); err != nil {
			return err
		}
	}
	if a.Blocked {
		return signalBoth(g, a, warps.Failed, warps.BlockedFully)
	}
	if err := inflict(g, a, false); err != nil {
		return err
	}
	if a.Weapon.Delivery.Spreads() && a.Weapon.Damage != nil {
		if err := injuries.KnockDown(g, g.Load(a.Target)); err != nil {
			return err
		}
	}
	return signalBoth(g, a, warps.Landed, warps.WasHit)
}

var damageSteps = []func(*warps.Game, *warps.Attack) error{
	rollAmount, rollBypass, rollPiercing, func(g *warps.Game, a *warps.Attack) error { return deliver(g, a, 0) }, damageBack, rust,
}

func rollAmount(g *warps.Game, a *warps.Attack) error {
	if earlier := g.Attacks().Matching(landedFrom(a.Volley)); len(earlier) > 0 {
		a.Damage = new(*earlier[0].Damage)
		return nil
	}
	t := testOf(a, g.Load(a.By), warps.DamageCheck, a.Weapon.Damage, a.Extra)
	attempt, err := g.Attempt(t, warps.Stakes{Sequel: damageSequel, Ref: string(a.Volley)})
	if err != nil {
		return err
	}
	a.Damage = new(attempt.Result())
	g.Report(Struck{Attack: a, Attempt: attempt})
	return nil
}

func rollBypass(g *warps.Game, a *warps.Attack) error {
	if a.Weapon.Bypassing == nil || a.Ward.Bypass == 0 || *a.Damage == 0 {
		return nil
	}
	attacker := g.Load(a.By)
	r, err := g.Roll(testOf(a, attacker, warps.BypassCheck, a.Weapon.Bypassing, nil))
	if err != nil {
		return err
	}
	g.Report(Bypassed{Who: attacker, Roll: r, Enough: r.Result() >= a.Ward.Bypass})
	if r.Result() >= a.Ward.Bypass {
		a.Ward = a.Ward.Bypassed()
	}
	return nil
}

// rollPiercing rolls only if there is armor in the way, and the weapon or something that helps it has any Armor Piercing.
func rollPiercing(g *warps.Game, a *warps.Attack) error {
	if a.Ward.DR+a.Ward.Absorb+a.LimbWard.DR+a.LimbWard.Absorb == 0 || *a.Damage == 0 {
		return nil
	}
	t := testOf(a, g.Load(a.By), warps.PiercingCheck, a.Weapon.Piercing, nil)
	if p, err := g.Pool(t); err != nil || p.Dice()+p.Automatic() <= 0 {
		return err
	}
	r, err := g.Roll(t)
	if err != nil {
		return err
	}
	g.Report(Pierced{Who: t.Who, Roll: r})
	a.Ward, a.LimbWard = a.Ward.Pierced(r.Result()), a.LimbWard.Pierced(r.Result())
	return nil
}

// deliver applies an Attack's damage, less what it has dealt before.
func deliver(g *warps.Game, a *warps.Attack, before int) error {
	areas, wards := []warps.AreaName{a.Area}, []warps.Ward{a.Ward, a.LimbWard}
	if a.Limb != "" {
		areas = append(areas, a.Limb)
	}
	unhurt := a.Dealt == 0
	for i, area := range areas {
		was, now := ShareOf(before, i, len(areas)), ShareOf(*a.Damage, i, len(areas))
		if now == was && i > 0 {
			continue
		}
		if err := deliverTo(g, a, area, wards[i].Item, wards[i].Split(was), wards[i].Split(now)); err != nil {
			return err
		}
	}
	if unhurt && a.Dealt > 0 {
		return inflict(g, a, true)
	}
	return nil
}

// toBreak is the damage from one Impact that breaks what takes it.
const toBreak = 5

func deliverTo(g *warps.Game, a *warps.Attack, name warps.AreaName, item string, was, now warps.Split) (err error) {
	target := g.Load(a.Target)
	more := warps.Split{Ignored: now.Ignored - was.Ignored, Absorbed: now.Absorbed - was.Absorbed, Through: now.Through - was.Through}
	f := Warded{Who: target, Item: item, Split: more}
	if was.Through == 0 {
		f.Protected, err = g.Protection(target, a, f.Through)
		if err != nil {
			return err
		}
	}
	a.Dealt += f.Through - f.Protected
	f.Prevented = min(a.Prevented, f.Through-f.Protected)
	a.Prevented, f.Through = a.Prevented-f.Prevented, f.Through-f.Protected-f.Prevented
	g.Report(f)
	isImpact, wear := a.Weapon.Delivery == warps.Impact, f.Absorbed
	if isImpact && now.Absorbed >= toBreak {
		wear = warps.MaxCount
	}
	wearOut(g, target, target.GearNamed(item), wear)
	at := slices.IndexFunc(target.Culture.Areas, func(area warps.Area) bool { return area.Name == name })
	if f.Through == 0 || at < 0 {
		return nil
	}
	g.TallyOf(a.By).Damage += f.Through
	if err := g.Damage(target, target.Culture.Areas[at], f.Through, a.Type); err != nil {
		return err
	}
	if isImpact && was.Through < toBreak && was.Through+f.Through >= toBreak {
		return injuries.Break(g, target, target.Culture.Areas[at])
	}
	return nil
}

// inflict applies what a weapon brings: either what needs some damage dealt, or the rest.
func inflict(g *warps.Game, a *warps.Attack, needingDamage bool) error {
	for _, i := range a.Weapon.Inflicts {
		if (g.Book.NeedsDamage(i.What) && a.Weapon.Damage != nil) != needingDamage {
			continue
		}
		if err := g.Inflict(g.Load(a.Target), i, warps.Cause{By: g.Load(a.By), Source: a.Weapon.Name, Area: a.Area}); err != nil {
			return err
		}
	}
	return nil
}

// rust wears a rusty weapon with each hit.
func rust(g *warps.Game, a *warps.Attack) error {
	attacker := g.Load(a.By)
	if weapon := attacker.GearNamed(a.Weapon.Name); a.Weapon.Rusty && weapon != nil {
		wearOut(g, attacker, weapon, g.RollAt(attacker, "Rust", warps.Check{{Dice: 1}}))
	}
	return nil
}

var damageFollowUp = warps.FollowUp{
	Sequel: damageSequel,
	Open:   func(v warps.View, o warps.Outcome) bool { return v.AnyAttack(landedFrom(table.Token(o.Ref))) },
	Then:   raiseDamage,
}

// raiseDamage deals what Determination has added to a damage Check.
func raiseDamage(g *warps.Game, _ *warps.Character, roll *warps.Attempt, was int) error {
	volley := g.Attacks().Matching(landedFrom(table.Token(roll.Ref)))
	g.Report(Struck{Attack: volley[0], Attempt: roll})
	for _, a := range volley {
		a.Damage = new(roll.Result())
		if err := deliver(g, a, was); err != nil {
			return err
		}
	}
	return nil
}

// WornDown is an item taking damage.
type WornDown struct {
	warps.Event
	Who  *warps.Character
	Gear warps.Gear
}

func wearOut(g *warps.Game, c *warps.Character, gear *warps.Gear, amount int) {
	if gear == nil || amount == 0 || gear.Dmg+gear.Brk == 0 {
		return
	}
	refilled := min(amount, gear.Mended)
	gear.Mended, gear.Wear = gear.Mended-refilled, min(gear.Wear+amount-refilled, gear.Dmg+gear.Brk)
	g.Report(WornDown{Who: c, Gear: *gear})
}

// damageBack is the damage that a struck item does to the weapon or the arm that struck it. It ignores DR.
func damageBack(g *warps.Game, a *warps.Attack) error {
	attacker, struck := g.Load(a.By), g.Load(a.Target).GearNamed(a.Ward.Item)
	if struck == nil || struck.DmgBack == nil || a.Weapon.Delivery != warps.Strike {
		return nil
	}
	switch weapon, arm := attacker.GearNamed(a.Weapon.Name), attacker.StrikingArm(); {
	case weapon != nil && weapon.Dmg+weapon.Brk > 0 && !weapon.Broken():
		wearOut(g, attacker, weapon, g.RollAt(attacker, "Dmg Back", struck.DmgBack))
	case a.Weapon.Name == warps.Unarmed && arm.Name != "":
		if amount := g.RollAt(attacker, "Dmg Back", struck.DmgBack); amount > 0 {
			return g.Damage(attacker, arm, amount, warps.Bash)
		}
	}
	return nil
}

// Hurt deals damage by decree. Armor counts only against damage that has a type.
func Hurt(g *warps.Game, c *warps.Character, typedArea string, amount int, typ warps.DamageType) error {
	a, err := c.Area(typedArea)
	if err != nil {
		return err
	}
	g.MarkMet(c)
	if typ == "" {
		return g.Damage(c, a, amount, "")
	}
	return deliver(g, &warps.Attack{Target: c.ID, Type: typ, Area: a.Name, Ward: WardOn(c, a.Name, typ), Damage: &amount}, 0)
}
