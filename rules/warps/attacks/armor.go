package attacks

import (
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/terms"
)

func wardOf(c *warps.Character, g *warps.Gear, m warps.ItemMeter, against terms.DamageType) warps.Ward {
	w := warps.Ward{Item: g.Name, DR: g.DR, Absorb: g.Absorb, Bypass: g.Bypass, OnlyDR: g.BypassDR}
	if dr, listed := g.DRAgainst[against]; listed {
		w.DR = dr
	}
	if g.Dmg+g.Brk > 0 {
		w.Absorb = min(w.Absorb, c.RoomAsBegun(g, m))
	}
	return w
}

// WardOn is the armor of a Body Area against a type of damage. It is the zero Ward if there is none, or it began the round Broken there.
func WardOn(c *warps.Character, area warps.AreaName, against terms.DamageType) warps.Ward {
	armor := c.ArmorOn(area)
	if armor == nil {
		return warps.Ward{}
	}
	meter := armor.MeterOn(area)
	if !c.Holds(armor, meter) {
		return warps.Ward{}
	}
	w := wardOf(c, armor, meter, against)
	if armor.VisorOpen > 0 && slices.Contains(c.Combat.Raised, armor.Name) {
		w.Bypass = armor.VisorOpen
	}
	return w
}

// BlockingWard is what an item of the character's keeps off in a full Block.
func BlockingWard(c *warps.Character, g *warps.Gear, against terms.DamageType) warps.Ward {
	mortal := *g
	mortal.MakeMortal()
	w := wardOf(c, &mortal, mortal.MeterOn(c.BlockingArm().Name), against)
	w.Bypass = 0
	if g.Absorb == 0 || g.Absorb == warps.AbsorbAll {
		w.Absorb = warps.MaxCount
	}
	return w
}

// WornDown is an item taking damage.
type WornDown struct {
	warps.Event
	Who   *warps.Character
	Item  string
	Meter warps.ItemMeter
}

// wearOut damages an item, or a suit where it covers a Body Area.
func wearOut(g *warps.Game, c *warps.Character, gear *warps.Gear, area warps.AreaName, amount int) {
	if gear == nil || amount == 0 || gear.Dmg+gear.Brk == 0 {
		return
	}
	g.Report(WornDown{Who: c, Item: gear.Name, Meter: g.Dent(c, gear, area, amount)})
}

// rust wears a rusty weapon with each hit.
func rust(g *warps.Game, a *warps.Attack) {
	attacker := g.Load(a.By)
	weapon := attacker.GearNamed(a.Weapon.Name)
	if a.Weapon.Rusty && weapon != nil {
		wearOut(g, attacker, weapon, "", g.RollAt(attacker, "Rust", terms.Check{{Dice: 1}}))
	}
}

// damageBack is the damage that a struck item does to the weapon or the arm that struck it. It ignores DR.
func damageBack(g *warps.Game, a *warps.Attack) error {
	attacker, struck := g.Load(a.By), g.Load(a.Target).GearNamed(a.Ward.Item)
	if struck == nil || struck.DmgBack == nil || a.Weapon.Delivery != terms.Strike {
		return nil
	}
	weapon, arm := attacker.GearNamed(a.Weapon.Name), attacker.StrikingArm()
	switch {
	case weapon != nil && weapon.Dmg+weapon.Brk > 0 && !weapon.Broken():
		wearOut(g, attacker, weapon, arm.Name, g.RollAt(attacker, "Dmg Back", struck.DmgBack))
	case a.Weapon.Name == warps.Unarmed && arm.Name != "":
		if amount := g.RollAt(attacker, "Dmg Back", struck.DmgBack); amount > 0 {
			return g.Damage(attacker, arm, amount, terms.Bash)
		}
	}
	return nil
}
