package gm

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps/regions"
)

var scarcityCommand = bot.Command(bot.ForGMs(inputs.Spec("warps scarcity", "How rich a World Space is")),
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		regions.CheckScarcity(c.Game())
		return c.Tell(nil)
	})

type inRegion struct {
	In inputs.Region `opt:"name,required" help:"Which, e.g. Harrow Fen"`
}

var regionFamily = bot.Family("warps region", "A Region's tables")

type sceneryOptions struct {
	inRegion
	Scarcity regions.Scarcity `opt:"scarcity" help:"Rolled unless you say"`
}

var rollingScenery = bot.ForGMs(inputs.Spec("warps region scenery", "Roll scenery in private"))

var regionSceneryCommand = bot.Command(rollingScenery, func(c *session.Call, o sceneryOptions) (view.Answer, error) {
	regions.RollScenery(c.Game(), o.In.Region, o.Scarcity)
	return c.Tell(nil)
})

type regionEventOptions struct {
	inRegion
	Category regions.EventCategory `opt:"category" help:"Rolled unless you say, e.g. Weather"`
}

var regionEventCommand = bot.Command(bot.ForGMs(inputs.Spec("warps region event", "Roll an event in private")),
	func(c *session.Call, o regionEventOptions) (view.Answer, error) {
		return c.Tell(regions.RollEvent(c.Game(), o.In.Region, o.Category))
	})

var onShowSight = bot.OnPress(rollingScenery, func(c *session.Call, p ShowSight) (view.Answer, error) {
	return c.Tell(regions.Show(c.Game(), p.Sight))
})
