package commands

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules"
)

var _ = declare(bot.Family("flow", "The party's shared pool of Flow"))

var _ = declare(bot.Command(bot.Spec{Path: "flow show", Help: "Show the party's Flow", Who: campaign.Players, Game: warpField, ReadOnly: true},
	func(c *bot.Call, _ noOptions) (view.Answer, error) { return view.Flow(c.Game().Party()), nil }))

type addFlowOptions struct {
	Amount int `opt:"amount,required" help:"How much; what passes 100 is lost" min:"1" max:"100"`
}

var _ = declare(bot.Command(bot.Spec{Path: "flow add", Help: "Give the party Flow", Who: campaign.GMs, Game: warpField},
	func(c *bot.Call, o addFlowOptions) (view.Answer, error) {
		c.Game().AddFlow(o.Amount)
		return c.Tell(nil)
	}))

type setFlowOptions struct {
	Amount int `opt:"amount,required" help:"The new total" min:"0" max:"100"`
}

var _ = declare(bot.Command(bot.Spec{Path: "flow set", Help: "Set the party's Flow", Who: campaign.GMs, Game: warpField},
	func(c *bot.Call, o setFlowOptions) (view.Answer, error) {
		c.Game().SetFlow(o.Amount)
		return c.Tell(nil)
	}))

type spendFlowOptions struct {
	Amount int    `opt:"amount,required" help:"How much" min:"1" max:"100"`
	Reason string `opt:"reason" help:"What for, e.g. swinging from the chain"`
}

var _ = declare(bot.Command(bot.Spec{Path: "flow spend", Help: "Spend the party's Flow", Who: campaign.Players, Game: warpField},
	func(c *bot.Call, o spendFlowOptions) (view.Answer, error) {
		return c.Tell(c.Game().SpendFlow(o.Amount, rules.Tidy(o.Reason)))
	}))
