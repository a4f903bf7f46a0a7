package downtime

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/clock"
)

type inClimate struct {
	Climate warpfield.Climate `opt:"climate" help:"The weather, for gear that eases Fatigue in it"`
}

type timeOptions struct {
	Hours   int `opt:"hours" help:"Hours that pass" min:"0" max:"99999"`
	Minutes int `opt:"minutes" help:"Minutes that pass" min:"0" max:"99999"`
	Days    int `opt:"days" help:"Days that pass" min:"0" max:"9999"`
	inClimate
	Awake *bool `opt:"awake" help:"Whether the party goes without sleep; unless told, it does for up to 48 hours"`
	Work  bool  `opt:"work" help:"It is hard work, which tires after 8 hours without a rest"`
}

var campaignTimeCommand = bot.Command(bot.Spec{
	Path: "campaign time", Help: "Show the campaign's clock, or as a GM move it on", Who: campaign.Anyone,
},
	func(c *session.Call, o timeOptions) (view.Answer, error) {
		length := table.Length(o.Days, o.Hours, o.Minutes)
		if len(c.Request.Options) == 0 {
			return showClock(c.Game().Clock()), nil
		}
		if !c.GM {
			return view.Answer{}, rules.Refuse("Only a GM moves the clock. /campaign time alone shows it.")
		}
		if length == 0 {
			return view.Answer{}, rules.Refuse("Say how much time passes, with hours, minutes or days.")
		}
		return c.Tell(clock.Pass(c.Game(), clock.Wait{Length: length, Climate: o.Climate, Awake: o.Awake, Work: o.Work}))
	})

type fatigueOptions struct {
	Target inputs.Targets `opt:"target,required" help:"Who tires; several with commas, or party, e.g. Mira" max:"300"`
	Levels int            `opt:"levels" help:"How many levels, if not 1" min:"1" max:"10"`
	Reason string         `opt:"reason" help:"Why, e.g. no water"`
	inClimate
}

var campaignFatigueCommand = bot.Command(bot.Spec{
	Path: "campaign fatigue", Help: "Give Fatigue for hunger, thirst or harsh ground", Who: campaign.GMs, Twin: "warps con add",
},
	func(c *session.Call, o fatigueOptions) (view.Answer, error) {
		return c.Tell(clock.Exhaust(c.Game(), o.Target.All, warpfield.Toil{
			Levels: cmp.Or(o.Levels, 1), Climate: o.Climate, Why: rules.Tidy(o.Reason),
		}))
	})
