package generate_test

import (
	"fmt"
	"slices"
	"testing"

	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
)

// written has fights for three, and the ready characters who meet each alone.
var written = map[string]struct {
	loners []string
	fights [][]mission.Foe
}{
	"WarpField": {[]string{"Torva Kesh", "Vernier Nine"}, [][]mission.Foe{
		{{NPC: "Clockwork Usher", Count: 4}},
		{{NPC: "The Night Auditor", Name: "Boss"}, {NPC: "Static Hound", Count: 3}},
		{{NPC: "Slagheart Colossus"}},
	}},
	"WARPS": {[]string{"Hedda", "Ilvane", "Brannoch", "Tamsin"}, [][]mission.Foe{
		{{NPC: "Grey Wolf", Count: 5}},
		{{NPC: "Bandit Chief", Name: "Boss"}, {NPC: "Bandit", Count: 3}},
		{{NPC: "Bandit Chief", Name: "Boss"}, {NPC: "Poacher", Name: "Second"}, {NPC: "Hedge Kindler", Name: "Third"}},
		{{NPC: "Fen Troll"}},
	}},
}

// BenchmarkWrittenFights fits fair fights to one character, as is done with no GM, and then plays them on other dice.
func BenchmarkWrittenFights(b *testing.B) {
	const replays = 60
	for _, g := range games {
		for _, loner := range written[g.name].loners {
			for _, foes := range written[g.name].fights {
				b.Run(fmt.Sprint(g.name, "/", loner, "/", foes[0].NPC), func(b *testing.B) {
					rehearse, plan := g.rehearser(loner), staging.Plan{Opening: staging.Opening{Unattended: true}, Foes: foes, Players: 3}
					plan.Party = append(plan.Party, "whoever") // the rehearser has their id
					var wins, ease float64
					for b.Loop() {
						fitted := must(plan.Fitted(mission.Fair, staging.Trials{Rehearse: rehearse, InTime: func() bool { return true }}))
						wins += float64(must(must(rehearse(fitted))(replays, func(float64) bool { return true })).Wins)
						ease += fitted.Ease
					}
					b.ReportMetric(100*wins/replays/float64(b.N), "%won")
					b.ReportMetric(ease/float64(b.N), "halvings")
				})
			}
		}
	}
}

func TestAForecastLeavesOutOneWhoWasDeletedWhileItWaited(t *testing.T) {
	t.Parallel()
	for _, g := range games {
		fights := written[g.name]
		play, err := g.rehearser(fights.loners[0], "deleted")(staging.Plan{Foes: fights.fights[0]})
		if err != nil {
			t.Fatal(err)
		}
		forecast, err := play(1, func(float64) bool { return true })
		if err != nil || forecast.Fights != 1 || len(forecast.Party) != 1 {
			t.Errorf("%s: got %+v, %v", g.name, forecast, err)
		}
	}
}

// rehearser readies each plan for one character, on new dice. Those who are gone are in its party, but have no sheet.
func (g game) rehearser(loner string, gone ...table.CharacterID) func(staging.Plan) (staging.Forecaster, error) {
	generator, seed := g.with(loner), uint64(0)
	shelved := func(name string) *library.Record { return g.starter().Get("npc", library.KeyOf(name)) }
	calm := &mission.Mission{Head: mission.Head{Field: &mission.Field{Distortion: "None to speak of", Terrain: "Flat"}}}
	return func(plan staging.Plan) (staging.Forecaster, error) {
		seed++
		engine, party, err := generator.Understudy(calm, dice.NewSeeded(seed))
		if err != nil {
			return nil, err
		}
		plan.Party = slices.Concat(party, gone)
		return staging.Crew{Engine: engine, Style: generator.Style, Named: engine.Named, Shelved: shelved}.Rehearse(plan, nil)
	}
}
