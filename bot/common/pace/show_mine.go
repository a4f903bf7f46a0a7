package pace

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
)

var onShowMine = bot.OnPress(bot.Spec{Path: "initiative show", Who: campaign.Players}, showMine)

func showMine(c *bot.Call, _ view.ShowMine) (view.Answer, error) {
	fight, member := c.Rules().Live(c.Scope()), c.Request.Member.ID
	if fight == nil {
		return view.Answer{}, standard.ErrNothingForYou
	}
	asked := slices.ContainsFunc(fight.Questions, func(question view.Question) bool { return slices.Contains(question.Awaits, member) })
	if !asked && c.Request.Source.Card != 0 {
		return view.Answer{}, standard.ErrNothingForYou
	}
	c.Favour()
	return c.RaiseCard(chat.Message{}), nil
}
