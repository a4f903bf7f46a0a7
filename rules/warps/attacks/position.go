package attacks

import (
	"errors"
	"slices"

	"warpbot/rules"
	"warpbot/rules/grid"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/terms"
)

// This file is all that a map says of an attack.

var stretching = terms.Notation("-1S")

// ReachOf is that of one of a character's attacks, as it is loaded now.
func ReachOf(c *warps.Character, aim Aim) (places.Reach, error) {
	weapon, _, err := c.FindAttack(aim.Item)
	if err != nil {
		return places.Reach{}, err
	}
	chamber(c, &weapon)
	return aim.reachWith(&weapon), nil
}

func (aim Aim) reachWith(weapon *warps.Item) places.Reach {
	if aim.Reach != nil {
		return *aim.Reach
	}
	reach := places.ReachOf(weapon)
	reach.Full = !aim.Free && (reach.Full || aim.Full)
	return reach
}

// measure finds the Line to the first target. A refusal is kept for when the attack is checked, since odds need no reach.
func (p *plan) measure(g *warps.Game, c, target *warps.Character, aim Aim) {
	p.area, p.reach, p.aim = aim.Area, aim.reachWith(&p.Weapon), aim
	if p.area != nil {
		return
	}
	p.line, p.outOfReach = movement.Reach(g, c, target, p.reach)
	if p.line.Beyond && p.reach.Stretches {
		p.hit.Extra = append(p.hit.Extra, warps.ModsOf("range", stretching)...)
	}
	if !p.line.Mapped || p.Weapon.Delivery.Spreads() {
		return
	}
	if p.line.Beyond && !p.reach.Stretches { // it is made from inside their Space
		p.line.From.At = p.line.To.At
	}
	p.Flanking = p.Flanking || p.Weapon.Delivery == terms.Strike && places.IsFlanking(g, p.line)
	if p.Weapon.Damage != nil {
		p.InTheWay = places.InTheWay(g, p.line, p.reach)
	}
}

// checkReach lets a list of targets stand, and a weapon be loaded with nobody in range.
func (p *plan) checkReach(g *warps.Game, c *warps.Character, targets []*warps.Character) error {
	switch {
	case len(targets) > 1 || needsLoading(g, c, &p.Weapon):
		return nil
	case g.RoundOf(c).Barred && p.line.Mapped && p.line.Spaces > 0:
		return rules.Refuse("%s is Impeded, and can't hit past whoever bars the way. Attack someone in their own Space.", c.Name)
	}
	return p.outOfReach
}

// locate gives an Attack on one target the cover that they have, and says whether they can see it coming.
func (p *plan) locate(g *warps.Game, a *warps.Attack, target *warps.Character) {
	from, to := p.line.From, p.line.To
	switch {
	case p.area != nil:
		to, a.Mapped = g.Spot(target)
		from.At, a.Origin = p.area.Origin, &p.area.Origin
	case p.line.Mapped && to.Who == target.ID:
		a.Mapped, a.Blindsiding = true, p.line.Spaces > places.SightOf(g, target, to, from)
	}
	if a.Mapped && a.Cover == nil && a.Weapon.Delivery != terms.Strike {
		a.Cover = places.Cover(g, from.Body(), to.Body())
	}
}

// CloseIn walks to where an attack reaches its target, and makes it unless the walk has ended too soon.
func CloseIn(g *warps.Game, c, target *warps.Character, aim Aim) error {
	targets := []*warps.Character{target}
	refusal := Check(g, c, targets, aim)
	if far, isFar := errors.AsType[*places.OutOfReach](refusal); isFar {
		p, way, found := movement.Approach(g, c, target, far.Reach)
		if !found {
			return refusal
		}
		if err := p.Take(way); err != nil {
			return err
		}
		if Check(g, c, targets, aim) != nil {
			g.Report(warps.Did{Who: c, What: "does not get to attack"})
			return nil //nolint:nilerr // the walk and its dice stand
		}
	}
	return Launch(g, []*warps.Character{c}, targets, aim)
}

// AreaAim is how a weapon's area is laid by one target, or by the Aim's Spaces.
func AreaAim(weapon *warps.Item, targets []*warps.Character, at []grid.Cell) places.Aim {
	aim := places.Aim{At: at, Reach: new(places.ReachOf(weapon))}
	if weapon.Delivery.Spreads() {
		aim.Shape = weapon.Area
	}
	if len(targets) == 1 {
		aim.Target = targets[0]
	}
	return aim
}

// AreaOf is where a weapon's Blast would lie. It is nil if the map does not say whom the attack is on, as when several are named.
func AreaOf(g *warps.Game, c *warps.Character, targets []*warps.Character, aim Aim) (*places.Area, error) {
	weapon, _, err := c.FindAttack(aim.Item)
	if err != nil || aim.Area != nil {
		return aim.Area, err
	}
	laid := AreaAim(&weapon, targets, aim.At)
	switch {
	case len(targets) > 1:
		return nil, nil
	case !laid.IsMapped(g, c) && len(targets) == 0:
		return nil, rules.Refuse("Name a target. Only a weapon that has an area is aimed at a Space, by someone who is on a map.")
	case !laid.IsMapped(g, c):
		return nil, nil
	case laid.Target != nil:
		if err := g.CheckTarget(c, laid.Target); err != nil {
			return nil, err
		}
	}
	return places.Lay(g, c, laid)
}

// spreadOut gives an attack its area, if it has one, and the targets that follow from that.
func spreadOut(g *warps.Game, c *warps.Character, named []*warps.Character, aim Aim) ([]*warps.Character, Aim, error) {
	if aim.Area != nil {
		return named, aim, nil
	}
	area, err := AreaOf(g, c, named, aim)
	if area == nil {
		return named, aim, err
	}
	aim.Area = area
	// A GM who names one who hides brings them into the open, and one who has only just left the party's sight is no secret.
	if len(named) == 1 && (!g.InSight(named[0]) || slices.Contains(area.Unseen, named[0])) {
		area.Unseen, area.Caught = lists.Without(area.Unseen, named[0]), append(area.Caught, named[0])
	}
	return area.Caught, aim, nil
}

// Strayed is something that was thrown landing wide on a map.
type Strayed struct {
	warps.Event
	Who *warps.Character
	To  grid.Cell
}

// stray moves a Circle that has been thrown wide.
func (p *plan) stray(g *warps.Game, c *warps.Character, spaces int) {
	if p.area == nil || p.area.Shape.Form != cardspec.Circle {
		return
	}
	p.area = p.area.Strayed(g, c, places.Scatter(g, p.area.Origin, spaces))
	p.targets = p.area.Caught
	g.Report(Strayed{Who: c, To: p.area.Origin})
}

// strikeUnseen has an attack fall on those in its area whom the table does not see, with rolls of their own that only the GM is told of.
func strikeUnseen(g *warps.Game, p *plan) error {
	if p.area == nil || len(p.area.Unseen) == 0 || p.aim.Repeats {
		return nil
	}
	g.Report(places.Overlooked{Who: p.area.Unseen})
	return lists.TryEach(p.area.Unseen, func(c *warps.Character) error {
		return g.Discreetly(func() error { return p.fallOn(g, c) })
	})
}

// fallOn deals the damage as nobody's, since the attacker's tally of the fight would tell of it.
func (p *plan) fallOn(g *warps.Game, c *warps.Character) error {
	by := p.hit.Who
	a := &warps.Attack{Target: c.ID, Type: p.Type, Weapon: warps.Item{Name: p.Weapon.Name, Delivery: p.Weapon.Delivery}}
	a.Hit = g.RollAt(c, "Hit", slices.Concat(p.Weapon.Hit, p.aim.Mod).RolledBy(by))
	if a.Hit == 0 {
		return nil
	}
	if p.Weapon.Damage != nil {
		damage := g.RollAt(c, "Damage", slices.Concat(p.Weapon.Damage, p.aim.DamageMod).RolledBy(by))
		if err := dealUnseen(g, a, min(damage, terms.MaxDice)); err != nil {
			return err
		}
	}
	a.By, a.Origin, a.Weapon = by.ID, &p.area.Origin, p.Weapon
	if a.Dealt > 0 {
		if err := inflict(g, a, true); err != nil {
			return err
		}
	}
	if err := bringOn(g, a); err != nil || p.aim.OnUnseen == nil {
		return err
	}
	return p.aim.OnUnseen(a)
}

// dealUnseen spreads a Blast's damage, and lands any other where a die falls on the Hit Box.
func dealUnseen(g *warps.Game, a *warps.Attack, damage int) error {
	c := g.Load(a.Target)
	a.Weapon.Damage = terms.Flat(damage)
	if a.Weapon.Delivery.Spreads() {
		return dealCrash(g, a, LeastHurtLimb(c))
	}
	face, area := g.D6(), c.AreaOrTorso("")
	if at := slices.IndexFunc(c.Culture.Areas, func(each warps.Area) bool { return slices.Contains(each.Faces, face) }); at >= 0 {
		area = c.Culture.Areas[at]
	}
	a.Damage, a.Area, a.Ward = &damage, area.Name, WardOn(c, area.Name, a.Type)
	return deliver(g, a, 0)
}

// Slanted is an attack that reaches only because the shorter of up and across counts.
type Slanted struct {
	warps.Event
	Who *warps.Character
}

func (p *plan) isSlanted(g *warps.Game) bool {
	return p.line.Mapped && g.Ground().Between(p.line.From, p.line.To).Across > p.reach.Furthest()
}
