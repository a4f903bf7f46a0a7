package gear

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/implants"
)

var implantFamily = bot.Family("implant", "Weapon mods, prosthetics and implants")

// jobOptions has no Inspired, since the surgeon may be another player's.
type jobOptions struct {
	Weapon       inputs.WeaponName `opt:"weapon" help:"For a weapon mod: on which, if not the one in hand, e.g. Carbine"`
	Surgeon      inputs.Maybe      `opt:"surgeon" help:"Who operates, if not the patient, or a vehicle's mechanic, e.g. Oskar"`
	DR           int               `opt:"dr" help:"Of the check, if not its own" min:"1" max:"99"`
	Complication int               `opt:"complication" help:"The DR of a Resilience check for the patient, if the GM calls for one" min:"1" max:"99"`
	Mod          int               `opt:"mod" help:"A bonus or a penalty" min:"-99" max:"99"`
	Edge         warpfield.Edge    `opt:"edge" help:"Roll two d10, and keep the higher or the lower"`
	inputs.ForCharacter
}

func (o jobOptions) job() implants.Job {
	return implants.Job{
		Who: o.Own.Character, Surgeon: o.Surgeon.Character, Weapon: string(o.Weapon), DR: o.DR, Complication: o.Complication,
		Situation: warpfield.Situation{Mod: o.Mod, Edge: o.Edge},
	}
}

type shelvedImplant string

func (shelvedImplant) Suggest(c *session.Call, typed string) []chat.Choice {
	return c.SuggestEntries(typed, warpfield.ImplantShelf)
}

type installOptions struct {
	Name shelvedImplant `opt:"name,required" help:"One of the library's, e.g. Piston Arm"`
	jobOptions
	Buy       bool `opt:"buy" help:"Pay the library's price, once it is in"`
	PastLimit bool `opt:"past-limit" help:"For a GM: allow more than 3 major implants"`
}

var implantInstallCommand = bot.Command(bot.Spec{
	Path: "implant install", Help: "Fit a weapon mod, or have surgery for a prosthetic or an implant", Who: campaign.Players,
},
	func(c *session.Call, o installOptions) (view.Answer, error) {
		entry, err := c.FindEntry(string(o.Name), warpfield.ImplantShelf)
		if err != nil {
			return view.Answer{}, err
		}
		job := o.job()
		job.PastLimit, job.Buy = o.PastLimit, o.Buy
		return c.Tell(implants.Install(c.Game(), job, entry.Implant))
	})

type installedName string

func (installedName) Suggest(c *session.Call, typed string) []chat.Choice {
	return inputs.SuggestOwn(c, typed, implants.Names)
}

type extractOptions struct {
	Name installedName `opt:"name,required" help:"Which, e.g. Piston Arm"`
	jobOptions
}

var implantRemoveCommand = bot.Command(bot.Spec{
	Path: "implant remove", Help: "Take off a weapon mod or a prosthetic, or have an implant taken out", Who: campaign.Players,
},
	func(c *session.Call, o extractOptions) (view.Answer, error) {
		return c.Tell(implants.Remove(c.Game(), o.job(), string(o.Name)))
	})

var onOperate = bot.OnPress(bot.Spec{Path: "implant install", Who: campaign.Players},
	func(c *session.Call, p Operate) (view.Answer, error) {
		surgeon, err := c.OwnCharacter(p.Surgeon)
		if err != nil {
			return view.Answer{}, err
		}
		return c.Tell(implants.Operate(c.Game(), surgeon, p.Referral))
	})
