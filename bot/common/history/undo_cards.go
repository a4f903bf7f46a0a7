package history

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/common/loot"
	"warpbot/bot/common/mission/controls"
	"warpbot/bot/common/mission/store"
	"warpbot/bot/common/shops"
	"warpbot/bot/view"
	"warpbot/rules/table"
)

// takeBack carries out a plan, and answers with how things stand now. What it has outdated in the channel is posted anew.
func takeBack(c *bot.Call, plan UndoPlan) view.Answer {
	sceneSince, lootSince, shopSince := watchScene(c), loot.Watch(c), shops.Watch(c)
	answer := c.Session().Undo(plan.chain)
	answer.Table = slices.Concat(answer.Table, sceneSince(), lootSince(), shopSince())
	return answer
}

// watchScene notes where a mission stands. What it returns says where the party is then, if that is elsewhere.
func watchScene(c *bot.Call) (since func() []chat.Message) {
	var visit table.Token
	if r := store.Running(c.Scope()); r != nil {
		visit = r.Visit.ID
	}
	return func() []chat.Message {
		r := store.Running(c.Scope())
		if r == nil || r.Visit.ID == visit || c.Rules().Fighting(c.Scope()) { // a fight has its own card
			return nil
		}
		scene := view.Styled(chat.Primary, view.Button("Scene", controls.ShowScene{}))
		return []chat.Message{{Text: "📍 The party is back in " + view.Bold(r.Visit.Scene) + ".", Rows: view.Rows(scene)}}
	}
}
