package warps

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/cast"
	"warpbot/bot/view"
	"warpbot/bot/warps/check"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/odds"
	"warpbot/bot/warps/session"
	"warpbot/bot/warps/sheet"
	"warpbot/bot/warps/wording"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/conditions"
	"warpbot/rules/warps/creation"
	"warpbot/rules/warps/rounds"
	"warpbot/rules/warps/tactician"
	"warpbot/rules/warps/terms"
)

// PanelParts implements bot.Panels.
func (game) PanelParts() bot.PanelParts {
	return bot.PanelParts{
		ReadyShelf: catalog.CharacterShelf.Kind(), NPCShelf: catalog.NPCShelf.Kind(),
		Pages: sheet.PageChoices(), Checks: terms.Str.Glossary().Words(), MostInACheck: 3,
		Rests: []bot.Shortcut{{Label: "Breather", Path: "warps breather"}, {Label: "Rest today", Path: "rest long"}},
		PartyRests: []bot.Shortcut{
			{Label: "Breather for all", Path: "warps breather", Option: "character", Value: string(cast.WholeParty)},
			{Label: "Rest for a day", Path: "rest party"},
		},
		Rewards: rewards, Terms: glossary, PageTools: pageTools, HasSurprise: true,
		Call: callTool, NPCTools: npcTools, TimeTools: timeTools, RewardTools: rewardTools, HarmTools: harmTools,
	}
}

// Glance implements bot.Panels.
func (game) Glance(call *bot.Call, id table.CharacterID) bot.Glance {
	g := session.Of(call).Game()
	c := g.Load(id)
	glance := bot.Glance{
		Pools:     view.Dotted(string(c.Health()), wording.Gauge("Morale", c.Morale()), view.IfAny("Will %d", c.Will)),
		Situation: view.Dotted(wording.States(g, c), wording.ConCounts(c)), Levels: map[string]string{},
		Fighting: warps.Fights.In(g).Find(id) != nil, Waiting: waitingOn(g, c),
	}
	if !c.IsNPC() {
		glance.Unspent = unspent(c)
		glance.Owed = owedRoll(g, c)
	}
	for _, stat := range terms.Stats {
		glance.Levels[string(stat)] = fmt.Sprint(stat.FullName(), " ", c.Stat(stat))
	}
	return glance
}

func unspent(c *warps.Character) string {
	points := c.StatPoints + c.Growth.StatPoints
	left := view.Joined(" and ", []string{view.When(points > 0, view.Plural(points, "Stat Point")), view.IfAny("%d CP", c.CP)})
	return view.When(left != "", "🌱 You have "+left+" to spend, under **Growth** or **Abilities**.")
}

// owedRoll is the most pressing of those that a fight's card would offer.
func owedRoll(g *warps.Game, c *warps.Character) *bot.Shortcut {
	var deed string
	switch {
	case g.Has(c, warps.Lifeless) || g.View(c).InRounds():
		return nil
	case c.Is(conditions.Dying):
		deed = string(conditions.DyingCheck)
	case c.Owes(warps.WoundEffect):
		deed = string(warps.WoundEffect)
	case c.Owes(warps.InjuryCheck):
		deed = string(warps.InjuryCheck)
	default:
		return nil
	}
	return &bot.Shortcut{Label: deed, Path: "act", Option: "action", Value: deed}
}

func waitingOn(g *warps.Game, c *warps.Character) string {
	switch {
	case len(g.Attacks().WaitingOn(c.ID)) > 0:
		return "An attack waits for your answer."
	case g.InRounds() && slices.Contains(rounds.YetToAct(g), c):
		return "You have yet to act this round."
	case g.InRounds() && rounds.YetToAct(g) == nil && slices.Contains(tactician.Mulling(g), c):
		return "The round waits for you to say that you are done."
	}
	return ""
}

// LatestCall implements bot.Panels.
func (game) LatestCall(call *bot.Call, id table.CharacterID) *bot.CalledCheck {
	g := session.Of(call).Game()
	return check.LatestCall(g, g.Load(id))
}

// AnswerCall implements bot.Panels.
func (game) AnswerCall(call *bot.Call, id table.CharacterID, ticket table.Ticket) (view.Answer, error) {
	c := session.Of(call)
	return check.AnswerCallFor(c, c.Game().Load(id), ticket)
}

// DescribeReady implements bot.Panels.
func (game) DescribeReady(entry *library.Record) string {
	c := library.Open[warps.Character](entry)
	return view.Dotted(c.Culture.Name, c.Background.Name, strings.Join(c.GearNames(), ", "))
}

// TakeReady implements bot.Panels.
func (game) TakeReady(call *bot.Call, entry *library.Record, name string) (view.Answer, error) {
	c := session.Of(call)
	ready := library.Open[warps.Character](entry)
	ready.Name = name
	if err := creation.Welcome(c.Game(), ready, c.Player()); err != nil {
		return view.Answer{}, err
	}
	c.Cast().Use(ready.ID)
	return c.Tell(nil)
}

// StageFight implements bot.Panels.
func (game) StageFight(call *bot.Call, staging bot.Staging) (view.Answer, error) {
	c := session.Of(call)
	return c.Tell(fight.Stage(c, staging))
}

// Forecast implements bot.Panels.
func (game) Forecast(call *bot.Call, staging bot.Staging) (bot.Forecaster, error) {
	rehearsal, err := odds.Rehearse(call, staging)
	return rehearsal.Brief, err
}
