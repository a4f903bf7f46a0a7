package downtime

import (
	"cmp"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/bot/warps/inputs"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/calendar"
	"warpbot/rules/warps/days"
)

type someCharacters = bot.MaybeTargets[warps.Character]

// living is the options of every command that passes days.
type living struct {
	Supplies days.Supplies `opt:"supplies" help:"What the party lives on; usually its own Food"`
	Short    bool          `opt:"short-rations" help:"Each eats a third of a Food"`
	Water    days.Water    `opt:"water" help:"What those with no Drink have to drink"`
	resting
	Region  inputs.Region  `opt:"region" help:"The land that they are out in, e.g. Harrow Fen"`
	Cold    *int           `opt:"cold" help:"Each day's Cold Exposure: 0 is mild, 3 extreme" min:"0" max:"20"`
	Heat    *int           `opt:"heat" help:"Each day's Heat Exposure" min:"0" max:"20"`
	Camp    days.Camp      `opt:"camp" help:"A fire is +1D against Cold; in rain it needs a shelter"`
	Without someCharacters `opt:"without" help:"PCs who are elsewhere, e.g. Mira" max:"300"`
}

func (o living) way(awake bool) days.Living {
	return days.Living{
		Diet:    days.Diet{Supplies: o.Supplies, Short: o.Short, Water: o.Water},
		Climate: days.Climate{Cold: o.Cold, Heat: o.Heat, Region: o.Region.Region, Camp: o.Camp},
		Rest:    days.Rest(o.resting), Awake: awake, Without: o.Without.All,
	}
}

type sleepless struct {
	Awake bool `opt:"awake" help:"The party goes without sleep"`
}

type timeOptions struct {
	Hours int `opt:"hours" help:"Hours that pass" min:"0" max:"9999"`
	Days  int `opt:"days" help:"Days that pass" min:"0" max:"999"`
	sleepless
	Date    string `opt:"date" help:"Turn to this day/month/year, e.g. 14/3" max:"20"`
	Holiday string `opt:"holiday" help:"Give that date a name instead, or none, e.g. Harvest" max:"32"`
	living
}

var campaignTimeCommand = bot.Command(bot.Spec{Path: "campaign time", Help: "Show the calendar, or move it on", Who: campaign.Anyone},
	func(c *session.Call, o timeOptions) (view.Answer, error) {
		g, length := c.Game(), table.Length(o.Days, o.Hours, 0)
		switch {
		case len(c.Request.Options) == 0:
			return Calendar(calendar.Current(g)), nil
		case !c.GM:
			return c.Tell(rules.Refuse("Only a GM changes the calendar. /campaign time alone shows it."))
		case (length > 0) == (o.Date+o.Holiday != ""):
			return c.Tell(rules.Refuse("Either say how much time passes, with hours or days, or give a date or a holiday."))
		case o.Holiday != "":
			return c.Tell(calendar.MarkHoliday(g, o.Holiday, o.Date))
		case o.Date != "":
			return c.Tell(calendar.SetDate(g, o.Date))
		}
		return c.Tell(days.Wait(g, length, o.way(o.Awake)))
	})

type travelOptions struct {
	Terrain   days.Terrain   `opt:"terrain" help:"Sets the Fatigue, in place of the region's"`
	Fatigue   *int           `opt:"fatigue" help:"Or you do" min:"0" max:"20"`
	Spaces    int            `opt:"spaces" help:"World Spaces, one a day" min:"1" max:"30"`
	March     bool           `opt:"march" help:"Two a day"`
	Wind      bool           `opt:"wind" help:"1 more Fatigue"`
	Dangerous bool           `opt:"dangerous" help:"Dark or dangerous ground: 4D leg Wounds"`
	By        days.Transport `opt:"by" help:"If not on foot"`
	Carried   someCharacters `opt:"carried" help:"Who is carried, and Rests, e.g. Mira" max:"300"`
	Bearers   someCharacters `opt:"bearers" help:"Who carries, if not everyone, e.g. Oskar" max:"300"`
	Overrule  bool           `opt:"overrule" help:"Go, though someone has begun a Rest day"`
	living
	sleepless
}

var travelCommand = bot.Command(
	bot.TwinOf("campaign time", bot.ForGMs(inputs.Spec("warps travel", "The party travels, and resists Fatigue"))),
	func(c *session.Call, o travelOptions) (view.Answer, error) {
		j := days.Journey{
			Spaces: o.Spaces, March: o.March, Wind: o.Wind, Dangerous: o.Dangerous, By: o.By,
			Carried: o.Carried.All, Bearers: o.Bearers.All, Overrule: o.Overrule,
		}
		switch {
		case o.Fatigue != nil:
			j.Ground = *o.Fatigue
		case o.Terrain != "":
			j.Ground = o.Terrain.Fatigue()
		case o.Region.Region != nil:
			j.Ground = o.Region.Fatigue
		default:
			return c.Tell(rules.Refuse("Say how hard the going is, with terrain, region or fatigue."))
		}
		return c.Tell(days.Travel(c.Game(), j, o.way(o.Awake)))
	})

type resting struct {
	Bed     days.Bed `opt:"bed" help:"A bed takes off 1 Fatigue and helps healing"`
	Illness bool     `opt:"illness" help:"Remove Illness before Fatigue"`
}

type restOptions struct {
	resting
	inputs.ForCharacter
}

var restLongCommand = bot.Command(inputs.Spec("rest long", "Rest today: 1 less Fatigue"),
	func(c *session.Call, o restOptions) (view.Answer, error) {
		return c.Tell(days.TakeRest(c.Game(), o.Own.Character, days.Rest(o.resting)))
	})

type restPartyOptions struct {
	Days int `opt:"days" help:"How many, if not 1" min:"1" max:"28"`
	living
}

var restPartyCommand = bot.Command(bot.ForGMs(inputs.Spec(standard.RestParty.Path, standard.RestParty.Help)),
	func(c *session.Call, o restPartyOptions) (view.Answer, error) {
		return c.Tell(days.RestParty(c.Game(), cmp.Or(o.Days, 1), o.way(false)))
	})

var restFeastCommand = bot.Command(bot.TwinOf("cook", inputs.Spec("rest feast", "WARPS: eat an extra Food for Cha+1D Morale")),
	func(c *session.Call, o inputs.WhoAll) (view.Answer, error) {
		return c.Tell(days.Feast(c.Game(), o.Actors.All))
	})
