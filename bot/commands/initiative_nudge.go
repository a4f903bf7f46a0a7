package commands

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
)

var nudging = bot.Spec{Path: "initiative nudge", Help: "Ping whoever the table is waiting on", Who: campaign.Players}

var (
	_ = declare(bot.Command(nudging, func(c *bot.Call, _ noOptions) (view.Answer, error) { return c.Nudge() }))
	_ = declare(bot.OnPress(nudging, func(c *bot.Call, _ view.PressNudge) (view.Answer, error) { return c.Nudge() }))
)
