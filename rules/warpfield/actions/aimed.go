package actions

import (
	"slices"

	wf "warpbot/rules/warpfield"
)

// This file says whom an area on the map would catch. It changes nothing.

// Aimed is an area as the map would lay it out.
type Aimed struct {
	wf.Area
	User    *wf.Character
	Name    string // of the weapon, the ability or the item
	Helpful bool
}

// AimAttack has the area of an attack, if the map would lay one out. It refuses what Attack would.
func AimAttack(g *wf.Game, c *wf.Character, aim wf.Aim) ([]Aimed, error) {
	aim = plungeByMap(g, c, aim)
	named, err := checkAim(g, []*wf.Character{c}, aim)
	if err != nil || !mapAims(g, c, named, aim) {
		return nil, err
	}
	if s, err := armAttack(g, c, named, aim, 0); err != nil || s.attack.Extent.Shape == "" && aim.At == nil {
		return nil, err
	}
	s, err := planCatching(g, c, named, aim, 0)
	if err != nil {
		return nil, err
	}
	return []Aimed{{Area: s.caught.Area, User: c, Name: s.attack.Weapon.Name}}, nil
}

// AimAbility has the areas that the map would lay out for an ability. It refuses what UseAbility would.
func AimAbility(g *wf.Game, c *wf.Character, a *wf.Ability, aim wf.Aim) ([]Aimed, error) {
	targets := g.Characters(aim.Targets)
	if slices.Contains(targets, nil) {
		return nil, errTargetGone
	}
	uses, err := usesOf(g, c, a, targets)
	if err != nil {
		return nil, err
	}
	return aimUses(g, abilityDeed(g, c, a), aim, uses)
}

// AimItem is AimAbility for an item.
func AimItem(g *wf.Game, c *wf.Character, b wf.Belonging, aim wf.Aim) ([]Aimed, error) {
	deed, use, err := itemUse(g, c, b, aim)
	if err != nil {
		return nil, err
	}
	return aimUses(g, deed, aim, []PowerUse{use})
}

func aimUses(g *wf.Game, deed *wf.Deed, aim wf.Aim, uses []PowerUse) (areas []Aimed, err error) {
	if err := planUses(g, deed, aim, uses); err != nil {
		return nil, err
	}
	for _, use := range uses {
		if use.caught != nil {
			areas = append(areas, Aimed{Area: use.caught.Area, User: deed.Who, Name: use.Name, Helpful: Helpful(g, &use.Power)})
		}
	}
	return areas, nil
}

// AreaOf is the area of an attack that could be made now. It reports false if there is none.
func AreaOf(g *wf.Game, c *wf.Character, aim wf.Aim) (wf.Area, bool) {
	areas, _ := AimAttack(g, c, aim)
	if areas == nil {
		return wf.Area{}, false
	}
	return areas[0].Area, true
}

// AreaOfPower is the area of an ability or an item that is aimed so, whatever it costs. It reports false if there is none.
func AreaOfPower(g *wf.Game, c *wf.Character, power *wf.Power, aim wf.Aim) (wf.Area, bool) {
	use := PowerUse{Power: *power, Targets: g.Characters(aim.Targets)}
	if slices.Contains(use.Targets, nil) || aimPower(g, c, &use, aim) != nil || use.caught == nil {
		return wf.Area{}, false
	}
	return use.caught.Area, true
}
