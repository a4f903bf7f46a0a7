package commands

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
)

// situational is the options of every d10 roll.
type situational struct {
	Mod  int            `opt:"mod" help:"A bonus or a penalty" min:"-99" max:"99"`
	Edge warpfield.Edge `opt:"edge" help:"Roll two d10, and keep the higher or the lower"`
}

func (o situational) situation() warpfield.Situation {
	return warpfield.Situation{Mod: o.Mod, Edge: o.Edge}
}

// maybeSecret is the option of a roll that the table need not see.
type maybeSecret struct {
	Secret bool `opt:"secret" help:"Only you and the GM see the result"`
}

func (o maybeSecret) tell(c *bot.Call, refused error) (view.Answer, error) {
	if o.Secret && refused == nil {
		return view.TellSecretly(c.Game(), c.Request), nil
	}
	return c.Tell(refused)
}

type checkOptions struct {
	Skill warpfield.Skill `opt:"skill,required" help:"Which skill, e.g. Stealth"`
	DR    *int            `opt:"dr" help:"The Difficulty Rating to meet" min:"0" max:"999"`
	situational
	maybeSecret
	forCharacter
}

var _ = declare(bot.Command(bot.Spec{Path: "check", Help: "Roll a skill, and count the use", Who: campaign.Players, Game: warpField},
	func(c *bot.Call, o checkOptions) (view.Answer, error) {
		c.Game().Check(warpfield.Attempt{Who: o.Own.Character, Skill: o.Skill, Situation: o.situation()}, o.DR, o.Secret)
		return o.tell(c, nil)
	}))
