// Package desk is the GM's private view of the scene under way, from which they run it.
package desk

import (
	"errors"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/mission"
	"warpbot/rules/mission/run"
)

// Declarations lists /scene and the desk's controls.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		bot.Family("scene", "The scene of the mission under way"), showCommand, onShow, onForecast, onPost, onDirect, onAsk,
		onTurn, goCommand, onListScenes, onGoTo,
	}
}

var (
	showing = bot.Spec{
		Path: "scene show", Help: "The scene and what can be done in it; for a GM, the desk", Who: campaign.Players, ReadOnly: true,
	}
	directing = bot.Spec{Path: "scene go", Help: "Take the party to any scene of the mission", Who: campaign.GMs}
)

var showCommand = bot.Command(showing, func(c *bot.Call, _ bot.NoOptions) (view.Answer, error) { return show(c, false) })

var onShow = bot.OnPress(showing, func(c *bot.Call, p controls.ShowScene) (view.Answer, error) {
	return show(c, p.InPlace)
})

var onForecast = bot.OnPress(showing, func(c *bot.Call, _ controls.Forecast) (view.Answer, error) { return show(c, true) })

var onTurn = bot.OnPress(bot.ReadOnly(directing), func(c *bot.Call, p controls.TurnDesk) (view.Answer, error) {
	t, err := openDesk(c)
	if err != nil {
		return view.Answer{}, err
	}
	return view.Private(drawAt(t, p)).InPlace(), nil
})

func show(c *bot.Call, inPlace bool) (view.Answer, error) {
	t, err := play.Open(c)
	if err != nil {
		return view.Answer{}, err
	}
	answer := func(m chat.Message) view.Answer {
		if inPlace {
			return view.Private(m).InPlace()
		}
		return view.Private(m)
	}
	if !play.HasDesk(c) {
		return answer(t.Card()), nil
	}
	desk := draw(t)
	if !t.Barred() || t.Busy() || t.PartyIDs() == nil {
		return answer(desk), nil
	}
	forecast, err := t.Forecast()
	if _, refused := errors.AsType[*rules.Refusal](err); err != nil && !refused {
		return view.Answer{}, err
	}
	if forecast != nil && err == nil {
		c.Improve(bot.Work{Costly: true, Do: func(job *bot.Job) (view.Answer, error) {
			outlook, err := forecast(job)
			return answer(withOutlook(desk, outlook)), err
		}})
	}
	return answer(desk), nil
}

// Follows gives a GM the desk after their action, below what it has told the table. In a fight they have the game's own view.
func Follows(c *bot.Call, t *play.Table, answer view.Answer) view.Answer {
	if t.Over || t.Unattended || !c.GM || t.Busy() {
		return answer
	}
	desk := draw(t)
	if answer.GM != nil && answer.Player == nil {
		desk.Text = view.FitLines(answer.GM.Text, view.MaxText/4)
	}
	answer.GM = &desk
	return answer
}

var onDirect = bot.OnPress(directing, func(c *bot.Call, p controls.Direct) (view.Answer, error) {
	t, err := play.OpenAt(c, p.Visit)
	if err != nil {
		return view.Answer{}, err
	}
	option, err := run.Find(t.DeskOptions(), p.Option)
	if err != nil {
		return view.Answer{}, rules.Refuse("That has been done, or is not possible just now. Refresh the desk to see what is.")
	}
	answer, err := t.Tell(func() error { return t.Do(option, mission.Member{}) })
	if err != nil {
		return view.Answer{}, err
	}
	if t.Visit.ID != p.Visit || t.Over {
		return Follows(c, t, answer), nil
	}
	c.RedrawAfter(func() chat.Message { return draw(t) })
	return answer, nil
})

var onPost = bot.OnPress(bot.ForGMs(showing), func(c *bot.Call, _ controls.PostScene) (view.Answer, error) {
	t, err := play.Open(c)
	if err != nil {
		return view.Answer{}, err
	}
	return view.Public(t.Card()), nil
})
