package fight

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/tactician"
)

// TakeOver stops the tactician.
type TakeOver struct{ Turn table.Token }

func (TakeOver) ControlName() string { return "take-over" }

var playingTurns = bot.Spec{Path: "initiative next", Who: campaign.GMs}

var onPlayTurn = bot.OnPress(playingTurns, func(c *session.Call, p view.PlayTurn) (view.Answer, error) {
	if err := sameTurn(c, p.Turn); err != nil {
		return view.Answer{}, err
	}
	return c.Tell(tactician.Play(c.Game(), p.All))
})

var onTakeOver = bot.OnPress(playingTurns, func(c *session.Call, p TakeOver) (view.Answer, error) {
	if err := sameTurn(c, p.Turn); err != nil {
		return view.Answer{}, err
	}
	return c.Tell(tactician.TakeOver(c.Game()))
})
