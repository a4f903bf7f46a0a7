package warps

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/records"
	"warpbot/bot/view"
	"warpbot/bot/warps/fight"
	"warpbot/bot/warps/session"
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

// OfferToSettle implements bot.Fights. An open attack holds up nothing but its own round.
func (game) OfferToSettle(*bot.Call, error) (chat.Reply, bool) { return chat.Reply{}, false }
