package commands

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules/warps"
)

var _ = declare(bot.Family("warps", "The WARPS game"))

// warpsSpec is a WARPS command for players and GMs. Where Warp Field has the same path, it is that command's variant.
func warpsSpec(path, help string) bot.Spec {
	return bot.Spec{Path: path, Help: help, Who: campaign.Players, Game: campaign.WARPS}
}

func forGMs(spec bot.Spec) bot.Spec {
	spec.Who = campaign.GMs
	return spec
}

// variantOf is the WARPS declaration of a Warp Field command that is described alike.
func variantOf(spec bot.Spec) bot.Spec {
	spec.Game = campaign.WARPS
	return spec
}

// twinOf names the Warp Field command that does the same job under another path.
func twinOf(path string, spec bot.Spec) bot.Spec {
	spec.Twin = path
	return spec
}

// forWarpsCharacter is forCharacter for a variant: the same help keeps Discord's text short.
type forWarpsCharacter struct {
	Own bot.WarpsOwn `opt:"character" help:"Whose, if not your current character, e.g. Mira"`
}

// forWarpsActors is forActors for a variant.
type forWarpsActors struct {
	Actors bot.WarpsActors `opt:"character" help:"Who, if not your current character; a list or a group, e.g. Mira" max:"300"`
}

// whoever is forWarpsCharacter in fewer words, for the subcommands of /warps, which share Discord's size limit.
type whoever struct {
	Own bot.WarpsOwn `opt:"character" help:"Who, e.g. Mira"`
}

// forEachWarps does the same for several characters, all or nothing, and tells it as one.
func forEachWarps(c *bot.Call, characters []*warps.Character, do func(*warps.Character) error) (view.Answer, error) {
	for _, character := range characters {
		if err := do(character); err != nil {
			return c.TellWarps(err)
		}
	}
	return c.TellWarps(nil)
}

// typedWarpsActor is the caller's character that an option names so far, or nil.
func typedWarpsActor(c *bot.Call, option string) *warps.Character {
	var actors bot.WarpsActors
	if actors.Bind(c, c.Request.Option(option)) != nil {
		return nil
	}
	return actors.All[0]
}

type warpsRollOptions struct {
	Expr string `opt:"expr,required" help:"Dice, and a comment if you like, e.g. 2d6+3 for the door" max:"500"`
	maybeSecret
	Character bot.AnyOwn `opt:"character" help:"Whose sheet values and macros, e.g. Ayla"`
}

// WARPS has no Inspired.
var _ = declare(bot.Command(bot.Spec{Path: rolling.Path, Help: rolling.Help, Who: rolling.Who, Game: campaign.WARPS},
	func(c *bot.Call, o warpsRollOptions) (view.Answer, error) {
		return roll(c, rollOptions{Expr: o.Expr, maybeSecret: o.maybeSecret, Character: o.Character})
	}))
