package warps

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/warps/session"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/battlefields"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/terrain"
)

var mapStyle = battlemap.Style{
	Shape: grid.Hexes, PerCell: 1, Unit: "Space", Units: "Spaces",
	Grains: battlefields.Grains, Templates: battlefields.Templates, Tags: terrain.TerrainTags(),
	Tints: map[grid.Tag]int{"Hazard": 0x8fbf26, "Current 1": 0x3d85c6, "Current 2": 0x3d85c6},
}

// healthLeft is as much as each word tells.
var healthLeft = map[warps.Health]float64{"Unhurt": 1, "Harmed": 0.8, "Wounded": 0.5, "Badly hurt": 0.35, "Critical": 0.15}

// Standing implements bot.Maps. A round is everyone's turn, so all whom it waits for are up.
func (game) Standing(call *bot.Call, id table.CharacterID) battlemap.Standing {
	g := session.Of(call).Game()
	c, fighter := g.Load(id), warps.Fights.In(g).Find(id)
	health := battlemap.Health{Words: string(c.Health()), Left: healthLeft[c.Health()]}
	if g.Has(c, warps.Lifeless) {
		health = battlemap.Health{Words: "Down"}
	}
	standing := battlemap.Standing{Side: c.Side(), Size: c.Culture.Footprint, Health: health, Exact: health}
	if fighter != nil {
		standing.Hiding, standing.Up = fighter.Hidden, slices.Contains(rounds.YetToAct(g), c)
	}
	return standing
}

// Fighters implements bot.Maps.
func (game) Fighters(call *bot.Call) (ids []table.CharacterID) {
	fight := warps.Fights.In(session.Of(call).Game())
	if fight == nil {
		return nil
	}
	for _, fighter := range fight.Fighters {
		ids = append(ids, fighter.ID)
	}
	return ids
}
