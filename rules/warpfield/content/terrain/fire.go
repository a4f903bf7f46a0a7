package terrain

import (
	"slices"

	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
)

// blaze is the last round in which fire was lit on the map, or spread there.
type blaze struct {
	Encounter wf.EncounterID `json:"encounter"`
	Round     int            `json:"round"`
}

var lastBlaze = table.Record[blaze]{Kind: "map fire"}

// Records lists what the package keeps for a whole campaign.
func Records() table.RecordKinds { return table.KindsOf(lastBlaze) }

// surroundings is the tags with which a GM tells the map what an element will find there.
var surroundings = []wf.Effect{
	{
		ID: Flammable, Does: "A marker for Pyro, with no effect of its own. The tag is ours.",
		OnMap: wf.OnMap{Does: "It becomes Burning under whoever takes Pyro damage, and where fire spreads to it."},
	},
	{
		ID: MetalWalls, Aliases: []string{"Enclosed Metal"}, Does: "A marker for Sonic, with no effect of its own. The tag is ours.",
		OnMap: wf.OnMap{Does: "Sonic damage to whoever is here reaches everyone within 20 ft."},
	},
	{
		ID:     "rule:Spreading fire",
		OnMap:  wf.OnMap{Does: "As a round begins, each Flammable cell beside a Burning one becomes Burning."},
		OnTurn: wf.OnTurn{TurnStart: spreadFire},
	},
}

// NoteFire keeps a fire that has just been lit from spreading before the next round.
func NoteFire(g *wf.Game) {
	if e := g.Encounter(); e != nil && kindling(g) != nil {
		lastBlaze.Set(g, &blaze{e.ID, e.Round})
	}
}

func spreadFire(h wf.Hook) {
	if h.Ground() == nil {
		return
	}
	now := blaze{h.Encounter().ID, h.Encounter().Round}
	if last := lastBlaze.In(h.Game); last != nil && *last == now {
		return
	}
	if cells := kindling(h.Game); cells != nil {
		lastBlaze.Set(h.Game, &now)
		scene.Retag(h.Game, cells, Flammable, Burning)
	}
}

// kindling lists the Flammable cells of the map that are beside a Burning one.
func kindling(g *wf.Game) (cells []grid.Cell) {
	layout := g.Ground().Layout()
	var fuel, fire grid.Area
	for _, zone := range layout.Zones {
		if slices.Contains(zone.Tags, grid.Tag(Flammable.Name())) {
			fuel = append(fuel, zone.Cells...)
		}
	}
	if fuel == nil {
		return nil
	}
	for _, zone := range g.PaintedZones() {
		if zone.StacksOf(Burning) > 0 {
			fire = append(fire, zone.Cells...)
		}
	}
	unburnt := layout.SetOf(fuel.Cells)
	for flame := range fire.Cells {
		for _, cell := range g.Ground().Board().Radius(flame, 1) {
			if unburnt.Has(cell) {
				unburnt.Put(cell, false)
				cells = append(cells, cell)
			}
		}
	}
	return cells
}
