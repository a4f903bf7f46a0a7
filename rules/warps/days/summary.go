package days

import (
	"maps"
	"slices"

	"warpbot/rules/warps"
	"warpbot/rules/warps/equipment"
	"warpbot/rules/warps/terms"
)

// Outline is as much of a sheet as days change.
type Outline struct {
	Con     []terms.ConPoint
	Damage  map[warps.AreaName]warps.Damage
	Healing map[warps.AreaName]int // Healing Points
	States  []warps.State
	Morale  warps.Gauge
	Rations []int // how many there are of each of equipment.Rations
}

func outlineOf(g *warps.Game, c *warps.Character) Outline {
	o := Outline{
		Con: slices.Clone(c.Con), Damage: maps.Clone(c.Damage), Healing: map[warps.AreaName]int{}, States: g.States(c), Morale: c.Morale(),
	}
	for area, injury := range c.Combat.Injuries {
		o.Healing[area] = injury.Healing
	}
	for _, ration := range equipment.Rations {
		o.Rations = append(o.Rations, equipment.CountOf(c, ration))
	}
	return o
}

// Fared is what some days have done to one character.
type Fared struct {
	Who      *warps.Character
	Was, Now Outline
}

// Passed sums up a day or more. The facts before it are its details.
type Passed struct {
	warps.Event
	Party      []Fared
	Unfinished []*warps.Character // no time passes for them
}

func beginSummary(g *warps.Game, party []*warps.Character) (summary Passed) {
	for _, c := range party {
		summary.Party = append(summary.Party, Fared{Who: c, Was: outlineOf(g, c)})
	}
	summary.Unfinished = slices.DeleteFunc(g.PCs(), func(c *warps.Character) bool { return !c.Presence.Unfinished })
	return summary
}

func (summary Passed) report(g *warps.Game) {
	for i, f := range summary.Party {
		summary.Party[i].Now = outlineOf(g, f.Who)
	}
	g.Report(summary)
}
