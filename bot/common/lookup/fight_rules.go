package lookup

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
)

var onAskRule = bot.OnPress(bot.Spec{Path: "rule", Who: campaign.Players, ReadOnly: true}, askRule)

func askRule(c *bot.Call, _ view.AskRule) (view.Answer, error) {
	message := chat.Message{Text: "Nobody in sight has a state now. /rule looks up anything else."}
	if fight := c.Rules().Live(c.Scope()); fight != nil && fight.Topics != nil {
		message = chat.Message{Text: "These states are in play:", Rows: view.WithRules(nil, fight.Topics)}
	}
	message.Rows = append(message.Rows, view.Rows(view.HowToPlayButton)...)
	return view.Private(message), nil
}
