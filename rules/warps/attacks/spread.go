package attacks

import (
	"cmp"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/remedy"
)

// A Blast, an Impact or a fall spreads over a body by what is left of its Hit, and nobody aims it.

// toReachTheHead is the successes from which more make no difference.
const toReachTheHead = 3

// Spread is the areas that so many successes reach: the one that the target picks, with 2 the Torso too, and with 3 the Head instead.
func Spread(c *warps.Character, hit int, picked warps.Area) []warps.Area {
	vital, head := c.Vitals()
	if hit >= toReachTheHead {
		vital = head
	}
	switch {
	case hit == 0:
		return nil
	case hit == 1:
		return []warps.Area{picked}
	case picked.Vital || picked.Name == vital.Name: // the body has no limb
		return []warps.Area{vital}
	}
	return []warps.Area{vital, picked}
}

// ShareOf is one area's part of the damage. The odd point goes to the first, which is the Vitals.
func ShareOf(damage, place, areas int) int { return (damage + areas - 1 - place) / areas }

// Placings lists what the target of a Hit that spreads can pick: any area against 1 success, and otherwise a limb.
func Placings(c *warps.Character, hit int) []warps.Area {
	return slices.DeleteFunc(slices.Clone(c.Culture.Areas), func(a warps.Area) bool { return a.Vital && hit > 1 })
}

// LeastHurtLimb is the automatic pick: of the limbs with the least damage as the round began, the one that can take the most,
// and the Main Arm last.
func LeastHurtLimb(c *warps.Character) warps.Area {
	limbs := slices.DeleteFunc(slices.Clone(c.Culture.Areas), func(a warps.Area) bool { return a.Vital })
	if len(limbs) == 0 {
		return c.AreaOrTorso("")
	}
	slices.Reverse(limbs)
	taken := func(a warps.Area) (total int) {
		for _, phase := range warps.Phases {
			total += c.Meter(a, phase).Now
		}
		return max(0, total-c.Combat.LimbsHurt[a.Name])
	}
	return slices.MinFunc(limbs, func(a, b warps.Area) int { return cmp.Or(taken(a)-taken(b), b.Harm+b.Wound-a.Harm-a.Wound) })
}

func spreadOver(target *warps.Character, a *warps.Attack, picked warps.Area) {
	areas := Spread(target, a.Left(), picked)
	a.Area, a.Ward = areas[0].Name, WardOn(target, areas[0].Name, a.Type)
	if len(areas) > 1 {
		a.Limb, a.LimbWard = areas[1].Name, WardOn(target, areas[1].Name, a.Type)
	}
}

func landSpread(g *warps.Game, a *warps.Attack, picked warps.Area) error {
	if a.Volley == "" { // nobody has rolled a Hit Check for it
		return revocably(g, a, func() error { return landCrash(g, a, picked) })
	}
	spreadOver(g.Load(a.Target), a, picked)
	return rollDamage(g, a)
}

// Place lands a Hit that spreads where its target has picked.
func Place(g *warps.Game, a *warps.Attack, name warps.AreaName) error {
	among := Placings(g.Load(a.Target), a.Left())
	at := slices.IndexFunc(among, func(area warps.Area) bool { return area.Name == name })
	if at < 0 {
		return rules.Refuse("%dS to Hit does not allow that any more. %s has the choices.", a.Left(), remedy.ShowFight)
	}
	return landSpread(g, a, among[at])
}
