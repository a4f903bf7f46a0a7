package check

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
)

type checkOptions struct {
	Skill warpfield.Skill `opt:"skill,required" help:"Which skill, e.g. Stealth"`
	DR    *int            `opt:"dr" help:"The Difficulty Rating to meet" min:"0" max:"999"`
	NPC   inputs.Maybe    `opt:"npc" help:"Whom it is aimed at, for Standing and Focus effects, e.g. Oskar"`
	inputs.Circumstantial
	bot.MaybeSecret
	inputs.ForCharacter
}

var checkCommand = bot.Command(bot.Spec{Path: "check", Help: "Roll a skill, and count the use", Who: campaign.Players},
	func(c *session.Call, o checkOptions) (view.Answer, error) {
		attempt, err := o.Attempt(c.Game(), o.Own.Character, o.Skill)
		if err != nil {
			return view.Answer{}, err
		}
		attempt.Toward = o.NPC.Character
		c.Game().Check(attempt, o.DR, o.Secret)
		return c.TellRoll(o.Secret, nil)
	})
