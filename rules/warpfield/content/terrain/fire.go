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
	cells := kindling(h.Game)
	if cells == nil {
		return
	}
	now := blaze{h.Encounter().ID, h.Encounter().Round}
	if last := lastBlaze.In(h.Game); last == nil || *last != now {
		lastBlaze.Set(h.Game, &now)
		scene.Retag(h.Game, cells, Flammable, Burning)
	}
}

// kindling lists the Flammable cells of the map that are beside a Burning one.
func kindling(g *wf.Game) (cells []grid.Cell) {
	for _, zone := range g.Ground().Layout().Zones {
		if !slices.Contains(zone.Tags, grid.Tag(Flammable.Name())) {
			continue
		}
		for cell := range zone.Cells.Cells {
			if len(scene.Tagged(g, g.Ground().Board().Radius(cell, 1), Burning)) > 0 {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}
