package odds

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/common/dice"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/library"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/forecast"
)

var oddsEncounterCommand = standard.OddsEncounter[warpfield.Character](Rehearse)

// ForecastWords are Warp Field's.
var ForecastWords = view.ForecastWords{Falls: "Falls to 0 HP", Policy: forecast.Policy}

// Rehearse makes a fight ready for a forecast, as standard.OddsEncounter describes it.
func Rehearse(call *bot.Call, staging bot.Staging) (standard.Rehearsal, error) {
	stage, err := stageOf(session.Of(call).Snapshot(), staging)
	return standard.Rehearsal{Play: stage.Play, Words: ForecastWords}, err
}

func stageOf(g *warpfield.Game, staging bot.Staging) (forecast.Stage, error) {
	g.Dice = dice.SampleDice()
	staging.TryIn(g)
	party := g.Characters(staging.Party)
	if party == nil {
		party = slices.DeleteFunc(g.PCs(), func(pc *warpfield.Character) bool { return g.Stats(pc).Gone })
	}
	if staging.Foes == nil && staging.Party == nil {
		return forecast.Present(g, party)
	}
	var troops []forecast.Troop
	for _, foe := range staging.Foes {
		troop := forecast.Troop{Count: foe.Count}
		if foe.Entry == nil {
			troop.NPC = g.Character(foe.NPC)
		} else {
			troop.NPC = library.Open[warpfield.Entry](foe.Entry).Character
		}
		group, err := standard.GroupIf(staging.Grouped && foe.Count > 1).Of(troop.NPC.Name, warpfield.CleanName)
		if err != nil {
			return forecast.Stage{}, err
		}
		troop.Group = group
		troops = append(troops, troop)
	}
	return forecast.Planned(g, party, troops, warpfield.Side(staging.Surprised))
}
