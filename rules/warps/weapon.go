package warps

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/terms"
)

// Unarmed is the weapon that everyone has.
const Unarmed = "Unarmed"

var (
	unarmedDamage    = terms.Notation("Str+2D")
	improvisedDamage = terms.Notation("Str+1D+1S")
)

func unarmed() Item {
	return Item{
		Name: Unarmed, Delivery: terms.Strike, Hit: plainStrike, Damage: unarmedDamage, DamageTypes: []terms.DamageType{terms.Bash},
		Armament: Armament{Range: new(cardspec.Range(0))},
	}
}

// asWeapon is an improvised weapon for an item that is Broken, or has no attack.
func (c *Character) asWeapon(g *Gear) Item {
	if !g.IsWeapon() || !c.Works(g) {
		improvised := NewWeapon(g.Name, terms.Strike, improvisedDamage, []terms.DamageType{terms.Bash})
		improvised.Range = new(cardspec.Range(0))
		return improvised
	}
	weapon := NewWeapon(g.Name, cmp.Or(g.Delivery, terms.Strike), g.Damage, g.DamageTypes)
	weapon.Piercing, weapon.Threaten, weapon.Hands, weapon.Armament = g.Piercing, g.Threaten, g.Hands, g.Armament
	weapon.Modes = nil
	if g.Hit != nil {
		weapon.Hit = g.Hit
	}
	if len(weapon.DamageTypes) == 0 {
		weapon.DamageTypes = []terms.DamageType{terms.Bash}
	}
	return weapon
}

// Wielded is the weapon last added or used if it is still Held, or else another that is.
func (c *Character) Wielded() Item {
	held := slices.DeleteFunc(c.GearAt(Held), func(g *Gear) bool { return !g.IsWeapon() })
	if last := c.GearNamed(c.Combat.Weapon); last != nil && last.Place == Held {
		return c.asWeapon(last)
	}
	if len(held) == 0 || c.Combat.Weapon == Unarmed {
		return unarmed()
	}
	return c.asWeapon(held[len(held)-1])
}

// AttackNames is WeaponNames, and then their other attacks.
func (c *Character) AttackNames() []string {
	weapons := c.WeaponNames()
	names := slices.Clone(weapons)
	for _, g := range c.Gear {
		for _, m := range g.Modes {
			if slices.Contains(weapons, g.Name) && c.Works(g) {
				names = append(names, ModeName(g.Name, m))
			}
		}
	}
	return names
}

// FindAttack is FindWeapon, which also knows the whole name of a weapon's other attack. That may cost Stamina.
func (c *Character) FindAttack(typed string) (weapon Item, stamina int, err error) {
	for _, g := range c.Gear {
		for _, m := range g.Modes {
			if terms.SameName(typed, ModeName(g.Name, m)) && c.Works(g) {
				return c.asWeapon(g).in(m), m.Stamina, nil
			}
		}
	}
	weapon, err = c.FindWeapon(typed)
	return weapon, 0, err
}

// WeaponNames lists the weapons that are Held or Readied, and Unarmed.
func (c *Character) WeaponNames() (names []string) {
	for _, g := range c.Gear {
		if g.IsWeapon() && (g.Place == Held || g.Place == Readied) {
			names = append(names, g.Name)
		}
	}
	return append(names, Unarmed)
}

// FindWeapon returns the item that a typed name means, as a weapon. With no name it is the one Wielded.
func (c *Character) FindWeapon(typed string) (Item, error) {
	if typed == "" {
		return c.Wielded(), nil
	}
	name, err := rules.NewGlossary("item of "+c.Name+"'s", append(c.GearNames(), Unarmed)...).Find(typed)
	if err != nil || name == Unarmed {
		return unarmed(), err
	}
	return c.asWeapon(c.GearNamed(name)), nil
}

// Dropped is an item leaving a hand.
type Dropped struct {
	Event
	Who     *Character
	Item    string
	Readied bool // it has not fallen
}

// LetGo drops a Held item where the character stands.
func (g *Game) LetGo(c *Character, gear *Gear) {
	c.Combat.Dropped = slices.DeleteFunc(c.Combat.Dropped, func(name string) bool { return name == gear.Name || c.GearNamed(name) == nil })
	c.Combat.Dropped = append(c.Combat.Dropped, gear.Name)
	gear.Place = Carried
	g.Report(Dropped{Who: c, Item: gear.Name})
}

// PickUp holds again those of these items that still lie where they fell.
func (c *Character) PickUp(dropped []string) {
	for _, name := range dropped {
		if gear := c.GearNamed(name); gear != nil && gear.Where() == string(Carried) {
			_ = c.PutGear(gear, Held) // with no hand free, it stays Carried
		}
	}
	c.Combat.Dropped = nil
}

// Arms lists the areas that can hold something now, the main one first.
func (c *Character) Arms() []Area {
	return slices.DeleteFunc(slices.Clone(c.Culture.Areas), func(a Area) bool { return !a.Hand || c.isUnusable(a) })
}

// StrikingArm is the first arm that works. It is nameless for a body that has none.
func (c *Character) StrikingArm() Area {
	arms := c.Arms()
	if len(arms) == 0 {
		return Area{}
	}
	return arms[0]
}

// BlockingArm is the last arm that works. It is nameless for a body that has none.
func (c *Character) BlockingArm() Area {
	arms := c.Arms()
	if len(arms) == 0 {
		return Area{}
	}
	return arms[len(arms)-1]
}

// HeldIn is what one of these arms has. The weapon in use is in the first.
func (c *Character) HeldIn(arms []Area, arm AreaName) *Gear {
	held, inUse := c.GearAt(Held), c.Wielded().Name
	if at := slices.IndexFunc(held, func(g *Gear) bool { return g.Name == inUse }); at > 0 {
		held[0], held[at] = held[at], held[0]
	}
	at := slices.IndexFunc(arms, func(a Area) bool { return a.Name == arm })
	for _, gear := range held {
		at -= gear.HandsTaken()
		if at < 0 {
			return gear
		}
	}
	return nil
}
