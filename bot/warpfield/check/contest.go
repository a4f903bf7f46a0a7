package check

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

type contestOptions struct {
	Skill      warpfield.Skill `opt:"skill,required" help:"Your skill, e.g. Stealth"`
	Against    inputs.Seen     `opt:"against,required" help:"Who opposes you, e.g. Oskar"`
	TheirSkill warpfield.Skill `opt:"their-skill" help:"Their skill, if it is another, e.g. Perception"`
	inputs.Circumstantial
	TheirMod   int                 `opt:"their-mod" help:"Their bonus or penalty" min:"-99" max:"99"`
	TheirEdge  warpfield.Edge      `opt:"their-edge" help:"Their Advantage or Disadvantage"`
	TheirAbout inputs.Circumstance `opt:"their-about" help:"What their roll depends on or resists, e.g. hearing"`
	bot.MaybeSecret
	inputs.ForCharacter
}

var contestCommand = bot.Command(bot.Spec{Path: "contest", Help: "Roll a skill against another character", Who: campaign.Players},
	func(c *session.Call, o contestOptions) (view.Answer, error) {
		ours, err := o.Attempt(c.Game(), o.Own.Character, o.Skill)
		if err != nil {
			return view.Answer{}, err
		}
		theirs := warpfield.Attempt{
			Who: o.Against.Character, Skill: cmp.Or(o.TheirSkill, o.Skill),
			Situation: warpfield.Situation{Mod: o.TheirMod, Edge: o.TheirEdge, About: warpfield.Circumstance(o.TheirAbout)},
		}
		return c.TellRoll(o.Secret, actions.Contest(c.Game(), ours, theirs, o.Secret))
	})
