package commands

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/rules/warps"
)

type useWarpsGearOptions struct {
	whichWarpsGear
	Target bot.WarpsMaybe `opt:"target" help:"On whom, e.g. Oskar" max:"300"`
	Keep   bool           `opt:"keep" help:"It is not used up"`
	actionless
	forWarpsCharacter
}

var _ = declare(bot.Command(warpsSpec("gear use", "Use an item"), func(c *bot.Call, o useWarpsGearOptions) (view.Answer, error) {
	return o.Item.with(c, o.Own, func(g *warps.Game, who *warps.Character, gear *warps.Gear) error {
		g.Waive(who, o.Free)
		return g.UseGear(who, cmp.Or(o.Target.Character, who), gear, o.Keep)
	})
}))

type repairWarpsGearOptions struct {
	whichWarpsGear
	Workshop bool `opt:"workshop" help:"With a craftsman's tools, which restore Brk too"`
	forWarpsCharacter
}

var _ = declare(bot.Command(warpsSpec("gear repair", "Restore an item's Dmg"), func(c *bot.Call, o repairWarpsGearOptions) (view.Answer, error) {
	return o.Item.with(c, o.Own, func(g *warps.Game, who *warps.Character, gear *warps.Gear) error {
		return g.Repair(who, gear, o.Workshop)
	})
}))
