package stagehand

import (
	"warpbot/bot"
	"warpbot/bot/common/mission/seam"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/rules/dice"
	"warpbot/rules/library"
	"warpbot/rules/mission"
	"warpbot/rules/mission/generate"
	"warpbot/rules/mission/staging"
	"warpbot/rules/table"
	"warpbot/storage"
)

func planOf(f seam.Fight) staging.Plan {
	plan := staging.Plan{Foes: f.Foes, Waves: f.Waves, Party: f.Party, Players: f.Players}
	plan.Opening = staging.Opening{Runner: f.Runner, Surprised: table.Side(f.Surprised), Unattended: f.Unattended}
	if f.Scene != nil {
		plan.Cast = f.Scene.Cast
	}
	return plan
}

// StartFight implements seam.Fights.
func (h *Hand) StartFight(f seam.Fight) error {
	plan, err := h.fitted(f)
	if err != nil {
		return err
	}
	plan.Runner = h.Runner(f.Runner)
	if f.Unattended {
		plan.Runner = ""
	}
	for _, id := range h.Crew.Absentees(plan) {
		h.tellAbsent(id)
	}
	spent, err := h.Crew.StartFight(plan)
	h.Dismiss(spent)
	return err
}

// tellAbsent gives the table no name that it has not met.
func (h *Hand) tellAbsent(id table.CharacterID) {
	foe := h.call.Session().Listing(id)
	if !foe.Secret || !h.call.Unattended() {
		h.Say(!foe.Secret, "🪦 "+view.Bold(foe.Name)+" is dead, and takes no part.")
	}
}

// fitted leaves reinforcements to the odds that their fight began with.
func (h *Hand) fitted(f seam.Fight) (staging.Plan, error) {
	plan := planOf(f)
	if h.Crew.Fight() != nil || !f.Unattended {
		return plan, nil
	}
	inTime, understudy := h.call.TimeTrials(), h.understudies()
	return plan.Fitted(f.Difficulty, staging.Trials{
		Rehearse: func(trial staging.Plan) (staging.Forecaster, error) { return understudy().Rehearse(trial, nil) },
		InTime:   inTime,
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
		h.Say(true, verdictLines[h.Crew.Situation().Verdict])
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
	rehearsal := standard.Rehearsal{Play: rehearse, Words: h.game.ForecastWords()}
	note := view.When(f.Waves != nil, view.Small("It counts the reinforcements that triggers bring."))
	return func(job *bot.Job) (string, error) {
		outlook, err := rehearsal.Brief(job)
		return view.Stacked(outlook, note), err
	}, nil
}

// GeneratorOf joins a game's side of generating to the campaign's maps and library.
func (h *Hand) GeneratorOf(game generate.Game) generate.Generator {
	return generate.Generator{Game: game, Style: h.Crew.Style, Shelved: h.lateShelf()}
}

// understudies makes crews on fresh copies of the campaign. Each has dice of its own, which are the same from one call to another.
func (h *Hand) understudies() func() staging.Crew {
	snapshot, shelved := h.game.Snapshot(), h.lateShelf()
	var seed uint64
	return func() staging.Crew {
		seed++
		engine := snapshot.Understudy(dice.NewSeeded(seed))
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
