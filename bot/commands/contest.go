package commands

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules/warpfield"
)

type contestOptions struct {
	Skill      warpfield.Skill `opt:"skill,required" help:"Your skill, e.g. Stealth"`
	Against    bot.Seen        `opt:"against,required" help:"Who opposes you, e.g. Oskar"`
	TheirSkill warpfield.Skill `opt:"their-skill" help:"Their skill, if it is another, e.g. Perception"`
	circumstantial
	TheirMod   int            `opt:"their-mod" help:"Their bonus or penalty" min:"-99" max:"99"`
	TheirEdge  warpfield.Edge `opt:"their-edge" help:"Their Advantage or Disadvantage"`
	TheirAbout circumstance   `opt:"their-about" help:"What their roll depends on or resists, e.g. hearing"`
	maybeSecret
	forCharacter
}

var _ = declare(bot.Command(bot.Spec{Path: "contest", Help: "Roll a skill against another character", Who: campaign.Players, Game: warpField},
	func(c *bot.Call, o contestOptions) (view.Answer, error) {
		ours, err := o.attempt(o.Own.Character, o.Skill)
		if err != nil {
			return view.Answer{}, err
		}
		theirs := warpfield.Attempt{
			Who: o.Against.Character, Skill: cmp.Or(o.TheirSkill, o.Skill),
			Situation: warpfield.Situation{Mod: o.TheirMod, Edge: o.TheirEdge, About: warpfield.Circumstance(o.TheirAbout)},
		}
		return o.tell(c, c.Game().Contest(ours, theirs, o.Secret))
	}))
