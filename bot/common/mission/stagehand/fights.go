package stagehand

import (
	"warpbot/bot"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/standard"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/generate"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/storage"
)

func planOf(f seam.Fight) staging.Plan {
	plan := staging.Plan{Foes: f.Foes, Party: f.Party, Players: f.Players}
	plan.Opening = staging.Opening{Runner: f.Runner, Surprised: table.Side(f.Surprised), Unattended: f.Unattended}
	if f.Scene != nil {
		plan.Cast = f.Scene.Cast
	}
	return plan
}

// StartFight implements seam.Fights.
func (h *Hand) StartFight(f seam.Fight) error {
	plan, err := h.eased(f)
	if err != nil {
		return err
	}
	plan.Runner = h.Runner(f.Runner)
	if f.Unattended {
		plan.Runner = ""
	}
	spent, err := h.Crew.StartFight(plan)
	h.Dismiss(spent)
	return err
}

// eased leaves reinforcements to the odds that their fight began with.
func (h *Hand) eased(f seam.Fight) (staging.Plan, error) {
	plan := planOf(f)
	if h.Crew.Fight() != nil {
		return plan, nil
	}
	return plan.Eased(f.Difficulty, func(trial staging.Plan) (staging.Forecaster, error) {
		return h.understudies()().Rehearse(trial, nil)
	})
}

// Runner is the GM whom a fight calls on: the caller if they are one, or else this one, or else the campaign's first.
func (h *Hand) Runner(usual table.PlayerID) table.PlayerID {
	switch gms := h.call.Campaign.GMs; {
	case h.call.GM:
		return h.call.Player()
	case usual == "" && len(gms) > 0:
		return table.PlayerID(gms[0])
	}
	return usual
}

var verdictLines = map[mission.Verdict]string{
	mission.Victory: "🏆 **The party has won.**",
	mission.Defeat:  "💀 **The party is beaten.**",
	mission.Retreat: "🏃 **The party breaks off, and gets away.**",
}

// EndFight implements seam.Fights.
func (h *Hand) EndFight() error {
	if fight := h.Crew.Fight(); fight != nil && fight.Unattended {
		h.game.Say(true, verdictLines[h.Crew.Situation().Verdict])
	}
	return h.Crew.EndFight()
}

// Forecast implements seam.Fights.
func (h *Hand) Forecast(f seam.Fight) (bot.Forecaster, error) {
	understudy := h.understudies()
	rehearse := func(fights int, goOn func(float64) bool) (table.Forecast, error) {
		play, err := understudy().Rehearse(planOf(f), nil)
		if err != nil {
			return table.Forecast{}, err
		}
		return play(fights, goOn)
	}
	return standard.Rehearsal{Play: rehearse, Words: h.game.ForecastWords()}.Brief, nil
}

// GeneratorOf joins a game's side of generating to the campaign's maps and library.
func (h *Hand) GeneratorOf(game generate.Game) generate.Generator {
	return generate.Generator{Game: game, Style: h.Crew.Style, Shelved: h.lateShelf()}
}

// understudies makes crews on fresh copies of the campaign.
func (h *Hand) understudies() func() staging.Crew {
	understudy, shelved := h.game.Understudy(), h.lateShelf()
	return func() staging.Crew {
		engine := understudy()
		return staging.Crew{Engine: engine, Style: h.Crew.Style, Named: engine.Named, Shelved: shelved}
	}
}

// lateShelf finds the library's NPCs after the call's transaction has ended, and reads each once.
func (h *Hand) lateShelf() func(name string) *library.Record {
	stock, shelf := h.call.Rules().Shelves(), h.call.Rules().PanelParts().NPCShelf
	found := map[library.Key]*library.Record{}
	return func(name string) *library.Record {
		key := library.KeyOf(name)
		if found[key] == nil {
			found[key] = bot.Late(h.call, func(s storage.Scope) *library.Record { return stock.Open(s, true).Get(shelf, key) })
		}
		return found[key]
	}
}
