package warpfield

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/check"
	"warpbot/bot/warpfield/fight"
	"warpbot/bot/warpfield/odds"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/sheet"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/library"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
)

// PanelParts implements bot.Panels.
func (game) PanelParts() bot.PanelParts {
	return bot.PanelParts{
		ReadyShelf: library.Kind(warpfield.CharacterShelf), NPCShelf: library.Kind(warpfield.NPCShelf),
		Pages: sheet.PageChoices(), Checks: warpfield.SkillNames.Words(),
		Rests: []bot.Shortcut{{Label: "Short rest", Path: "rest short"}, {Label: "Long rest", Path: "rest long"}},
		PartyRests: []bot.Shortcut{
			{Label: "Short rest for all", Path: "rest party", Option: "short", Value: "true"}, {Label: "Long rest for all", Path: "rest party"},
		},
		Rewards: rewards, Terms: terms, PageTools: pageTools, HasSurprise: true,
		Call: callTool, NPCTools: npcTools, TimeTools: timeTools, RewardTools: rewardTools, HarmTools: harmTools,
	}
}

// Glance implements bot.Panels.
func (game) Glance(call *bot.Call, id table.CharacterID) bot.Glance {
	g := session.Of(call).Game()
	c := g.Character(id)
	glance := bot.Glance{
		Pools: wording.AllPools(g.Stats(c)), Situation: wording.SituationLine(g, c), Levels: map[string]string{},
		Fighting: g.Encounter().Has(id), Waiting: waitingOn(g, c),
	}
	if len(c.Goals) == 0 && !c.IsNPC() && c.Vehicle == nil {
		glance.Unspent = "🌱 You have no Goal yet. Set one under **Growth**."
	}
	for _, name := range actions.StateActs(g, c) {
		glance.StateActs = append(glance.StateActs, bot.Shortcut{Label: string(name), Path: "act", Option: "action", Value: string(name)})
	}
	for _, rule := range warpfield.Skills {
		glance.Levels[string(rule.Skill)] = warpfield.Level(c, rule.Skill).String()
	}
	return glance
}

func waitingOn(g *warpfield.Game, c *warpfield.Character) string {
	switch {
	case !g.Encounter().Has(c.ID):
		return ""
	case slices.ContainsFunc(actions.Prompts(g), func(t *warpfield.Threat) bool { return t.Defender.ID == c.ID }):
		return "An attack waits for your answer."
	case slices.Contains(actions.Reactors(g), c):
		return "A foe has come into reach, and waits for you to react or pass."
	case g.Encounter().MayAct(c.ID):
		return "It is your turn."
	}
	return ""
}

// LatestCall implements bot.Panels.
func (game) LatestCall(call *bot.Call, id table.CharacterID) *bot.CalledCheck {
	g := session.Of(call).Game()
	return check.LatestCall(g, g.Character(id))
}

// AnswerCall implements bot.Panels.
func (game) AnswerCall(call *bot.Call, id table.CharacterID, ticket table.Ticket) (view.Answer, error) {
	c := session.Of(call)
	return check.AnswerCallFor(c, c.Game().Character(id), ticket)
}

// DescribeReady implements bot.Panels.
func (game) DescribeReady(entry *library.Record) string {
	c := library.Open[warpfield.Entry](entry).Character
	return view.Dotted(c.Being, c.School, strings.Join(c.Gear().Words(), ", "))
}

// TakeReady implements bot.Panels.
func (game) TakeReady(call *bot.Call, entry *library.Record, name string) (view.Answer, error) {
	return sheet.TakeReady(session.Of(call), entry.Name, name)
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
