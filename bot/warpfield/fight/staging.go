package fight

import (
	"fmt"

	"warpbot/bot"
	"warpbot/bot/common/dice"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/library"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/forecast"
	"warpbot/rules/warpfield/roster"
	"warpbot/rules/warpfield/turns"
)

// Stage does in one action what /library spawn and the commands of /initiative do, as bot.Panels describes it.
func Stage(c *session.Call, staging bot.Staging) error {
	g, foes, party := c.Game(), staging.Foes, staging.Party
	npcs, err := npcsOf(g, foes)
	if err != nil {
		return err
	}
	if g.Encounter() == nil {
		if err := turns.StartEncounter(g, c.Player(), warpfield.Side(staging.Surprised)); err != nil {
			return err
		}
	}
	for i, npc := range npcs {
		group, err := standard.GroupIf(staging.Grouped && foes[i].Count > 1).Of(npc.Name, warpfield.CleanName)
		if err != nil {
			return err
		}
		if err := turns.Join(g, npc, turns.Arrival{Copies: foes[i].Count, Group: group, Hidden: staging.Hidden}); err != nil {
			return err
		}
	}
	if party == nil {
		return nil
	}
	for _, pc := range g.Characters(party) {
		if g.Encounter().Has(pc.ID) { // they came in with their vehicle's crew
			continue
		}
		if err := turns.Join(g, pc, turns.Arrival{}); err != nil {
			return err
		}
	}
	return turns.NextTurn(g)
}

// npcsOf spawns those that are still in the library.
func npcsOf(g *warpfield.Game, foes []bot.Foe) (npcs []*warpfield.Character, _ error) {
	for _, foe := range foes {
		if foe.Entry == nil {
			npcs = append(npcs, g.Character(foe.NPC))
			continue
		}
		npc := library.Open[warpfield.Entry](foe.Entry).Character
		if err := roster.Spawn(g, npc, ""); err != nil {
			return nil, err
		}
		npcs = append(npcs, npc)
	}
	return npcs, nil
}

// stagedFights is few, since a GM waits for the forecast after each change to the line-up.
const stagedFights = 200

// ForecastStaging does what /odds encounter does for a planned fight, in brief.
func ForecastStaging(c *session.Call, staging bot.Staging) (bot.Forecaster, error) {
	g := c.Snapshot()
	g.Dice = dice.SampleDice()
	var troops []forecast.Troop
	for _, foe := range staging.Foes {
		troop := forecast.Troop{Count: foe.Count}
		if foe.Entry == nil {
			troop.NPC = g.Character(foe.NPC)
		} else {
			troop.NPC = library.Open[warpfield.Entry](foe.Entry).Character
		}
		troops = append(troops, troop)
	}
	stage, err := forecast.Planned(g, g.Characters(staging.Party), troops, warpfield.Side(staging.Surprised))
	return func(job *bot.Job) (string, error) {
		result, err := stage.Play(stagedFights, job.GoOn)
		if err != nil {
			return "", err
		}
		return briefForecast(result), nil
	}, err
}

func briefForecast(f forecast.Forecast) string {
	var falls []string
	for _, fate := range f.Party {
		falls = append(falls, fate.Who.Name+" "+view.Percent(f.Share(fate.Falls)))
	}
	return view.Stacked(
		fmt.Sprintf("📊 The party wins **%s**, likely in round %d", view.Percent(f.Share(f.Wins)), f.EndsBy(0.5)),
		"Falls to 0 HP: "+view.Escape(view.Dotted(falls...)),
		view.Small(fmt.Sprintf("From %s. /odds encounter plays more.", view.Plural(f.Fights, "fight"))),
	)
}
