package pressure

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/pressure"
)

var pressureFamily = bot.Family("pressure", "Who weighs on whom")

var pressureShowCommand = bot.Command(bot.Spec{
	Path: "pressure show", Help: "Show each side's field, and the gaps", Who: campaign.Players, ReadOnly: true,
},
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
		if c.Game().Encounter() == nil {
			return ownPressure(c.Game()), nil
		}
		return showFields(c.Game()), nil
	})

var pressureConcealCommand = bot.Command(bot.Spec{
	Path: "pressure conceal", Help: "Hide your Pressure, and with it your Unified Field", Who: campaign.Players,
},
	func(c *session.Call, o inputs.ForCharacter) (view.Answer, error) {
		return c.Tell(pressure.Conceal(c.Game(), o.Own.Character, true))
	})

var pressureRevealCommand = bot.Command(bot.Spec{Path: "pressure reveal", Help: "Show your Pressure again", Who: campaign.Players},
	func(c *session.Call, o inputs.ForCharacter) (view.Answer, error) {
		return c.Tell(pressure.Conceal(c.Game(), o.Own.Character, false))
	})

type readOptions struct {
	Target inputs.Seen `opt:"target,required" help:"Whose, e.g. Oskar"`
	DR     *int        `opt:"dr" help:"For a GM: the DR, if not 6" min:"0" max:"999"`
	inputs.Circumstantial
	inputs.ForCharacter
}

var pressureReadCommand = bot.Command(bot.Spec{
	Path: "pressure read", Help: "Roll Insight to learn concealed Pressure", Who: campaign.Players,
},
	func(c *session.Call, o readOptions) (view.Answer, error) {
		if err := c.CheckGM(); err != nil && o.DR != nil {
			return view.Answer{}, err
		}
		attempt, err := o.Attempt(c.Game(), o.Own.Character, "")
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(pressure.Read(c.Game(), attempt, o.Target.Character, o.DR))
	})

type spareOptions struct {
	Target inputs.Targets `opt:"target,required" help:"Which foes; several with commas, or a group, e.g. Oskar" max:"300"`
	Spared *bool          `opt:"spared" help:"False to bear on them again"`
	inputs.ForCharacter
}

var sparing = bot.Spec{Path: "pressure spare", Help: "Keep your Pressure off some foes in this fight", Who: campaign.Players}

var pressureSpareCommand = bot.Command(sparing, func(c *session.Call, o spareOptions) (view.Answer, error) {
	return c.Tell(pressure.Spare(c.Game(), o.Own.Character, o.Target.All, o.Spared == nil || *o.Spared))
})

type rangeOptions struct {
	inputs.NamedCombatant
	Within bool `opt:"within,required" help:"Whether Pressure passes between it and the others"`
}

var pressureRangeCommand = bot.Command(bot.Spec{
	Path: "pressure range", Help: "Mark a combatant out of Pressure's range, or back in", Who: campaign.GMs,
},
	func(c *session.Call, o rangeOptions) (view.Answer, error) {
		return inputs.ForEach(c, o.Combatant.All, func(one *warpfield.Character) error {
			return pressure.SetOutOfRange(c.Game(), one, !o.Within)
		})
	})
