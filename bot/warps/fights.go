package warps

import (
	"errors"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/moving"
	"warpbot/bot/warps/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps/attacks"
	"warpbot/rules/warps/tactician"
	"warpbot/storage"
)

// Fighting implements bot.Fights.
func (game) Fighting(s storage.Scope) bool { return session.FightKind.Peek(s, records.TheOne) != nil }

// Live implements bot.Fights.
func (game) Live(s storage.Scope) *view.Live { return fight.Live(session.GameIn(s)) }

// TimeOut implements bot.Fights.
func (game) TimeOut(call *bot.Call, late []table.Prompt) (view.Answer, error) {
	c := session.Of(call)
	if late[0].Question == table.WholeTurn {
		return c.Tell(tactician.TimeUp(c.Game()))
	}
	return c.Tell(attacks.TimeOut(c.Game(), table.Overdue(c.Game().Attacks().Open(), late)))
}

// OfferToSettle implements bot.Fights. An open attack holds up nothing but its own round, so all that it settles is distance.
func (game) OfferToSettle(c *bot.Call, err error) (chat.Reply, bool) {
	offer, isOffer := errors.AsType[*moving.Offer](err)
	refusal, isRefusal := errors.AsType[*rules.Refusal](err)
	if !isOffer || !isRefusal {
		return chat.Reply{}, false
	}
	reply := view.Refusal(view.Spell(refusal.Advice(), bot.WithCommonRemedies(remedies)), c.Request)
	reply.Messages[0].Rows = view.Rows(offer.Buttons...)
	return reply, true
}
