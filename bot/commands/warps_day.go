package commands

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/warps"
)

type supplied struct {
	Supplies warps.Supplies `opt:"supplies" help:"What the party lives on; usually its own Food"`
}

type warpsTimeOptions struct {
	Hours int  `opt:"hours" help:"Hours that pass" min:"0" max:"9999"`
	Days  int  `opt:"days" help:"Days that pass" min:"0" max:"999"`
	Awake bool `opt:"awake" help:"The party goes without sleep"`
	supplied
	Date    string `opt:"date" help:"Turn to this day/month/year, e.g. 14/3" max:"20"`
	Holiday string `opt:"holiday" help:"Give that date a name instead, or none, e.g. Harvest" max:"32"`
}

var _ = declare(bot.Command(bot.Spec{Path: "campaign time", Help: "Show the calendar, or move it on", Who: campaign.Anyone, Game: campaign.WARPS},
	func(c *bot.Call, o warpsTimeOptions) (view.Answer, error) {
		g, hours := c.Warps(), o.Days*warps.HoursPerDay+o.Hours
		switch {
		case len(c.Request.Options) == 0:
			return view.WarpsCalendar(g.Calendar()), nil
		case !c.GM:
			return c.TellWarps(rules.Refuse("Only a GM changes the calendar. /campaign time alone shows it."))
		case (hours > 0) == (o.Date+o.Holiday != ""):
			return c.TellWarps(rules.Refuse("Either say how much time passes, with hours or days, or give a date or a holiday."))
		case o.Holiday != "":
			return c.TellWarps(g.MarkHoliday(o.Holiday, o.Date))
		case o.Date != "":
			return c.TellWarps(g.SetDate(o.Date))
		}
		return c.TellWarps(g.Wait(hours, warps.Living{Supplies: o.Supplies, Awake: o.Awake}))
	}))

type warpsTravelOptions struct {
	Terrain warps.Terrain `opt:"terrain" help:"Sets the Fatigue"`
	Region  region        `opt:"region" help:"Or this does, e.g. Harrow Fen"`
	Fatigue *int          `opt:"fatigue" help:"Or you do" min:"0" max:"20"`
	Spaces  int           `opt:"spaces" help:"World Spaces, one a day" min:"1" max:"30"`
	March   bool          `opt:"march" help:"Two a day"`
	supplied
}

var _ = declare(bot.Command(forGMs(warpsSpec("warps travel", "The party travels, and resists Fatigue")), func(c *bot.Call, o warpsTravelOptions) (view.Answer, error) {
	j := warps.Journey{Spaces: o.Spaces, March: o.March, Region: o.Region.Region}
	switch {
	case o.Fatigue != nil:
		j.Fatigue = *o.Fatigue
	case o.Terrain != "":
		j.Fatigue = o.Terrain.Fatigue()
	case j.Region != nil:
		j.Fatigue = j.Region.Fatigue
	default:
		return c.TellWarps(rules.Refuse("Say how hard the going is, with terrain, region or fatigue."))
	}
	return c.TellWarps(c.Warps().Travel(j, warps.Living{Supplies: o.Supplies}))
}))

type warpsResting struct {
	Bed     warps.Bed `opt:"bed" help:"A bed helps healing, and a quality one Morale"`
	Illness bool      `opt:"illness" help:"Remove Illness before Fatigue"`
}

type warpsRestOptions struct {
	warpsResting
	forWarpsCharacter
}

var _ = declare(bot.Command(warpsSpec("rest long", "Rest today: 1 less Fatigue"), func(c *bot.Call, o warpsRestOptions) (view.Answer, error) {
	return c.TellWarps(c.Warps().Rest(o.Own.Character, warps.Rest(o.warpsResting)))
}))

type warpsRestPartyOptions struct {
	Days int `opt:"days" help:"How many, if not 1" min:"1" max:"28"`
	warpsResting
	supplied
}

var _ = declare(bot.Command(forGMs(warpsSpec(restingParty.Path, restingParty.Help)), func(c *bot.Call, o warpsRestPartyOptions) (view.Answer, error) {
	return c.TellWarps(c.Warps().RestParty(cmp.Or(o.Days, 1), warps.Rest(o.warpsResting), warps.Living{Supplies: o.Supplies}))
}))

var _ = declare(bot.Command(warpsSpec("rest feast", "WARPS: eat an extra Food for Cha+1D Morale"), func(c *bot.Call, o whoAll) (view.Answer, error) {
	return forEachWarps(c, o.Actors.All, c.Warps().Feast)
}))
