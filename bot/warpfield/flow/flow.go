package flow

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/combat"
)

var flowFamily = bot.Family("flow", "The party's shared pool of Flow")

var flowShowCommand = bot.Command(bot.Spec{Path: "flow show", Help: "Show the party's Flow", Who: campaign.Players, ReadOnly: true},
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) { return showPool(c.Game().Party()), nil })

type addFlowOptions struct {
	Amount int `opt:"amount,required" help:"How much; what passes 100 is lost" min:"1" max:"100"`
}

var flowAddCommand = bot.Command(bot.Spec{Path: "flow add", Help: "Give the party Flow", Who: campaign.GMs},
	func(c *session.Call, o addFlowOptions) (view.Answer, error) {
		c.Game().AddFlow(o.Amount)
		return c.Tell(nil)
	})

type setFlowOptions struct {
	Amount int `opt:"amount,required" help:"The new total" min:"0" max:"100"`
}

var flowSetCommand = bot.Command(bot.Spec{Path: "flow set", Help: "Set the party's Flow", Who: campaign.GMs},
	func(c *session.Call, o setFlowOptions) (view.Answer, error) {
		actions.SetFlow(c.Game(), o.Amount)
		return c.Tell(nil)
	})

type spendFlowOptions struct {
	Amount int    `opt:"amount,required" help:"How much" min:"1" max:"100"`
	Reason string `opt:"reason" help:"What for, e.g. swinging from the chain"`
}

var flowSpendCommand = bot.Command(bot.Spec{Path: "flow spend", Help: "Spend the party's Flow", Who: campaign.Players},
	func(c *session.Call, o spendFlowOptions) (view.Answer, error) {
		return c.Tell(c.Game().SpendFlow(o.Amount, rules.Tidy(o.Reason)))
	})

type teamUpOptions struct {
	Ally     inputs.Targets `opt:"ally,required" help:"Who joins in; several with commas, e.g. Mira" max:"300"`
	Amount   int            `opt:"amount" help:"Flow, in tens: one ally gets 2 AP for each 10" min:"10" max:"100"`
	Detected bool           `opt:"detected" help:"You can see an Invisible ally"`
	inputs.ForCharacter
}

// TeamingUp is also the spec of the live card's menu of allies.
var TeamingUp = bot.Spec{Path: "flow team-up", Help: "Give allies AP on your turn", Who: campaign.Players}

var flowTeamUpCommand = bot.Command(TeamingUp,
	func(c *session.Call, o teamUpOptions) (view.Answer, error) {
		return c.Tell(actions.TeamUp(c.Game(), o.Own.Character, o.Ally.Without(o.Own.Character), o.Amount, o.Detected))
	})

type guardAssistOptions struct {
	Ally   inputs.Maybe `opt:"ally" help:"Whom to cover, if several are under attack, e.g. Mira"`
	Amount int          `opt:"amount" help:"Flow: 5 for each move that it takes to get there" min:"5" max:"100"`
	Watch  *bool        `opt:"watch" help:"Instead, have attacks on your allies wait for you in this fight"`
	inputs.ForCharacter
}

// Assisting is also the spec of the button on a prompt.
var Assisting = bot.Spec{Path: "flow guard-assist", Help: "Take an attack that is waiting on an ally", Who: campaign.Players}

var flowGuardAssistCommand = bot.Command(Assisting, func(c *session.Call, o guardAssistOptions) (view.Answer, error) {
	g := c.Game()
	switch {
	case o.Watch != nil:
		return c.Tell(actions.Watch(g, o.Own.Character, *o.Watch))
	case actions.Prompts(g) == nil && o.Ally.Character == nil && o.Amount == 0:
		return c.Tell(actions.Watch(g, o.Own.Character, true)) // with nothing to take, it can only mean the next ones
	}
	return c.Tell(actions.GuardAssist(g, o.Own.Character, o.Ally.Character, o.Amount, c.Player()))
})

type flareOptions struct {
	Amount int `opt:"amount,required" help:"Flow, in tens: each 10 adds 10 Pressure" min:"10" max:"100"`
	inputs.ForCharacter
}

// Flaring is also the spec of the live card's menu.
var Flaring = bot.Spec{Path: "flow flare", Help: "Raise your Pressure until your next turn", Who: campaign.Players}

var flowFlareCommand = bot.Command(Flaring,
	func(c *session.Call, o flareOptions) (view.Answer, error) {
		return c.Tell(combat.SpendOnFlare(c.Game(), o.Own.Character, o.Amount))
	})
