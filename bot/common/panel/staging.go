package panel

import (
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

var onPlanFight = bot.OnPress(lookingAsGM, func(c *bot.Call, p PlanFight) (view.Answer, error) {
	l, err := openLineUp(c, p.LineUp)
	if err != nil {
		return view.Answer{}, err
	}
	return stagingForm(c, p, l), nil
})

var onSubmitPlan = bot.OnSubmit(running, func(c *bot.Call, p PlanFight) (view.Answer, error) {
	old, err := openLineUp(c, p.LineUp)
	if err != nil {
		return view.Answer{}, err
	}
	l, err := readStagingForm(c, old)
	if err != nil {
		return view.Answer{}, err
	}
	return keepLineUp(c, l)
})

var onAddFoes = bot.OnPress(running, func(c *bot.Call, p AddFoes) (view.Answer, error) {
	l, err := openLineUp(c, p.LineUp)
	if err != nil {
		return view.Answer{}, err
	}
	for _, pick := range c.Request.Picked {
		key, turns := strings.CutPrefix(pick, view.PickMore)
		l.MenuFrom = key
		if turns {
			continue
		}
		if err := l.addOne(c, key); err != nil {
			return view.Answer{}, err
		}
	}
	if err := l.checkSize(); err != nil {
		return view.Answer{}, err
	}
	return keepLineUp(c, l)
})

// keepLineUp shows it, with a forecast that is worked out once the draft is saved.
func keepLineUp(c *bot.Call, l *lineUp) (view.Answer, error) {
	staging, err := l.staging(c)
	if err != nil {
		return view.Answer{}, err
	}
	lineUps.Put(c, l)
	panel := stagingPanel(c, l, staging)
	if staging.Party == nil {
		return withOutlook(panel, ""), nil
	}
	forecast, err := c.Rules().Forecast(c, staging)
	if forecast == nil || err != nil {
		return withOutlook(panel, ""), err
	}
	c.Improve(bot.Work{Costly: true, Do: func(job *bot.Job) (view.Answer, error) {
		outlook, err := forecast(job)
		return withOutlook(panel, outlook), err
	}})
	return withOutlook(panel, view.Small("There is no forecast just now. Change the line-up to ask again.")), nil
}

var onClearFoes = bot.OnPress(running, func(c *bot.Call, p ClearFoes) (view.Answer, error) {
	if l := lineUps.Get(c); l != nil && l.ID == p.LineUp {
		lineUps.Drop(c)
	}
	return inPlace(c, gmPanel(c)).AsQuestion(), nil
})

var onStartFight = bot.OnPress(bot.Spec{Path: "initiative start", Who: campaign.GMs}, func(c *bot.Call, p StartFight) (view.Answer, error) {
	l, err := openLineUp(c, p.LineUp)
	if err != nil {
		return view.Answer{}, err
	}
	if err := l.checkSize(); err != nil {
		return view.Answer{}, err
	}
	staging, err := l.staging(c)
	if err != nil {
		return view.Answer{}, err
	}
	if !p.WithParty {
		staging.Party = nil
	}
	layGround(c, staging)
	lineUps.Drop(c)
	redrawAfter(c, func() chat.Message { return gmPanel(c) })
	return c.Rules().StageFight(c, staging)
})
