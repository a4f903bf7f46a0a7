package attacks

import (
	"maps"
	"slices"

	"warpbot/rules"
	"warpbot/rules/warps"
	"warpbot/rules/warps/remedy"
)

// Reach is the Body Areas that so many successes can choose, and those that they can only hit at random.
func Reach(c *warps.Character, hit int) (chosen, random []warps.Area) {
	for _, a := range c.Culture.Areas {
		switch {
		case hit < max(1, a.Hit):
		case hit == a.Hit && a.Faces != nil:
			random = append(random, a)
		default:
			chosen = append(chosen, a)
		}
	}
	return chosen, random
}

// BestArea is the automatic choice: the hardest to hit.
func BestArea(among []warps.Area) warps.Area {
	return slices.MaxFunc(among, func(a, b warps.Area) int { return a.Hit - b.Hit })
}

// isForGMToPlace reports whether it is a PC's Friendly Fire. An NPC's is asked about like its other blows, since those are a GM's anyway.
// It is nobody's if the tactician plays the PC, or is about to: a card can have them strike before their own Action.
func isForGMToPlace(g *warps.Game, a *warps.Attack) bool {
	by := g.Load(a.By)
	return a.Choice == warps.Stray && !by.IsNPC() && !by.IsAway() && g.RoundOf(by).Played == nil
}

// Scattered is a die picking the Body Area.
type Scattered struct {
	warps.Event
	Who  *warps.Character
	Face int
	Area warps.AreaName
}

// ScatterOf lists the faces of a d6 that pick one of these areas, and the area that each picks. With nothing to roll for, it has no faces.
func ScatterOf(among []warps.Area) (faces []int, areas []warps.Area) {
	byFace := map[int]warps.Area{}
	for _, a := range among {
		for _, face := range a.Faces {
			byFace[face] = a
		}
	}
	if len(byFace) == 0 || len(among) == 1 {
		return nil, among[:1]
	}
	faces = slices.Sorted(maps.Keys(byFace))
	for _, face := range faces {
		areas = append(areas, byFace[face])
	}
	return faces, areas
}

func randomArea(g *warps.Game, c *warps.Character, among []warps.Area) warps.Area {
	faces, areas := ScatterOf(among)
	if faces == nil {
		return areas[0]
	}
	at := g.Dice.Between(1, len(faces)) - 1
	g.Report(Scattered{Who: c, Face: faces[at], Area: areas[at].Name})
	return areas[at]
}

// ChooseArea lands an Attack on a Body Area, or with no name on a random one.
func ChooseArea(g *warps.Game, a *warps.Attack, name warps.AreaName) error {
	target := g.Load(a.Target)
	chosen, random := Reach(target, a.Left())
	switch at := slices.IndexFunc(chosen, func(area warps.Area) bool { return area.Name == name }); {
	case at >= 0:
		return land(g, a, chosen[at])
	case name == "" && random != nil:
		return land(g, a, randomArea(g, target, random))
	case chosen == nil: // the Hit Box has been edited
		return advance(g, a, false)
	}
	return rules.Refuse("%dS to Hit does not reach that any more. %s has the choices.", a.Left(), remedy.ShowFight)
}
