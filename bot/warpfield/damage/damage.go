package damage

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

type damageOptions struct {
	inputs.Decreed
	Amount inputs.Formula       `opt:"amount,required" help:"A number or dice, e.g. 2d6+1"`
	Type   warpfield.DamageType `opt:"type" help:"Without one, Toughness does not reduce it, e.g. Pyro"`
	Cause  warpfield.Cause      `opt:"cause" help:"Where it comes from, for armor and skills that care"`
	inputs.Backstage
}

var damageCommand = bot.Command(bot.Spec{Path: "damage", Help: "Deal damage without an attack roll", Who: campaign.Players},
	func(c *session.Call, o damageOptions) (view.Answer, error) {
		if err := o.MarkMet(c, o.Target.All); err != nil {
			return view.Answer{}, err
		}
		return c.Tell(actions.Hurt(c.Game(), o.Target.All, o.Amount.Formula, o.Type, o.Cause))
	})

type healOptions struct {
	inputs.Decreed
	Amount inputs.Formula     `opt:"amount,required" help:"A number or dice, e.g. 1d8"`
	Type   warpfield.PoolName `opt:"type" help:"What to restore, if not HP"`
	Healer inputs.Maybe       `opt:"healer" help:"Who gives the care, for their Medicine and the like, e.g. Mira"`
	inputs.Backstage
}

var healCommand = bot.Command(bot.Spec{Path: "heal", Help: "Restore HP, GP or Barrier", Who: campaign.Players},
	func(c *session.Call, o healOptions) (view.Answer, error) {
		if err := o.MarkMet(c, o.Target.All); err != nil {
			return view.Answer{}, err
		}
		return c.Tell(actions.Restore(c.Game(), o.Target.All, o.Amount.Formula, cmp.Or(o.Type, warpfield.HPPool), o.Healer.Character))
	})
