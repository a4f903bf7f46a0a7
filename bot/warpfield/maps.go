package warpfield

import (
	"warpbot/bot"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/battlefields"
	"warpbot/rules/warpfield/content"
)

var mapStyle = battlemap.Style{
	Shape: grid.Squares, PerCell: 5, Unit: "ft", Units: "ft", Tags: content.Book.Names(wf.TerrainKind).Words(),
	Grains: battlefields.Grains, Templates: battlefields.Templates,
	Tints: map[grid.Tag]int{
		"Burning": 0xf0641e, "Acid": 0x7cbf17, "Toxic": 0x8fbf2a, "Freezing": 0xaebfe8, "Frozen Ground": 0x9bd8ee,
		"Hazard": 0xe0a400, "Danger Zone": 0xdb3b4a, "Difficult Terrain": 0x9a7440, "Obscured": 0x6b7280, "Sunlight": 0xf2c81e,
	},
}

// healthLeft is as much as each word tells.
var healthLeft = map[amounts.Health]float64{"Unhurt": 1, "Hurt": 0.75, "Wounded": 0.5, "Critical": 0.25}

// Standing implements bot.Maps.
func (game) Standing(call *bot.Call, id table.CharacterID) battlemap.Standing {
	g := session.Of(call).Game()
	c := g.Character(id)
	hp := g.Stats(c).HP
	standing := battlemap.Standing{
		Side: c.Side, Size: c.Size.Cells(), Hiding: !g.InSight(c), Up: g.Encounter().OnTurn(id),
		Health: battlemap.Health{Words: string(hp.Health()), Left: healthLeft[hp.Health()]},
		Exact:  battlemap.Health{Words: "HP " + hp.String(), Left: float64(hp.Now) / float64(max(hp.Max, 1))},
	}
	if hp.Now == 0 {
		standing.Health.Words = "Down"
	}
	return standing
}

// Fighters implements bot.Maps. A rider's place is their vehicle's.
func (game) Fighters(call *bot.Call) (ids []table.CharacterID) {
	g := session.Of(call).Game()
	for _, member := range g.Encounter().Combatants() {
		if g.Character(member.ID).Piloting.Aboard == "" {
			ids = append(ids, member.ID)
		}
	}
	return ids
}
