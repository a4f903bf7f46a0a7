package attacks

import (
	"slices"

	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/injuries"
	"warpbot/rules/warps/terms"
)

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
		a.Ward = BlockingWard(target, gear, a.Type)
	}
	return rollDamage(g, a)
}

func land(g *warps.Game, a *warps.Attack, area warps.Area) error {
	a.Area, a.Ward = area.Name, WardOn(g.Load(a.Target), area.Name, a.Type)
	return rollDamage(g, a)
}

// Landed is an Attack reaching its target's body. Its damage follows.
type Landed struct {
	warps.Event
	*warps.Attack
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

// rollDamage rolls damage, once for all the targets of a Blast and once however often a blow lands anew, and then strikes with it.
func rollDamage(g *warps.Game, a *warps.Attack) error {
	a.Step = warps.Finished
	if !a.Blocked {
		g.Report(Landed{Attack: a})
	}
	if a.Weapon.Damage != nil {
		if err := rollAmount(g, a); err != nil {
			return err
		}
	}
	return revocably(g, a, func() error { return strike(g, a) })
}

// strike applies a blow with all that it brings.
func strike(g *warps.Game, a *warps.Attack) error {
	if a.Weapon.Damage != nil {
		if err := dealDamage(g, a); err != nil {
			return err
		}
	}
	if a.Blocked {
		return signalBoth(g, a, warps.Failed, warps.BlockedFully)
	}
	g.TallyOf(a.By).Hits++
	if err := bringOn(g, a); err != nil {
		return err
	}
	return signalBoth(g, a, warps.Landed, warps.WasHit)
}

// bringOn applies what any hit brings, whatever its damage.
func bringOn(g *warps.Game, a *warps.Attack) error {
	if err := inflict(g, a, false); err != nil {
		return err
	}
	if a.Weapon.Delivery.Spreads() && a.Weapon.Damage != nil {
		return injuries.KnockDown(g, g.Load(a.Target))
	}
	return nil
}

// dealDamage rolls what gets the damage past armor, applies it, and wears the weapon.
func dealDamage(g *warps.Game, a *warps.Attack) error {
	if err := rollBypass(g, a); err != nil {
		return err
	}
	if err := rollPiercing(g, a); err != nil {
		return err
	}
	if err := deliver(g, a, 0); err != nil {
		return err
	}
	if err := damageBack(g, a); err != nil {
		return err
	}
	rust(g, a)
	return nil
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
	a.Prevented, a.Spared = a.Prevented-f.Prevented, a.Spared+f.Prevented
	f.Through -= f.Protected + f.Prevented
	g.Report(f)
	isImpact, wear := a.Weapon.Delivery == terms.Impact, f.Absorbed
	if isImpact && now.Absorbed >= toBreak {
		wear = warps.MaxCount
	}
	wearOut(g, target, target.GearNamed(item), name, wear)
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
		cause := warps.Cause{By: g.Load(a.By), Source: a.Weapon.Name, Area: a.Area, Force: warps.Force{From: a.Origin}}
		if err := g.Inflict(g.Load(a.Target), i, cause); err != nil {
			return err
		}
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
		if a.Step != warps.Finished { // it has been taken back, and has not landed anew
			continue
		}
		if err := revocably(g, a, func() error { return deliver(g, a, was) }); err != nil {
			return err
		}
	}
	return nil
}

// HurtByHand is Hurt for damage that is typed in. That can't land anew, so blows that have filled the same meter stay below it.
func HurtByHand(g *warps.Game, c *warps.Character, typedArea string, amount int, typ terms.DamageType) error {
	a, err := c.Area(typedArea)
	if err != nil {
		return err
	}
	hanging := g.HangingDamage(c)
	if hanging[a.Name].Harm > 0 || hanging[c.MeterOwner(a, warps.Wound).Name] != (warps.Damage{}) {
		standEarly(g, c)
	}
	return Hurt(g, c, typedArea, amount, typ)
}

// Hurt deals damage by decree. Armor counts only against damage that has a type.
func Hurt(g *warps.Game, c *warps.Character, typedArea string, amount int, typ terms.DamageType) error {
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
