package commands

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/dice"
)

type rollOptions struct {
	Expr   string `opt:"expr,required" help:"Dice, and a comment if you like, e.g. 2d6+3 for the door" max:"500"`
	Secret bool   `opt:"secret" help:"Only you and the GM see the result"`
}

var rolling = bot.Spec{Path: "roll", Help: "Roll any dice", Who: campaign.Anyone, Direct: true}

var _ = declare(bot.Command(rolling, func(c *bot.Call, o rollOptions) (view.Answer, error) {
	return roll(c, o.Expr, o.Secret)
}))

var _ = declare(bot.OnPress(rolling, func(c *bot.Call, p view.RollAs) (view.Answer, error) {
	return roll(c, p.Text, p.Secret)
}))

var _ = declare(bot.OnPress(rolling, func(c *bot.Call, p view.RollAgain) (view.Answer, error) {
	earlier, err := c.Recall(p.Request)
	if err != nil {
		return view.Answer{}, err
	}
	if earlier.Actor != c.Request.Member.ID {
		return view.Answer{}, rules.Refuse("That is someone else's roll. For your own, use /roll %s", earlier.Input)
	}
	return roll(c, earlier.Input, p.Secret)
}))

var _ = declare(bot.OnPress(bot.Spec{Path: "roll", Who: campaign.GMs, ReadOnly: true},
	func(c *bot.Call, p view.Peek) (view.Answer, error) {
		secret, err := c.Recall(p.Request)
		return view.Peeked(secret), err
	}))

func roll(c *bot.Call, text string, secret bool) (view.Answer, error) {
	expression, err := dice.Parse(text)
	if err != nil {
		return view.Answer{}, err
	}
	result, err := expression.Roll(c.Dice())
	if err != nil {
		return view.Answer{}, err
	}
	c.Remember(text)
	return view.Roll(result, c.Request, secret), nil
}
