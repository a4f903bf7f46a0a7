package desk

import (
	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/play"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/rules"
)

var onAsk = bot.OnPress(bot.Spec{Path: "scene show", Who: campaign.Players}, func(c *bot.Call, p controls.AskForDesk) (view.Answer, error) {
	t, err := play.OpenRun(c, p.Run)
	if err != nil {
		return view.Answer{}, err
	}
	member, vacancy := c.Request.Member, bot.Vacancies.Get(c.Scope(), records.TheOne)
	switch {
	case play.HasDesk(c):
		return question(draw(t)), nil
	case vacancy == nil || vacancy.Starter != member.ID && !c.Campaign.IsGM(member):
		return view.Answer{}, rules.Refuse("Only a GM, or whoever started a mission with no GM, can have its desk.")
	case !p.Sure:
		sure := view.Styled(chat.Danger, view.Button("Show me the secrets", controls.AskForDesk{Run: p.Run, Sure: true}))
		return question(chat.Message{
			Text: "The desk shows what each scene hides, until the mission ends. The table will be told that you have it.", Rows: view.Rows(sure),
		}), nil
	}
	vacancy.Desk = append(vacancy.Desk, member.ID)
	c.ReserveUndo()
	c.RedrawAfter(func() chat.Message { return draw(t) })
	told := "👁️ " + view.Mention(member.ID) + " has asked for the desk, and can see the mission's secrets."
	return view.Public(chat.Message{Text: told}), nil
})

// question is a private answer that has changed nothing.
func question(m chat.Message) view.Answer { return view.Private(m).AsQuestion() }
