package mission

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/mapstore"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// This file says who may know of a mission, start it and stop it.

// isGM holds for a GM who is playing along too.
func isGM(c *bot.Call) bool { return c.Campaign.IsGM(c.Request.Member) }

// known lists the missions that the caller may know of. For a player, those are the open ones.
func known(c *bot.Call) []string {
	l := store.Library(c)
	if l.Shelf(mission.Shelf) == nil {
		return nil
	}
	if !isGM(c) {
		return store.OpenNames(c)
	}
	names := l.Names(mission.Shelf, "")
	for _, name := range store.PausedNames(c.Scope()) {
		view.Once(&names, name) // it may have left the library
	}
	return names
}

// missionName is an option that names one.
type missionName string

func (missionName) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(rules.NewGlossary("mission", known(c)...).Suggest(typed))
}

// key finds a mission that the caller knows of. Where no GM is named, a player who has been told its whole name knows of any.
func (typed missionName) key(c *bot.Call) (library.Key, error) {
	exact := library.KeyOf(string(typed))
	if !c.Campaign.HasGMs() && store.Library(c).Get(mission.Shelf, exact) != nil {
		return exact, nil
	}
	names := known(c)
	if names == nil {
		return "", errUnknown
	}
	name, err := rules.NewGlossary("mission", names...).Find(string(typed))
	return library.KeyOf(name), err
}

var errUnknown = rules.Refuse("There is no such mission here. /mission list has those that there are.")

func knows(c *bot.Call, key library.Key) bool {
	return slices.ContainsFunc(known(c), func(name string) bool { return library.KeyOf(name) == key })
}

func checkMayStart(c *bot.Call, unattended bool) error {
	switch {
	case isGM(c):
		return nil
	case !unattended:
		return rules.Refuse("Only a GM can run a mission. To play it with no GM, give gm:False.")
	case c.Campaign.HasGMs() && !store.SettingsIn(c.Scope()).PlayersStart:
		return rules.Refuse("This campaign has a GM, who starts its missions. They can let players start one with /mission allow.")
	case store.Running(c.Scope()) != nil:
		return rules.Refuse("A mission is under way already. /scene show has where it stands.")
	case mapstore.In(c.Scope()) != nil:
		return rules.Refuse("A GM has a map on the table, which a mission would replace. They can put it away with /map clear.")
	}
	return nil
}

// checkMayStop lets a GM pause or end the mission under way, and whoever started it with no GM.
func checkMayStop(c *bot.Call) error {
	vacancy := bot.Vacancies.Peek(c.Scope(), records.TheOne)
	switch {
	case isGM(c), vacancy != nil && vacancy.Starter == c.Request.Member.ID:
		return nil
	case vacancy != nil:
		return rules.Refuse("Only a GM, or whoever started the mission, can do that. The party can vote to give up, in the scene's menu.")
	}
	return rules.Refuse("Only a GM can do that. /campaign show says who the GMs are.")
}

type allowOptions struct {
	Players bool `opt:"players,required" help:"True lets them start the open missions, to play with no GM"`
}

var allowCommand = bot.Command(bot.Spec{Path: "mission allow", Help: "Say whether players may start missions", Who: campaign.GMs},
	func(c *bot.Call, o allowOptions) (view.Answer, error) {
		store.SetSettings(c.Scope(), store.Settings{PlayersStart: o.Players})
		text := "Players may start the missions that /mission list shows them, and play them with no GM."
		if !o.Players {
			text = "Only a GM starts missions here." + view.When(!c.Campaign.HasGMs(), " That holds once one is named with /campaign gm.")
		}
		return view.Public(chat.Message{Text: text}), nil
	})
