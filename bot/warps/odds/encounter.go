package odds

import (
	"warpbot/bot"
	"warpbot/bot/common/dice"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps"
	"warpbot/rules/warps/forecast"
	"warpbot/rules/warps/rounds"
)

var oddsEncounterCommand = standard.OddsEncounter[warps.Character](Rehearse)

// ForecastWords are WARPS's.
var ForecastWords = view.ForecastWords{Falls: "Goes down", Policy: forecast.Policy}

// Rehearse makes a fight ready for a forecast, as standard.OddsEncounter describes it.
func Rehearse(call *bot.Call, staging bot.Staging) (standard.Rehearsal, error) {
	stage, err := stageOf(session.Of(call).Snapshot(), staging)
	return standard.Rehearsal{Play: stage.Play, Words: ForecastWords}, err
}

func stageOf(g *warps.Game, staging bot.Staging) (forecast.Stage, error) {
	g.Dice = dice.SampleDice()
	staging.TryIn(g)
	party := g.Characters(staging.Party)
	if party == nil {
		party = g.Party()
	}
	if staging.Foes == nil && staging.Party == nil {
		return forecast.Staged(g, party)
	}
	if warps.Fights.In(g) != nil {
		if err := rounds.EndFight(g); err != nil {
			return forecast.Stage{}, err
		}
	}
	if err := fight.Muster(g, "", staging); err != nil {
		return forecast.Stage{}, err
	}
	return forecast.Staged(g, party)
}
