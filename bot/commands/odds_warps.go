package commands

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/rules/warps"
)

type warpsCheckOddsOptions struct {
	Skill notation `opt:"skill,required" help:"The Check, e.g. Str+Fort+1D" max:"200"`
	DR    int      `opt:"dr,required" help:"The successes needed" min:"0" max:"999"`
	Mod   int      `opt:"mod" help:"Dice to add or take off" min:"-99" max:"99"`
	About string   `opt:"about" help:"Its subject, e.g. stealth"`
	forWarpsCharacter
}

var _ = declare(bot.Slow(warpsSpec("odds check", "The chance of passing a Challenge"), func(c *bot.Call, o warpsCheckOddsOptions) (bot.Work, error) {
	pool, err := c.Warps().ChallengePool(o.Skill.test(o.Own.Character, o.Mod, o.About))
	return bot.Work{Do: func(*bot.Job) (view.Answer, error) { return view.WarpsCheckOdds(o.Own.Character, pool, o.DR) }}, err
}))

type warpsAttackOddsOptions struct {
	Target bot.WarpsSeen `opt:"target,required" help:"Whom, e.g. Oskar"`
	Weapon ownedItem     `opt:"weapon" help:"Only this one, e.g. Unarmed"`
	Mod    int           `opt:"mod" help:"Dice to add or take off" min:"-99" max:"99"`
	forWarpsCharacter
}

var _ = declare(bot.Command(readOnly(warpsSpec("odds attack", "Hit and mean damage, for each weapon")),
	func(c *bot.Call, o warpsAttackOddsOptions) (view.Answer, error) {
		aim := warps.Aim{Item: string(o.Weapon)}
		if o.Mod != 0 {
			aim.Mod = warps.Check{{Dice: o.Mod}}
		}
		odds, err := c.Warps().OddsOfAttack(o.Own.Character, o.Target.Character, aim)
		return view.WarpsAttackOdds(o.Own.Character, o.Target.Character, odds, !c.GM && o.Target.IsNPC()), err
	}))
