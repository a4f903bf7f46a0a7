package cards

import (
	"slices"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
	"warpbot/rules/warps/movement"
	"warpbot/rules/warps/places"
	"warpbot/rules/warps/remedy"
	"warpbot/rules/warps/terms"
)

// This file is all that a map says of an entry: whom it reaches, where its area lies, and who is in one that stays.

// isMeasured is false between fights for all but attacks, since there is time then to walk over.
func isMeasured(g *warps.Game, c *warps.Character, e *cardspec.Entry) bool {
	isClose := e.Type == cardspec.EntryType(terms.GrappleAction) || e.Type == cardspec.DefendEntry
	return e.Target != cardspec.AtSelf && !isClose && (e.Attack != "" || g.InCombat(c))
}

// ReachOf is how far off an entry's targets can be, its area included. It reports false for one that has no limit.
func ReachOf(c *warps.Character, e *cardspec.Entry) (_ places.Reach, limited bool) {
	reach := places.Reach{Full: e.Type.Action() == terms.FullAction}
	switch {
	case e.Area.Form != "":
		reach.Spaces = e.Area.Size
		if e.Range != nil && !e.Area.IsPointed() {
			reach.Spaces += int(*e.Range)
		}
	case e.Attack == cardspec.WithWeapon:
		reach, _ = attacks.ReachOf(c, attacks.Aim{Full: reach.Full}) // the weapon in use is always found
		if e.Range != nil && c.Wielded().Delivery != terms.Strike {
			reach.Spaces = int(*e.Range)
		}
	case e.Range != nil:
		reach.Spaces = int(*e.Range)
	case e.Attack != "":
		reach.Spaces = (&warps.Item{Delivery: terms.Delivery(e.Attack)}).Reach()
	default:
		return reach, false
	}
	return reach, true
}

// checkReach refuses a target whom an entry does not reach.
func checkReach(g *warps.Game, c, target *warps.Character, e *cardspec.Entry) error {
	reach, limited := ReachOf(c, e)
	if !limited || !isMeasured(g, c, e) {
		return nil
	}
	_, err := movement.Reach(g, c, target, reach)
	return err
}

// InReach keeps those whom an entry reaches.
func InReach(g *warps.Game, c *warps.Character, e *cardspec.Entry, among []*warps.Character) []*warps.Character {
	return lists.Except(among, func(target *warps.Character) bool { return checkReach(g, c, target, e) != nil })
}

// AreaAim is how an Order's area is laid. An entry that is for a Space and has no area covers that Space.
func AreaAim(o Order) places.Aim {
	aim := places.Aim{Shape: o.Area, At: o.At}
	if o.Area.Form == "" && o.Target == cardspec.AtSpace {
		aim.Shape.Form = cardspec.Circle
	}
	switch {
	case o.Range != nil:
		aim.Reach = &places.Reach{Spaces: int(*o.Range)}
	case o.Target == cardspec.AtSpace || aim.Shape.Form == cardspec.Wall:
		aim.Reach = &places.Reach{Spaces: (&warps.Item{Delivery: terms.Proj}).Reach()}
	}
	if len(o.Targets) == 1 {
		aim.Target = o.Targets[0]
	}
	return aim
}

// HasMappedArea reports whether the map says who is in an entry's area, once it is aimed.
func HasMappedArea(g *warps.Game, c *warps.Character, o Option) bool {
	return AreaAim(Order{Option: o}).Shape.Form != "" && g.IsOnMap(c) && g.Distance == nil && isMeasured(g, c, o.Entry)
}

// AreaOf is where an Order's area would lie, with only those in it whom the entry is for. It is nil if the map does not say.
func AreaOf(g *warps.Game, c *warps.Character, o Order) (*places.Area, error) {
	aim := AreaAim(o)
	if len(o.Targets) > 1 || !HasMappedArea(g, c, o.Option) || !aim.IsMapped(g, c) {
		if o.At != nil {
			return nil, rules.Refuse("Only an entry that has an area is aimed at a Space, by someone in a fight on a map. Name a target.")
		}
		return nil, nil
	}
	if aim.Target != nil && aim.Target != c {
		if err := g.CheckTarget(c, aim.Target); err != nil {
			return nil, err
		}
	}
	area, err := places.Lay(g, c, aim)
	if err != nil {
		return nil, err
	}
	isSpared := func(other *warps.Character) bool {
		isThrownAtAll := aim.NeedsAiming() && (o.Target == cardspec.AtEveryone || o.Target == cardspec.AtSpace) && o.Against == nil
		return !fits(g, c, o.Entry, other) && (other != c || !isThrownAtAll)
	}
	area.Caught, area.Unseen = lists.Except(area.Caught, isSpared), lists.Except(area.Unseen, isSpared)
	return area, nil
}

// laidOut is the Order with its area, and those whom that catches as its targets.
func laidOut(g *warps.Game, c *warps.Character, o Order) (Order, error) {
	if o.area != nil {
		return o, nil
	}
	area, err := AreaOf(g, c, o)
	if area == nil {
		return o, err
	}
	o.area, o.Targets = area, area.Caught
	if len(area.Known(g, c)) == 0 && !MayBeEmpty(o.Entry) {
		return o, rules.Refuse("%s would catch nobody whom %s can see. Aim it elsewhere, or get nearer with %s.", o.Name, c.Name, remedy.Walk)
	}
	return o, nil
}

// reachUnseen applies an entry that is no attack to those in its area whom the table does not see.
func (p *play) reachUnseen() error {
	if p.area == nil || len(p.area.Unseen) == 0 {
		return nil
	}
	part := *p
	part.targets, part.unseen = p.area.Unseen, true
	p.g.Report(places.Overlooked{Who: part.targets})
	return p.g.Discreetly(func() error {
		if p.rolled == nil {
			return part.apply(part.once(p.entry.Does), part.targets)
		}
		return part.resolve(*p.rolled)
	})
}

// rideUnseen applies the riders of an entry whose attack has hit someone whom the table does not see.
func (p *play) rideUnseen(a *warps.Attack) error {
	if p.entry.Does == nil {
		return nil
	}
	return ride(p.g, p.user, p.entry, a, func(rider *play) []cardspec.Doing {
		rider.unseen = true
		return rider.once(p.entry.Does)
	})
}

// stepIn takes the step that an entry of range 0 includes.
func (p *play) stepIn() error {
	reach, limited := ReachOf(p.user, p.entry.Entry)
	if !limited || p.area != nil || len(p.targets) != 1 || !isMeasured(p.g, p.user, p.entry.Entry) {
		return nil
	}
	return movement.StepIn(p.g, p.user, p.targets[0], reach)
}

// pin puts an area that stays on the map.
func (p *play) pin(s *warps.Sustained) {
	if p.area == nil {
		return
	}
	ground := p.g.Ground()
	s.Map, s.Spaces = ground.Pieces.Map, ground.Layout().SetOf(slices.Values(p.area.Cells)).Area()
	if PurposeOf(p.entry.Entry)&(Attacks|Hinders) == 0 {
		return
	}
	s.Harms = []table.Side{p.user.Side().Opposite()}
	if p.entry.Target != cardspec.AtFoe && p.entry.Target != cardspec.AtFoes {
		s.Harms = append(s.Harms, p.user.Side())
	}
}

// followAreas has a character come under the areas on the map that they are in, and out of those that they have left.
func followAreas(g *warps.Game, c *warps.Character, beforeAll bool) error {
	if !g.IsOnMap(c) {
		return nil
	}
	return lists.TryEach(places.Lie(g), func(area places.Lying) error { return followArea(g, c, area, beforeAll) })
}

func followArea(g *warps.Game, c *warps.Character, area places.Lying, beforeAll bool) error {
	spot, _ := g.Spot(c)
	isIts := func(l warps.Lingering) bool { return l.InArea && l.Entry == area.Entry && l.By == area.Maker.ID }
	isUnder := slices.ContainsFunc(c.Combat.Cards.Lingering, isIts)
	isInside := slices.ContainsFunc(g.Ground().Layout().Footprint(spot.Body()), area.Spaces.Has)
	if isInside == isUnder {
		return nil
	}
	if isUnder {
		return g.AsSeen(c, func() error {
			dropLingering(c, isIts)
			g.Report(warps.Did{Who: c, What: "leaves the " + area.Area.String()})
			return nil
		})
	}
	e, held := entryOf(area.Maker, area.Entry)
	if !held || !fits(g, area.Maker, e.Entry, c) || lastingOf(e) == nil {
		return nil
	}
	return g.AsSeen(c, func() error {
		g.Report(warps.Did{Who: c, What: "enters the " + area.Area.String()})
		return comeUnder(g, c, area.Maker, e, area.Lasts, beforeAll || !area.Pending)
	})
}

// checkWallInReach refuses a wall on the map that the weapon in use does not reach.
func checkWallInReach(g *warps.Game, c *warps.Character, wall *warps.Sustained) error {
	spot, placed := g.Spot(c)
	if !placed || wall.Spaces == nil || wall.Map != g.Ground().Pieces.Map || g.Distance != nil {
		return nil
	}
	weapon := c.Wielded()
	reach := places.ReachOf(&weapon).Furthest()
	if !slices.ContainsFunc(g.Ground().Board().Radius(spot.At, reach), wall.Spaces.Has) {
		return rules.Refuse("That wall is further off than the %s that %s reaches. Get nearer with %s.", places.Spaces(reach), c.Name,
			remedy.Walk)
	}
	return nil
}
