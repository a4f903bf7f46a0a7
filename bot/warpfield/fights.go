package warpfield

import (
	"errors"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/fight"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/table"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/tactician"
	"warpbot/storage"
)

// Fighting implements bot.Fights.
func (game) Fighting(s storage.Scope) bool {
	return session.EncounterKind.Peek(s, records.TheOne) != nil
}

// Live implements bot.Fights.
func (game) Live(s storage.Scope) *view.Live { return fight.Live(session.GameIn(s)) }

// TimeOut implements bot.Fights.
func (game) TimeOut(call *bot.Call, late []table.Prompt) (view.Answer, error) {
	c := session.Of(call)
	if late[0].Question == table.WholeTurn {
		return c.Tell(tactician.TimeUp(c.Game()))
	}
	actions.TimeOutWalk(c.Game(), late)
	actions.TimeOut(c.Game(), table.Overdue(actions.Prompts(c.Game()), late))
	return c.Tell(nil)
}

// OfferToSettle implements bot.Fights.
func (game) OfferToSettle(c *bot.Call, err error) (chat.Reply, bool) {
	waiting, ok := errors.AsType[*actions.Waiting](err)
	if !ok {
		return chat.Reply{}, false
	}
	return fight.OfferToSettle(waiting, c.GM, session.Of(c).Retry()), true
}
