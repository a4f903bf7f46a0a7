package commands

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/warps"
)

// bodyArea is one of the target's Body Areas.
type bodyArea string

func (bodyArea) Suggest(c *bot.Call, typed string) []chat.Choice {
	if target := typedWarpsActor(c, "target"); target != nil {
		return suggestAmong(target.AreaNames(), typed)
	}
	return nil
}

type warpsDamageOptions struct {
	Target bot.WarpsActors  `opt:"target,required" help:"Whom, e.g. Oskar" max:"300"`
	Area   bodyArea         `opt:"area,required" help:"Where, e.g. Torso"`
	Amount int              `opt:"amount,required" help:"How much" min:"1" max:"999"`
	Type   warps.DamageType `opt:"type" help:"With one, armor counts, e.g. Slash"`
}

var _ = declare(bot.Command(twinOf("damage", warpsSpec("warps damage", "Deal damage without an attack")),
	func(c *bot.Call, o warpsDamageOptions) (view.Answer, error) {
		return forEachWarps(c, o.Target.All, func(target *warps.Character) error { return c.Warps().Hurt(target, string(o.Area), o.Amount, o.Type) })
	}))

type warpsHealOptions struct {
	Target bot.WarpsActors `opt:"target,required" help:"Whom, e.g. Oskar" max:"300"`
	Amount int             `opt:"amount,required" help:"How much" min:"1" max:"999"`
	Area   bodyArea        `opt:"area" help:"Where first, e.g. Legs"`
}

var _ = declare(bot.Command(twinOf("heal", warpsSpec("warps heal", "Take Harm off")), func(c *bot.Call, o warpsHealOptions) (view.Answer, error) {
	return forEachWarps(c, o.Target.All, func(target *warps.Character) error { return c.Warps().Heal(target, string(o.Area), o.Amount) })
}))
