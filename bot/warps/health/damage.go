package health

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules/warps"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/healing"
	"warpbot/rules/warps/terms"
)

type damageOptions struct {
	Target inputs.Actors    `opt:"target,required" help:"Whom, e.g. Oskar" max:"300"`
	Area   inputs.BodyArea  `opt:"area,required" help:"Where, e.g. Torso"`
	Amount int              `opt:"amount,required" help:"How much" min:"1" max:"999"`
	Type   terms.DamageType `opt:"type" help:"With one, armor counts, e.g. Slash"`
	inputs.Backstage
}

var damageCommand = bot.Command(bot.TwinOf("damage", inputs.Spec("warps damage", "Deal damage without an attack")),
	func(c *session.Call, o damageOptions) (view.Answer, error) {
		return o.ForEach(c, o.Target.All, func(target *warps.Character) error {
			return attacks.HurtByHand(c.Game(), target, string(o.Area), o.Amount, o.Type)
		})
	})

type healOptions struct {
	Target inputs.Actors   `opt:"target,required" help:"Whom, e.g. Oskar" max:"300"`
	Amount int             `opt:"amount,required" help:"How much" min:"1" max:"999"`
	Area   inputs.BodyArea `opt:"area" help:"Where first, e.g. Legs"`
}

var healCommand = bot.Command(bot.TwinOf("heal", inputs.Spec("warps heal", "Take Harm off")),
	func(c *session.Call, o healOptions) (view.Answer, error) {
		return inputs.ForEach(c, o.Target.All, func(target *warps.Character) error {
			return healing.Heal(c.Game(), target, string(o.Area), o.Amount)
		})
	})
