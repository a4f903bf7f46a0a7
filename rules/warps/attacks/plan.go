package attacks

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// Aim is what an attacker decides.
type Aim struct {
	Item               string // typed; empty for the usual weapon
	Type               string // typed; empty for the weapon's first
	Mod, DamageMod     terms.Check
	Cover              terms.Check // the bonus of the targets' cover
	Flank, Exert, Free bool
	Full               bool   // it is a Full Action, whatever the weapon
	About              string // more words for Modifiers to match

	At    []grid.Cell   // where on the map its area is aimed, if not at its one target
	Area  *places.Area  // one that has been laid already
	Reach *places.Reach // if not the weapon's

	OnUnseen func(*warps.Attack) error // what else follows a hit on someone in the Area whom the table does not see
	Repeats  bool                      // an earlier attack of the same use has fallen on those

	Deed warps.ActName // for Unleash: whose Lands takes the place of damage
	Way  string        // for that, or for hooks, to read
}

const maxCover = 20 // dice and successes together

// checkCover refuses a Stat or a huge pool as cover, since either would read a number off the target's sheet.
func checkCover(cover terms.Check) error {
	size := 0
	for _, term := range cover {
		size += term.Dice + term.Successes
		if term.Stat != "" || term.SixOnly || min(term.Dice, term.Successes) < 0 || size > maxCover {
			return rules.Refuse("Cover is a bonus of up to %d dice and successes, such as +1D or +1S.", maxCover)
		}
	}
	return nil
}

// plan is an Attack before its Hit Check. Making one changes nothing.
type plan struct {
	warps.Attack
	hit        warps.Test
	act        warps.Act
	stamina    int
	ammunition *warps.Gear // what a PC's shot uses up
	targets    []*warps.Character

	reach      places.Reach
	line       places.Line // to the first target
	outOfReach error
	area       *places.Area
	aim        Aim
}

var (
	exertion = terms.Notation("1S")
	flanking = terms.Notation("2D")
	sixOnly  = terms.Notation("6 Only")
)

// planWithItem plans an attack with something that the character has, or Unarmed.
func planWithItem(g *warps.Game, c, target *warps.Character, aim Aim) (*plan, error) {
	weapon, stamina, err := c.FindAttack(aim.Item)
	if err != nil {
		return nil, err
	}
	if aim.Exert && weapon.Name != warps.Unarmed {
		return nil, rules.Refuse("Exert is for an unarmed attack. What an item offers for Stamina is among its attacks, in the item option.")
	}
	shot := chamber(c, &weapon)
	p, err := planWith(g, c, target, weapon, aim)
	if err != nil {
		return nil, err
	}
	p.act, p.stamina, p.ammunition = actOf(&weapon), stamina, shot.gear
	if aim.Full {
		p.act.Type = terms.FullAction
	}
	p.hit.Extra = slices.Concat(p.hit.Extra, shot.toHit, handicaps(g, c, &weapon))
	if aim.Exert {
		p.stamina++
		p.Extra = append(p.Extra, warps.ModsOf("Stamina", exertion)...)
	}
	return p, nil
}

// handicaps is what makes a weapon 6 Only: one hand where it wants two, and no training where the table asks for that.
func handicaps(g *warps.Game, c *warps.Character, weapon *warps.Item) (mods []warps.Mod) {
	if weapon.OneHand && weapon.Hands > 1 && len(c.Arms())-otherHandsBusy(c, weapon.Name) < weapon.Hands {
		mods = warps.ModsOf("one hand", sixOnly)
	}
	if weapon.Family != "" && !c.IsNPC() && HouseRulesOf(g).Training && !c.IsTrainedIn(weapon.Family) {
		mods = append(mods, warps.ModsOf("untrained", sixOnly)...)
	}
	return mods
}

func otherHandsBusy(c *warps.Character, weapon string) (hands int) {
	for _, gear := range c.GearAt(warps.Held) {
		if gear.Name != weapon {
			hands += gear.HandsTaken()
		}
	}
	return hands
}

func planWith(g *warps.Game, c, target *warps.Character, weapon warps.Item, aim Aim) (p *plan, err error) {
	if err := checkCover(aim.Cover); err != nil {
		return nil, err
	}
	round := g.RoundOf(c)
	p = &plan{Attack: warps.Attack{
		By: c.ID, Weapon: weapon, Type: weapon.DamageTypes[0], Cover: aim.Cover, Extra: warps.ModsOf("mod", aim.DamageMod),
		Flanking: aim.Flank || round.Flanking, Deed: aim.Deed, Choice: aim.Way, About: aim.About,
	}}
	if aim.Type != "" {
		nameOf := func(t terms.DamageType) string { return string(t) }
		p.Type, err = lists.Pick("damage type of "+weapon.Name, aim.Type, weapon.DamageTypes, nameOf)
		if err != nil {
			return nil, err
		}
	}
	p.hit = testOf(&p.Attack, c, warps.HitCheck, weapon.Hit, warps.ModsOf("mod", aim.Mod))
	p.hit.Name = string(weapon.Delivery)
	if aim.Way == warps.Stray {
		p.hit.Bare, p.Flanking = true, false
		return p, nil
	}
	p.measure(g, c, target, aim)
	if p.Flanking {
		p.hit.Extra = append(p.hit.Extra, warps.ModsOf("flanking", flanking)...)
	}
	p.hit.Extra = append(p.hit.Extra, warps.ModsOf("Threaten", round.Openings[target.ID])...)
	return p, nil
}

// against is the Attack on one of its targets, who has their own cover unless the attacker has named some.
func (p *plan) against(g *warps.Game, target *warps.Character) *warps.Attack {
	a := p.Attack
	a.Target, a.Extra, a.Weapon.Inflicts = target.ID, slices.Clone(a.Extra), slices.Clone(a.Weapon.Inflicts)
	if a.Cover == nil && a.Weapon.Delivery != terms.Strike {
		a.Cover = g.CoverOf(target)
	}
	p.locate(g, &a, target)
	return &a
}

func testOf(a *warps.Attack, c *warps.Character, kind warps.Kind, check terms.Check, extra []warps.Mod) warps.Test {
	about := []string{a.Weapon.Name, a.Weapon.Family, string(a.Type), a.About}
	if kind == warps.HitCheck { // so that “+1D to Strike” helps neither its damage nor a defence against it
		about = append(about, "Attack", string(a.Weapon.Delivery))
	}
	if kind == warps.PiercingCheck { // so that what helps a weapon or its damage gives it no Armor Piercing
		about = []string{"Armor ArPen"}
	}
	return warps.Test{Who: c, Check: check, Kind: kind, Name: string(kind), About: about, Extra: extra, Provoked: a.Depth > 0}
}

// Pools is an Attack's Checks before a die is rolled.
type Pools struct {
	Attack                        *warps.Attack
	Hit, Damage, Piercing, Bypass warps.Pool
}

// PoolsOf is what an attack would roll. It changes nothing.
func PoolsOf(g *warps.Game, c, target *warps.Character, aim Aim) (Pools, error) {
	p, err := planWithItem(g, c, target, aim)
	if err != nil {
		return Pools{}, err
	}
	return gatherPools(g, p.against(g, target), p.hit)
}

// gatherPools gathers an Attack's Checks, and refuses if any of them, or its target's Cover, would be past the limit.
func gatherPools(g *warps.Game, a *warps.Attack, hit warps.Test) (p Pools, err error) {
	p.Attack = a
	p.Hit, err = g.Pool(hit)
	if err != nil {
		return p, err
	}
	p.Damage, err = g.Pool(testOf(a, hit.Who, warps.DamageCheck, a.Weapon.Damage, a.Extra))
	if err != nil {
		return p, err
	}
	p.Piercing, err = g.Pool(testOf(a, hit.Who, warps.PiercingCheck, a.Weapon.Piercing, nil))
	if err != nil {
		return p, err
	}
	if a.Weapon.Bypassing != nil {
		p.Bypass, err = g.Pool(testOf(a, hit.Who, warps.BypassCheck, a.Weapon.Bypassing, nil))
		if err != nil {
			return p, err
		}
	}
	if a.Cover != nil {
		_, err = GuardPool(g, a, warps.Guard{Defence: terms.Cover})
	}
	return p, err
}
